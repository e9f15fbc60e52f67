//! Which pins both maps show, and what each means.

use macroquad::prelude::*;

use crate::game::{Adventure, Lock, Portal};
use crate::grid::{Area, Pos};
use crate::ui::art::{Pin, Sprite};
use crate::ui::gfx::Canvas;
use crate::world::Site;

/// Their sides on the minimap and on the full map.
pub const SMALL: f32 = 12.0;
pub const LARGE: f32 = 22.0;

impl Pin {
    /// Those of the known portals in an area, and then of its unsolved places and dark beacons.
    pub fn all_in(
        adventure: &Adventure,
        area: Area,
        is_known: impl Fn(Pos) -> bool,
    ) -> Vec<(Pos, Pin)> {
        let portals = adventure
            .portals_in(area)
            .filter(|&it| adventure.is_known(it))
            .map(|it| (it.pos, Pin::of_portal(adventure, it)));
        let doors = adventure.places().unsolved().map(|(_, it)| (it.door, Pin::of_site(it)));
        let dark = adventure.terrain().beacons().iter().filter(|it| !adventure.has_lit(it));
        let beacons = dark.map(|it| (it.pos, Pin::Beacon));
        portals
            .chain(doors)
            .chain(beacons)
            .filter(|&(pos, _)| area.contains(pos) && is_known(pos))
            .collect()
    }

    pub fn of_portal(adventure: &Adventure, portal: Portal) -> Pin {
        match adventure.record_of(portal) {
            record if record.won_within_par => Pin::SolvedWithinPar,
            record if record.won => Pin::Solved,
            _ if matches!(portal.lock, Some(Lock::Crown { .. })) => Pin::Crown,
            _ => Pin::Room,
        }
    }

    pub fn of_site(site: &Site) -> Pin {
        if site.role.is_pass() { Pin::Pass } else { Pin::VaultOrLair }
    }

    pub fn meaning(self) -> String {
        match self {
            Pin::Player => say!("pin-player"),
            Pin::Room => say!("pin-room"),
            Pin::Solved => say!("pin-solved"),
            Pin::SolvedWithinPar => say!("pin-within-par"),
            Pin::Crown => say!("kind-crown"),
            Pin::Pass => say!("kind-pass"),
            Pin::VaultOrLair => say!("pin-vault-or-lair"),
            Pin::Savepoint => say!("travel-savepoint"),
            Pin::Beacon => say!("pin-beacon"),
        }
    }

    /// What is done with is smaller than what is still to do.
    pub fn draw(self, canvas: &mut Canvas, at: Vec2, side: f32) {
        let scale = match self {
            Pin::Solved | Pin::SolvedWithinPar | Pin::Savepoint => 0.85,
            Pin::Room | Pin::Pass | Pin::VaultOrLair => 1.0,
            Pin::Player | Pin::Crown | Pin::Beacon => 1.25,
        };
        canvas.sprite(Sprite::Pin(self), at, Vec2::splat(side * scale), WHITE);
    }
}
