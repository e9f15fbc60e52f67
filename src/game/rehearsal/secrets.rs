//! That a walkthrough reaches its portal, and that no easier play does.

use super::{MARGIN, Quest, Rehearsal, cropped};
use crate::game::WorldRules;
use crate::grid::{Area, Board, Dir, Grid, Piece, Playfield, Pos, Value};
use crate::rules::{Move, Step, notation};
use crate::search::Verdict;
use crate::world::WorldVersion;
use crate::world::drawn::{DrawnLand, Flag, Way, WayKind, Zone};
use rustc_hash::FxHashSet;

const POSITIONS: usize = 600_000;
/// Each of a hunt's positions costs a plan of its hostiles.
const HUNT_POSITIONS: usize = 40_000;

pub(super) fn check(land: &DrawnLand, way: &Way) -> Result<(), String> {
    let is_reached = |board: &Board| {
        board.player_pos() == way.portal && !(land.is_hunt() && board.hostiles().next().is_some())
    };
    let positions = if land.is_hunt() { HUNT_POSITIONS } else { POSITIONS };
    let quest = Quest {
        is_goal: &is_reached,
        accepts: &|_, _| true,
        is_quick: false,
        longest: usize::MAX,
        positions,
    };
    let rehearsal = Rehearsal { land, push_limit: way.push_limit };
    if way.moves.is_empty() {
        return Err(suggestion(rehearsal, way, quest));
    }
    // A player may have bought more than the way needs.
    let top = WorldRules::of(WorldVersion::Continent).top_push_limit().max(way.push_limit);
    for push_limit in way.push_limit..=top {
        let mut board = land.entered_at(way.from);
        Rehearsal { land, push_limit }.replay(&mut board, &way.moves).map_err(|number| {
            format!("with a push limit of {push_limit}, move {number} is blocked or fatal, or ends on a door or a portal")
        })?;
        if !is_reached(&board) {
            return Err(format!(
                "its moves end at {}, and not on its open portal",
                land.name_of(board.player_pos())
            ));
        }
    }
    match way.zone {
        Some(zone) => is_second_way(land, &land.zones[zone], way, &quest),
        None if way.kind == WayKind::Hunt && land.hints.is_empty() => Err("it needs a hint".into()),
        None if way.kind == WayKind::Hunt => {
            let is_walk = |_: &Board, step: &Step| step.is_walk();
            let verdict =
                rehearsal.search(land.entered_at(way.from), &Quest { accepts: &is_walk, ..quest });
            is_impossible(verdict, "by walking")
        }
        None => Ok(()),
    }
}

fn suggestion(rehearsal: Rehearsal, way: &Way, quest: Quest) -> String {
    let accepts = |board: &Board, step: &Step| {
        let to = step.destination();
        !board.cell(to).floor.is_goal() || to == way.portal
    };
    let quest = Quest { accepts: &accepts, is_quick: true, ..quest };
    match rehearsal.search(rehearsal.land.entered_at(way.from), &quest) {
        Verdict::Solved(moves) => format!("it has no moves, and {:?} would do", notation(&moves)),
        Verdict::Unsolvable => "it has no moves, and none would do".into(),
        Verdict::Unknown => "it has no moves, and a search found none".into(),
    }
}

fn is_second_way(land: &DrawnLand, zone: &Zone, way: &Way, quest: &Quest) -> Result<(), String> {
    let push_limit =
        if way.kind == WayKind::Limit { way.push_limit - 1 } else { zone.room.push_limit };
    let rehearsal = Rehearsal { land, push_limit };
    let mut crossed = land.entered_at(zone.savepoint);
    let delivered =
        rehearsal.replay(&mut crossed, zone.room.official_moves()).ok().and(crossed.player_value());
    let behind = Flag { pos: zone.exit, value: delivered.ok_or("its zone cannot be crossed")? };
    let area = zone.area.grown(MARGIN).joined(last_stretch(land, zone, way).grown(1));
    for (player, how) in
        [(zone.savepoint, "from its zone's savepoint"), (behind, "by walking back")]
    {
        let start = cropped(land, zone, player, area);
        if !is_walled_off(land, zone, &start, way.portal) {
            is_impossible(rehearsal.search(start, quest), how)?;
        }
    }
    Ok(())
}

/// All that the walkthrough touches once it has come into the zone. A search that left any of it out
/// could not fail.
fn last_stretch(land: &DrawnLand, zone: &Zone, way: &Way) -> Area {
    let (rehearsal, mut board) =
        (Rehearsal { land, push_limit: way.push_limit }, land.entered_at(way.from));
    let play =
        |&mv: &Move| rehearsal.resolve(&board, mv).map(|step| rehearsal.take(&mut board, &step));
    let turns = way.moves.iter().map_while(play).skip_while(|turn| !zone.holds(turn[0].pos));
    Area::holding(way.portal, turns.flatten().map(|it| it.pos))
}

fn is_impossible(verdict: Verdict, how: &str) -> Result<(), String> {
    match verdict {
        Verdict::Unsolvable => Ok(()),
        Verdict::Solved(moves) => Err(format!("it is reached {how}, with {:?}", notation(&moves))),
        Verdict::Unknown => {
            Err(format!("there are too many positions to prove that it is not reached {how}"))
        }
    }
}

/// No merge makes more than the sum of its parts. So rock of 32 holds against a zone whose pieces are
/// a 4, an 8 and a −8: they come to 20, and walking out as a 0 could add the 4 once more. A loose tile
/// holds as well, if it is jammed against walls, no 0 can be made, and nothing moves by itself.
fn is_walled_off(land: &DrawnLand, zone: &Zone, board: &Board, portal: Pos) -> bool {
    let value = |pos| board.cell(pos).piece.and_then(Piece::value);
    let own = zone.savepoint.value;
    let is_lively = zone.room.kin || board.hostiles().next().is_some();
    // The pieces that could be moved or merged. Each may bring others within reach.
    let mut usable = vec![board.player_pos()];
    loop {
        let values = || usable.iter().filter_map(|&it| value(it));
        let cancelling = values()
            .filter(|it| it.rank().signum() != own.rank().signum() || *it == Value::ZERO)
            .count();
        let total =
            values().map(|it| it.get().abs()).sum::<i32>() + cancelling as i32 * own.get().abs();
        let is_open = |pos| {
            !board.cell(pos).floor.is_solid()
                && (board.cell(pos).piece.is_none() || usable.contains(&pos))
        };
        let reach: FxHashSet<_> = board.player_pos().flood(is_open).collect();
        let gives_way = |&pos: &Pos| {
            let is_pushed =
                |dir| reach.contains(&pos.steps(dir, -1)) && !land.drawing.is_solid(pos.step(dir));
            let is_loosened = is_lively || cancelling > 0 || Dir::ALL.into_iter().any(is_pushed);
            value(pos).is_none_or(|it| it.get().abs() <= total)
                || (!board.cell(pos).is_rock() && is_loosened)
        };
        match board.pieces().map(|(pos, _)| pos).filter(|it| !usable.contains(it)).find(gives_way) {
            Some(pos) => usable.push(pos),
            None => return !reach.contains(&portal),
        }
    }
}
