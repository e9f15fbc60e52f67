//! What keys and the pointer do to the draft.

use macroquad::math::Vec2;

use super::Editor;
use crate::draft::{Brush, Draft, erase, moved, retuned};
use crate::grid::{Area, Board, Grid, Piece, Pos, Value};
use crate::sound::Effect;
use crate::ui::input::Action;
use crate::ui::menu::stepped;
use crate::ui::view::between;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Paint,
    Fill,
    Select,
}

pub const TOOLS: [Tool; 3] = [Tool::Paint, Tool::Fill, Tool::Select];
/// The buttons are the brushes, then the value's two, then the tools.
pub const BRUSHES: usize = 12;
pub const FIRST_TOOL: usize = BRUSHES + 2;

/// What the cursor is in the middle of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grip {
    None,
    /// The pointer is down, and paints.
    Stroke,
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
        self.is_aside &= matches!(action, Action::ZoomIn | Action::ZoomOut);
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
                self.let_go();
                self.tool = stepped(&TOOLS, self.tool, 1);
            }
            Action::Pick(button) => self.pick(button),
            Action::ZoomIn => self.retune(1),
            Action::ZoomOut => self.retune(-1),
            Action::Undo | Action::Redo => {
                self.let_go();
                let step = if action == Action::Undo { Draft::undo } else { Draft::redo };
                if step(&mut self.draft) {
                    self.changed();
                    self.sounds.push(Effect::Undo);
                }
            }
            _ => {}
        }
    }

    /// Puts down whatever is held. Returns whether anything was.
    pub fn let_go(&mut self) -> bool {
        self.commit();
        std::mem::replace(&mut self.grip, Grip::None) != Grip::None
    }

    pub fn pointer_down(&mut self, at: Vec2) {
        self.pointer_moved(at);
        match self.grip {
            Grip::Holding { part, by, .. } if !self.is_aside && part.contains(self.cursor - by) => {
                self.grip = Grip::Holding { part, by, is_dragged: true };
            }
            _ => {
                self.let_go();
                match self.tool {
                    _ if self.is_aside => {}
                    Tool::Paint => {
                        self.grip = Grip::Stroke;
                        self.paint_line(self.cursor);
                    }
                    Tool::Fill | Tool::Select => self.confirm(),
                }
            }
        }
    }

    pub fn pointer_moved(&mut self, at: Vec2) {
        let cell = self.camera.cell_at(at);
        self.is_aside = !self.draft.room.start.area().contains(cell) || !self.view.contains(at);
        let (from, to) = (self.cursor, self.within(cell));
        if !self.is_aside || self.grip != Grip::None {
            self.cursor = to;
        }
        match self.grip {
            Grip::Stroke if from != to => self.paint_line(from),
            Grip::Holding { is_dragged: true, .. } => self.shift_held(to - from),
            _ => {}
        }
    }

    pub fn pointer_up(&mut self) {
        match self.grip {
            Grip::Stroke => _ = self.let_go(),
            Grip::Marking(_) => self.confirm(),
            Grip::Holding { part, by, .. } => {
                self.grip = Grip::Holding { part, by, is_dragged: false }
            }
            Grip::None => {}
        }
    }

    pub fn erase_at(&mut self, at: Vec2) {
        self.pointer_moved(at);
        if !self.is_aside {
            self.erase();
        }
    }

    pub(super) fn selection(&self) -> Option<Area> {
        match self.grip {
            Grip::Marking(Pos { x, y }) => {
                let (corner, size) = (
                    Pos::new(x.min(self.cursor.x), y.min(self.cursor.y)),
                    self.cursor - Pos::new(x, y),
                );
                Some(Area::new(corner, size.x.abs() + 1, size.y.abs() + 1))
            }
            Grip::Holding { part, by, .. } => Some(Area { top_left: part.top_left + by, ..part }),
            Grip::None | Grip::Stroke => None,
        }
    }

    pub(super) fn brush(&self) -> (Brush, &'static str) {
        Brush::palette(self.value)[self.brush]
    }

    fn confirm(&mut self) {
        match (self.tool, self.grip, self.selection()) {
            (_, Grip::Marking(_), Some(part)) => {
                self.grip = Grip::Holding { part, by: Pos::ORIGIN, is_dragged: false }
            }
            (Tool::Select, Grip::None, _) => self.grip = Grip::Marking(self.cursor),
            (Tool::Select, ..) => _ = self.let_go(),
            (Tool::Paint, ..) => {
                self.paint_line(self.cursor);
                self.commit();
            }
            (Tool::Fill, ..) => {
                self.redraw(self.brush().0.fill(&self.draft.room.start, self.cursor));
                self.commit();
            }
        }
    }

    /// To the cursor. A quick drag reports only some of the cells that it crosses.
    fn paint_line(&mut self, from: Pos) {
        let (way, steps) = (between(from, self.cursor), from.chebyshev(self.cursor).max(1));
        let cell = |step| (way * step as f32 / steps as f32).round().as_ivec2();
        let line: Vec<_> = (1..=steps).map(cell).map(|it| from + Pos::new(it.x, it.y)).collect();
        let brush = self.brush().0;
        let line = if matches!(brush, Brush::Piece(Piece::Player(_))) {
            &[self.cursor]
        } else {
            &line[..]
        };
        self.redraw(brush.paint(&self.draft.room.start, |pos| line.contains(&pos)));
    }

    fn erase(&mut self) {
        let part = self.selection().unwrap_or(Area::around(self.cursor, 0));
        self.redraw(erase(&self.draft.room.start, |pos| part.contains(pos)));
        self.let_go();
    }

    /// Always from the board as it was when lifted, so that nothing is crushed on the way.
    fn shift_held(&mut self, step: Pos) {
        let Grip::Holding { part, by, is_dragged } = self.grip else { return };
        let (board, corner) = (self.draft.base().area(), part.top_left + by + step);
        let by = Pos::new(
            corner.x.clamp(0, board.width - part.width),
            corner.y.clamp(0, board.height - part.height),
        ) - part.top_left;
        self.grip = Grip::Holding { part, by, is_dragged };
        self.redraw(moved(self.draft.base(), part, by));
    }

    fn pick(&mut self, button: usize) {
        self.let_go();
        match button.checked_sub(BRUSHES) {
            None => {
                (self.brush, self.tool) =
                    (button, if self.tool == Tool::Select { Tool::Paint } else { self.tool })
            }
            Some(arrow @ 0..2) => {
                self.value = Value::clamped(i32::from(self.value.rank()) + 2 * arrow as i32 - 1)
            }
            Some(_) => self.tool = TOOLS[button - FIRST_TOOL],
        }
        self.sounds.push(Effect::Select);
    }

    /// Changes the value of the piece under the cursor, or else the brush's.
    fn retune(&mut self, by: i32) {
        let (board, cursor) = (&self.draft.room.start, self.cursor);
        match board
            .cell(cursor)
            .piece
            .filter(|_| !self.is_aside && self.grip == Grip::None)
            .and_then(|it| retuned(it, by))
        {
            Some(piece) => {
                self.value = piece.value().unwrap_or(self.value);
                self.redraw(Brush::Piece(piece).paint(board, |pos| pos == cursor));
                self.commit();
            }
            None => self.value = Value::clamped(i32::from(self.value.rank()) + by),
        }
    }

    fn redraw(&mut self, board: Board) {
        if std::mem::replace(&mut self.draft.room.start, board) != self.draft.room.start {
            self.sounds.push(Effect::Step(self.value));
            self.file.note_change();
        }
    }
}
