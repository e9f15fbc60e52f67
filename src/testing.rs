//! Boards drawn as text, seeded random ones, and adventures, for tests and benchmarks.

use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use crate::content::{Catalogue, Entry};
use crate::game::places::Roster;
use crate::game::{Adventure, Bot, Command, Purchase};
use crate::grid::{
    Area, Board, Breed, Cell, Dir, Floor, Grid, Piece, PieceKind, Placement, Pos, Sign, Value,
};
use crate::room::{Room, RoomState};
use crate::rules::{Move, MoveKind, Stroke, parse_strokes};
use crate::world::Site;
use crate::world::continent::Beacon;
use crate::world::drawn::{CLIFF, Surface};
use crate::world::{WorldId, WorldVersion};

pub type Rng = Xoshiro256PlusPlus;

pub fn rng(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

/// Asks again and again, and fails after a minute in place of hanging.
#[track_caller]
pub fn wait_until(mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(60), "what was waited for never happened");
        std::thread::yield_now();
    }
}

pub fn catalogue() -> &'static Catalogue {
    Catalogue::built_in()
}

/// In the order of their portals.
pub fn open_country_rooms() -> &'static [Entry] {
    static ROOMS: std::sync::LazyLock<Vec<Entry>> =
        std::sync::LazyLock::new(|| catalogue().pack("open-country").entries().cloned().collect());
    &ROOMS
}

pub fn open_country(seed: u64) -> Adventure {
    Adventure::new(WorldId { seed, version: WorldVersion::OpenCountry }, catalogue())
}

pub fn continent(seed: u64) -> Adventure {
    Adventure::new(WorldId { seed, version: WorldVersion::Continent }, catalogue())
}

pub fn beacon_named(adventure: &Adventure, name: &str) -> Beacon {
    adventure.terrain().beacons().iter().find(|it| it.name == name).unwrap().clone()
}

/// Steps onto a land's beacon from the cell beside it.
pub fn light_landmark(adventure: &mut Adventure, beacon: &Beacon) {
    let is_open = |&dir: &Dir| adventure.world().cell(beacon.pos.step(dir)) == Cell::EMPTY;
    let side = Dir::ALL.into_iter().find(is_open).unwrap();
    adventure.overworld_mut().teleport(beacon.pos.step(side), Value::TWO).unwrap();
    adventure.take_turn(&Command::Move(MoveKind::Slide.towards(side.opposite()))).unwrap();
}

/// Puts the player at the foot of a wonder, and plays its moves as it lies there.
pub fn light(adventure: &mut Adventure, name: &str) {
    let wonder = Catalogue::continent().wonders.iter().find(|it| it.beacon.name == name).unwrap();
    let foot = beacon_named(adventure, name).foot;
    let placement = |(forward, is_mirrored)| {
        Placement { origin: foot, forward, is_mirrored }.moved_to(Pos::ORIGIN - wonder.beacon.foot)
    };
    let is_as_drawn = |placement: &Placement| {
        let mut drawn = wonder.scene.drawing.iter().filter(|it| it.2 != Surface::Outside);
        drawn.all(|(pos, cell, _)| {
            [cell, CLIFF].contains(&adventure.terrain().cell(placement.pos_to_world(pos)))
        })
    };
    let turns = Dir::ALL.into_iter().flat_map(|it| [(it, false), (it, true)]);
    let placement = turns.map(placement).find(is_as_drawn).unwrap();
    adventure.overworld_mut().teleport(foot, wonder.arrives).unwrap();
    for &Move { kind, dir } in &wonder.moves {
        adventure.take_turn(&Command::Move(kind.towards(placement.dir_to_world(dir)))).unwrap();
    }
}

/// The land of `tests/data/lands/yard/`, by itself.
pub fn yard() -> Adventure {
    yard_with("", |text| text).unwrap()
}

