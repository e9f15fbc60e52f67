//! What a move, an undo, an autosave and a load cost as a game grows long.

use powerwalk::internals::save::test_disk::{State, TestDisk};
use powerwalk::internals::testing::{catalogue, open_country};
use rand::RngExt;

use crate::{heap, median, size, target, time_target, timed};
use powerwalk::internals::game::{Adventure, Command, History};
use powerwalk::internals::grid::{Change, Dir, Piece, Playfield, Pos, Value};
use powerwalk::internals::rules::MoveKind;
use powerwalk::internals::save::{Autosave, Slot, Store};
use powerwalk::internals::world::{Chunk, World};

/// A held key makes this many between two autosaves.
const MOVES_A_SAVE: usize = 6;

struct Traveller {
    adventure: Adventure,
    autosave: Autosave,
    rng: powerwalk::internals::testing::Rng,
}

pub fn run() -> bool {
    let sizes = size([100_000, 1_000_000], [1_000, 10_000]);
    let folders = sizes.map(long_save);
    let mut holds = true;
    let mut travellers = [0, 1].map(|index| {
        let store = Store::new(Some(folders[index].path().into())).unwrap();
        let load = || {
            let found = store.load(Slot(1), catalogue()).unwrap();
            Traveller::new(Autosave::resume(found, || open_country(0)))
        };
        let (moves, seconds) = (sizes[index], timed(load).1);
        let held = heap::held_bytes(load).1 as f64 / 1e6;
        // The first save of a long game rewrites it whole, which takes the most memory.
        let (traveller, peak) = heap::peak_bytes(|| {
            let mut traveller = load();
            traveller.save();
            traveller
        });
        assert!(traveller.adventure.progress().moves >= moves);
        let (peak, step) = (peak as f64 / 1e6, bytes_a_step(moves));
        let memory = format!("{held:.0} MB held and {peak:.0} MB at most (300)");
        holds &= target(format!("{moves} moves: {step:.1} bytes a step (64)"), step <= 64.0)
            & target(memory, peak < 300.0)
            & time_target(format!("loaded in {seconds:.2} s (1)"), seconds < 1.0);
        traveller
    });
    // Turn about, so that both meet the same noise.
    let mut times = [[const { Vec::new() }; 3], [const { Vec::new() }; 3]];
    for _ in 0..size(400, 5) {
        for (traveller, times) in travellers.iter_mut().zip(&mut times) {
            times.iter_mut().zip(traveller.costs()).for_each(|(list, time)| list.push(time));
        }
    }
    let [small, large] = times.map(|lists| lists.map(|times| median(&times)));
    for (index, name) in ["a move", "an undo", "an autosave"].into_iter().enumerate() {
        let (small, large) = (small[index] * 1e6, large[index] * 1e6);
        holds &= time_target(
            format!("{name}: {small:.2} µs, then {large:.2} µs (at most 1.5×)"),
            large <= 1.5 * small,
        );
    }
    holds
}

/// A folder with the save of so long a game. It is made in memory, as a disk would take an hour.
fn long_save(moves: u64) -> tempfile::TempDir {
    let (disk, store) = TestDisk::with(State::default());
    let mut traveller = Traveller::new((open_country(1), Autosave::anew(&store, Slot(1))));
    while traveller.adventure.progress().moves < moves {
        traveller.stream();
        (0..MOVES_A_SAVE).for_each(|_| traveller.step());
        traveller.save();
    }
    let (folder, files) = (tempfile::tempdir().unwrap(), &disk.state().files);
    files.iter().for_each(|(name, bytes)| std::fs::write(folder.path().join(name), bytes).unwrap());
    let end = traveller.adventure.playfield().player_pos();
    println!(
        "{moves} moves end at {},{} in a save of {} MB",
        end.x,
        end.y,
        files["adventure-1.sav"].len() / 1_000_000
    );
    folder
}

impl Traveller {
    fn new((adventure, autosave): (Adventure, Autosave)) -> Traveller {
        Traveller { adventure, autosave, rng: powerwalk::internals::testing::rng(1) }
    }

    /// Eastwards, through whatever is there. When boxed in, it hops ahead.
    fn step(&mut self) {
        let aside = if self.rng.random() { [Dir::Up, Dir::Down] } else { [Dir::Down, Dir::Up] };
        let ways = [Dir::Right, aside[0], aside[1]].into_iter();
        let mut moves =
            ways.flat_map(|dir| [MoveKind::Slide, MoveKind::Split].map(|kind| kind.towards(dir)));
        let is_stuck = self.rng.random_ratio(1, 200);
        if is_stuck || !moves.any(|mv| self.adventure.apply(&Command::Repeat(mv)).is_ok()) {
            // By chance, as the free cell nearest to a fixed way ahead may be this one.
            let hop = Pos::new(self.rng.random_range(9..40), 0);
            let ahead = self.adventure.playfield().player_pos() + hop;
            _ = self.adventure.overworld_mut().teleport(ahead, Value::TWO);
        }
        _ = self.adventure.inside().is_some().then(|| self.adventure.apply(&Command::Leave));
    }

    fn stream(&mut self) {
        let world = &mut self.adventure.overworld_mut().world;
        let here = Chunk::key_of(world.player_pos());
        if !world.chunks.has(here) {
            world.chunks.evict(|key| key.chebyshev(here) > 2).for_each(drop);
            world.chunks.add(Chunk::default().refilled(&world.terrain().clone(), here));
        }
    }

    fn save(&mut self) {
        self.autosave.writer.note_change();
        self.autosave.flush(&mut self.adventure);
    }

    /// In seconds: a move, an undo, and an autosave up to its last byte on disk.
    fn costs(&mut self) -> [f64; 3] {
        self.stream();
        let moves = timed(|| (0..MOVES_A_SAVE + 3).for_each(|_| self.step())).1;
        let undos = timed(|| (0..3).for_each(|_| _ = self.adventure.apply(&Command::Undo))).1;
        [moves / (MOVES_A_SAVE + 3) as f64, undos / 3.0, timed(|| self.save()).1]
    }
}

/// All that the history has allocated, used or not.
fn bytes_a_step(steps: u64) -> f64 {
    let player = Some(Piece::Player(Value::TWO));
    let step = [
        Change::in_place(Pos::ORIGIN, player, None),
        Change::in_place(Pos::new(1, 0), None, player),
    ];
    let world = World::new(powerwalk::internals::world::Terrain::open_country(1));
    let (_history, bytes) = heap::held_bytes(|| {
        let mut history = History::new(&world, 0_i64);
        (0..steps).for_each(|_| history.push(&step, 0));
        history
    });
    bytes as f64 / steps as f64
}
