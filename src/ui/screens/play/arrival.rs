//! Names each land as the player comes to it.

use crate::game::Adventure;
use crate::grid::Playfield;
use crate::ui::view::{Lands, Moment};
use crate::world::land::{COUNTRY, HUNT, Land};

/// Remembers the land that was named last.
#[derive(Default)]
pub struct Arrivals(Option<&'static Land>);

impl Arrivals {
    pub fn poll(&mut self, adventure: &Adventure) -> Option<Moment> {
        let player = adventure.world().player_pos();
        let terrain = Some(adventure.terrain()).filter(|it| !it.lands().is_empty())?;
        let land = Lands::of(adventure).at(player);
        if self.0.replace(land) == Some(land) {
            return None;
        }
        let index = terrain.land_at(player);
        let detail = match index {
            Some(_) if *land == HUNT => say!("arrival-hunt"),
            // The lands of the continent are visited in any order.
            Some(index) if terrain.continent().is_some() => {
                beacon_standing(adventure, index).unwrap_or_default()
            }
            None if *land == COUNTRY => say!("arrival-country"),
            Some(index) => say!("arrival-land", number = index + 1, all = terrain.lands().len()),
            None => say!("arrival-wild"),
        };
        let title = index.map_or_else(|| land.name.to_string(), |it| adventure.chapter_title(it));
        Some(Moment::Arrival { land, title, detail })
    }
}

/// Such as "The Mill is dark". `None` for a land with no beacon.
pub fn beacon_standing(adventure: &Adventure, land: usize) -> Option<String> {
    let beacon = adventure.beacon_in(land)?;
    Some(match adventure.has_lit(beacon) {
        true => say!("beacon-lit", name = &beacon.name),
        false => say!("beacon-dark", name = &beacon.name),
    })
}

/// Such as "3 of 17 rooms won".
pub fn rooms_won_in(adventure: &Adventure, land: usize) -> String {
    let portals = || adventure.portals_of(land).filter(|&it| adventure.is_known(it));
    let won = portals().filter(|&it| adventure.record_of(it).won).count();
    say!("rooms-won", won, all = portals().count())
}