/// The same, with the text of one of its files changed.
pub fn yard_with(file: &str, change: impl Fn(String) -> String) -> Result<Adventure, String> {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/lands/yard");
    let source = catalogue().gather_land(|name| {
        let text = std::fs::read_to_string(folder.join(name)).ok();
        Ok(text.map(|text| if name == format!("{file}.toml") { change(text) } else { text }))
    })?;
    Adventure::in_land(source, catalogue())
}

/// A Journey as 0.2.0 began it.
pub fn journey(seed: u64) -> Adventure {
    Adventure::new(WorldId { seed, version: WorldVersion::Glades }, catalogue())
}

/// The Journey of seed 1, as if its pack had held other rooms and places.
pub fn journey_with(change: impl FnOnce(&mut Roster)) -> Result<Adventure, String> {
    let mut roster = Roster::of(catalogue().pack("journey"));
    change(&mut roster);
    Adventure::in_glades(1, roster, catalogue())
}

pub fn board(drawing: &str) -> Board {
    board_with(drawing, |word| word.parse().unwrap())
}

/// For a drawing with a notation of its own.
pub fn board_with(drawing: &str, cell: fn(&str) -> Cell) -> Board {
    let rows: Vec<Vec<_>> =
        drawing.trim().lines().map(|row| row.split_whitespace().collect()).collect();
    let area = Area::new(Pos::ORIGIN, rows[0].len() as i32, rows.len() as i32);
    Board::from_fn(area, |pos| cell(rows[pos.y as usize][pos.x as usize]))
}

/// A room of this drawing, with `settings` as the lines above its grid.
pub fn room(settings: &str, drawing: &str) -> Room {
    Room::parse(&format!("{settings}\ngrid = '''\n{drawing}\n'''")).unwrap()
}

/// The position after these moves, which must be legal.
pub fn after(room: &Room, moves: &[Move]) -> RoomState {
    RoomState::new(room).after(room, moves).unwrap()
}

/// Each legal move, with the position after it.
pub fn turns(room: &Room, state: &RoomState) -> Vec<(Move, RoomState)> {
    room.moves().filter_map(|mv| Some((mv, state.clone().after(room, &[mv]).ok()?))).collect()
}

pub fn moves(notation: &str) -> Vec<Move> {
    let only_move = |stroke| match stroke {
        Stroke::Move(mv) => mv,
        other => panic!("{other} is not a move"),
    };
    parse_strokes(notation).unwrap().into_iter().map(only_move).collect()
}

pub fn mv(notation: &str) -> Move {
    moves(notation)[0]
}

pub fn random_move(rng: &mut Rng) -> Move {
    let kind = if rng.random() { MoveKind::Slide } else { *MoveKind::ALL.choose(rng).unwrap() };
    kind.towards(*Dir::ALL.choose(rng).unwrap())
}

/// Most are small, so that pieces often merge.
pub fn random_value(rng: &mut Rng) -> Value {
    let numbers = [0, 0, 1, 2, 2, 2, 2, -2, -2, 4, 4, 4, -4, 8, 32, -64, 4096];
    Value::new(*numbers.choose(rng).unwrap()).unwrap()
}

/// A piece of any kind but the player, and mostly a tile.
pub fn random_piece(rng: &mut Rng) -> Piece {
    let value = random_value(rng);
    match PieceKind::VARIANTS.choose(rng).unwrap() {
        PieceKind::Tile | PieceKind::Player => Piece::Tile(value),
        _ if rng.random() => Piece::Tile(value),
        PieceKind::Hostile => Piece::Hostile(value, Breed::Prowler).with_value(value),
        PieceKind::Chest => Piece::Chest(if rng.random() { Sign::Plus } else { Sign::Minus }),
    }
}

/// A cell of any floor, and mostly of ground.
pub fn random_cell(rng: &mut Rng) -> Cell {
    let floor =
        if rng.random_ratio(1, 4) { *Floor::VARIANTS.choose(rng).unwrap() } else { Floor::Ground };
    Cell { floor, piece: (!floor.is_solid() && rng.random_ratio(3, 5)).then(|| random_piece(rng)) }
}

