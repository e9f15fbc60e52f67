//! Chests and bounties in the lands. Each is known by the cell where it began.

use super::Adventure;
use crate::game::{Event, Events, Note};
use crate::grid::{Breed, Change, Piece, Pos, chains};
use crate::rules::Step;

const fn bounty(breed: Breed) -> i64 {
    match breed {
        Breed::Prowler => 32,
        Breed::Hunter | Breed::Trapper | Breed::Runner => 64,
    }
}

fn is_chest(piece: Piece) -> bool {
    matches!(piece, Piece::Chest(_))
}

impl Adventure {
    /// Adds the steps of one move and its answer to the last turn. One event has all that they change.
    pub(super) fn take_steps<'a>(&mut self, steps: impl Iterator<Item = &'a Step>) -> Events {
        let (mut changes, mut others) = (Vec::new(), Vec::new());
        for event in steps.flat_map(|step| self.take_step(step)) {
            match event {
                Event::Changed(more) => changes.extend(more),
                other => others.push(other),
            }
        }
        [Event::Changed(changes)].into_iter().chain(others).collect()
    }

    /// Adds anyone's step to the last turn, with what it pays.
    pub(super) fn take_step(&mut self, step: &Step) -> Events {
        let chest = self.home_of_vanishing(step, is_chest).map(|(home, _)| home);
        let hostile = self.home_of_vanishing(step, Piece::is_hostile);
        // A chest that grows back pays for the best tile that it has had, so a poor first try
        // loses nothing: a 2 and then a 64 pay as much as the 64 alone.
        let (worth, before) =
            (i64::from(step.points), chest.and_then(|it| self.places.payout_of(it)));
        let is_empty = before.is_some_and(|it| it >= worth);
        let points = if is_empty { 0 } else { worth - before.unwrap_or(0) };
        let mut events = vec![self.overworld.extend_turn(step.changes.to_vec(), points)];
        match chest {
            Some(_) if is_empty => events.push(Event::EmptyChest),
            Some(home) if self.rules.paid_chests_regrow => self.note(Note::Fed(home, step.points)),
            Some(home) => self.note(Note::Paid(home)),
            None => {}
        }
        if let Some((home, Piece::Hostile(_, breed))) = hostile
            && !step.consumes_player()
            && !self.places.has_paid(home)
        {
            let (pos, points) = (step.changes[step.changes.len() - 1].pos, bounty(breed));
            self.note(Note::Paid(home));
            self.overworld.extend_turn(Vec::new(), points);
            events.push(Event::Bounty { pos, points });
        }
        events
    }

    /// The piece of this kind that the step would put an end to, in a land, and where it began.
    fn home_of_vanishing(&self, step: &Step, is_kind: fn(Piece) -> bool) -> Option<(Pos, Piece)> {
        let count = |side: fn(&Change) -> Option<Piece>| {
            step.changes.iter().filter_map(side).filter(|&it| is_kind(it)).count()
        };
        if count(|it| it.after) >= count(|it| it.before) {
            return None;
        }
        // Only the last two pieces of a step meet.
        let mut pieces = step.changes.iter().rev().filter_map(|it| Some((it.pos, it.before?)));
        let (pos, piece) = pieces.find(|&(_, piece)| is_kind(piece))?;
        let regrown = Note::Regrown(self.regrowing_at(pos)?);
        let is_since =
            |&turn: &usize| self.overworld.notes_of(turn).iter().all(|it| it.1 != regrown);
        let turns = self.overworld.lineage().take_while(is_since);
        Some((
            turns.fold(pos, |pos, turn| trace_back(self.overworld.turn(turn), pos, is_kind)),
            piece,
        ))
    }
}

/// Where the piece of this kind that is now at `pos` stood before these changes.
fn trace_back(changes: &[Change], pos: Pos, is_kind: fn(Piece) -> bool) -> Pos {
    chains(changes).rev().fold(pos, |pos, chain| {
        let arrival =
            chain.windows(2).find(|pair| pair[1].pos == pos && pair[0].before.is_some_and(is_kind));
        arrival.map_or(pos, |pair| pair[0].pos)
    })
}
