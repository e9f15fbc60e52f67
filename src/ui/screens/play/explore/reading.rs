//! The play screen's description, put into words.

use std::f32::consts::TAU;

use macroquad::math::Vec2;
use strum::VariantArray;

use crate::game::{Adventure, Explored};
use crate::grid::{Area, Board, Breed, Cell, Floor, Grid, Piece, Playfield, Pos};
use crate::rules::chase::is_lethal;
use crate::rules::kin::Bond;
use crate::rules::notation;
use crate::ui::art::label;
use crate::ui::geometry::between;
use crate::ui::gfx::Viewport;
use crate::ui::input::Legend;
use crate::ui::menu::Menu;
use crate::ui::screens::play::card::Card;
use crate::ui::screens::play::description::{Commentary, Description, Outdoors, Remark};
use crate::ui::screens::play::heading::Heading;
use crate::ui::screens::play::help::way;
use crate::ui::screens::play::map::MapDescription;
use crate::ui::screens::play::origin::Origin;
use crate::ui::screens::play::phase::{Phase, Shown};
use crate::ui::screens::play::portals::PortalState;
use crate::ui::screens::play::state::Play;
use crate::ui::screens::play::waymarks::Waymark;
use crate::ui::view::{Lands, Moment, charted, prompt_bar};
use crate::words::{facts, sentences};
use crate::world::drawn::{Surface, scenery_word};

pub struct Reading {
    /// The cells on screen, in the coordinates of the room or of the overworld.
    pub view: Board,
    /// The word for each of those. Scenery that is wall in the view has a symbol of its own here.
    pub words: Vec<String>,
    /// The map, if it is open: its top left cell, and its rows at one character a cell.
    pub chart: Option<(Pos, Vec<String>)>,
    /// The texts that stand round the cells.
    pub texts: Vec<String>,
    /// The texts that stand by a cell.
    pub labels: Vec<(Pos, String)>,
    /// What the window shows at a cell by a picture, and the cell's notation leaves out.
    pub marks: Vec<(Pos, String)>,
    /// What the symbols in view stand for, as the window has pictures for them.
    pub key: String,
    /// The page, or else the messages and what can be typed.
    pub closing: Vec<String>,
}

impl Reading {
    pub(super) fn of(
        play: &mut Play,
        page: Option<Menu<()>>,
        legend: &Legend,
        viewport: Viewport,
    ) -> Reading {
        let description = play.describe(viewport);
        let cells = cells_on_screen(play, &description, viewport);
        let outside = play.game.adventure().filter(|_| play.shown().room.is_none());
        let lands = outside.map_or(Lands::PLAIN, Lands::of);
        let words: Vec<_> =
            cells.iter().map(|(pos, cell)| scenery_word(cell, lands.surface(pos))).collect();
        let view =
            cells.mapped(|pos, cell| if lands.is_cliff(pos, cell) { Cell::WALL } else { cell });
        let mut reading = Reading {
            key: key_to(&view, &words),
            words,
            view,
            chart: None,
            texts: Vec::from_iter(description.score.clone()),
            labels: Vec::new(),
            marks: Vec::new(),
            closing: page.map_or_else(|| commentary(play, legend), |page| page.in_words()),
        };
        match (&play.phase, play.game.adventure()) {
            (Phase::Map(map), Some(adventure)) => {
                reading.add_map(&map.describe(adventure, play.view.compass, viewport), adventure)
            }
            (Phase::Ending(_), _) => {}
            _ => reading.add_board(&description, play.shown()),
        }
        reading
    }

    /// Every text on screen.
    pub fn says(&self) -> impl Iterator<Item = &String> {
        self.texts.iter().chain(self.labels.iter().map(|(_, text)| text)).chain(&self.closing)
    }