/// A 7×7 board with a player, a portal in a corner, and a little of everything else.
pub fn random_board(rng: &mut Rng) -> Board {
    Board::from_fn(Area::new(Pos::ORIGIN, 7, 7), |pos| match (pos.x, pos.y) {
        (3, 3) => ["@2", "@4", "@-8", "@64"].choose(rng).unwrap().parse().unwrap(),
        (0, 0) => Cell::bare(Floor::Portal),
        _ => random_cell(rng),
    })
}

/// A room such as people draw first: an open floor with a few walls and tiles, and an exit value. Some
/// have a hostile, some a chest, and some allow no shifts.
pub fn open_floor(seed: u64) -> Room {
    let mut rng = rng(seed);
    let (width, height) = (rng.random_range(6..=8), rng.random_range(6..=8));
    let mut cells = vec!["@2", "P", "2", "4", "8", "16"];
    let mut settings = format!("exit_value = {}\n", [16, 32, 32, 64].choose(&mut rng).unwrap());
    if settings.contains("64") {
        cells.push("32");
    }
    for _ in 0..rng.random_range(1..=4) {
        cells.push(["2", "4", "8", "16", "-4", "-8"].choose(&mut rng).unwrap());
    }
    cells.extend(std::iter::repeat_n("#", rng.random_range(3..=8)));
    match seed % 4 {
        0 => {}
        1 => {
            settings += &format!("exit_points = {}", [4, 8, 16].choose(&mut rng).unwrap());
            cells.extend(["C+", "16"]);
        }
        2 => cells.push(["!4", "!-4", "!8"].choose(&mut rng).unwrap()),
        _ => {
            settings += "allow = ['slide', 'split']";
            cells.extend(["G", "G"]);
        }
    }
    cells.resize(width * height, ".");
    cells.shuffle(&mut rng);
    room(&settings, &cells.chunks(width).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n"))
}

/// An adventure whose first turn drew these pieces on the start's clearing, from 0,0.
pub fn adventure_on(drawing: &str) -> Adventure {
    adventure_with(&board(drawing))
}

/// An adventure of seed 1 whose first turn put down this board's pieces, and none of its floors.
pub fn adventure_with(pieces: &Board) -> Adventure {
    let mut adventure = open_country(1);
    put(&mut adventure, pieces.iter().map(|(pos, cell)| (pos, cell.piece)));
    adventure
}

/// Gives each cell of the overworld its piece, by a turn of its own.
pub fn put(adventure: &mut Adventure, pieces: impl IntoIterator<Item = (Pos, Option<Piece>)>) {
    let changes = adventure.overworld().changes_to(pieces.into_iter());
    adventure.overworld_mut().add_turn(changes);
}

pub fn walk(adventure: &mut Adventure, notation: &str) {
    for mv in moves(notation) {
        adventure.apply(&Command::Move(mv)).unwrap();
    }
}

/// Walks a new adventure into its first room, and wins it by the official solution.
pub fn win_first_room(adventure: &mut Adventure) {
    walk(adventure, "jr");
    solve_room(adventure, 0);
}

pub fn solve_room(adventure: &mut Adventure, index: usize) {
    for &mv in open_country_rooms()[index].room.official_moves() {
        adventure.apply(&Command::Move(mv)).unwrap();
    }
}

/// Any command that a player or the clock could give, mostly moves.
pub fn random_command(rng: &mut Rng, adventure: &Adventure) -> Command {
    let portals = adventure.terrain().slots()[..6].to_vec();
    match rng.random_range(0..64) {
        0..6 => Command::Undo,
        6..9 => Command::Redo,
        9 => Command::Revert,
        10 => Command::Restart,
        11 => Command::ToggleMode,
        12 => Command::Enter,
        13 => Command::Leave,
        14 => Command::Travel(*portals.choose(rng).unwrap()),
        15 => Command::Buy(Purchase::Solution),
        16 => Command::Buy(Purchase::PushLimit),
        17..25 => adventure.hostile_step(),
        25 => Command::Buy(Purchase::Move),
        26 => Command::Rewind(rng.random_range(0..4)),
        27 => Command::RetireTip(["a", "b", "c"].choose(rng).unwrap()),
        28 if adventure.rules().value_is_key => {
            let values = adventure.portal_underfoot().map(|it| &adventure.record_of(it).values);
            Command::TakeValue(values.and_then(|it| it.first().copied()).unwrap_or(Value::TWO))
        }
        29 if !adventure.terrain().lands().is_empty() => {
            Command::Buy(Purchase::Chart(rng.random_range(0..9)))
        }
        choice @ (30 | 31) => match adventure.findings().choose(rng) {
            Some(finding) if choice == 30 => Command::Replay(finding.id),
            Some(finding) => Command::Buy(Purchase::SolutionOf(finding.id)),
            None => Command::Enter,
        },
        _ => Command::Move(random_move(rng)),
    }
}

/// A new adventure with points to spend, from which every portal is a fast travel away.
pub fn well_travelled(seed: u64) -> Adventure {
    let mut adventure = open_country(seed);
    adventure.progress_mut().banked = 500;
    adventure.progress_mut().visited = adventure.terrain().slots();
    adventure
}

/// A new adventure in which the campaign's first rooms count as won.
pub fn with_wins(wins: usize) -> Adventure {
    let mut adventure = open_country(1);
    for entry in &open_country_rooms()[..wins] {
        adventure.progress_mut().rooms.entry(entry.id.clone()).or_default().won = true;
    }
    adventure
}

/// On the cell to its left.
pub fn arrive_beside(adventure: &mut Adventure, pos: Pos, value: i64) {
    adventure.overworld_mut().teleport(pos.step(Dir::Left), Value::new(value).unwrap()).unwrap();
}

/// The cells around the player, in the room or the overworld.
pub fn in_view(adventure: &Adventure) -> Board {
    let room = adventure.attempt().map(|attempt| attempt.state().board.clone());
    room.unwrap_or_else(|| adventure.overworld().surroundings())
}

/// Lets the bot play until this holds.
#[track_caller]
pub fn play_until(adventure: &mut Adventure, holds: impl Fn(&Adventure) -> bool) {
    let mut bot = Bot::new(false);
    while !holds(adventure) {
        if let Err(why) = bot.play_turn(adventure) {
            panic!("the bot gave up on seed {}: {why}", adventure.seed());
        }
    }
}

/// Makes random moves, as a player who is lost might. One that is fatal is undone.
pub fn wander(adventure: &mut Adventure, rng: &mut Rng, moves: usize) {
    for _ in 0..moves {
        _ = adventure.take_turn(&Command::Move(random_move(rng)));
        if adventure.playfield().player_value().is_none() {
            adventure.apply(&Command::Undo).unwrap();
        }
    }
}

/// The site of the Journey's place with this id.
pub fn site_of<'a>(adventure: &'a Adventure, id: &str) -> &'a Site {
    &adventure.terrain().sites()
        [adventure.places().all().position(|it| it.entry.id.as_str() == id).unwrap()]
}

/// A Journey whose player stands before a place's door, and the move that enters it.
pub fn at_door(seed: u64, id: &str, value: i64) -> (Adventure, Move) {
    at_door_in(journey(seed), id, value)
}

pub fn at_door_in(mut adventure: Adventure, id: &str, value: i64) -> (Adventure, Move) {
    let site = site_of(&adventure, id);
    let (doorstep, inwards) = (site.doorstep(), MoveKind::Slide.towards(site.placement.forward));
    adventure.overworld_mut().teleport(doorstep, Value::new(value).unwrap()).unwrap();
    (adventure, inwards)
}

/// The official solution of the place that the player is in, in the world's directions.
pub fn place_solution(adventure: &Adventure) -> Vec<Move> {
    let visit = adventure.visit().unwrap();
    visit.attempt.room().official_moves().iter().map(|&mv| visit.to_world(mv)).collect()
}
