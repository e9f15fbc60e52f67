//! Everything at once, at random, with the books checked after each step.

use super::*;
use crate::game::{Note, Progress};

/// What may be paid only once.
#[derive(Clone, Debug, PartialEq)]
struct Books {
    hash: u64,
    banked: i64,
    prizes: usize,
    chests: i32,
    /// From chests, and in the Journey from bounties too.
    outdoor_points: i64,
    /// The chests and hostiles of the Journey's lands that have paid, and vanished.
    paid: usize,
}

impl Books {
    fn of(adventure: &Adventure) -> Books {
        let (world, progress) = (adventure.world(), adventure.progress());
        assert_eq!(world.hash(), world.recomputed_hash());
        assert_eq!(world.surplus(Piece::is_player), i32::from(world.player_value().is_some()) - 1);
        for board in adventure.attempts().map(|attempt| &attempt.state().board) {
            let players = board.iter().filter(|(_, cell)| cell.piece.is_some_and(Piece::is_player));
            assert_eq!(players.count(), usize::from(board.player_value().is_some()));
            assert_eq!(board.hash(), board.recomputed_hash());
        }
        let notes = adventure.overworld().notes().iter();
        Books {
            hash: adventure.hash(),
            banked: progress.banked,
            prizes: progress.rooms_won()
                + progress.rooms.values().filter(|it| it.won_within_par).count(),
            chests: world.surplus(|piece| matches!(piece, Piece::Chest(_))),
            outdoor_points: adventure.overworld().points(),
            paid: notes.filter(|(_, note)| matches!(note, Note::Paid(_))).count(),
        }
    }

    fn check_after(&self, before: &Books) {
        assert!(self.prizes >= before.prizes, "a win was taken back");
        assert!(self.banked <= before.banked || self.prizes > before.prizes, "a room paid twice");
        let has_vanished = (self.chests, self.paid) != (before.chests, before.paid);
        assert!(
            self.outdoor_points == before.outdoor_points || has_vanished,
            "a chest paid and stayed"
        );
        let is_all_back = self.chests >= CHESTS && self.paid == 0;
        assert!(
            !is_all_back || self.outdoor_points == 0,
            "the chests came back, and their points stayed"
        );
    }
}

const CHESTS: i32 = 3;

fn play(world: fn(u64) -> Adventure, seed: u64) -> (Vec<Books>, Progress) {
    let mut adventure = with_points(500, world(1));
    let untouched = adventure.hash();
    let drawing = board("@2 8 C+ . .\n16 . . . !4\nC+ . 8 C- !-2");
    put(&mut adventure, drawing.iter().map(|(pos, it)| (pos, it.piece)));
    adventure.progress_mut().visited = adventure.terrain().slots()[..6].into();
    let (mut app, mut rng) = (in_adventure(adventure), rng(seed));
    let mut log = vec![Books::of(&app.adventure())];
    for _ in 0..500 {
        let room = app.adventure().attempt().map(|attempt| attempt.room().clone());
        let commands = match (rng.random_range(0..40), room) {
            (0, _) => {
                let before = Books::of(&app.adventure());
                let rooms = app.adventure().progress().rooms.clone();
                // Time alone causes no save, so how much of it was kept would depend on the writer's speed.
                (0..2).for_each(|_| _ = app.playing_mut().command(&Command::ToggleMode));
                app.relaunch();
                assert_eq!(Books::of(&app.adventure()), before);
                assert_eq!(app.adventure().progress().rooms, rooms);
                app.tap(&[Enter]);
                Vec::new()
            }
            (1..4, Some(room)) => {
                let moves = room.official_moves().iter();
                [Command::Restart].into_iter().chain(moves.copied().map(Command::Move)).collect()
            }
            (4..6, Some(_)) => {
                let hash = app.adventure().hash();
                app.playing_mut().watch_solution();
                app.wait(3.0);
                app.tap(&[K]);
                assert_eq!(app.adventure().hash(), hash);
                Vec::new()
            }
            (1..3, None) => vec![Command::Undo; 9],
            (3, None) => vec![Command::Enter],
            (6, _) => {
                app.cx.change_settings(|settings| settings.relaxed_hostiles ^= true);
                app.cx.change_settings(|settings| settings.restless_hostiles ^= true);
                Vec::new()
            }
            _ => match random_command(&mut rng, &app.adventure()) {
                Command::Hostiles(_) => Vec::new(),
                command => vec![command],
            },
        };
        let mut audit = |app: &App| {
            let books = Books::of(&app.adventure());
            books.check_after(log.last().unwrap());
            log.push(books);
        };
        // Undoing the first turn would take away the chests that it drew.
        for command in commands {
            app.playing_mut().command(&command);
            if app.adventure().inside().is_none() && app.adventure().hash() == untouched {
                app.playing_mut().command(&Command::Redo);
            }
            audit(&app);
        }
        // The hostiles answer before time passes, so that a page opens in the same frame either way.
        app.until_in_frames_of(0.0, |app| !app.playing().game.is_waiting_for_hostiles());
        // Their clock strikes only once they have a plan, and the frame that took their answer may or
        // may not have asked for the next. A further frame that takes no time is sure to.
        for seconds in [0.0, 0.25] {
            app.settle();
            app.frame([].into_iter(), Viewport::default(), seconds);
        }
        audit(&app);
    }
    (log, app.adventure().progress().clone())
}

/// The game must also be the same with threads or without.
fn check_books(world: fn(u64) -> Adventure) {
    let threaded: Vec<_> = (0..8).map(|seed| play(world, seed)).collect();
    executor::go_inline();
    for (seed, (log, progress)) in (0..).zip(&threaded) {
        let (inline_log, inline_progress) = play(world, seed);
        assert_eq!(log.iter().zip(&inline_log).position(|(a, b)| a != b), None, "seed {seed}");
        assert_eq!(*progress, inline_progress, "seed {seed}");
    }
    let games_in_which = |holds: fn(&Books) -> bool| {
        threaded.iter().filter(|(log, _)| log.iter().any(holds)).count()
    };
    assert!(games_in_which(|it| it.prizes > 1) >= 4);
    assert!(games_in_which(|it| it.outdoor_points != 0) >= 4);
    assert!(threaded.iter().any(|(_, progress)| progress.stats.consumed > 0));
}

#[test]
fn any_play_of_the_journey_keeps_its_books() {
    check_books(journey);
}

#[test]
fn any_play_of_open_country_keeps_its_books() {
    check_books(open_country);
}
