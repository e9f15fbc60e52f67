//! Everything at once, at random, with the books checked after each step.

use super::*;
use crate::game::{Command, Progress};
use crate::grid::Playfield;
use crate::testing::{adventure_on, open_country, random_command};

/// What may be paid only once.
#[derive(Clone, Debug, PartialEq)]
struct Books {
    hash: u64,
    banked: i64,
    prizes: usize,
    chests: i32,
    chest_points: i64,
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
        Books {
            hash: adventure.hash(),
            banked: progress.banked,
            prizes: progress.rooms_won()
                + progress.rooms.values().filter(|it| it.won_within_par).count(),
            chests: world.surplus(|piece| matches!(piece, Piece::Chest(_))),
            chest_points: adventure.overworld().points(),
        }
    }

    fn check_after(&self, before: &Books) {
        assert!(self.prizes >= before.prizes, "a win was taken back");
        assert!(self.banked <= before.banked || self.prizes > before.prizes, "a room paid twice");
        assert!(
            self.chest_points == before.chest_points || self.chests != before.chests,
            "a chest paid and stayed"
        );
        assert!(
            self.chests < CHESTS || self.chest_points == 0,
            "the chests came back, and their points stayed"
        );
    }
}

const CHESTS: i32 = 3;

fn play(seed: u64) -> (Vec<Books>, Progress) {
    let mut adventure = adventure_on("@2 8 C+ . .\n16 . . . !4\nC+ . 8 C- !-2");
    adventure.progress_mut().banked = 500;
    adventure.progress_mut().visited = adventure.terrain().slots()[..6].into();
    let (store, mut rng) = (empty_store(), rng(seed));
    let mut app = resumed(&store, adventure);
    let untouched = open_country(1).hash();
    let mut log = vec![Books::of(&app.adventure())];
    for _ in 0..500 {
        let room = app.adventure().attempt().map(|attempt| attempt.room().clone());
        let commands = match (rng.random_range(0..40), room) {
            (0, _) => {
                app.flush().unwrap();
                let (before, progress) =
                    (Books::of(&app.adventure()), app.adventure().progress().clone());
                app = start(&store, 1);
                assert_eq!(Books::of(&app.adventure()), before);
                assert_eq!(app.adventure().progress().rooms, progress.rooms);
                app.tap(&[Enter]);
                Vec::new()
            }
            (1..4, Some(room)) => {
                let moves = room.solution.iter().flat_map(|it| &it.moves);
                [Command::Restart].into_iter().chain(moves.copied().map(Command::Move)).collect()
            }
            (4..6, Some(_)) => {
                let hash = app.adventure().hash();
                app.playing_mut().watch_solution();
                app.wait(3.0);
                app.tap(&[KeyCode::K]);
                assert_eq!(app.adventure().hash(), hash);
                Vec::new()
            }
            (1..3, None) => vec![Command::Undo; 9],
            (3, None) => vec![Command::Enter],
            (6, _) => {
                app.cx.change_settings(|settings| settings.relaxed_hostiles ^= true);
                Vec::new()
            }
            _ => Vec::from_iter(
                Some(random_command(&mut rng, &app.adventure()))
                    .filter(|it| !matches!(it, Command::Hostiles(_))),
            ),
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
        app.settle();
        app.frame([].into_iter(), Viewport::default(), 0.25);
        audit(&app);
    }
    (log, app.adventure().progress().clone())
}

#[test]
fn any_play_keeps_its_books_and_is_the_same_game_with_threads_or_without() {
    let threaded: Vec<_> = (0..8).map(play).collect();
    executor::go_inline();
    for (seed, (log, progress)) in (0..).zip(&threaded) {
        let (inline_log, inline_progress) = play(seed);
        assert_eq!(log.iter().zip(&inline_log).position(|(a, b)| a != b), None, "seed {seed}");
        assert_eq!(*progress, inline_progress, "seed {seed}");
    }
    let games_in_which = |holds: fn(&Books) -> bool| {
        threaded.iter().filter(|(log, _)| log.iter().any(holds)).count()
    };
    assert!(
        games_in_which(|it| it.prizes > 1) >= 4 && games_in_which(|it| it.chest_points != 0) >= 4
    );
    assert!(threaded.iter().any(|(_, progress)| progress.stats.consumed > 0));
}
