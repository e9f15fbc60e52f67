//! Classic games on disk: one small file for each grid size, replaced whole.

use std::io;

use super::journal::Journal;
use super::{Fault, SaveError, Store, format, frame, store};
use crate::classic::{Board, Game, Goal, Position, Sitting};
use crate::grid::Dir;
use crate::worker::Lane;

/// Seconds between saves while the game is changing.
const INTERVAL: f32 = 0.5;
/// Moves that can still be undone after a restart. Loading replays them, which takes time.
const UNDOS: usize = 20_000;
/// Far beyond any game, and far enough below the top that play cannot overflow.
const MOST_SCORE: u128 = 1 << 120;

type Writer = Lane<format::Classic, io::Result<()>>;

impl Store {
    /// Changes nothing on disk.
    pub fn load_classic(&self, size: usize) -> Result<Option<Sitting>, SaveError> {
        store::load(self.classic_path(size), |bytes| {
            let saved = frame::decode(bytes)?.frames.into_iter().flatten().next();
            let sitting = saved.and_then(restore).filter(|sitting| sitting.size() == size);
            sitting.ok_or_else(|| Fault::damaged("it does not hold a whole game"))
        })
    }
}

/// Keeps one grid size's file up to date, from a thread of its own.
pub struct ClassicSaver {
    /// `None` if a file is there that must be left as it is.
    writer: Option<Writer>,
    is_dirty: bool,
    is_writing: bool,
    since_save: f32,
    /// Why the game is not being saved, or what became of the old one.
    pub trouble: Option<String>,
}

impl ClassicSaver {
    /// With the saved game, if there is one. A damaged file is kept aside.
    pub fn open(store: &Store, size: usize) -> (ClassicSaver, Option<Sitting>) {
        let path = store.classic_path(size);
        let (sitting, trouble, may_write) = match store.load_classic(size) {
            Ok(sitting) => (sitting, None, true),
            Err(SaveError::Unusable(_, Fault::Damaged(_))) => {
                match store.keep_copy_of(&path, "damaged") {
                    Ok(copy) => (
                        None,
                        Some(format!("The saved game was damaged. A copy is kept as {copy}")),
                        true,
                    ),
                    Err(error) => (None, Some(format!("Not saving: {error}")), false),
                }
            }
            Err(error) => (None, Some(format!("Not saving: {error}")), false),
        };
        let write = move |saved| Journal::new(path.clone(), None).write(&frame::encode(&[saved]));
        let writer = may_write.then(|| Lane::spawn(write));
        (
            ClassicSaver {
                writer,
                is_dirty: false,
                is_writing: false,
                since_save: INTERVAL,
                trouble,
            },
            sitting,
        )
    }

    pub fn note_change(&mut self) {
        self.is_dirty = true;
    }

    pub fn update(&mut self, sitting: &Sitting, seconds: f32) {
        self.since_save += seconds;
        self.collect(Lane::poll);
        if self.since_save >= INTERVAL {
            self.begin_write(sitting);
        }
    }

    /// Waits for the disk, and says why if the last change did not get there.
    pub fn flush(&mut self, sitting: &Sitting) -> Result<(), String> {
        self.collect(Lane::wait);
        self.begin_write(sitting);
        self.collect(Lane::wait);
        self.trouble.clone().filter(|_| self.is_dirty).map_or(Ok(()), Err)
    }

    fn begin_write(&mut self, sitting: &Sitting) {
        if let Some(writer) = self.writer.as_ref().filter(|_| self.is_dirty && !self.is_writing) {
            writer.submit(capture(sitting));
            (self.is_dirty, self.is_writing, self.since_save) = (false, true, 0.0);
        }
    }

    fn collect(&mut self, reply: fn(&Writer) -> Option<io::Result<()>>) {
        if let Some(result) = self.writer.as_ref().filter(|_| self.is_writing).and_then(reply) {
            (self.is_writing, self.is_dirty) = (false, self.is_dirty || result.is_err());
            self.trouble = result.err().map(|error| format!("Not saving: {error}"));
        }
    }
}

