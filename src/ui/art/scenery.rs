//! Each land's colours, its light, and what drifts in its air.

use macroquad::color::{Color, WHITE};
use macroquad::math::{Vec2, vec2};

use super::palette::blend;
use crate::world::land::Scenery;

#[derive(Clone, Copy)]
pub struct LandColors {
    /// The two squares of a chequer, so that cells can be counted.
    pub ground: [Color; 2],
    /// What the ground's pattern is drawn in.
    pub marks: Color,
    pub wall: Color,
    /// The lit edge of a wall's top, and its front.
    pub rim: Color,
    pub front: Color,
    /// What lies under many zeros, if anything does.
    pub water: Option<Color>,
    /// These four are for drawn lands and the roads between them.
    pub cliff: Color,
    pub lake: Color,
    pub landmark: Color,
    pub path: Color,
}

#[derive(Clone, Copy)]
pub struct Air {
    /// Patches of this move over the ground.
    pub light: Color,
    /// The edges of the view sink into this.
    pub shade: Color,
    pub mote: Color,
    /// A mote's width and height, and how far it goes in a second.
    pub mote_size: Vec2,
    pub wind: Vec2,
}

impl Scenery {
    pub(super) fn colors(self) -> LandColors {
        let [ground, marks, wall, rim, front] = match self {
            Scenery::Meadow => [0x8fbb62, 0x6a9c48, 0x2c6238, 0x55994d, 0x193f25],
            Scenery::Terraces => [0x74ab9f, 0x4a8572, 0x7c3b2e, 0xc07552, 0x4f221d],
            Scenery::Mere => [0x9fb49a, 0x6f9488, 0x2f4272, 0x7f9c8c, 0x1f2b4c],
            Scenery::SaltFlats => [0xe9d9c4, 0xbfa58c, 0x8f4664, 0xfbe9ec, 0x66304a],
            Scenery::Quarry => [0x9b948d, 0x6a635d, 0x553c1e, 0xc99c52, 0x33220f],
            Scenery::Foundry => [0x625256, 0x3e3034, 0x241012, 0xf2762b, 0x5c1710],
            Scenery::Warrens => [0x948452, 0x6b5c36, 0x362416, 0x7d5c36, 0x1d130a],
            Scenery::Ice => [0xa9d8f0, 0xeaf8ff, 0x2b5596, 0x9fe0ff, 0x1b3769],
            Scenery::Mountain => [0x9490bf, 0x726ea1, 0x383060, 0xb4aee6, 0x221c40],
            Scenery::Heath => [0xbfb094, 0x9e9173, 0x38363a, 0x6b6660, 0x201f23],
        }
        .map(Color::from_hex);
        let [cliff, lake, landmark, path] = match self {
            Scenery::Meadow => [0x7d7566, 0x4a9fd0, 0xb9824f, 0xc9bd82],
            Scenery::Terraces => [0x6a5a55, 0x2b7384, 0x8a5a3a, 0xdcd8a6],
            Scenery::Mere => [0x4d5566, 0x39507f, 0xe6edf2, 0xc2c3b4],
            Scenery::SaltFlats => [0xa08262, 0xbd7488, 0xf6efe6, 0xf7f0e4],
            Scenery::Quarry => [0x8a5d35, 0x3f8f8a, 0xd9822b, 0xdcd2c0],
            Scenery::Foundry => [0x332b31, 0xb8431a, 0x57383a, 0x9c9096],
            Scenery::Warrens => [0x4a3120, 0x2f5f58, 0x7d5632, 0xc4ae72],
            Scenery::Ice => [0x5c6f92, 0x1d4a86, 0xf2fbff, 0xd6effb],
            Scenery::Mountain => [0x413c5c, 0x4a6fb8, 0x77709c, 0xd8d5ee],
            Scenery::Heath => [0x6e675e, 0x3f9fb4, 0x8d8578, 0xe2d5b4],
        }
        .map(Color::from_hex);
        let has_water = matches!(self, Scenery::SaltFlats | Scenery::Heath);
        LandColors {
            ground: [ground, blend(ground, front, 0.1)],
            marks,
            wall,
            rim,
            front,
            water: has_water.then_some(Color::from_hex(0x58bfc9)),
            cliff,
            lake,
            landmark,
            path,
        }
    }

    pub fn air(self) -> Air {
        let (light, shade, mote, mote_size, wind) = match self {
            // Sun through clouds, and petals.
            Scenery::Meadow => (0xfff6a850, 0x0f3a2050, 0xffe3eee0, (9, 6), (26, 9)),
            // Evening light, and a fine rain.
            Scenery::Terraces => (0xffd2a048, 0x3a142060, 0xe2f6ff90, (3, 18), (-14, 190)),
            // Mist at dusk, and thistledown.
            Scenery::Mere => (0xf0d8ff70, 0x241a5068, 0xffffffa0, (5, 5), (9, -5)),
            // Glare, and blown salt.
            Scenery::SaltFlats => (0xffffff48, 0x4a123048, 0xffffffb0, (7, 7), (-20, -16)),
            // Dust.
            Scenery::Quarry => (0xffc87058, 0x2e201070, 0xe8d2a0a0, (5, 5), (52, 4)),
            // The glow of furnaces, and embers.
            Scenery::Foundry => (0xff5a1458, 0x2a0200a0, 0xffa93af0, (5, 8), (8, -62)),
            // The dark, and fireflies.
            Scenery::Warrens => (0x8fffb830, 0x0a040098, 0xdcff7af0, (6, 6), (5, -4)),
            // Snow.
            Scenery::Ice => (0xffffff68, 0x123a8058, 0xfffffff0, (8, 8), (-12, 38)),
            // The last sun, and a gale.
            Scenery::Mountain => (0xffb0c858, 0x140c3a80, 0xffffffb0, (26, 3), (230, 22)),
            Scenery::Heath => (0xfff0cc38, 0x201c1848, 0xffffff90, (6, 6), (16, 4)),
        };
        let color = |rgba: u32| Color::from(rgba.to_be_bytes());
        let vector = |(x, y): (i16, i16)| vec2(x.into(), y.into());
        Air {
            light: color(light),
            shade: color(shade),
            mote: color(mote),
            mote_size: vector(mote_size),
            wind: vector(wind),
        }
    }
}

impl LandColors {
    /// It is paler than the lawn, as if mown, so that a zone's edge shows.
    pub fn zone_ground(&self) -> Color {
        blend(self.ground[0], blend(self.path, WHITE, 0.4), 0.62)
    }

    pub(super) fn mapped(self, change: impl Fn(Color) -> Color) -> LandColors {
        let [marks, wall, rim, front] = [self.marks, self.wall, self.rim, self.front].map(&change);
        let (ground, water) = (self.ground.map(&change), self.water.map(&change));
        let [cliff, lake, landmark, path] =
            [self.cliff, self.lake, self.landmark, self.path].map(&change);
        LandColors { ground, marks, wall, rim, front, water, cliff, lake, landmark, path }
    }
}
