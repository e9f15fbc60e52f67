//! What the continent shows besides its cells: flags, gates, zones, inhabitants and signposts.

use macroquad::prelude::*;

use crate::game::Adventure;
use crate::grid::{Area, Dir, Playfield, Pos, Value};
use crate::ui::art::{Scenery, Sprite, palette};
use crate::ui::geometry::{between, heading};
use crate::ui::gfx::{Canvas, centred};
use crate::ui::view::{Camera, draw_inhabitant, draw_rays};

/// A zone's flag beckons from this many steps away, until it has been stood on.
const NEXT_FLAG: u32 = 4;

#[derive(Clone)]
pub enum Waymark {
    /// A savepoint, with the value that it shows.
    Flag(Value),
    Gate(Value),
    /// The flag that a player between zones is about to find.
    NextFlag,
    /// Where a zone's plain way ends, and which way leads on. That of the player's own zone is its goal.
    ZoneExit {
        dir: Dir,
        is_goal: bool,
    },
    /// With the scenery for which it is dressed.
    Inhabitant(String, Scenery),
    Signpost,
    Landmark(String),
    Beacon {
        name: String,
        is_lit: bool,
    },
}

pub fn marks(adventure: &Adventure, visible: Area) -> Vec<(Pos, Waymark)> {
    let Some(continent) = adventure.terrain().continent() else { return Vec::new() };
    let mut marks = Vec::new();
    for land in continent.lands.iter().filter(|it| it.tract.area.overlaps(visible)) {
        let flags = land.flags.iter().filter(|it| land.beacon.is_none_or(|(pos, _)| pos != it.pos));
        marks.extend(flags.map(|it| match adventure.is_gate(it.pos) {
            true => (it.pos, Waymark::Gate(it.value)),
            false => (it.pos, Waymark::Flag(it.value)),
        }));
        marks.extend(land.zones.iter().filter_map(|zone| {
            let leads_on = |&dir: &Dir| {
                !zone.holds(zone.exit.step(dir)) && !land.drawing.is_solid(zone.exit.step(dir))
            };
            let is_goal = adventure.zone().is_some_and(|it| it.exit == zone.exit);
            Some((
                zone.exit,
                Waymark::ZoneExit { dir: Dir::ALL.into_iter().find(leads_on)?, is_goal },
            ))
        }));
        marks.extend(
            land.landmark.iter().map(|it| (it.area.middle(), Waymark::Landmark(it.name.clone()))),
        );
    }
    let beacons = continent.country.beacons.iter();
    for it in beacons.filter(|it| visible.contains(it.pos) || visible.contains(it.foot)) {
        marks.push((
            it.pos,
            Waymark::Beacon { name: it.name.clone(), is_lit: adventure.has_lit(it) },
        ));
        marks.extend(
            adventure.value_on(continent, it.foot).map(|value| (it.foot, Waymark::Flag(value))),
        );
    }
    let player = adventure.world().player_pos();
    let land = continent.drawn_land_at(player).filter(|_| adventure.zone().is_none());
    let flags = land.into_iter().flat_map(|it| &it.zones).map(|it| it.savepoint.pos);
    let new = flags.filter(|it| {
        it.manhattan(player) <= NEXT_FLAG && !adventure.progress().visited.contains(it)
    });
    marks.extend(new.min_by_key(|it| it.manhattan(player)).map(|pos| (pos, Waymark::NextFlag)));
    let inhabitants = continent.inhabitants().filter(|it| visible.contains(it.pos));
    marks.extend(inhabitants.map(|it| {
        (it.pos, Waymark::Inhabitant(it.name.clone(), adventure.terrain().land(it.pos).scenery))
    }));
    marks.extend(continent.country.signposts.iter().map(|it| (it.pos, Waymark::Signpost)));
    marks.retain(|(pos, _)| visible.contains(*pos));
    marks
}

impl Waymark {
    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera, pos: Pos, field: &dyn Playfield) {
        let (at, cell) = (camera.project(pos), Vec2::splat(camera.cell));
        match *self {
            Waymark::Flag(value) | Waymark::Gate(value) if pos != field.player_pos() => {
                let corner = at + 0.25 * cell;
                canvas.sprite(Sprite::Block, corner, cell * 0.66, palette::SAVEPOINT_INK);
                canvas.sprite(Sprite::Tile(value), corner, cell * 0.58, palette::WHITE);
            }
            Waymark::ZoneExit { dir, is_goal } if field.cell(pos).piece.is_none() => {
                draw_exit(canvas, at, cell, heading(dir), is_goal)
            }
            Waymark::Inhabitant(_, scenery) => {
                let aim = between(pos, field.player_pos()).normalize_or_zero();
                canvas.keep_in_view(centred(at, 0.8 * cell));
                draw_inhabitant(canvas, scenery, aim, at, cell.x);
            }
            Waymark::Beacon { is_lit, .. } if field.cell(pos).piece.is_none() => {
                draw_beacon(canvas, at, cell, is_lit)
            }
            Waymark::NextFlag => {
                let side = 1.3 + 0.08 * (4.0 * canvas.clock).sin();
                canvas.sprite(Sprite::Ring, at, side * cell, palette::SAVEPOINT);
            }
            Waymark::Signpost => {
                canvas.rounded(centred(at, vec2(0.14, 0.86) * cell), 2.0, palette::DARK_TEXT);
                for (side, rise) in [(1.0, -0.22), (-1.0, 0.08)] {
                    let board =
                        centred(at + vec2(0.08 * side, rise) * cell, vec2(0.72, 0.24) * cell);
                    canvas.rounded(
                        centred(board.center(), board.size() + 3.0),
                        5.0,
                        palette::DARK_TEXT,
                    );
                    canvas.rounded(board, 4.0, palette::PARCHMENT);
                    let way = Vec2::X * side;
                    canvas.turned(Sprite::Arrow, board.center(), 0.2 * cell.x, way, palette::CHEST);
                }
            }
            _ => {}
        }
    }
}

/// Two chevrons. Those of the goal are dark on gold, and beckon.
fn draw_exit(canvas: &mut Canvas, at: Vec2, cell: Vec2, way: Vec2, is_goal: bool) {
    let (ink, beckon) = if is_goal {
        (palette::PLAYER, 0.035 * (4.0 * canvas.clock).sin())
    } else {
        (palette::WHITE.with_alpha(0.7), 0.0)
    };
    if is_goal {
        canvas.sprite(Sprite::Haze, at, cell * 1.9, palette::GOLD);
        for (side, color) in [(0.92, palette::PLAYER), (0.84, palette::GOLD)] {
            canvas.sprite(Sprite::Disc, at, cell * side, color);
        }
    }
    for reach in [-0.12, 0.12] {
        canvas.turned(Sprite::Chevron, at + way * (reach + beckon) * cell, 0.42 * cell.x, way, ink);
    }
}

/// A brazier, which hides the savepoint's own flag.
fn draw_beacon(canvas: &mut Canvas, at: Vec2, cell: Vec2, is_lit: bool) {
    if is_lit {
        draw_rays(canvas, at, 3.4 * cell.x, 1.6);
    }
    canvas.sprite(Sprite::Beacon { is_lit }, at, cell, palette::WHITE);
}
