//! The editor's screen: the solver's figures above the board, and the palette below it.

use macroquad::prelude::*;

use super::Editor;
use super::tools::{BRUSHES, FIRST_TOOL, TOOLS, Tool, ToolState};
use crate::draft::Brush;
use crate::grid::Playfield;
use crate::grid::{Area, Pos};
use crate::ui::art::{Sprite, label, palette};
use crate::ui::gfx::{Align, Canvas, Style, centred};
use crate::ui::input::{Action, Device};
use crate::ui::view::prompt_bar::Prompt::{self, Do};
use crate::ui::view::{Face, KinFaces, Lands, Scene, centre_of, draw_piece, prompt_bar, widgets};

/// The board is fitted with cells between these sizes, and scrolls if it still does not fit.
const CELL: (f32, f32) = (16.0, 64.0);
const BUTTON: Vec2 = vec2(50.0, 50.0);
/// The value with its two buttons, and then the tools.
const SIDE_WIDTH: f32 = 360.0;

impl Editor {
    pub fn draw(&mut self, canvas: &mut Canvas, shows_prompts: bool) {
        self.aim_camera();
        let (viewport, board) = (canvas.viewport, &self.draft.room.start);
        let kin = KinFaces::settled(board.player_value().filter(|_| self.draft.room.kin));
        Scene { kin, ..Scene::still(board, &self.camera, &Lands::PLAIN) }.draw(canvas);
        self.outline(canvas, board.area(), palette::MUTED_TEXT);
        self.draw_marks(canvas);
        let top = self.draw_heading(canvas);
        if shows_prompts {
            let base = prompt_bar::draw(canvas, &self.prompts(canvas.legend.device), None);
            let base = self.draw_palette(canvas, base);
            if !self.notices.draw_toast(canvas, base) {
                let style = Style::medium(14.0, palette::MUTED_TEXT);
                widgets::message(canvas, &self.caption(), base, style, palette::PANEL);
            }
            // The space that is left is known only now, so the next frame fits the board to it.
            self.view =
                Rect::new(12.0, top + 8.0, viewport.size.x - 24.0, (base.y - top - 48.0).max(60.0));
        } else if self.view == Rect::default() {
            // The editor has opened under a page, so the palette has not yet claimed its space.
            self.view = Rect::new(0.0, 0.0, viewport.size.x, viewport.size.y);
        }
    }

    /// A board that does not fit scrolls when the cursor nears the edge of the view.
    fn aim_camera(&mut self) {
        let area = self.draft.room.start.area();
        let cells = dvec2(area.width.into(), area.height.into());
        let cell = (self.view.size() / cells.as_vec2()).min_element().clamp(CELL.0, CELL.1);
        let (half, middle) = ((self.view.size() / cell).as_dvec2() / 2.0, (cells - 1.0) / 2.0);
        let (slack, reach) = ((cells / 2.0 - half).max(DVec2::ZERO), (half - 2.0).max(DVec2::ZERO));
        let cursor = centre_of(self.cursor);
        let centre = self.camera.centre.clamp(cursor - reach, cursor + reach);
        (self.camera.centre, self.camera.cell, self.camera.anchor) =
            (centre.clamp(middle - slack, middle + slack), cell, self.view.center());
    }

    fn draw_marks(&self, canvas: &mut Canvas) {
        let cell = self.camera.cell;
        for &pos in self.analysis.idle.iter().flat_map(|(idle, _)| idle) {
            let at = self.camera.project(pos) + vec2(0.32, -0.32) * cell;
            canvas.sprite(Sprite::Disc, at, Vec2::splat(cell * 0.38), palette::PANEL);
            let style = Style::bold(cell * 0.3, palette::ALERT);
            canvas.text("z", at - Vec2::Y * cell * 0.03, Align::Centre, style);
        }
        if let Some(part) = self.selection() {
            self.outline(canvas, part, palette::PORTAL);
        }
        if !self.is_off_board && canvas.legend.device != Device::Touch {
            let at = self.camera.project(self.cursor);
            canvas.sprite(Sprite::Ring, at, Vec2::splat(cell * 1.16), palette::PANEL);
            canvas.sprite(Sprite::Ring, at, Vec2::splat(cell * 1.06), palette::GOLD);
        }
    }

    fn outline(&self, canvas: &mut Canvas, area: Area, color: Color) {
        let corner_of = |pos| self.camera.project(pos) - self.camera.cell / 2.0;
        let corner = corner_of(area.top_left) - 4.0;
        let far = corner_of(area.top_left + Pos::new(area.width, area.height)) + 1.0;
        for Vec2 { x, y } in [corner, far] {
            canvas.fill(Rect::new(corner.x, y, far.x - corner.x + 3.0, 3.0), color);
            canvas.fill(Rect::new(x, corner.y, 3.0, far.y - corner.y + 3.0), color);
        }
    }

    /// Returns how far down it reaches.
    fn draw_heading(&self, canvas: &mut Canvas) -> f32 {
        let widest = canvas.viewport.size.x - 32.0;
        let figures = widgets::figures(
            canvas,
            &self.analysis.figures(),
            vec2(16.0, 16.0),
            Align::Left,
            widest,
        );
        let state = match () {
            () if self.origin.is_none() || self.has_unsaved_work() => "draft",
            () if self.store.trouble().is_some() => "failed",
            () if !self.store.is_settled() => "saving",
            () => "saved",
        };
        let title = Style::bold(22.0, WHITE).fitted(&self.draft.room.title, 260.0);
        let rect = if canvas.viewport.is_narrow() {
            let at = vec2(canvas.viewport.size.x / 2.0, figures.bottom() + 20.0);
            let text = say!("editor-title-and-state", title, state);
            let style = Style::bold(14.0, palette::LIGHT_TEXT);
            widgets::pill(canvas, &text, at, style, palette::PANEL);
            centred(at, vec2(300.0, 28.0))
        } else {
            let at = vec2(canvas.viewport.size.x - 16.0, 16.0);
            let figure = (say!("editor-figure-state", state), title);
            widgets::figures(canvas, &[figure], at, Align::Right, widest - figures.w)
        };
        canvas.hotspots.push((rect, Action::Help));
        rect.bottom()
    }

