//! What the benchmarks measure. It is unstable: any release may change or remove any of it.

macro_rules! expose {
    ($($module:ident),*) => {
        $(pub mod $module {
            pub use crate::$module::*;
        })*
    };
}

expose!(classic, game, generator, grid, hunt, room, rules, save, search, session, slices, solver);
expose!(testing, ui, world);
