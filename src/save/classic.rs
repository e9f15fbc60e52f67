//! Classic games on disk: one small file for each grid size, replaced whole.

use super::format::Format;
use super::recovery::{self, Found};
use super::writer::{Bytes, DebouncedWriter, Encode};
use super::{Fault, Store, format, frame};
use crate::classic::{Board, ClassicSession, Game, Goal, Position};
use crate::grid::Dir;
use crate::words::Message;

/// Moves that can still be undone after a restart. Loading replays them, which takes time.
const UNDOS: usize = 100_000;

impl Store {
    /// Changes nothing on disk.
    pub fn load_classic(&self, size: usize) -> Result<Found<ClassicSession>, Message> {
        recovery::find(self, &format!("classic-{size}x{size}"), |_, payloads| {
            let saved = frame::records(payloads).next().transpose()?;
            let session = saved.and_then(restore).filter(|session| session.size() == size);
            session.ok_or_else(|| Fault::Damaged(message!("save-no-classic-game")))
        })
    }
}

/// Keeps one grid size's files up to date.
pub struct ClassicSaver {
    pub writer: DebouncedWriter,
    /// The file that is there must be left as it is.
    pub is_refused: bool,
    /// What was wrong with the saved game.
    pub notice: Option<Message>,
}

impl ClassicSaver {
    /// With the saved game, if there is one.
    pub fn open(store: &Store, size: usize) -> (ClassicSaver, Option<ClassicSession>) {
        let found = store.load_classic(size);
        let is_refused = found.is_err();
        let (saved, writer, notice) = recovery::resume(found);
        (ClassicSaver { writer, is_refused, notice }, saved)
    }

    pub fn update(&mut self, session: &ClassicSession, seconds: f32) {
        self.writer.update(seconds, |_| snapshot(session));
    }

    pub fn flush(&mut self, session: &ClassicSession) {
        self.writer.flush(|_| snapshot(session));
    }
}

fn snapshot(session: &ClassicSession) -> Encode {
    let saved = capture(session);
    Box::new(move || Ok(Bytes::of_frame(Format::V1, frame::encode(&[saved]), true)))
}

fn capture(
    ClassicSession { game, goal, has_won, used_ai, best }: &ClassicSession,
) -> format::Classic {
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

fn restore(saved: format::Classic) -> Option<ClassicSession> {
    let position = |format::ClassicPosition { ranks, score, moves }| {
        Some(Position { board: Board::of_ranks(ranks)?, score, moves })
    };
    let mut game = Game::new(position(saved.start)?, saved.seed);
    for dir in saved.moves {
        game.play(*Dir::ALL.get(usize::from(dir))?)?;
    }
    game.seek(saved.done as usize);
    let goal = Goal::ALL.into_iter().find(|goal| Some(goal.0) == saved.goal_rank);
    let format::Classic { has_won, used_ai, best, now, .. } = saved;
    (*game.now() == position(now)?).then_some(ClassicSession { game, goal, has_won, used_ai, best })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::save::tests::{empty_store, store_in_folder};

    fn save(store: &Store, session: &ClassicSession) -> ClassicSaver {
        let (mut saver, _) = ClassicSaver::open(store, session.size());
        saver.writer.note_change();
        saver.flush(session);
        saver
    }

    fn saved(store: &Store, size: usize) -> ClassicSession {
        let mut session = ClassicSession::new(size, Some(Goal::ALL[0]), 3, 9);
        Dir::ALL.repeat(60).into_iter().for_each(|dir| _ = session.play(dir));
        session.game.undo();
        save(store, &session);
        session
    }

    #[test]
    fn each_size_keeps_its_own_game_with_undo_and_redo() {
        let (_folder, store) = store_in_folder();
        let sessions = [2, 4, 20].map(|size| saved(&store, size));
        for session in sessions {
            assert_eq!(store.load_classic(session.size()).unwrap().saved, Some(session));
        }
        assert_eq!(store.load_classic(5).unwrap().saved, None);
    }

    #[test]
    fn whatever_play_makes_of_the_largest_tiles_and_scores_loads_again() {
        let store = empty_store();
        for (rank, score) in [(Board::TOP_TYPED, 0), (Board::TOP_RANK - 1, u128::MAX - 1)] {
            let board = Board::of_ranks(vec![rank; 16]).unwrap();
            let game = Game::new(Position { board, score, moves: u64::MAX - 2 }, Some(1));
            let mut session = ClassicSession { game, ..ClassicSession::new(4, None, 1, 0) };
            Dir::ALL.repeat(3).into_iter().for_each(|dir| _ = session.play(dir));
            assert!(session.game.now().board.top_rank() > rank);
            save(&store, &session);
            assert_eq!(store.load_classic(4).unwrap().saved, Some(session));
        }
    }

    #[test]
    fn a_game_of_format_1_opens_whole() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/save-format-1");
        let mut session =
            Store::new(Some(folder.into())).unwrap().load_classic(4).unwrap().saved.unwrap();
        let now = session.game.now();
        assert_eq!(now.board.to_string(), "2 . 8 2 / . . . 32 / . . . 4 / . . 2 4");
        assert_eq!((now.score, now.moves), (144, 23));
        assert_eq!((session.goal, session.used_ai, session.best), (Some(Goal::USUAL), true, 152));
        assert!(session.game.redo().is_some() && session.game.undo());
    }

    #[test]
    fn a_damaged_file_is_kept_aside_and_a_newer_one_is_left_alone() {
        let (folder, store) = store_in_folder();
        let session = saved(&store, 4);
        let path = folder.path().join("classic-4x4.sav");
        let bytes = fs::read(&path).unwrap();
        fs::write(&path, &bytes[..40]).unwrap();
        let (mut saver, saved) = ClassicSaver::open(&store, 4);
        assert!(saver.notice.as_ref().unwrap().to_string().contains(&say!("save-garbled")));
        assert_eq!(saved.as_ref(), Some(&session));
        saver.flush(&session);
        assert_eq!(fs::read(folder.path().join("classic-4x4-damaged-1.sav")).unwrap(), bytes[..40]);

        let newer = b"PWRWALK\x1a\x63\0\0\0";
        fs::write(&path, newer).unwrap();
        let saver = save(&store, &session);
        assert!(saver.writer.failure().unwrap().to_string().ends_with(&say!("save-newer")));
        assert_eq!(fs::read(path).unwrap(), newer);
    }
}
