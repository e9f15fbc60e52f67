//! `powerwalk status`.

use serde_json::json;

use super::{Failure, Report, hex};

use crate::classic::{SIZES, Sitting};
use crate::grid::{Pos, Stage, Value};
use crate::save::Store;

pub fn run(store: &Store) -> Result<Report, Failure> {
    let Some(loaded) = store.load()? else {
        let objection = format!("there is no saved adventure at {}", store.path().display());
        let json = json!({"saved": false, "classic": classic(store)});
        return Ok(Report { text: String::new(), json, objections: vec![objection] });
    };
    let adventure = &loaded.adventure;
    let (world, progress) = (&adventure.overworld.world, &adventure.progress);
    let (Pos { x, y }, value) = (world.player_pos(), world.player_value());
    let attempt = adventure.attempt();
    let lines = [
        ("seed", adventure.seed().to_string()),
        ("position", format!("{x},{y}")),
        ("value", value.map_or("consumed".into(), |value| value.to_string())),
        ("room", attempt.map_or("none".into(), |attempt| attempt.room().title.clone())),
        ("points", adventure.points().to_string()),
        ("push limit", progress.push_limit.to_string()),
        ("rooms won", progress.standing()),
        ("moves", progress.moves.to_string()),
        ("hash", hex(adventure.hash())),
    ];
    Ok(Report {
        text: lines.map(|(name, value)| format!("{name:<11} {value}")).join("\n"),
        json: json!({
            "saved": true,
        "classic": classic(store),
            "seed": adventure.seed(),
            "position": [x, y],
            "value": value.map(Value::get),
            "points": adventure.points(),
            "push_limit": progress.push_limit,
            "rooms_solved": progress.rooms_won(),
            "moves": progress.moves,
            "hash": hex(adventure.hash()),
            "room": attempt.map(|attempt| json!({
                "id": adventure.inside,
                "moves": attempt.run().moves,
                "grid": attempt.state().board.rows(),
            })),
        }),
        objections: Vec::new(),
    })
}

/// Each grid size that has a game that loads.
fn classic(store: &Store) -> Vec<serde_json::Value> {
    let sittings = SIZES.filter_map(|size| store.load_classic(size).ok().flatten());
    let describe = |it: Sitting| {
        let now = it.game.now();
        json!({"size": it.size(), "score": now.score, "best": it.best, "moves": now.moves, "over": it.is_over()})
    };
    sittings.map(describe).collect()
}
