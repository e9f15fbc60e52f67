//! The window's icon.

use tiny_skia::Pixmap;

use super::palette;
use super::pen::Pen;

/// The player's face.
pub fn icon(side: u32) -> Pixmap {
    let mut pen = Pen::new(side, side);
    pen.square(0.5, 0.2, palette::GOLD);
    pen.square(0.43, 0.15, palette::PLAYER);
    for x in [-0.15, 0.15] {
        pen.rect((x - 0.09, -0.32), (x + 0.09, -0.12), 0.09, palette::WHITE);
        pen.rect((x - 0.02, -0.27), (x + 0.08, -0.17), 0.05, palette::PLAYER);
    }
    pen.text("2", 0.16, 0.52, 0.7, palette::WHITE);
    pen.pixmap
}
