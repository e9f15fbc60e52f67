//! Names each walled land as the player comes to it.

use crate::game::Adventure;
use crate::grid::Playfield;
use crate::ui::view::{Lands, Moment};
use crate::words::facts;
use crate::world::land::Land;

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
        let detail = match terrain.land_at(player) {
            Some(index) => {
                let number = say!("arrival-land", number = index + 1, all = terrain.lands().len());
                facts([number, rooms_won_in(adventure, index)])
            }
            None => say!("arrival-wild"),
        };
        Some(Moment::Arrival { land, detail })
    }
}

/// Such as "3 of 17 rooms won".
pub fn rooms_won_in(adventure: &Adventure, land: usize) -> String {
    let portals = || adventure.portals_of(land);
    let won = portals().filter(|&it| adventure.record_of(it).won).count();
    say!("rooms-won", won, all = portals().count())
}
