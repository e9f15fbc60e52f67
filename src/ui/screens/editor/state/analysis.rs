//! What the solver finds out about the draft. It runs on the worker, and restarts at each edit.

use crate::draft::Draft;
use crate::grid::Pos;
use crate::room::Room;
use crate::search::Verdict;
use crate::solver::review::{Review, idle_pieces, is_plainly_solvable, review};
use crate::worker::LatestJob;

pub struct Analysis {
    pub review: Option<Review>,
    /// The pieces that do not matter, and whether all were tried.
    pub idle: Option<(Vec<Pos>, bool)>,
    /// What the draft needs before it can be played.
    lack: Option<&'static str>,
    /// A way to win has been found, ahead of the review.
    is_solvable: bool,
    first_look: LatestJob<Room, bool>,
    review_job: LatestJob<Room, Review>,
    idle_search: LatestJob<Room, (Vec<Pos>, bool)>,
}

impl Analysis {
    pub fn new() -> Analysis {
        Analysis {
            review: None,
            idle: None,
            lack: None,
            is_solvable: false,
            first_look: LatestJob::new(is_plainly_solvable),
            review_job: LatestJob::new(review),
            idle_search: LatestJob::new(idle_pieces),
        }
    }

    pub fn restart(&mut self, draft: &Draft) {
        (self.review, self.idle, self.lack) = (None, None, draft.lack());
        self.is_solvable = false;
        self.first_look.cancel();
        self.review_job.cancel();
        self.idle_search.cancel();
        if self.lack.is_none() {
            self.first_look.submit(draft.room.clone());
            self.review_job.submit(draft.room.clone());
        }
    }

    pub fn is_reviewing(&self) -> bool {
        self.review_job.is_busy()
    }

    /// Returns whether it is still at work, or has just finished.
    pub fn update(&mut self) -> bool {
        let was_busy = self.review_job.is_busy() || self.idle_search.is_busy();
        self.is_solvable |= self.first_look.poll() == Some(true);
        if let Some(review) = self.review_job.poll() {
            self.first_look.cancel();
            if matches!(review.verdict, Verdict::Solved(_)) {
                self.idle_search.submit(review.room.clone());
            }
            self.review = Some(review);
        }
        self.idle = self.idle_search.poll().or(self.idle.take());
        was_busy
    }

    pub fn figures(&self) -> Vec<(String, String)> {
        let mut figures = vec![(say!("editor-figure-solver"), self.finding())];
        let Some(Review { verdict, room }) = &self.review else {
            figures.extend(self.is_solvable.then(|| (say!("editor-figure-shortest"), "?".into())));
            return figures;
        };
        let Some(solution) = &room.solution else { return figures };
        let is_shortest = matches!(verdict, Verdict::Solved(_));
        let name = match is_shortest {
            true => say!("editor-figure-shortest"),
            false => say!("editor-figure-best-known"),
        };
        figures.push((name, solution.moves.len().to_string()));
        let difficulty = say!("editor-difficulty", difficulty = room.difficulty);
        figures.push((say!("editor-figure-difficulty"), difficulty));
        let idle = match &self.idle {
            None => "?".into(),
            Some((idle, is_whole)) => format!("{}{}", idle.len(), if *is_whole { "" } else { "+" }),
        };
        figures.extend(is_shortest.then(|| (say!("editor-figure-idle"), idle)));
        figures
    }

    fn finding(&self) -> String {
        match (&self.review, self.lack) {
            (None, Some(lack)) => say!("editor-needs", lack),
            (None, None) if self.is_solvable => say!("editor-solvable"),
            (None, None) => say!("editor-thinking"),
            (Some(review), _) if review.room.solution.is_some() => say!("editor-solvable"),
            (Some(Review { verdict: Verdict::Unsolvable, .. }), _) => say!("editor-unsolvable"),
            (Some(_), _) => say!("editor-gave-up"),
        }
    }
}