    fn add_board(&mut self, description: &Description, shown: Shown) {
        let (player, value) = (shown.playfield.player_pos(), shown.playfield.player_value());
        let you = value.map(|it| say!("explore-you", value = label(it)));
        self.marks.push((player, you.unwrap_or_else(|| say!("explore-you-were-here"))));
        for (pos, cell) in self.view.iter() {
            if let Some(Piece::Hostile(it, breed)) = cell.piece {
                let threat = description.threats.iter().find(|threat| threat.pos == pos);
                let intent = threat.map(|threat| match threat.intent {
                    Some(mv) => say!("explore-intent", kind = mv.kind.name(), way = way(mv.dir)),
                    None => say!("explore-watching"),
                });
                let is_deadly = value.is_some_and(|value| is_lethal(it, value));
                let notes = is_deadly.then(|| say!("explore-deadly")).into_iter().chain(intent);
                self.marks.push((pos, facts([name_of(breed)].into_iter().chain(notes))));
            }
            self.marks.extend(shown.bond_at(pos).map(|bond| match bond {
                Bond::Kin => (pos, say!("explore-kin")),
                Bond::Opposite => (pos, say!("explore-opposite")),
            }));
            self.marks.extend(shown.opens_to_player(cell).then(|| (pos, say!("explore-lit-rock"))));
            let is_gate = description.waymarks.iter().any(|it| it.0 == pos);
            self.marks
                .extend((cell.floor.is_door() && !is_gate).then(|| (pos, say!("explore-door"))));
        }
        let waymarks = description.waymarks.iter().filter(|it| self.view.area().contains(it.0));
        self.marks.extend(waymarks.map(|(pos, it)| (*pos, waymark(it))));
        if let Some(area) = shown.zone.map(|it| it.area()) {
            let [from, to] =
                [area.top_left, area.bottom_right()].map(|it| format!("{},{}", it.x, it.y));
            self.marks.push((player, say!("explore-zone", from, to)));
        }
        for portal in description.portals.iter().filter(|it| self.view.area().contains(it.pos)) {
            let state = match portal.state {
                PortalState::Open => say!("explore-open-portal"),
                PortalState::Shut => say!("explore-shut-portal"),
                PortalState::Solved => say!("explore-won-portal"),
            };
            let values = portal.values.iter().map(|&it| say!("explore-gives", value = label(it)));
            self.marks.push((portal.pos, facts([state].into_iter().chain(values))));
        }
        self.texts.extend(description.heading.iter().flat_map(heading));
        if let Some(outdoors) = &description.outdoors {
            self.add_outdoors(outdoors, player);
        }
    }

    fn add_outdoors(&mut self, outdoors: &Outdoors, player: Pos) {
        let area = self.view.area();
        self.texts.push(outdoors.region.clone());
        self.labels.extend(outdoors.cards.iter().map(|(pos, _, it)| (*pos, card(it))));
        for sign in &outdoors.signs {
            self.labels.push((sign.door, say!("explore-sign", text = &sign.text)));
            self.marks.extend(sign.is_lit.then(|| (sign.door, say!("explore-lit-door"))));
        }
        let outlines =
            outdoors.summit_tiles.iter().filter(|it| it.1.is_none() && area.contains(it.0));
        self.marks.extend(outlines.map(|&(pos, _)| (pos, say!("explore-outline"))));
        self.marks
            .extend(outdoors.arrow.map(|it| (player, say!("explore-arrow", hour = hour(it)))));
        let beyond = outdoors.pins.iter().flatten().filter(|(pos, _)| !area.contains(*pos));
        self.marks.extend(beyond.map(|&(pos, it)| (pos, say!("explore-pin", pin = it.meaning()))));
    }

    fn add_map(&mut self, map: &MapDescription, adventure: &Adventure) {
        let (world, explored) = (adventure.world(), &adventure.progress().explored);
        let player = world.player_pos();
        self.chart = Some(chart(adventure, explored, map.area, player));
        self.key = say!("explore-chart-key");
        for land in map.lands.iter().filter(|it| it.area.overlaps(map.area)) {
            self.labels.push((land.area.middle(), land.title.clone()));
        }
        let landmarks = map.landmarks.iter().filter(|it| it.0.overlaps(map.area));
        self.marks.extend(landmarks.map(|(stones, _, name)| (stones.middle(), name.clone())));
        self.labels.extend(map.cards.iter().map(|(pos, it)| (*pos, card(it))));
        let sign = |text: &String| say!("explore-sign", text);
        self.labels
            .extend(map.doors.iter().filter_map(|it| Some((it.pos, sign(it.needs.as_ref()?)))));
        self.marks.push((player, say!("pin-player")));
        self.marks.extend(map.pins.iter().map(|&(pos, pin)| (pos, pin.meaning())));
        self.marks.extend(
            map.goal.filter(|&it| map.area.contains(it)).map(|it| (it, say!("explore-goal"))),
        );
        if !map.area.contains(map.summit) {
            let hour = hour(between(player, map.summit));
            self.marks.push((player, say!("explore-summit", hour)));
        }
    }
}

