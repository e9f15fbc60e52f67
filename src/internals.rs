//! What the benchmarks measure. It is unstable: any release may change or remove any of it.

pub mod classic {
    pub use crate::classic::*;
}

pub mod game {
    pub use crate::game::*;
}

pub mod grid {
    pub use crate::grid::*;
}

pub mod room {
    pub use crate::room::*;
}

pub mod rules {
    pub use crate::rules::*;
}

pub mod save {
    pub use crate::save::*;
}

pub mod search {
    pub use crate::search::*;
}

pub mod session {
    pub use crate::session::*;
}

pub mod slices {
    pub use crate::slices::*;
}

pub mod testing {
    pub use crate::testing::*;
}

pub mod ui {
    pub use crate::ui::*;
}

pub mod world {
    pub use crate::world::*;
}
