//! The rooms and places that an adventure began with. A Journey's save keeps them, so that a later
//! release can change the pack without moving the ground under an older game.

use crate::content::{Chapter, ChapterPlace, Entry, Pack};
use crate::game::{Lock, Portal, PortalTarget};
use crate::world::PlaceRole;
use crate::world::glades::{Glades, LandBlueprint, PlaceBlueprint};

pub struct Roster {
    pub lands: Vec<RosterLand>,
}

pub struct RosterLand {
    pub rooms: Vec<&'static Entry>,
    pub crown: Option<&'static Entry>,
    pub places: Vec<RosterPlace>,
}

pub struct RosterPlace {
    /// As it was when the adventure began, which the catalogue's may no longer be.
    pub entry: Entry,
    pub role: PlaceRole,
    pub secret: Option<&'static Entry>,
}

impl Roster {
    pub fn of(pack: &'static Pack) -> Roster {
        let place = |ChapterPlace { entry, role, secret }: &'static ChapterPlace| RosterPlace {
            entry: entry.clone(),
            role: *role,
            secret: secret.as_ref(),
        };
        let land = |chapter: &'static Chapter| RosterLand {
            rooms: chapter.rooms.iter().collect(),
            crown: chapter.crown.as_ref(),
            places: chapter.places.iter().map(place).collect(),
        };
        Roster { lands: pack.journey_chapters().map(land).collect() }
    }

    pub(in crate::game) fn blueprint(&self, pack: &'static Pack) -> Vec<LandBlueprint> {
        let land = |(index, land): (usize, &RosterLand)| {
            let place = |it: &RosterPlace| PlaceBlueprint {
                role: it.role,
                board: it.entry.room.start.clone(),
            };
            let founding = LandBlueprint {
                portals: land.rooms.len() + land.crown.iter().len(),
                added_portals: 0,
                places: land.places.iter().map(place).collect(),
            };
            let added_portals = self.added_rooms(index, pack).count().min(founding.spare_slots());
            LandBlueprint { added_portals, ..founding }
        };
        self.lands.iter().enumerate().map(land).collect()
    }

    /// Each land's courts, and then its secrets.
    pub(in crate::game) fn portals(&self, terrain: &Glades, pack: &'static Pack) -> Vec<Portal> {
        let (mut portals, mut sites) = (Vec::new(), terrain.sites.iter().enumerate());
        for (chapter, (land, plan)) in self.lands.iter().zip(&terrain.lands).enumerate() {
            let lock = Lock::Crown { land: chapter, needed: land.rooms.len().div_ceil(2) };
            let rooms = (land.rooms.iter().map(|&entry| (entry, None)))
                .chain(land.crown.map(|entry| (entry, Some(lock))))
                .chain(self.added_rooms(chapter, pack).map(|entry| (entry, None)));
            let secrets =
                land.places.iter().zip(&mut sites).filter_map(|(listed, (place, site))| {
                    Some((site.goal, (listed.secret?, Some(Lock::Secret { place }))))
                });
            let all = plan.portals.iter().copied().zip(rooms).chain(secrets).enumerate();
            portals.extend(all.map(|(number, (pos, (entry, lock)))| Portal {
                pos,
                target: PortalTarget::Room { entry, chapter, number },
                lock,
            }));
        }
        portals
    }

    /// The rooms that the pack has gained in this land since.
    fn added_rooms<'a>(&self, land: usize, pack: &'a Pack) -> impl Iterator<Item = &'a Entry> {
        let is_known = |entry: &Entry| {
            self.lands.iter().any(|land| {
                let secrets = land.places.iter().filter_map(|place| place.secret);
                land.rooms.iter().copied().chain(land.crown).chain(secrets).any(|it| it == entry)
            })
        };
        let rooms =
            pack.journey_chapters().nth(land).into_iter().flat_map(|chapter| &chapter.rooms);
        rooms.filter(move |entry| !is_known(entry))
    }
}
