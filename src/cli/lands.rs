//! `powerwalk lands`.

use serde_json::json;

use super::Report;
use crate::content::Catalogue;
use crate::game::Adventure;
use crate::grid::{Area, Pos};
use crate::world::{WorldId, WorldVersion};

pub fn run(seed: u64) -> Report {
    let adventure =
        Adventure::new(WorldId { seed, version: WorldVersion::Journey }, Catalogue::built_in());
    let (mut lines, mut lands) = (Vec::new(), Vec::new());
    let (terrain, pair) = (adventure.terrain(), |pos: Pos| [pos.x, pos.y]);
    for (index, layout) in terrain.lands().iter().enumerate() {
        let Area { top_left: Pos { x, y }, width, height } = layout.area();
        let name = layout.land.name.to_string();
        lines.push(format!("{name}: {width}×{height} at {x},{y}"));
        let (mut portals, mut places) = (Vec::new(), Vec::new());
        for portal in adventure.portals_in(layout.area()) {
            lines.push(format!("  room   {} at {},{}", portal.id(), portal.pos.x, portal.pos.y));
            portals.push(json!({"room": portal.id().as_str(), "at": pair(portal.pos)}));
        }
        let sites = terrain.sites().iter().zip(adventure.places().all());
        for (site, place) in sites.filter(|(it, _)| it.land == index) {
            let (id, door, goal) = (place.entry.id.as_str(), site.door, site.goal);
            lines
                .push(format!("  place  {id} from {},{} to {},{}", door.x, door.y, goal.x, goal.y));
            places.push(json!({"id": id, "door": pair(door), "goal": pair(goal)}));
        }
        lands.push(json!({"name": name, "area": [x, y, width, height], "portals": portals, "places": places}));
    }
    Report { text: lines.join("\n"), json: json!({"lands": lands}), objections: Vec::new() }
}
