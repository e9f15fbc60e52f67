//! From a land's texts to its cells.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::manifest::{At, Manifest, PlaceLine, PortalLine, WayLine, ZoneLine};
use super::{
    Drawing, DrawnLand, DrawnPlace, Flag, Inhabitant, LandSource, Landmark, Surface, Way, Zone,
};
use crate::grid::{Area, Cell, Dir, Floor, Grid, Placement, Playfield, Pos, Value};
use crate::room::{PlaceKind, Room, RoomState, even_white_space, explain, one_line};
use crate::rules::MAX_PUSH_LIMIT;
use crate::world::drawn::{WayKind, walkthrough};
use crate::world::land::Land;
use crate::world::{PlaceRole, Site, Tract};

/// Of each kind of thing that a manifest lists.
const MOST_LISTED: usize = 64;

fn parse(text: &str) -> Result<Manifest, String> {
    let text = even_white_space(text);
    let manifest: Manifest = toml::from_str(&text).map_err(|error| {
        let line = explain(&text, &error).line;
        format!("line {}: {}", line.unwrap_or(1), error.message())
    })?;
    let Manifest { zones, places, savepoints, portals, inhabitants, ways, .. } = &manifest;
    let lengths =
        [zones.len(), places.len(), savepoints.len(), portals.len(), inhabitants.len(), ways.len()];
    match lengths.into_iter().all(|length| length <= MOST_LISTED) {
        true => Ok(manifest),
        false => Err(format!("no list may have more than {MOST_LISTED} entries")),
    }
}

impl LandSource {
    pub const MANIFEST: &str = "land.toml";

    /// `read` is given the name of each zone and place that the manifest lists.
    pub fn gather(
        manifest: String,
        read: impl Fn(&str) -> Result<String, String>,
    ) -> Result<LandSource, String> {
        let Manifest { zones, places, .. } = parse(&manifest)?;
        let names = zones.into_iter().map(|it| it.file).chain(places.into_iter().map(|it| it.id));
        let files = names.map(|name| read(&name).map(|text| (name, text)));
        Ok(LandSource { files: files.collect::<Result<BTreeMap<_, _>, _>>()?, manifest })
    }

    fn room(&self, name: &str) -> Result<Arc<Room>, String> {
        let text = self.files.get(name).ok_or_else(|| format!("there is no file {name:?}"))?;
        Room::parse(text).map(Arc::new).map_err(|error| format!("{name}: {error}"))
    }
}

impl DrawnLand {
    /// `index` is its number among the world's lands, and `origin` the cell of its top left corner.
    pub fn read(source: Arc<LandSource>, index: usize, origin: Pos) -> Result<DrawnLand, String> {
        let manifest = parse(&source.manifest)?;
        let id = &manifest.land;
        let land = Land::with_id(id).ok_or_else(|| format!("there is no land {id:?}"))?;
        let drawing = Drawing::parse(&manifest.map, &manifest.key, origin)?;
        let cells = |floor| drawing.iter().filter(move |it| it.1.floor == floor).map(|it| it.0);
        let value = manifest.value.map_or(Value::TWO, |it| it.0);
        let flags = cells(Floor::Savepoint).chain(cells(Floor::Door));
        let flags: Vec<_> = flags.map(|pos| Flag { pos, value }).collect();
        let mut stones = drawing.iter().filter(|it| it.2 == Surface::Landmark).map(|it| it.0);
        let landmark = stones.next().map(|first| Area::holding(first, stones));
        let mut land = DrawnLand {
            tract: Tract {
                land,
                area: drawing.area,
                title: manifest.title.as_deref().map(one_line),
            },
            entrance: flags.first().ok_or("the map has no gate")?.pos,
            landmark: landmark.map(|area| Landmark {
                name: one_line(&manifest.landmark),
                area,
                picture: manifest.picture,
            }),
            hints: manifest.hints.iter().map(|it| one_line(it)).collect(),
            beacon: None,
            source,
            drawing,
            flags,
            zones: Vec::new(),
            places: Vec::new(),
            portals: Vec::new(),
            crown: None,
            ways: Vec::new(),
            inhabitants: Vec::new(),
        };
        land.add_all(manifest, index)?;
        land.check_outline()?;
        Ok(land)
    }

    /// A cell as the manifest writes it.
    pub fn name_of(&self, pos: Pos) -> String {
        let Pos { x, y } = pos - self.tract.area.top_left;
        format!("{x},{y}")
    }

