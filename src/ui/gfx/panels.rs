//! Keeps track of the frame's panels, so that a card or a label can be put where it hides nothing.

use macroquad::prelude::*;

use super::{Canvas, centred};

impl Canvas {
    /// Asks the cards that are placed later in this frame to leave this in view.
    pub fn keep_in_view(&mut self, sight: Rect) {
        self.sights.push(sight);
    }

    /// Draws a panel's solid back.
    pub fn panel(&mut self, area: Rect, radius: f32, color: Color) {
        self.rounded(area, radius, color.with_alpha(1.0));
        self.panels.push(area);
    }

    /// The same, inside a rim of another colour.
    pub fn rimmed_panel(&mut self, area: Rect, radius: f32, [rim, back]: [Color; 2]) {
        self.panel(area, radius, rim);
        self.rounded(centred(area.center(), area.size() - 5.0), radius - 2.5, back);
    }

    /// Whether no panel is there yet.
    pub fn is_free(&self, area: Rect) -> bool {
        !self.panels.iter().any(|it| it.overlaps(&area))
    }

    /// Where a card of this size can stand: round the first of the centres at which it is wholly in
    /// view, and covers no panel and nothing that is kept in view.
    pub fn clear_place(&self, size: Vec2, centres: impl IntoIterator<Item = Vec2>) -> Option<Rect> {
        let view = self.viewport.rect();
        centres.into_iter().map(|centre| centred(centre, size)).find(|&area| {
            view.contains(area.point())
                && view.contains(area.point() + area.size())
                && self.is_free(area)
                && !self.sights.iter().any(|it| it.overlaps(&area))
        })
    }
}

/// The centres at which a card could stand by a point, the nearest first. `gap` is how far its edge is
/// from the point at the least, and `way` is the side that it would rather be on.
pub fn places_round(at: Vec2, size: Vec2, gap: f32, way: Vec2) -> impl Iterator<Item = Vec2> {
    let (aside, mirrored) = (way.perp(), vec2(1.0, -1.0));
    let slanted = [Vec2::NEG_ONE, mirrored, -mirrored, Vec2::ONE];
    let sides = [way, -way, aside, -aside].into_iter().chain(slanted);
    let steps = (0..4_u8).map(move |step| size / 2.0 + gap + 26.0 * f32::from(step));
    steps.flat_map(move |reach| sides.clone().map(move |side| at + side * reach))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_keeps_off_the_edge_other_panels_and_what_is_kept_in_view_or_else_has_no_place() {
        let (mut canvas, size) = (Canvas::new(), vec2(80.0, 40.0));
        let centres = [10.0, 100.0, 200.0, 300.0].map(|y| vec2(100.0, y));
        canvas.keep_in_view(centred(centres[1], Vec2::splat(20.0)));
        canvas.panel(centred(centres[2], size), 4.0, RED);
        assert_eq!(canvas.clear_place(size, centres), Some(centred(centres[3], size)));
        canvas.panel(centred(centres[3], size), 4.0, RED);
        assert_eq!(canvas.clear_place(size, centres), None);
    }
}
