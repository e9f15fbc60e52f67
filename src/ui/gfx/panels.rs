//! Keeps panels from hiding what matters: one that would cover a landmark moves, or else fades.

use macroquad::prelude::*;

use super::Canvas;

/// The opacity of a panel over a landmark, and the overlap, in units, by which it has faded to that.
const FAINTEST: f32 = 0.2;
const FADING_OVERLAP: f32 = 8.0;
/// A narrower panel fades as a whole. A wider one fades only this many units round the landmark.
const WIDE_PANEL: f32 = 240.0;
const WINDOW_EDGE: f32 = 22.0;

impl Canvas {
    /// Asks the panels that are drawn later in this frame to leave this in view.
    pub fn keep_in_view(&mut self, landmark: Rect) {
        self.landmarks.push(landmark);
    }

    /// Draws a panel. If that is in the way, it is moved by the first of the `shifts` that clears
    /// every landmark and every earlier panel. If none does, it keeps clear of the panels at least,
    /// as text on text cannot be read, and fades over a landmark.
    pub fn panel<T>(&mut self, shifts: &[Vec2], draw: impl FnOnce(&mut Canvas) -> T) -> T {
        let (vertices, hotspots) = (self.vertices.len(), self.hotspots.len());
        let texts = self.transcript.as_ref().map_or(0, Vec::len);
        self.is_in_panel = true;
        let result = draw(self);
        self.is_in_panel = false;
        let points = self.vertices[vertices..].iter().map(|it| it.position.truncate());
        let bounds = points.map(|at| Rect::new(at.x, at.y, 0.0, 0.0)).reduce(Rect::combine_with);
        let Some(bounds) = bounds else { return result };

        // Whole pixels keep the text sharp.
        let pixel = self.viewport.pixels_per_unit;
        let shifts = [Vec2::ZERO].iter().chain(shifts).map(|it| (*it * pixel).round() / pixel);
        let hides_landmark = |area: Rect| self.landmarks.iter().any(|it| it.overlaps(&area));
        let free = shifts.filter(|&it| self.is_free(bounds.offset(it)));
        let shift = free.min_by_key(|&it| hides_landmark(bounds.offset(it))).unwrap_or_default();
        let area = bounds.offset(shift);
        let hidden: Vec<_> = self.landmarks.iter().filter_map(|it| it.intersect(area)).collect();
        for vertex in &mut self.vertices[vertices..] {
            vertex.position += shift.extend(0.0);
            let fade = |part: &Rect| {
                let gap = (vertex.position.x - part.center().x).abs() - part.w / 2.0;
                let in_window = (1.2 - gap / WINDOW_EDGE).clamp(0.0, 1.0);
                let nearness = if area.w < WIDE_PANEL { 1.0 } else { in_window };
                nearness * (part.size().min_element() / FADING_OVERLAP).min(1.0)
            };
            let opacity = 1.0.lerp(FAINTEST, hidden.iter().map(fade).fold(0.0, f32::max));
            vertex.color[3] = (f32::from(vertex.color[3]) * opacity) as u8;
        }
        let texts = self.transcript.iter_mut().flatten().skip(texts).map(|it| &mut it.1);
        for area in self.hotspots[hotspots..].iter_mut().map(|it| &mut it.0).chain(texts) {
            *area = area.offset(shift);
        }
        self.panels.push(area);
        result
    }

    /// Whether it is in view, and no panel is there yet.
    fn is_free(&self, area: Rect) -> bool {
        let view = self.viewport.rect();
        view.contains(area.point())
            && view.contains(area.point() + area.size())
            && !self.panels.iter().any(|it| it.overlaps(&area))
    }

    /// Whether a quad of this colour, and more than half opaque, was drawn over the point.
    #[cfg(test)]
    pub fn is_covered(&self, point: Vec2, color: Color) -> bool {
        let color = <[u8; 4]>::from(color);
        self.vertices.chunks(4).any(|quad| {
            let (near, far) = (quad[0].position.truncate(), quad[2].position.truncate());
            quad[0].color[..3] == color[..3]
                && quad.iter().any(|it| it.color[3] > 127)
                && (near.cmple(point) & far.cmpge(point)).all()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::input::Action;

    #[test]
    fn a_panel_moves_off_a_landmark_with_its_button_and_fades_if_it_cannot() {
        let area = Rect::new(100.0, 100.0, 80.0, 40.0);
        let drawn = |shifts: &[Vec2]| {
            let mut canvas = Canvas::new();
            canvas.keep_in_view(Rect::new(110.0, 110.0, 20.0, 20.0));
            canvas.panel(shifts, |canvas| {
                canvas.fill(area, RED);
                canvas.hotspots.push((area, Action::Map));
            });
            let button = canvas.hotspots[0].0;
            (button.y, canvas.is_covered(button.center(), RED))
        };
        assert_eq!(drawn(&[vec2(0.0, -200.0), vec2(0.0, 10.0), vec2(0.0, 50.0)]), (150.0, true));
        assert_eq!(drawn(&[vec2(0.0, 10.0)]), (100.0, false));
    }

    #[test]
    fn a_panel_that_must_cover_something_covers_a_landmark_and_not_another_panel() {
        let (area, down) = (Rect::new(100.0, 100.0, 80.0, 40.0), vec2(0.0, 50.0));
        let mut canvas = Canvas::new();
        canvas.keep_in_view(area.offset(down));
        canvas.panel(&[], |canvas| canvas.fill(area, RED));
        canvas.panel(&[down], |canvas| canvas.fill(area, BLUE));
        assert_eq!(canvas.panels[1], canvas.panels[0].offset(down));
    }
}
