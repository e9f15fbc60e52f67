//! What keys and the pointer do to the draft.

use macroquad::math::Vec2;

use super::Editor;
use crate::draft::{Brush, Draft, erase, moved, retuned};
use crate::grid::{Area, Board, Grid, Piece, Pos, Value};
use crate::sound::Effect;
use crate::ui::geometry::between;
use crate::ui::input::Action;
use crate::ui::menu::stepped;
use crate::words::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Paint,
    Fill,
    Select,
}

impl Tool {
    pub fn name(self) -> String {
        match self {
            Tool::Paint => say!("editor-paint"),
            Tool::Fill => say!("editor-fill"),
            Tool::Select => say!("editor-select"),
        }
    }
}

pub const TOOLS: [Tool; 3] = [Tool::Paint, Tool::Fill, Tool::Select];
/// The buttons are the brushes, then the value's two, then the tools.
pub const BRUSHES: usize = 13;
pub const FIRST_TOOL: usize = BRUSHES + 2;

/// What the cursor is in the middle of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ToolState {
    None,
    /// The pointer is down, and paints.
    Stroke,
    /// The right button is down, and erases.
    Erasing,
    /// A selection runs from here to the cursor.
    Marking(Pos),
    /// This part of the board is lifted, and has moved so far. The pointer may be dragging it.
    Holding {
        part: Area,
        by: Pos,
        is_dragged: bool,
    },
}

impl Editor {
    /// `is_painting`: the confirm key is held, so that moving draws a line.
    pub fn act(&mut self, action: Action, is_painting: bool) {
        self.is_off_board &= matches!(action, Action::ZoomIn | Action::ZoomOut);
        match action {
            Action::Move(mv) => {
                self.shift_held(mv.dir.offset());
                self.cursor = self.within(self.cursor.step(mv.dir));
                if is_painting && self.tool == Tool::Paint {
                    self.confirm();
                }
            }
            Action::Confirm => self.confirm(),
            Action::Erase => self.erase(),
            Action::SPLIT => self.pick((self.brush + BRUSHES - 1) % BRUSHES),
            Action::SHIFT => self.pick((self.brush + 1) % BRUSHES),
            Action::PUSH => {
                self.end_gesture();
                self.tool = stepped(&TOOLS, self.tool, 1);
            }
            Action::Pick(button) => self.pick(button),
            Action::ZoomIn => self.change_value(1),
            Action::ZoomOut => self.change_value(-1),
            Action::Undo | Action::Redo => {
                self.end_gesture();
                let step = if action == Action::Undo { Draft::undo } else { Draft::redo };
                if step(&mut self.draft) {
                    self.changed();
                    self.sounds.push(Effect::Undo);
                }
            }
            _ => {}
        }
    }

    /// Ends a stroke or a selection. Returns whether there was one.
    pub fn end_gesture(&mut self) -> bool {
        self.commit();
        std::mem::replace(&mut self.tool_state, ToolState::None) != ToolState::None
    }

    pub fn pointer_down(&mut self, at: Vec2) {
        self.pointer_moved(at);
        match self.tool_state {
            ToolState::Holding { part, by, .. }
                if !self.is_off_board && part.contains(self.cursor - by) =>
            {
                self.tool_state = ToolState::Holding { part, by, is_dragged: true };
            }
            _ => {
                self.end_gesture();
                match self.tool {
                    _ if self.is_off_board => {}
                    Tool::Paint => {
                        self.tool_state = ToolState::Stroke;
                        self.paint_line(self.cursor);
                    }
                    Tool::Fill | Tool::Select => self.confirm(),
                }
            }
        }
    }

    pub fn pointer_moved(&mut self, at: Vec2) {
        let cell = self.camera.cell_at(at);
        self.is_off_board = !self.draft.room.start.area().contains(cell) || !self.view.contains(at);
        let (from, to) = (self.cursor, self.within(cell));
        if !self.is_off_board || self.tool_state != ToolState::None {
            self.cursor = to;
        }
        match self.tool_state {
            ToolState::Stroke if from != to => self.paint_line(from),
            ToolState::Erasing if from != to => self.erase_line(from),
            ToolState::Holding { is_dragged: true, .. } => self.shift_held(to - from),
            _ => {}
        }
    }

    pub fn pointer_up(&mut self) {
        match self.tool_state {
            ToolState::Stroke => _ = self.end_gesture(),
            ToolState::Marking(_) => self.confirm(),
            ToolState::Holding { part, by, .. } => {
                self.tool_state = ToolState::Holding { part, by, is_dragged: false }
            }
            ToolState::None | ToolState::Erasing => {}
        }
    }

    pub fn begin_erasing(&mut self, at: Vec2) {
        self.pointer_moved(at);
        match self.selection() {
            _ if self.is_off_board => {}
            Some(_) => self.erase(),
            None => {
                self.end_gesture();
                self.tool_state = ToolState::Erasing;
                self.erase_line(self.cursor);
            }
        }
    }

