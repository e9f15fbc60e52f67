//! The bot in Open Country: it walks to each portal in order, and outruns the hostiles.

use super::{BotError, enter, without_hostiles};
use crate::game::{Adventure, Command, Portal, SUMMIT_VALUE};
use crate::grid::{Playfield, Pos, Value};

use crate::search::path::{Path, PathGoal, is_near_danger};

/// A longer way is planned in stretches, each to within this many steps of a cell on it.
const LONGEST_STRETCH: u32 = 90;
const STRETCH_SLACK: u32 = 20;
/// Cells around the straight way that a plan may use, and then, if that finds none.
const MARGINS: [i32; 2] = [12, 32];
const PLAN_STATES: u64 = 150_000;
/// Times that it may be consumed or boxed in on the way to one portal.
const MOST_SETBACKS: u32 = 30;

#[derive(Default)]
pub struct OpenCountryBot {
    path: Path,
    setbacks: u32,
}

impl OpenCountryBot {
    pub fn next_command(
        &mut self,
        adventure: &Adventure,
        is_careless: bool,
    ) -> Result<Command, BotError> {
        let world = adventure.world();
        // Hostiles move and push, so each step is checked against what was planned.
        if let Some((mv, planned)) = self.path.advance()
            && adventure.resolve(mv).is_ok_and(|step| step == planned)
            && (is_careless || !is_near_danger(world, &planned, 1))
        {
            return Ok(Command::Move(mv));
        }
        let portal = next_portal(adventure).ok_or(BotError::NothingLeft)?;
        if adventure.portal_underfoot() == Some(portal) && adventure.check_open(portal).is_ok() {
            return Ok(enter(adventure, portal));
        }

        self.path = plan(adventure, portal, is_careless).unwrap_or_default();
        // Even a careless walker goes round a hostile that blocks the next step.
        if is_careless && self.path.peek().is_some_and(|mv| adventure.resolve(mv).is_err()) {
            self.path = plan(adventure, portal, false).unwrap_or_default();
        }
        if let Some((mv, _)) = self.path.advance() {
            return Ok(Command::Move(mv));
        }
        self.setbacks += 1;
        let error = BotError::Unreachable(world.player_pos(), portal.pos);
        (self.setbacks <= MOST_SETBACKS)
            .then(|| self.way_out(adventure, portal))
            .flatten()
            .ok_or(error)
    }

    /// A recall, or if that is where it is stuck, travel to another place each time.
    fn way_out(&self, adventure: &Adventure, portal: Portal) -> Option<Command> {
        let (world, progress) = (adventure.world(), adventure.progress());
        if world.player_value() != Some(Value::TWO)
            || (self.setbacks == 1 && world.player_pos() != progress.recall_point)
        {
            return Some(Command::Revert);
        }
        let mut places: Vec<_> =
            progress.visited.iter().filter(|it| it.manhattan(world.player_pos()) > 2).collect();
        places.sort_by_key(|place| place.manhattan(portal.pos));
        places
            .into_iter()
            .cycle()
            .nth(self.setbacks as usize / 2)
            .map(|&place| Command::Travel(place))
    }
}

/// The built-in rooms in order, and then wherever the compass points.
fn next_portal(adventure: &Adventure) -> Option<Portal> {
    adventure
        .portals()
        .iter()
        .copied()
        .find(|&portal| !adventure.record_of(portal).won)
        .or_else(|| adventure.nearest_unsolved())
}

fn plan(adventure: &Adventure, portal: Portal, is_careless: bool) -> Option<Path> {
    let world = adventure.world();
    world.player_value()?;
    let from = world.player_pos();
    let mut target = PathGoal::to(portal.pos, Some(adventure.progress().push_limit));
    let distance = from.manhattan(portal.pos);
    if distance > LONGEST_STRETCH {
        let share =
            |way: i32| (i64::from(way) * i64::from(LONGEST_STRETCH) / i64::from(distance)) as i32;
        let way = portal.pos - from;
        (target.goal, target.slack) = (from + Pos::new(share(way.x), share(way.y)), STRETCH_SLACK);
    } else if adventure.is_summit(portal) {
        target.value = Value::new(SUMMIT_VALUE.into());
    }
    let within = |margin| {
        let land = world.survey(target.scope(from, margin));
        Path::plan(&if is_careless { without_hostiles(&land) } else { land }, target, PLAN_STATES)
    };
    MARGINS.into_iter().find_map(within)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Bot;
    use crate::grid::{Change, Grid, Piece};
    use crate::testing::open_country;
    use crate::testing::{adventure_on, walk};

    fn commands_to_first_win(mut adventure: Adventure) -> Vec<Command> {
        let (mut bot, mut commands) = (Bot::default(), Vec::new());
        while adventure.progress().rooms_won() == 0 {
            commands.push(bot.next_command(&adventure).unwrap());
            adventure.apply(commands.last().unwrap()).unwrap();
        }
        commands
    }

    #[test]
    fn it_travels_when_a_recall_leaves_it_boxed_in() {
        let mut adventure = adventure_on("@2 8 16\n8 . .\n16 . .");
        let walls = [(-1, 0, 8), (-2, 0, 16), (0, -1, 8), (0, -2, 16)];
        for (x, y, number) in walls {
            let (world, pos) = (&mut adventure.overworld_mut().world, Pos::new(x, y));
            world.apply(Change::in_place(
                pos,
                world.cell(pos).piece,
                Value::new(number).map(Piece::Tile),
            ));
        }
        let portal = adventure.terrain().slots()[0];
        adventure.progress_mut().visited.push(portal);
        assert_eq!(commands_to_first_win(adventure)[0], Command::Travel(portal));
    }

    #[test]
    fn it_recalls_when_consumed_and_restarts_a_room_that_it_finds_half_played() {
        let mut consumed = adventure_on("@2 !2");
        walk(&mut consumed, "r");
        assert_eq!(commands_to_first_win(consumed)[0], Command::Revert);

        let mut astray = open_country(1);
        walk(&mut astray, "jr r l");
        assert_eq!(commands_to_first_win(astray)[0], Command::Restart);
    }
}