fn capture(Sitting { game, goal, has_won, used_ai, best }: &Sitting) -> format::Classic {
    let (start, moves, done) = game.recent(UNDOS);
    let saved = |it: &Position| format::ClassicPosition {
        ranks: it.board.cells().into(),
        score: it.score,
        moves: it.moves,
    };
    format::Classic {
        best: *best,
        goal_rank: goal.map(|Goal(rank)| rank),
        has_won: *has_won,
        used_ai: *used_ai,
        seed: game.seed(),
        start: saved(start),
        moves: moves.iter().map(|&dir| dir as u8).collect(),
        done: done as u32,
        now: saved(game.now()),
    }
}

fn restore(saved: format::Classic) -> Option<Sitting> {
    let position = |format::ClassicPosition { ranks, score, moves }| {
        let board =
            Board::of_ranks(ranks).filter(|_| score < MOST_SCORE && moves < u64::MAX / 2)?;
        Some(Position { board, score, moves })
    };
    let mut game = Game::new(position(saved.start)?, saved.seed);
    for dir in saved.moves {
        game.play(*Dir::ALL.get(usize::from(dir))?)?;
    }
    game.seek(saved.done as usize);
    let goal = Goal::ALL.into_iter().find(|goal| Some(goal.0) == saved.goal_rank);
    let format::Classic { has_won, used_ai, best, now, .. } = saved;
    (*game.now() == position(now)?).then_some(Sitting { game, goal, has_won, used_ai, best })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn saved(store: &Store, size: usize) -> Sitting {
        let (mut saver, _) = ClassicSaver::open(store, size);
        let mut sitting = Sitting::new(size, Some(Goal::ALL[0]), 3, 9);
        Dir::ALL.repeat(60).into_iter().for_each(|dir| _ = sitting.play(dir));
        sitting.game.undo();
        saver.note_change();
        saver.flush(&sitting).unwrap();
        sitting
    }

    #[test]
    fn each_size_keeps_its_own_game_with_undo_and_redo() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::new(Some(folder.path().into())).unwrap();
        let sittings = [2, 4, 20].map(|size| saved(&store, size));
        for sitting in sittings {
            assert_eq!(store.load_classic(sitting.size()).unwrap(), Some(sitting));
        }
        assert_eq!(store.load_classic(5).unwrap(), None);
    }

    #[test]
    fn a_game_of_format_1_opens_whole() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/save-format-1");
        let mut sitting =
            Store::new(Some(folder.into())).unwrap().load_classic(4).unwrap().unwrap();
        let now = sitting.game.now();
        assert_eq!(
            (now.board.to_string(), now.score, now.moves),
            ("2 . 8 2 / . . . 32 / . . . 4 / . . 2 4".into(), 144, 23)
        );
        assert_eq!((sitting.goal, sitting.used_ai, sitting.best), (Some(Goal::USUAL), true, 152));
        assert!(sitting.game.redo().is_some() && sitting.game.undo());
    }

    #[test]
    fn a_damaged_file_is_kept_aside_and_a_newer_one_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::new(Some(folder.path().into())).unwrap();
        let sitting = saved(&store, 4);
        let mut bytes = fs::read(store.classic_path(4)).unwrap();
        fs::write(store.classic_path(4), &bytes[..40]).unwrap();
        assert!(ClassicSaver::open(&store, 4).0.trouble.unwrap().contains("damaged"));
        assert_eq!(fs::read(folder.path().join("classic-4x4-damaged-1.sav")).unwrap(), bytes[..40]);

        bytes[format::MAGIC.len()] += 1;
        fs::write(store.classic_path(4), &bytes).unwrap();
        let (mut saver, _) = ClassicSaver::open(&store, 4);
        saver.note_change();
        assert!(saver.flush(&sitting).unwrap_err().contains("newer version"));
        assert_eq!(fs::read(store.classic_path(4)).unwrap(), bytes);
    }
}
