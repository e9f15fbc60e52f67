//! The marks that both maps put on landmarks. Each kind has a shape of its own.

use macroquad::prelude::*;

use crate::game::{Adventure, Lock, Portal};
use crate::grid::{Area, Pos};
use crate::ui::art::{Sprite, palette};
use crate::ui::gfx::Canvas;
use crate::world::Site;

/// Their sides on the minimap and on the full map.
pub const SMALL: f32 = 9.0;
pub const LARGE: f32 = 16.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pin {
    Player,
    Room,
    Solved,
    SolvedWithinPar,
    Crown,
    /// These two are still to be solved.
    Pass,
    VaultOrLair,
    Savepoint,
    /// It is still dark.
    Beacon,
}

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
        let (upright, tilted) = (Vec2::X, Vec2::ONE.normalize());
        let (shape, way, scale, rim, color) = match self {
            Pin::Player => (Sprite::Boulder, upright, 1.2, palette::WHITE, palette::PLAYER),
            Pin::Room => (Sprite::Boulder, upright, 1.1, palette::PORTAL_INK, palette::PORTAL),
            Pin::Solved => (Sprite::Disc, upright, 0.8, palette::PORTAL_INK, palette::PORTAL_INK),
            Pin::SolvedWithinPar => {
                (Sprite::Disc, upright, 0.8, palette::PORTAL_INK, palette::GOLD)
            }
            Pin::Crown => (Sprite::Crown, upright, 1.6, palette::PLAYER, palette::GOLD),
            Pin::Pass => (Sprite::Boulder, tilted, 1.15, palette::WHITE, palette::RED_MEMBRANE),
            Pin::VaultOrLair => {
                (Sprite::Disc, upright, 1.2, palette::WHITE, palette::NEGATIVE_HOSTILE)
            }
            Pin::Beacon => (Sprite::Arrow, -Vec2::Y, 1.5, palette::PLAYER, palette::WHITE),
            Pin::Savepoint => {
                (Sprite::Arrow, upright, 1.1, palette::SAVEPOINT_INK, palette::SAVEPOINT)
            }
        };
        canvas.turned(shape, at, side * scale, way, rim);
        canvas.turned(shape, at, side * scale * 0.66, way, color);
    }
}
