//! Four hostiles that plan together against the same four planning alone, after one scripted player.

use rand::RngExt;

use crate::{size, target};
use powerwalk::internals::game::hostiles::{foresee, take_step};
use powerwalk::internals::grid::{Area, Board, Breed, Cell, Piece, Playfield, Pos, Value};
use powerwalk::internals::rules::chase::Intent;
use powerwalk::internals::rules::{Move, resolve};

use powerwalk::internals::testing::rng;

const BEATS: u32 = 60;
const RADIUS: i32 = 12;

pub fn run() -> bool {
    // A few chases show only that planning together is the better.
    let (count, least) = size((200, 1.5), (20, 1.01));
    let chases = |plan: fn(&Board) -> Vec<Intent>| {
        (0..count).filter_map(|seed| caught_at(seed, plan)).collect::<Vec<_>>()
    };
    let (together, alone) = (chases(foresee), chases(each_alone));
    let within = |beats| [&together, &alone].map(|it| it.iter().filter(|&&at| at <= beats).count());
    for beats in [BEATS / 4, BEATS / 2] {
        let [together, alone] = within(beats);
        println!("within {beats} beats: {together} caught, against {alone} alone");
    }
    let [together, alone] = within(BEATS);
    let ratio = together as f64 / alone as f64;
    target(
        format!(
            "within {BEATS} beats: {together} of {count} caught, against {alone} alone, {ratio:.3}× (at least {least}×)"
        ),
        ratio >= least,
    )
}

/// Each hostile plans as if the others were rocks: it knows where they are, but not what they will do.
fn each_alone(land: &Board) -> Vec<Intent> {
    let alone = |me: Pos| {
        let rock = |(pos, cell): (Pos, Cell)| {
            if cell.has_hostile() && pos != me { Cell::WALL } else { cell }
        };
        foresee(&Board::new(land.area(), land.iter().map(rock).collect()))
    };
    land.hostiles().flat_map(alone).collect()
}

/// The player makes one move to each beat, as with relaxed hostiles.
fn caught_at(seed: u64, plan: fn(&Board) -> Vec<Intent>) -> Option<u32> {
    let mut land = arena(seed);
    (1..=BEATS).find(|_| {
        flee(&mut land);
        let intents = plan(&land);
        take_step(&mut land, intents);
        land.player_value().is_none()
    })
}

/// Takes the slide that leads farthest from the nearest hostile, and then from them all.
fn flee(land: &mut Board) {
    let steps = Move::SLIDES.map(|mv| resolve(land, land.player_pos(), mv, 1).ok());
    let safety = |pos: Pos| {
        let distances = || land.hostiles().map(|hostile| hostile.manhattan(pos));
        (distances().min(), distances().sum::<u32>())
    };
    let safe = steps.into_iter().flatten().filter(|step| !step.consumes_player());
    if let Some(step) = safe.max_by_key(|step| safety(step.destination())) {
        land.apply_all(&step.changes);
    }
}

/// A walled field with scattered rocks. One hostile of each breed starts to the player's left.
fn arena(seed: u64) -> Board {
    let mut rng = rng(seed);
    let starts = Breed::ALL
        .map(|breed| (Pos::new(rng.random_range(-6..=-4), 2 * (breed as i32) - 3), breed));
    Board::from_fn(Area::around(Pos::ORIGIN, RADIUS + 1), |pos| {
        let hostile = starts.iter().find(|(start, _)| *start == pos);
        match hostile {
            Some(&(_, breed)) => Cell::holding(Piece::Hostile(Value::TWO, breed)),
            None if pos == Pos::ORIGIN => Cell::holding(Piece::Player(Value::TWO)),
            None if pos.chebyshev(Pos::ORIGIN) > RADIUS as u32 || rng.random_bool(0.1) => {
                Cell::WALL
            }
            None => Cell::EMPTY,
        }
    })
}