/// The messages that come and go.
pub fn messages(commentary: &Commentary) -> Vec<String> {
    let Commentary { remark, speech, gains, banner, moment, .. } = commentary;
    let gains = gains.iter().map(|gain| say!("explore-gain", gain));
    let banner = banner.as_ref().map(|it| facts(it.content.clone()));
    let moment = moment.as_ref().and_then(|(moment, _)| match moment {
        Moment::Arrival { title, detail, .. } => Some(facts([title.clone(), detail.clone()])),
        // These have no words of their own, and the banner tells of them.
        Moment::PassOpened | Moment::Crown(_) => None,
    });
    let remark = remark.as_ref().map(|remark| match remark {
        Remark::Toast(toast) => toast.content.clone(),
        Remark::Defeat(defeat) => defeat.cause(),
        Remark::Headline(text, _) => text.clone(),
        Remark::Tip(words) => sentences(words.clone()),
    });
    let speech =
        speech.as_ref().map(|it| say!("explore-speech", name = &it.name, words = &it.words));
    [banner, moment, speech, remark].into_iter().flatten().chain(gains).collect()
}

fn commentary(play: &Play, legend: &Legend) -> Vec<String> {
    let commentary = play.comment(Origin::Adventure, legend, None);
    let mut lines = messages(&commentary);
    if let Phase::Playback(playback) = &play.phase {
        let placement = play.shown().placement();
        let moves = playback.moves.iter().map(|it| it.kind.towards(placement.dir_to_world(it.dir)));
        lines.push(say!("explore-playback", moves = notation(&moves.collect::<Vec<_>>())));
    }
    lines.push(facts(prompt_bar::in_words(&commentary.prompts, legend)));
    lines
}

/// Those whose middle is on screen. Beyond a room there is only wall, which is left out.
fn cells_on_screen(play: &Play, description: &Description, viewport: Viewport) -> Board {
    let (camera, shown) = (&play.view.camera, play.shown());
    let is_shown = |pos: &Pos| {
        viewport.rect().contains(camera.project(*pos))
            && shown.room.is_none_or(|(room, _)| room.start.area().contains(*pos))
    };
    let cells = camera.visible(viewport).cells().filter(is_shown);
    let area = Area::holding(shown.playfield.player_pos(), cells);
    let summit_tiles = description.outdoors.as_ref().map_or(&[][..], |it| &it.summit_tiles);
    Board::from_fn(area, |pos| {
        let cell = shown.playfield.cell(pos);
        let tile = summit_tiles.iter().find(|it| it.0 == pos).and_then(|it| it.1);
        Cell { piece: tile.map(Piece::Tile).or(cell.piece), ..cell }
    })
}

/// As in the window, it shows the lie of the land and no values.
fn chart(
    adventure: &Adventure,
    explored: &Explored,
    view: Area,
    player: Pos,
) -> (Pos, Vec<String>) {
    let area = Area::holding(player, view.cells().filter(|&pos| explored.holds(pos)));
    let lands = Lands::of(adventure);
    let symbol = |pos| match explored
        .holds(pos)
        .then(|| charted(adventure, pos, adventure.world().cell(pos)))
    {
        None => " ",
        Some(cell) if lands.is_cliff(pos, cell) => "%",
        Some(Cell::WALL) if lands.surface(pos) == Surface::Water => "~",
        Some(Cell::EMPTY) if lands.surface(pos) == Surface::Path => ",",
        Some(Cell { floor, piece: None }) => floor.symbol(),
        Some(Cell { piece: Some(Piece::Player(_)), .. }) => "@",
        Some(Cell { piece: Some(Piece::Hostile(..)), .. }) => "!",
        Some(Cell { piece: Some(Piece::Chest(_)), .. }) => "C",
        Some(Cell { piece: Some(Piece::Tile(_)), .. }) => "o",
    };
    let symbols: Vec<_> = area.cells().map(symbol).collect();
    (area.top_left, symbols.chunks(area.width as usize).map(<[&str]>::concat).collect())
}

