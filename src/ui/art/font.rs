//! Inter, in two weights.

use std::sync::LazyLock;

use fontdue::{Font, FontSettings};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Weight {
    Medium,
    Bold,
}

impl Weight {
    pub fn font(self) -> &'static Font {
        static MEDIUM: LazyLock<Font> =
            LazyLock::new(|| load(include_bytes!("../../../assets/Inter-Medium.ttf")));
        static BOLD: LazyLock<Font> =
            LazyLock::new(|| load(include_bytes!("../../../assets/Inter-Bold.ttf")));
        match self {
            Weight::Medium => &MEDIUM,
            Weight::Bold => &BOLD,
        }
    }

    pub fn width(self, text: &str, size: f32) -> f32 {
        text.chars().map(|letter| self.font().metrics(letter, size).advance_width).sum()
    }
}

/// The height of digits and capitals, as a part of the font size.
pub const CAP_HEIGHT: f32 = 0.727;

fn load(bytes: &[u8]) -> Font {
    Font::from_bytes(bytes, FontSettings { scale: 80.0, ..FontSettings::default() })
        .expect("the embedded font is sound")
}
