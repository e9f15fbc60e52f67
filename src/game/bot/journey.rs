//! The bot in the Journey. It explores glade by glade, wins what it finds, and brings each place
//! its key: from a won room if one gives it, and otherwise from the tiles beside the door.

use std::collections::VecDeque;

use super::objective::{Objective, next_objective};
use super::trips::TripPlanner;
use super::{BotError, enter};
use crate::game::{Adventure, Command, Purchase};
use crate::grid::{Area, Playfield, Pos};
use crate::rules::{Move, Step};
use crate::world::journey::{GLADE_RADIUS, PlaceRole};

/// Even a careless bot takes notice of a hostile that has stood in its way this often.
const MOST_SURPRISES: u32 = 6;
/// Plans in a row that may fail at their first move.
const MOST_FALSE_STARTS: u32 = 2 * MOST_SURPRISES;
/// Wild portals that it may find no way to, between one win and the next.
const MOST_PASSED_OVER: usize = 12;

/// A command to give at once, or `None` if a way has been planned.
type Plan = Result<Option<Command>, BotError>;

#[derive(Default)]
pub struct JourneyBot {
    way: VecDeque<(Move, Step)>,
    objective: Option<Objective>,
    /// The land has been regrown for this objective, so regrowing it again would not help.
    has_regrown: bool,
    /// How often a hostile has spoilt the plan for this objective.
    surprises: u32,
    /// It has been consumed on the way to this objective.
    is_wary: bool,
    passed_over: Vec<Pos>,
}

impl JourneyBot {
    pub fn next_command(
        &mut self,
        adventure: &Adventure,
        is_careless: bool,
    ) -> Result<Command, BotError> {
        loop {
            match (self.pursue(adventure, is_careless), self.objective) {
                (
                    Err(BotError::Unreachable(..) | BotError::GoingInCircles),
                    Some(Objective::Wild(portal)),
                ) if self.passed_over.len() < MOST_PASSED_OVER => self.passed_over.push(portal),
                (outcome, _) => return outcome,
            }
        }
    }

    fn pursue(&mut self, adventure: &Adventure, is_careless: bool) -> Result<Command, BotError> {
        // A careless plan can fail at its first move, and is then made again.
        for _ in 0..MOST_FALSE_STARTS {
            if let Some(mv) = self.next_move(adventure, is_careless && !self.is_wary) {
                return Ok(Command::Move(mv));
            }
            if let Some(command) = self.plan(adventure, is_careless)? {
                return Ok(command);
            }
        }
        Err(BotError::GoingInCircles)
    }

    /// A careless bot makes the move even if a hostile has changed what it will do.
    fn next_move(&mut self, adventure: &Adventure, is_careless: bool) -> Option<Move> {
        let (mv, planned) = self.way.pop_front()?;
        let step = adventure.resolve(mv).ok();
        if step.as_ref() != Some(&planned) {
            self.way.clear();
            self.surprises += 1;
        }
        step.filter(|step| *step == planned || is_careless).map(|_| mv)
    }

    fn plan(&mut self, adventure: &Adventure, is_careless: bool) -> Plan {
        if adventure.world().player_value().is_none() {
            (self.has_regrown, self.is_wary) = (false, true);
            return Ok(Some(Command::Restart));
        }
        let objective =
            next_objective(adventure, &self.passed_over).ok_or(BotError::NothingLeft)?;
        if self.objective != Some(objective) {
            let passed_over = std::mem::take(&mut self.passed_over);
            *self = JourneyBot { objective: Some(objective), passed_over, ..JourneyBot::default() };
        }
        let trips = TripPlanner {
            adventure,
            is_careless: is_careless && !self.is_wary && self.surprises < MOST_SURPRISES,
        };
        match objective {
            Objective::Landmark(goal) | Objective::Wild(goal) => self.reach(&trips, goal),
            Objective::Place(place) if adventure.places().is_cleared(place) => {
                self.reach(&trips, adventure.terrain().sites()[place].door)
            }
            Objective::Place(place) => self.bring_key(&trips, place),
        }
    }

    /// Goes there from the nearest place that it can travel to, and enters.
    fn reach(&mut self, trips: &TripPlanner, goal: Pos) -> Plan {
        let (adventure, player) = (trips.adventure, trips.player());
        if player == goal {
            return Ok(Some(
                adventure.portal_underfoot().map_or(Command::Enter, |it| enter(adventure, it)),
            ));
        }
        let land = trips.survey(goal);
        let distances = trips.distances(goal, &land);
        let visited =
            adventure.progress().visited.iter().filter_map(|&it| Some((distances.at(it)?, it)));
        let nearest = visited.min_by_key(|&(distance, _)| distance);
        let is_nearer = |&(distance, landmark): &(u32, Pos)| {
            landmark.manhattan(player) > 2 && distances.at(player).is_none_or(|own| distance < own)
        };
        match nearest.filter(is_nearer).filter(|_| !self.has_regrown) {
            Some((_, landmark)) => Ok(Some(Command::Travel(landmark))),
            None => {
                let way = trips.way_to(goal, None);
                self.follow(way, trips, nearest.map(|it| it.1), goal)
            }
        }
    }

    fn bring_key(&mut self, trips: &TripPlanner, place: usize) -> Plan {
        let (adventure, site) = (trips.adventure, &trips.adventure.terrain().sites()[place]);
        let file = &trips.adventure.places().get(place).entry.room;
        if adventure.progress().push_limit < file.push_limit {
            return Ok(Some(Command::Buy(Purchase::PushLimit)));
        }
        let key = file.start.player_value().filter(|_| site.role != PlaceRole::Summit);
        let glade = Area::around(site.key_source(), GLADE_RADIUS);
        let is_near = glade.joined(site.area).contains(trips.player());
        let has_key = key.is_none_or(|key| adventure.world().player_value() == Some(key));
        let giver = adventure
            .portals_in(glade)
            .find(|&it| key.is_some_and(|key| adventure.record_of(it).values.contains(&key)));
        let way = match (key, giver) {
            _ if has_key && is_near => trips.way_to(site.door, key),
            (Some(key), Some(giver)) if !self.has_regrown => {
                self.has_regrown = trips.player() == giver.pos;
                return Ok(Some(if self.has_regrown {
                    Command::TakeValue(key)
                } else {
                    trips.travel_or_regrow(giver.pos)
                }));
            }
            (Some(key), _) if self.has_regrown => trips.way_towards(key, site),
            _ => None,
        };
        self.follow(way, trips, Some(site.key_source()), site.door)
    }

    /// Without a way, it travels to the landmark and regrows its land. If that has been tried, the
    /// world is at fault.
    fn follow(
        &mut self,
        way: Option<Vec<(Move, Step)>>,
        trips: &TripPlanner,
        landmark: Option<Pos>,
        goal: Pos,
    ) -> Plan {
        if let Some(way) = way {
            self.way = way.into();
            return Ok(None);
        }
        let progress = trips.adventure.progress();
        // After a surprise, the fault may be the bot's own, so it tries a few more times.
        self.surprises += u32::from(self.has_regrown && self.surprises > 0);
        match landmark {
            _ if self.has_regrown && self.surprises == 0 || self.surprises > 2 * MOST_SURPRISES => {
                Err(BotError::Unreachable(trips.player(), goal))
            }
            Some(landmark)
                if progress.recall_point != landmark
                    || trips.land_at(trips.player()) != trips.land_at(landmark) =>
            {
                self.has_regrown = false;
                Ok(Some(Command::Travel(landmark)))
            }
            _ => {
                self.has_regrown = true;
                Ok(Some(Command::Restart))
            }
        }
    }
}
