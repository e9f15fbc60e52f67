//! How direction keys move the player.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Snap,
    Slide,
}

impl Mode {
    pub fn toggled(self) -> Mode {
        if self == Mode::Snap { Mode::Slide } else { Mode::Snap }
    }
}