    /// The way that leads straight out from a gate, clear of the land.
    pub fn way_out(&self, gate: Pos) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| {
            let ray = (1..).map(|cells| gate.steps(dir, cells));
            ray.take_while(|&it| self.tract.area.contains(it)).all(|it| !self.drawing.holds(it))
        })
    }

    fn add_all(&mut self, manifest: Manifest, index: usize) -> Result<(), String> {
        for line in &manifest.zones {
            self.add_zone(line).map_err(|cause| format!("the zone {}: {cause}", line.file))?;
        }
        for line in &manifest.places {
            self.add_place(line, index)
                .map_err(|cause| format!("the place {}: {cause}", line.id))?;
        }
        for line in &manifest.savepoints {
            let pos = self.put(line.at, Floor::Savepoint, Surface::Plain, "a savepoint")?;
            self.flags.push(Flag { pos, value: line.value.0 });
        }
        if let Some(line) = &manifest.beacon {
            self.landmark.as_ref().ok_or("a beacon needs a landmark, whose name it takes")?;
            let pos = self.put(line.at, Floor::Savepoint, Surface::Plain, "the beacon")?;
            self.flags.push(Flag { pos, value: line.value.0 });
            self.beacon = Some((pos, line.gives.0));
        }
        for line in manifest.portals {
            let portal = self.put_portal(line)?;
            self.portals.push(portal);
        }
        self.crown = manifest.crown.map(|line| self.put_portal(line)).transpose()?;
        for line in manifest.inhabitants {
            let (name, says) = (one_line(&line.name), one_line(&line.says));
            let pos = self.put(line.at, Floor::Wall, Surface::Figure, &name)?;
            let once_lit = line.once_lit.as_deref().map(one_line);
            self.inhabitants.push(Inhabitant { pos, name, says, once_lit });
        }
        for line in manifest.ways {
            let room = line.room.clone();
            self.add_way(line, &manifest.zones).map_err(|it| format!("the way to {room}: {it}"))?;
        }
        for DrawnPlace { site, .. } in &mut self.places {
            let outside =
                self.flags.iter().map(|it| it.pos).filter(|&it| Some(it) != site.savepoint());
            site.key_source = outside.min_by_key(|it| it.manhattan(site.door)).unwrap_or(site.door);
        }
        Ok(())
    }

    fn add_zone(&mut self, ZoneLine { file, at }: &ZoneLine) -> Result<(), String> {
        let id = format!("{}-{file}", self.tract.land.id);
        let zone = Zone::new(id, self.source.room(file)?, at.from(self.tract.area.top_left))?;
        self.claim(zone.area)?;
        for (pos, (_, cell)) in zone.area.cells().zip(zone.room.start.iter()) {
            match cell.floor {
                Floor::Wall if self.drawing.is_solid(pos) => {}
                Floor::Wall => self.drawing.set(pos, cell, Surface::Plain),
                Floor::Portal => {
                    self.drawing.set(pos, Cell { floor: Floor::Ground, ..cell }, Surface::ZoneExit)
                }
                Floor::Savepoint => self.drawing.set(pos, Cell::bare(cell.floor), Surface::Zone),
                _ => self.drawing.set(pos, cell, Surface::Zone),
            }
        }
        self.flags.push(zone.savepoint);
        self.zones.push(zone);
        Ok(())
    }

    fn add_place(&mut self, line: &PlaceLine, land: usize) -> Result<(), String> {
        let room = self.source.room(&line.id)?;
        let role = match room.place.as_ref().ok_or("its file is no place")?.kind {
            _ if line.summit => PlaceRole::Summit,
            PlaceKind::Pass => PlaceRole::Inner,
            PlaceKind::Vault | PlaceKind::Lair => PlaceRole::Side,
        };
        if !Site::is_sealed(role, &room.start) {
            return Err(
                "its doors must be the only open cells of its first and last columns".into()
            );
        }
        if role.is_pass() == line.secret.is_some() {
            return Err("a vault or a lair names its secret room, and a pass has none".into());
        }
        let (origin, forward) = (line.door.from(self.tract.area.top_left), line.facing.dir());
        let placement = Placement { origin, forward, is_mirrored: line.mirrored }
            .moved_to(Pos::ORIGIN - room.start.player_pos());
        let site = Site::new(land, role, room.start.clone(), placement);
        self.claim(site.footprint)?;
        for pos in site.footprint.cells() {
            let cell = site.cell(pos).unwrap_or(Cell::WALL);
            if cell != self.drawing.cell(pos) {
                self.drawing.set(pos, cell, Surface::Plain);
            }
        }
        if let Some(pos) = site.savepoint() {
            let end = RoomState::new(&room).after(&room, room.official_moves()).ok();
            let value = end.and_then(|it| it.board.player_value()).ok_or("its solution fails")?;
            self.put_at(pos, Floor::Savepoint, Surface::Plain, "its savepoint")?;
            self.flags.push(Flag { pos, value });
        }
        self.places.push(DrawnPlace {
            id: line.id.clone(),
            room,
            site,
            secret: line.secret.clone(),
        });
        Ok(())
    }

    fn add_way(&mut self, line: WayLine, zones: &[ZoneLine]) -> Result<(), String> {
        let zone = zones.iter().position(|it| Some(&it.file) == line.zone.as_ref());
        if zone.is_some() != line.kind.is_second_way() {
            return Err("a second way names one of the land's zones, and no other way does".into());
        }
        let from = self.flag_at(line.from.from(self.tract.area.top_left));
        let mut from = from.ok_or("it must set out from a savepoint or a gate")?;
        if line.kind == WayKind::Cliff {
            from.value = Value::SUMMIT;
        }
        let push_limit = Some(line.push_limit.unwrap_or(1))
            .filter(|it| (1 + u8::from(line.kind == WayKind::Limit)..=MAX_PUSH_LIMIT).contains(it))
            .ok_or("its push limit must be 1 to 8, and at least 2 if that is its kind")?;
        let moves = walkthrough(&line.moves)?;
        let (room, portal) = self.put_portal(PortalLine { room: line.room, at: line.at })?;
        self.ways.push(Way { kind: line.kind, room, portal, zone, from, push_limit, moves });
        Ok(())
    }

    fn put_portal(&mut self, PortalLine { room, at }: PortalLine) -> Result<(String, Pos), String> {
        self.put(at, Floor::Portal, Surface::Plain, &room).map(|pos| (room, pos))
    }

    fn put(&mut self, at: At, floor: Floor, surface: Surface, what: &str) -> Result<Pos, String> {
        self.put_at(at.from(self.tract.area.top_left), floor, surface, what)
    }

    fn put_at(&mut self, pos: Pos, floor: Floor, on: Surface, what: &str) -> Result<Pos, String> {
        let is_built_in = floor.is_solid() && self.drawing.is_solid(pos) && self.drawing.holds(pos);
        let is_lawn =
            self.drawing.cell(pos) == Cell::EMPTY && self.claim(Area::around(pos, 0)).is_ok();
        if !(is_lawn || is_built_in) {
            return Err(format!("{what} at {} is not on empty lawn", self.name_of(pos)));
        }
        self.drawing.set(pos, Cell::bare(floor), on);
        Ok(pos)
    }

    /// The area must lie in the land, and be clear of its gates, zones and places.
    fn claim(&self, area: Area) -> Result<(), String> {
        if let Some(pos) = area.cells().find(|&it| !self.drawing.holds(it)) {
            return Err(format!("it reaches outside the land at {}", self.name_of(pos)));
        }
        let zones = self.zones.iter().map(|it| (it.area, it.id.as_str()));
        let places = self.places.iter().map(|it| (it.site.footprint, it.id.as_str()));
        let flags = self.flags.iter().map(|it| (Area::around(it.pos, 0), "a gate or a savepoint"));
        match zones.chain(places).chain(flags).find(|(other, _)| other.overlaps(area)) {
            Some((_, name)) => Err(format!("it overlaps {name}")),
            None => Ok(()),
        }
    }

    fn check_outline(&self) -> Result<(), String> {
        if let Some(gate) = self.gates().find(|it| self.way_out(it.pos).is_none()) {
            return Err(format!(
                "no straight line leads out from the gate at {}",
                self.name_of(gate.pos)
            ));
        }
        let is_gap = |&pos: &Pos| {
            !self.drawing.is_solid(pos)
                && pos.neighbours().iter().any(|&it| !self.drawing.holds(it))
                && self.gates().all(|gate| gate.pos != pos)
        };
        match self.tract.area.cells().find(is_gap) {
            Some(pos) => Err(format!("its outline is open at {}", self.name_of(pos))),
            None => self.gates().next().map(drop).ok_or("the map has no gate".into()),
        }
    }
}
