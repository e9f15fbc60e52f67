//! What the continent shows besides its cells: flags, gates, zones, inhabitants and signposts.

use macroquad::prelude::*;

use super::help::way;
use crate::game::Adventure;
use crate::grid::{Area, Dir, Playfield, Pos, Value};
use crate::ui::art::{Sprite, palette};
use crate::ui::geometry::{between, heading};
use crate::ui::gfx::{Align, Canvas, Style, centred};
use crate::ui::input::Legend;
use crate::ui::view::{Camera, Face, widgets};
use crate::words::facts;
use crate::world::continent::Signpost;
use crate::world::drawn::Inhabitant;

/// An inhabitant or a signpost is read from this many cells away.
const EARSHOT: u32 = 2;
const NAME: Style = Style::bold(14.0, palette::CHEST);
const WORDS: Style = Style::medium(17.0, palette::DARK_TEXT);
const WIDEST_SPEECH: f32 = 480.0;

#[derive(Clone)]
pub enum Waymark {
    /// A savepoint, with the value that it shows.
    Flag(Value),
    Gate(Value),
    /// Where a zone's plain way ends, and which way leads on.
    ZoneExit(Dir),
    Inhabitant(String),
    Signpost,
    Landmark(String),
    Beacon {
        name: String,
        is_lit: bool,
    },
}

/// What an inhabitant says, a signpost shows, or a zone hints.
pub struct Speech {
    pub name: String,
    pub words: String,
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
            Some((zone.exit, Waymark::ZoneExit(Dir::ALL.into_iter().find(leads_on)?)))
        }));
        marks.extend(land.landmark.clone().map(|(name, pos)| (pos, Waymark::Landmark(name))));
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
    let inhabitants = continent.inhabitants().filter(|it| visible.contains(it.pos));
    marks.extend(inhabitants.map(|it| (it.pos, Waymark::Inhabitant(it.name.clone()))));
    marks.extend(continent.country.signposts.iter().map(|it| (it.pos, Waymark::Signpost)));
    marks.retain(|(pos, _)| visible.contains(*pos));
    marks
}

/// The last hint that was asked for in the zone or the hunt that the player is in.
pub fn hint(hints: &[String], hints_shown: usize) -> Option<Speech> {
    let words = hints.iter().take(hints_shown).next_back()?.clone();
    Some(Speech { name: say!("zone-hint"), words })
}

/// The nearest inhabitant, if one is close. None interrupts a player who stands on a portal.
pub fn speaker(adventure: &Adventure) -> Option<&Inhabitant> {
    let continent =
        adventure.terrain().continent().filter(|_| adventure.portal_underfoot().is_none())?;
    let player = adventure.world().player_pos();
    let near = continent.inhabitants().filter(|it| it.pos.chebyshev(player) <= EARSHOT);
    near.min_by_key(|it| it.pos.manhattan(player))
}