    pub fn stop_erasing(&mut self) {
        if self.tool_state == ToolState::Erasing {
            self.end_gesture();
        }
    }

    pub(super) fn selection(&self) -> Option<Area> {
        match self.tool_state {
            ToolState::Marking(corner) => Some(Area::spanning(corner, self.cursor)),
            ToolState::Holding { part, by, .. } => {
                Some(Area { top_left: part.top_left + by, ..part })
            }
            ToolState::None | ToolState::Stroke | ToolState::Erasing => None,
        }
    }

    pub(super) fn brush(&self) -> (Brush, Message) {
        Brush::palette(self.value)[self.brush].clone()
    }

    fn confirm(&mut self) {
        match (self.tool, self.tool_state, self.selection()) {
            (_, ToolState::Marking(_), Some(part)) => {
                self.tool_state = ToolState::Holding { part, by: Pos::ORIGIN, is_dragged: false }
            }
            (Tool::Select, ToolState::None, _) => self.tool_state = ToolState::Marking(self.cursor),
            (Tool::Select, ..) => _ = self.end_gesture(),
            (Tool::Paint, ..) => {
                self.paint_line(self.cursor);
                self.commit();
            }
            (Tool::Fill, ..) => {
                self.set_board(self.brush().0.fill(&self.draft.room.start, self.cursor));
                self.commit();
            }
        }
    }

    /// The cells from there to the cursor, as a quick drag reports only some of those that it crosses.
    fn line_from(&self, from: Pos) -> Vec<Pos> {
        let (way, steps) = (between(from, self.cursor), from.chebyshev(self.cursor).max(1));
        let cell = |step| (way * step as f32 / steps as f32).round().as_ivec2();
        (1..=steps).map(cell).map(|it| from + Pos::new(it.x, it.y)).collect()
    }

    fn erase_line(&mut self, from: Pos) {
        let (line, before) = (self.line_from(from), self.draft.base());
        // A cell that is crossed twice loses only its piece, as one that is crossed once does.
        let board = &self.draft.room.start;
        let is_due = |pos| line.contains(&pos) && board.cell(pos) == before.cell(pos);
        self.set_board(erase(board, is_due));
    }

    fn paint_line(&mut self, from: Pos) {
        let (line, brush) = (self.line_from(from), self.brush().0);
        let is_player = matches!(brush, Brush::Piece(Piece::Player(_)));
        let is_due = |pos| if is_player { pos == self.cursor } else { line.contains(&pos) };
        self.set_board(brush.paint(&self.draft.room.start, is_due));
    }

    fn erase(&mut self) {
        let part = self.selection().unwrap_or(Area::around(self.cursor, 0));
        self.set_board(erase(&self.draft.room.start, |pos| part.contains(pos)));
        self.end_gesture();
    }

    /// Starts from the board as it was when the part was lifted, so that nothing on the way is lost.
    fn shift_held(&mut self, step: Pos) {
        let ToolState::Holding { part, by, is_dragged } = self.tool_state else { return };
        let (board, corner) = (self.draft.base().area(), part.top_left + by + step);
        let by = Pos::new(
            corner.x.clamp(0, board.width - part.width),
            corner.y.clamp(0, board.height - part.height),
        ) - part.top_left;
        self.tool_state = ToolState::Holding { part, by, is_dragged };
        self.set_board(moved(self.draft.base(), part, by));
    }

    fn pick(&mut self, button: usize) {
        self.end_gesture();
        match button.checked_sub(BRUSHES) {
            None => {
                (self.brush, self.tool) =
                    (button, if self.tool == Tool::Select { Tool::Paint } else { self.tool })
            }
            Some(0) => self.change_brush_value(-1),
            Some(1) => self.change_brush_value(1),
            Some(_) => self.tool = TOOLS[button - FIRST_TOOL],
        }
        self.sounds.push(Effect::Select);
    }

    /// Changes the value of the piece under the cursor, or else the brush's.
    fn change_value(&mut self, by: i32) {
        let (board, cursor) = (&self.draft.room.start, self.cursor);
        let is_pointing = !self.is_off_board && self.tool_state == ToolState::None;
        match board.cell(cursor).piece.filter(|_| is_pointing).and_then(|it| retuned(it, by)) {
            Some(piece) => {
                self.value = piece.value().unwrap_or(self.value);
                self.set_board(Brush::Piece(piece).paint(board, |pos| pos == cursor));
                self.commit();
            }
            None => self.change_brush_value(by),
        }
    }

    fn change_brush_value(&mut self, by: i32) {
        self.value = Value::clamped(i32::from(self.value.rank()) + by);
    }

    fn set_board(&mut self, board: Board) {
        if std::mem::replace(&mut self.draft.room.start, board) != self.draft.room.start {
            self.sounds.push(Effect::Step(self.value));
            self.note_change();
        }
    }
}