fn key_to(view: &Board, words: &[String]) -> String {
    let scenery = [
        ("%", say!("explore-cliff")),
        ("~", say!("explore-water")),
        ("*", say!("explore-stonework")),
        (",", say!("explore-path")),
        ("I", say!("explore-figure")),
    ];
    let scenery = scenery.map(|(symbol, name)| {
        words.iter().any(|it| it == symbol).then(|| format!("{symbol} {name}"))
    });
    let floor = |floor: Floor| {
        let name = match floor {
            Floor::Ground => say!("explore-ground"),
            Floor::Wall => say!("explore-wall"),
            Floor::GrayMembrane => say!("explore-gray"),
            Floor::BlueMembrane => say!("explore-blue"),
            Floor::RedMembrane => say!("explore-red"),
            Floor::Portal => say!("explore-portal"),
            Floor::Savepoint => say!("explore-savepoint"),
            Floor::Mortar => say!("explore-mortar"),
            // Each shares a symbol with another floor, so it has a mark instead.
            Floor::Door | Floor::ExitDoor => return None,
        };
        let is_in_view = view.floors(|it| it == floor).next().is_some();
        is_in_view.then(|| format!("{} {name}", floor.symbol()))
    };
    let has = |is_it: fn(Piece) -> bool| view.pieces().any(|(_, piece)| is_it(piece));
    let pieces = [
        has(Piece::is_player).then(|| say!("explore-player")),
        has(Piece::is_hostile).then(|| say!("explore-hostile")),
        has(|it| matches!(it, Piece::Chest(_))).then(|| say!("explore-chest")),
    ];
    facts(
        pieces
            .into_iter()
            .chain(Floor::VARIANTS.iter().copied().map(floor))
            .chain(scenery)
            .flatten(),
    )
}

fn heading(heading: &Heading) -> Vec<String> {
    let Heading { title, difficulty, moves, rules, terms, shortfall, hint } = heading;
    let difficulty = difficulty.map(|difficulty| say!("listed-difficulty", difficulty));
    let title = facts([title.clone()].into_iter().chain(moves.clone().or(difficulty)));
    let term = |(term, holds): &(String, bool)| match holds {
        true => say!("explore-term-holds", term),
        false => say!("explore-term-fails", term),
    };
    [title]
        .into_iter()
        .chain(shortfall.clone())
        .chain(hint.clone())
        .chain(rules.clone())
        .chain(terms.iter().map(term))
        .collect()
}

fn waymark(mark: &Waymark) -> String {
    match *mark {
        Waymark::Flag(value) => say!("explore-flag", value = label(value)),
        Waymark::Gate(value) => say!("explore-gate", value = label(value)),
        Waymark::ZoneExit { dir, .. } => say!("explore-zone-exit", way = way(dir)),
        Waymark::NextFlag => say!("explore-next-flag"),
        Waymark::Signpost => say!("signpost"),
        Waymark::Beacon { ref name, is_lit: false } => say!("explore-dark-beacon", name),
        Waymark::Beacon { ref name, is_lit: true } => say!("explore-lit-beacon", name),
        Waymark::Inhabitant(ref name, _) | Waymark::Landmark(ref name) => name.clone(),
    }
}

fn card(Card { title, difficulty, note, .. }: &Card) -> String {
    facts([title.clone(), say!("listed-difficulty", difficulty = *difficulty), note.clone()])
}

fn name_of(breed: Breed) -> String {
    match breed {
        Breed::Prowler => say!("explore-prowler"),
        Breed::Hunter => say!("explore-hunter"),
        Breed::Trapper => say!("explore-trapper"),
        Breed::Runner => say!("explore-runner"),
    }
}

/// A direction on a clock's face, where 12 is up. Like an arrow, it tells no distance.
fn hour(way: Vec2) -> i32 {
    let hours = (Vec2::NEG_Y.angle_between(way) / TAU * 12.0).round() as i32;
    (hours - 1).rem_euclid(12) + 1
}