/// That of an inhabitant or a signpost, if one is close.
pub fn speech(adventure: &Adventure, legend: &Legend) -> Option<Speech> {
    let (continent, spoken) = (adventure.terrain().continent()?, speaker(adventure));
    let is_near = |pos: Pos| pos.chebyshev(adventure.world().player_pos()) <= EARSHOT;
    let shown = |Signpost { arms, .. }: &Signpost| {
        let arm = |&(dir, land)| {
            say!("signpost-arm", way = way(dir), land = adventure.chapter_title(land))
        };
        Speech { name: say!("signpost"), words: facts(arms.iter().map(arm)) }
    };
    (spoken.map(|it| Speech { name: it.name.clone(), words: legend.fill(adventure.words_of(it)) }))
        .or_else(|| continent.country.signposts.iter().find(|it| is_near(it.pos)).map(shown))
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
            Waymark::ZoneExit(dir) if field.cell(pos).piece.is_none() => {
                for (reach, alpha) in [(-0.13, 0.5), (0.13, 0.85)] {
                    let (at, tint) =
                        (at + heading(dir) * reach * cell, palette::WHITE.with_alpha(alpha));
                    canvas.turned(Sprite::Chevron, at, 0.42 * cell.x, heading(dir), tint);
                }
            }
            Waymark::Inhabitant(_) => {
                let aim = between(pos, field.player_pos()).normalize_or_zero();
                draw_inhabitant(canvas, at, cell, Face::looking(aim));
            }
            Waymark::Beacon { is_lit, .. } if field.cell(pos).piece.is_none() => {
                draw_beacon(canvas, at, cell, is_lit)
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

/// A brazier, which hides the savepoint's own flag.
fn draw_beacon(canvas: &mut Canvas, at: Vec2, cell: Vec2, is_lit: bool) {
    let halo = if is_lit { palette::GOLD } else { palette::WHITE };
    canvas.sprite(Sprite::Rays, at, cell * 2.6, halo.with_alpha(0.7));
    canvas.sprite(Sprite::Boulder, at, cell, palette::PARCHMENT);
    let flames = match is_lit {
        true => [palette::RED_MEMBRANE, palette::GOLD],
        false => [palette::DARK_TEXT, palette::PARCHMENT],
    };
    for (color, (rise, size)) in flames.into_iter().zip([(0.14, 0.66), (0.08, 0.38)]) {
        canvas.turned(Sprite::Arrow, at - Vec2::Y * rise * cell, size * cell.x, -Vec2::Y, color);
    }
    for (drop, size) in [(0.16, vec2(0.72, 0.18)), (0.32, vec2(0.3, 0.2))] {
        canvas.rounded(centred(at + Vec2::Y * drop * cell, size * cell), 3.0, palette::DARK_TEXT);
    }
}

/// It is round and has no number, so that nobody takes it for a tile that could be pushed.
fn draw_inhabitant(canvas: &mut Canvas, at: Vec2, cell: Vec2, face: Face) {
    let (offset, stretch) = face.posture(canvas);
    let (at, size) = (at + offset * cell, stretch * cell);
    canvas.sprite(Sprite::Disc, at, size * 0.96, palette::PARCHMENT);
    canvas.sprite(Sprite::Disc, at, size * 0.84, palette::CHEST);
    face.draw(canvas, at + Vec2::Y * 0.14 * size.y, size * 0.9);
}

impl Speech {
    /// Draws it just above `base`.
    pub fn draw(&self, canvas: &mut Canvas, base: Vec2) {
        let widest = WIDEST_SPEECH.min(canvas.viewport.size.x - 60.0);
        let (name, lines) =
            (NAME.fitted(&self.name, widest), WORDS.wrapped(&self.words, widest, 5));
        let width = lines.iter().map(|it| WORDS.width(it)).fold(NAME.width(&name), f32::max);
        let size = vec2(width + 32.0, 38.0 + 22.0 * lines.len() as f32);
        let card = centred(base - Vec2::Y * (10.0 + size.y / 2.0), size);
        canvas.rounded(centred(card.center(), size + 5.0), 16.0, palette::CHEST);
        canvas.rounded(card, 14.0, palette::LIGHT_TEXT);
        canvas.text(&name, vec2(card.x + 16.0, card.y + 17.0), Align::Left, NAME);
        for (index, line) in lines.iter().enumerate() {
            canvas.text(
                line,
                vec2(card.x + 16.0, card.y + 39.0 + 22.0 * index as f32),
                Align::Left,
                WORDS,
            );
        }
    }
}

/// The zone's title, and each of its rules that a player could not tell by looking.
pub fn zone_heading(adventure: &Adventure) -> Vec<String> {
    let Some(room) = adventure.zone().map(|it| &it.room) else { return Vec::new() };
    let is_capped = room.push_limit < adventure.progress().push_limit;
    let limit = is_capped.then(|| say!("zone-push-limit", limit = room.push_limit));
    let rules = facts(room.kin.then(|| say!("zone-kin")).into_iter().chain(limit));
    [room.title.clone(), rules].into_iter().filter(|it| !it.is_empty()).collect()
}

/// It stands at the top, where a room's would.
pub fn draw_zone_heading(canvas: &mut Canvas, heading: &[String]) {
    let size = canvas.viewport.size;
    let x = size.x / 2.0 - if canvas.viewport.is_narrow() { 60.0 } else { 0.0 };
    let rows = [
        (104.0, Style::bold(17.0, palette::LIGHT_TEXT)),
        (136.0, Style::bold(14.0, palette::GOLD)),
    ];
    for (text, (y, style)) in heading.iter().zip(rows) {
        let text = style.fitted(text, (size.x - 190.0).min(320.0));
        canvas.panel(&[Vec2::Y * 44.0, Vec2::Y * 88.0], |it| {
            widgets::pill(it, &text, vec2(x, y), style, palette::PANEL)
        });
    }
}
