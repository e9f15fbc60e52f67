//! The page on which the draft is resized, with a picture of what that cuts off.

use macroquad::math::{Rect, Vec2, vec2};

use super::pages::Choice;
use super::state::Dial;
use crate::draft::cut_off;
use crate::grid::{Area, Board, Cell, Floor, Grid, Piece, Pos};
use crate::ui::art::{Scenery, Sprite, palette};
use crate::ui::gfx::{Canvas, centred};
use crate::ui::menu::{Figure, Menu, back, dial, menu};
use crate::ui::view::{Camera, Face, centre_of, dots, draw_piece, draw_rock};

/// `before` is the board as it was when the page opened.
pub fn size_page(before: &Board, now: Area, refusal: Option<String>) -> Menu<Choice> {
    let cut = cut_off(before, now.width, now.height);
    let is_plain = |cell| cell == Cell::EMPTY || cell == Cell::WALL;
    let blurb = match cut.iter().filter(|&&pos| !is_plain(before.cell(pos))).count() {
        0 => say!("editor-size-blurb"),
        things => say!("editor-size-cuts", things),
    };
    let side =
        |label, cells: i32, side| dial(label, cells.to_string(), |by| Choice::Turn(side, by));
    let rows = vec![
        side(say!("editor-width"), now.width, Dial::Width),
        side(say!("editor-height"), now.height, Dial::Height),
        back(),
    ];
    let preview = Preview { board: before.clone(), size: now, cut };
    menu(say!("editor-size"), refusal.unwrap_or(blurb), rows).with_figure(preview)
}

struct Preview {
    board: Board,
    size: Area,
    cut: Vec<Pos>,
}

impl Figure for Preview {
    fn size(&self, space: Vec2) -> Vec2 {
        vec2(460.0, (space.y - 250.0).clamp(60.0, 280.0))
    }

    fn draw(&self, canvas: &mut Canvas, frame: Rect) {
        let area = self.board.area().joined(self.size);
        let sides = |area: Area| vec2(area.width as f32, area.height as f32);
        let cell = ((frame.size() - 12.0) / sides(area)).min_element().min(34.0);
        let camera =
            Camera { centre: centre_of(area.bottom_right()) / 2.0, anchor: frame.center(), cell };
        let (land, square) = (canvas.look.land(Scenery::Heath), Vec2::splat(cell));
        let (corner, size) = (camera.project(Pos::ORIGIN) - cell / 2.0, sides(self.size) * cell);
        canvas.fill(Rect::new(corner.x, corner.y, size.x, size.y), palette::KEYCAP);
        if cell < dots::SMALLEST_SPRITE {
            dots::draw(canvas, &camera, &self.board, Scenery::Heath);
        } else {
            for (pos, Cell { floor, piece }) in self.board.iter() {
                let at = camera.project(pos);
                let color = if floor == Floor::Wall { land.wall } else { land.ground[0] };
                canvas.fill(centred(at, square), color);
                if !matches!(floor, Floor::Wall | Floor::Ground) {
                    canvas.sprite(Sprite::Floor(floor), at, square, palette::WHITE);
                }
                match piece {
                    Some(Piece::Tile(value)) if (Cell { floor, piece }).is_rock() => {
                        draw_rock(canvas, value, false, at, square)
                    }
                    Some(piece) => draw_piece(canvas, piece, Face::default(), at, square),
                    None => {}
                }
            }
        }
        // A row's cut cells lie side by side, so one rectangle covers them.
        for run in self.cut.chunk_by(|a, b| *b == *a + Pos::new(1, 0)) {
            let start = camera.project(run[0]) - cell / 2.0;
            let cover = Rect::new(start.x, start.y, cell * run.len() as f32, cell);
            canvas.fill(cover, palette::ALERT.with_alpha(0.55));
        }
    }
}
