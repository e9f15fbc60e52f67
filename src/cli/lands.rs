//! `powerwalk lands`.

use serde_json::json;

use super::Report;
use crate::content::Catalogue;
use crate::game::Adventure;
use crate::grid::{Area, Pos};
use crate::world::{WorldId, WorldVersion};

pub fn run(seed: u64) -> Report {
    let adventure =
        Adventure::new(WorldId { seed, version: WorldVersion::Continent }, Catalogue::built_in());
    let (mut lines, mut lands) = (Vec::new(), Vec::new());
    let (terrain, pair) = (adventure.terrain(), |pos: Pos| [pos.x, pos.y]);
    let rectangle = |Area { top_left: Pos { x, y }, width, height }| [x, y, width, height];
    let mut hunts = Vec::new();
    for (index, land) in terrain.continent().into_iter().flat_map(|it| &it.lands).enumerate() {
        let ([x, y, width, height], name) = (rectangle(land.tract.area), land.tract.title());
        lines.push(format!("{name}: {width}×{height} at {x},{y}"));
        let (mut portals, mut places) = (Vec::new(), Vec::new());
        for portal in adventure.portals_of(index) {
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
        let mut zones = Vec::new();
        for zone in &land.zones {
            let area @ [x, y, width, height] = rectangle(zone.area);
            lines.push(format!("  zone   {}: {width}×{height} at {x},{y}", zone.id));
            zones.push(json!({"id": zone.id, "area": area, "text": zone.room.source}));
        }
        let gates: Vec<_> = land.gates().map(|it| pair(it.pos)).collect();
        lines.extend(gates.iter().map(|[x, y]| format!("  gate   at {x},{y}")));
        if land.is_hunt() { &mut hunts } else { &mut lands }.push(json!({
            "name": name, "area": [x, y, width, height], "gates": gates,
            "portals": portals, "places": places, "zones": zones,
        }));
    }
    let mut wonders = Vec::new();
    for it in terrain.beacons().iter().filter(|it| terrain.land_at(it.pos).is_none()) {
        let (name, gives, foot, beacon) = (&it.name, it.gives.get(), pair(it.foot), pair(it.pos));
        lines.push(format!("{name}: a wonder at {},{}, which gives {gives}", foot[0], foot[1]));
        wonders.push(json!({"name": name, "foot": foot, "beacon": beacon, "gives": gives}));
    }
    Report {
        text: lines.join("\n"),
        json: json!({"lands": lands, "hunts": hunts, "wonders": wonders}),
        objections: Vec::new(),
    }
}
