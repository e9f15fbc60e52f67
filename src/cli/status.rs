//! `powerwalk status`.

use serde_json::json;

use super::parse::world_name;
use super::{Failure, Report, hex};
use crate::classic::{ClassicSession, SIZES};
use crate::content::Catalogue;
use crate::game::Adventure;
use crate::grid::{Playfield, Pos, Value};
use crate::save::{Found, Slot, Store};

/// The save that an adventure came from.
pub struct Source {
    store: Store,
    slot: Slot,
    damage: Option<String>,
}

impl Source {
    /// Also tells the player of any damage.
    pub fn of(store: &Store, slot: Slot, found: &Found<Adventure>) -> Source {
        found.report().iter().for_each(|report| super::complain(&report.to_string()));
        Source {
            store: store.clone(),
            slot,
            damage: found.damage.as_ref().map(ToString::to_string),
        }
    }
}

pub fn run(store: &Store, slot: Option<Slot>) -> Result<Report, Failure> {
    let slot = super::chosen_slot(store, slot);
    let found = store.load(slot, Catalogue::built_in())?;
    let adventure = match (&found.saved, &found.damage) {
        (Some(adventure), _) => adventure,
        (None, Some(damage)) => return Err(damage.clone().into()),
        (None, None) => {
            let objection = format!("there is no saved adventure at {}", store.location_of(slot));
            let json = json!({"saved": false, "classic": classic(store)});
            return Ok(Report { text: String::new(), json, objections: vec![objection] });
        }
    };
    let (world, progress) = (adventure.world(), adventure.progress());
    let (Pos { x, y }, value) = (world.player_pos(), world.player_value());
    let attempt = adventure.attempt();
    let lines = [
        ("slot", slot.0.to_string()),
        ("world", world_name(adventure.world_id().version).into()),
        ("seed", adventure.seed().to_string()),
        ("position", format!("{x},{y}")),
        ("value", value.map_or("consumed".into(), |value| value.to_string())),
        ("room", attempt.map_or("none".into(), |attempt| attempt.room().title.clone())),
        ("points", adventure.points().to_string()),
        ("push limit", progress.push_limit.to_string()),
        ("rooms won", adventure.rooms_summary()),
        ("moves", progress.moves.to_string()),
        ("hash", hex(adventure.hash())),
    ];
    Ok(Report {
        text: lines.map(|(name, value)| format!("{name:<11} {value}")).join("\n"),
        json: json(adventure, Some(&Source::of(store, slot, &found))),
        objections: Vec::new(),
    })
}

pub fn json(adventure: &Adventure, source: Option<&Source>) -> serde_json::Value {
    let (world, progress) = (adventure.world(), adventure.progress());
    json!({
        "saved": source.is_some(),
        "slot": source.map(|it| it.slot.0),
        "damage": source.and_then(|it| it.damage.as_ref()),
        "classic": source.map(|it| classic(&it.store)).unwrap_or_default(),
        "seed": adventure.seed(),
        "world": world_name(adventure.world_id().version),
        "places_solved": adventure.places_solved(),
        "place": adventure.visit().and(adventure.puzzle_id()).map(ToString::to_string),
        "position": [world.player_pos().x, world.player_pos().y],
        "value": world.player_value().map(Value::get),
        "points": adventure.points(),
        "push_limit": progress.push_limit,
        "rooms_solved": progress.rooms_won(),
        "moves": progress.moves,
        "hash": hex(adventure.hash()),
        "room": adventure.attempt().map(|attempt| json!({
            "id": adventure.inside().map(ToString::to_string),
            "moves": attempt.run().moves,
            "grid": attempt.state().board.rows(),
        })),
    })
}

/// Each grid size that has a game that loads.
fn classic(store: &Store) -> Vec<serde_json::Value> {
    let sessions = SIZES.filter_map(|size| store.load_classic(size).ok()?.saved);
    let describe = |it: ClassicSession| {
        let now = it.game.now();
        json!({"size": it.size(), "score": now.score, "best": it.best, "moves": now.moves, "over": it.is_over()})
    };
    sessions.map(describe).collect()
}