    /// Draws the palette just above `base`. Returns the middle of its top edge.
    fn draw_palette(&self, canvas: &mut Canvas, base: Vec2) -> Vec2 {
        let space = canvas.viewport.size.x - 24.0;
        let is_stacked = canvas.viewport.is_narrow();
        let side =
            ((space - if is_stacked { 0.0 } else { SIDE_WIDTH }) / BRUSHES as f32).min(BUTTON.x);
        let brushes = side * BRUSHES as f32;
        let size = if is_stacked {
            vec2(brushes, 2.0 * BUTTON.y)
        } else {
            vec2(brushes + SIDE_WIDTH, BUTTON.y)
        };
        let panel = centred(base - Vec2::Y * (10.0 + size.y / 2.0), size);
        widgets::panel(canvas, centred(panel.center(), size + 8.0));
        for (index, (brush, _)) in Brush::palette(self.value).into_iter().enumerate() {
            let rect = Rect::new(panel.x + index as f32 * side, panel.y, side, BUTTON.y);
            draw_button(canvas, index, rect, index == self.brush && self.tool != Tool::Select);
            let (at, size) = (rect.center(), Vec2::splat(side));
            match brush {
                Brush::Floor(floor) => canvas.sprite(Sprite::Floor(floor), at, size - 13.0, WHITE),
                Brush::Piece(piece) => draw_piece(canvas, piece, Face::default(), at, size - 11.0),
            }
        }
        let corner = if is_stacked {
            vec2(base.x - SIDE_WIDTH / 2.0, panel.y + BUTTON.y)
        } else {
            vec2(panel.x + brushes, panel.y)
        };
        let rect = |x: f32, width: f32| Rect::new(corner.x + x, corner.y, width, BUTTON.y);
        let style = Style::bold(17.0, palette::LIGHT_TEXT);
        canvas.text(&label(self.value), rect(48.0, 58.0).center(), Align::Centre, style);
        let mut named_button = |index, name: &str, rect: Rect, is_chosen| {
            draw_button(canvas, index, rect, is_chosen);
            let ink = if is_chosen { palette::PANEL } else { palette::LIGHT_TEXT };
            canvas.text(name, rect.center(), Align::Centre, Style::bold(16.0, ink));
        };
        named_button(BRUSHES, "−", rect(10.0, 38.0), false);
        named_button(BRUSHES + 1, "+", rect(106.0, 38.0), false);
        for (index, tool) in TOOLS.into_iter().enumerate() {
            let rect = rect(156.0 + 68.0 * index as f32, 68.0);
            named_button(FIRST_TOOL + index, &tool.name(), rect, tool == self.tool);
        }
        vec2(base.x, panel.y - 2.0)
    }

    fn caption(&self) -> String {
        let is_on_idle = self.analysis.idle.iter().any(|(idle, _)| idle.contains(&self.cursor));
        match (self.tool, self.tool_state) {
            (_, ToolState::Marking(_)) => say!("editor-how-to-stretch"),
            (_, ToolState::Holding { .. }) => say!("editor-how-to-drop"),
            (Tool::Select, _) => say!("editor-how-to-mark"),
            _ if is_on_idle && !self.is_off_board => say!("editor-idle-piece"),
            _ => self.brush().1.into(),
        }
    }

    fn prompts(&self, device: Device) -> Vec<Prompt> {
        let verb = match (self.tool, self.tool_state) {
            (Tool::Paint, _) => message!("prompt-paint"),
            (Tool::Fill, _) => message!("prompt-fill"),
            (_, ToolState::Marking(_)) => message!("prompt-lift"),
            (_, ToolState::Holding { .. }) => message!("prompt-drop"),
            _ => message!("prompt-mark"),
        };
        let keys = [
            Do(Action::Confirm, verb),
            Do(Action::Erase, message!("prompt-erase")),
            Do(Action::SHIFT, message!("prompt-brush")),
            Do(Action::ZoomIn, message!("prompt-value")),
            Do(Action::PUSH, message!("prompt-tool")),
        ];
        let keys = keys.into_iter().filter(|_| device != Device::Touch);
        let redo = (device == Device::Touch).then_some(Do(Action::Redo, message!("prompt-redo")));
        let rest = [
            Do(Action::Playtest, message!("prompt-playtest")),
            Do(Action::Solution, message!("prompt-solution")),
            Do(Action::Help, message!("prompt-rules")),
            Do(Action::Menu, message!("prompt-menu")),
        ];
        keys.chain([Do(Action::Undo, message!("prompt-undo"))]).chain(redo).chain(rest).collect()
    }
}

fn draw_button(canvas: &mut Canvas, index: usize, rect: Rect, is_chosen: bool) {
    let color = if is_chosen { palette::GOLD } else { palette::KEYCAP };
    canvas.rounded(centred(rect.center(), rect.size() - 3.0), 10.0, color);
    canvas.hotspots.push((rect, Action::Pick(index)));
}
