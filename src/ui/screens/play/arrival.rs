//! Names each of the Journey's lands as the player comes to it.

use crate::game::Adventure;
use crate::grid::Playfield;
use crate::ui::view::{Lands, Moment};
use crate::world::journey::LANDS;

/// Remembers the land that was named last.
#[derive(Default)]
pub struct Arrivals(Option<&'static str>);

impl Arrivals {
    pub fn poll(&mut self, adventure: &Adventure) -> Option<Moment> {
        let player = adventure.overworld.world.player_pos();
        let name = adventure.land_name(player).filter(|&it| self.0.replace(it) != Some(it))?;
        let detail = match adventure.journey.as_ref()?.terrain.land_at(player) {
            Some(land) => {
                format!("Land {} of {LANDS} · {}", land + 1, rooms_won_in(adventure, land))
            }
            None => "It has no edge".into(),
        };
        Some(Moment::Arrival { scenery: Lands::of(adventure).at(player), name, detail })
    }
}

/// Such as "3 of 17 rooms won".
pub fn rooms_won_in(adventure: &Adventure, land: usize) -> String {
    let portals = || adventure.portals_of(land);
    let won = portals().filter(|&it| adventure.record_of(it).won).count();
    format!("{won} of {} rooms won", portals().count())
}
