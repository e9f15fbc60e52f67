//! The pictures of the lands' landmarks, in cells from the top left one of a landmark's stones.
//!
//! Each is drawn whole, as the map shows it. In the land only its solid cells show it, so the puzzle
//! inside is seen as through a cutaway.

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};
use tiny_skia::Pixmap;

use super::palette::{WHITE, blend, rgb, shade};
use super::pen::{Pen, Point, ring};
use crate::world::land::Monument;

/// The middle of the mill's sails, and how far they reach.
pub const HUB: Vec2 = vec2(3.0, 2.9);
pub const SAILS: f32 = 3.4;

impl Monument {
    /// The middle of its picture, which is square, and the length of a side.
    pub fn frame(self) -> (Vec2, f32) {
        match self {
            Monument::Mill => (vec2(3.0, 4.2), 10.0),
            Monument::Temple => (vec2(8.0, 3.0), 19.0),
            Monument::Heron => (vec2(3.2, 3.0), 9.0),
            Monument::Lighthouse => (vec2(2.0, 3.7), 11.0),
            Monument::Crane => (vec2(6.0, 4.0), 14.0),
            Monument::Furnace => (vec2(6.0, 4.0), 14.0),
            Monument::Oak => (vec2(9.0, 9.0), 22.0),
            Monument::Ship => (vec2(-1.0, 2.0), 15.0),
            Monument::Peak => (vec2(11.0, -8.5), 29.0),
        }
    }

    /// Its stones are not drawn, as the picture has no body to cover them with.
    pub fn stands_in_water(self) -> bool {
        matches!(self, Monument::Mill | Monument::Heron)
    }

    /// The mill is drawn without its sails, which turn.
    pub fn picture(self, side: u32) -> Pixmap {
        let mut pen = Pen::new(side, side);
        self.draw(&mut pen);
        pen.pixmap
    }

    /// Fills the pen's one cell with it, sails and all.
    pub(super) fn icon(self, pen: &mut Pen) {
        self.draw(pen);
        if self == Monument::Mill {
            draw_sails(pen);
        }
    }

    fn draw(self, pen: &mut Pen) {
        let (middle, cells) = self.frame();
        pen.look_at(middle.into(), cells);
        match self {
            Monument::Mill => mill(pen),
            Monument::Temple => temple(pen),
            Monument::Heron => heron(pen),
            Monument::Lighthouse => lighthouse(pen),
            Monument::Crane => crane(pen),
            Monument::Furnace => furnace(pen),
            Monument::Oak => oak(pen),
            Monument::Ship => ship(pen),
            Monument::Peak => peak(pen),
        }
    }
}

pub fn sails(side: u32) -> Pixmap {
    let mut pen = Pen::new(side, side);
    pen.look_at(HUB.into(), 2.0 * SAILS);
    draw_sails(&mut pen);
    pen.pixmap
}

const TIMBER: Color = rgb(0x5a3a20);
const CANVAS: Color = rgb(0xfbf3df);
const RED: Color = rgb(0xc8402e);
const LAMP: Color = rgb(0xffe27a);

fn mill(pen: &mut Pen) {
    pen.oval((3.0, 7.9), (3.3, 1.15), rgb(0xd8f0f4));
    pen.oval((3.0, 7.85), (3.1, 1.0), rgb(0x4d7f3a));
    pen.oval((3.0, 7.7), (3.0, 0.9), rgb(0x86b95c));
    let tower = [(2.05, 3.2), (3.95, 3.2), (4.7, 7.8), (1.3, 7.8)];
    edged(pen, &tower, rgb(0xf1e4c8));
    pen.polygon(&[(3.4, 3.2), (3.95, 3.2), (4.7, 7.8), (3.8, 7.8)], rgb(0xd4c19c));
    edged(pen, &[(1.75, 3.4), (2.1, 2.3), (3.0, 1.7), (3.9, 2.3), (4.25, 3.4)], RED);
    pen.rect((2.55, 6.5), (3.45, 7.8), 0.3, TIMBER);
    pen.rect((2.7, 4.3), (3.3, 5.1), 0.25, TIMBER);
    pen.line(&[(1.2, 5.9), (4.8, 5.9)], 0.2, TIMBER);
    for x in [0.75, 5.2] {
        pen.oval((x, 7.6), (0.36, 0.44), rgb(0xe2c98f));
    }
}

fn draw_sails(pen: &mut Pen) {
    for way in [0.5_f32, 1.5, 2.5, 3.5].map(|it| Vec2::from_angle(it * std::f32::consts::FRAC_PI_2))
    {
        let at = |out: f32, across: f32| (HUB + way * out + way.perp() * across).into();
        edged(pen, &[at(0.8, 0.0), at(3.15, 0.0), at(3.15, 0.85), at(0.8, 0.7)], CANVAS);
        for out in [1.27, 1.74, 2.21, 2.68] {
            pen.line(&[at(out, 0.0), at(out, 0.68 + 0.05 * out)], 0.05, rgb(0xa98450));
        }
        pen.line(&[at(0.0, 0.0), at(3.25, 0.0)], 0.16, TIMBER);
    }
    pen.discs(&[HUB.into()], 0.3, TIMBER);
}

fn temple(pen: &mut Pen) {
    let (jade, gold) = (rgb(0x2f7268), rgb(0xf0c24e));
    pen.rect((-0.5, 5.5), (16.5, 6.5), 0.1, rgb(0xd9cdb4));
    steps(0.0, 16.0, 1.0).for_each(|x| pen.line(&[(x, 5.6), (x, 6.4)], 0.04, rgb(0xa89a80)));
    // Each storey is a row of columns under a roof whose eaves turn up.
    for (reach, top, floor) in [(7.5, 2.5, 5.5), (5.5, 0.6, 2.9), (3.5, -1.3, 1.0)] {
        pen.rect((8.0 - reach, top), (8.0 + reach, floor), 0.0, rgb(0x5e2f2a));
        for x in steps(8.5 - reach, 7.5 + reach, 1.0) {
            pen.line(&[(x, top + 0.2), (x, floor - 0.2)], 0.3, rgb(0x8a3a2c));
        }
        let half = [
            (reach - 1.6, top - 0.1),
            (reach + 0.1, top + 0.65),
            (reach + 1.2, top + 0.4),
            (reach + 0.5, top + 1.2),
        ];
        let sides = half
            .iter()
            .map(|&(x, y)| (8.0 + x, y))
            .chain(half.iter().rev().map(|&(x, y)| (8.0 - x, y)));
        edged(pen, &Vec::from_iter(sides), jade);
        for x in steps(9.5 - reach, 6.5 + reach, 0.5) {
            pen.line(
                &[(x, top), (x + 0.06 * (x - 8.0), top + 1.1)],
                0.05,
                blend(jade, WHITE, 0.25),
            );
        }
        pen.line(&[(7.6 - reach, top + 1.2), (8.4 + reach, top + 1.2)], 0.14, gold);
        pen.discs(&[-1.0, 1.0].map(|side| (8.0 + side * (reach + 0.9), top + 1.35)), 0.2, gold);
    }
}

fn heron(pen: &mut Pen) {
    let (gray, slate, ochre) = (rgb(0xa9b8c6), rgb(0x3c4a5e), rgb(0xf0a83a));
    for reach in [0.45, 0.28] {
        pen.oval((4.0, 6.2), (reach, reach / 3.0), WHITE.with_alpha(0.4));
    }
    pen.line(&[(3.95, 4.0), (4.1, 5.2), (4.0, 6.2)], 0.13, ochre);
    pen.line(&[(4.3, 4.0), (4.35, 4.9), (3.75, 5.3)], 0.11, ochre);
    let neck =
        [(2.7, 0.3), (3.1, 0.75), (3.1, 1.25), (2.75, 1.9), (2.7, 2.5), (3.1, 3.1), (3.7, 3.4)];
    for (width, color) in [(0.76, slate), (0.62, WHITE)] {
        pen.line(&neck, width, color);
        pen.oval((2.45, 0.3), (width + 0.05, width - 0.17), color);
        pen.oval((4.2, 3.4), (width + 0.8, width + 0.2), color);
    }
    edged(pen, &[(1.9, 0.15), (-0.1, 0.75), (1.95, 0.55)], ochre);
    let wing = [(3.5, 2.9), (4.4, 2.6), (5.5, 3.1), (6.7, 4.3), (5.2, 4.2), (4.0, 3.8)];
    edged(pen, &wing, gray);
    for drop in [0.0, 0.3, 0.6] {
        pen.line(&[(4.4, 3.0 + drop), (5.3, 3.35 + drop * 0.8), (6.2 - drop, 4.05)], 0.06, slate);
    }
    pen.line(&[(2.4, 0.08), (3.0, -0.02), (3.7, 0.1), (4.3, 0.5)], 0.13, slate);
    pen.discs(&[(2.25, 0.24)], 0.14, LAMP);
    pen.discs(&[(2.23, 0.24)], 0.075, slate);
}

fn lighthouse(pen: &mut Pen) {
    let iron = rgb(0x2b3440);
    edged(pen, &[(-0.4, 2.5), (4.4, 2.5), (4.5, 8.5), (-0.5, 8.5)], WHITE);
    for top in [2.5, 4.5, 6.5] {
        pen.rect((-0.45, top), (4.45, top + 1.0), 0.0, RED);
    }
    pen.rect((3.7, 2.5), (4.5, 8.5), 0.0, iron.with_alpha(0.16));
    edged(pen, &[(0.5, 0.45), (3.5, 0.45), (3.5, 2.0), (0.5, 2.0)], LAMP);
    pen.discs(&[(2.0, 1.1)], 0.5, WHITE);
    [1.3, 2.7].into_iter().for_each(|x| pen.line(&[(x, 0.5), (x, 2.0)], 0.08, iron));
    edged(pen, &[(0.2, 0.5), (1.5, -0.55), (2.0, -0.8), (2.5, -0.55), (3.8, 0.5)], RED);
    pen.discs(&[(2.0, -1.05)], 0.24, iron);
    pen.rect((-0.7, 1.5), (4.7, 2.5), 0.1, iron);
    steps(-0.4, 4.4, 0.4).for_each(|x| pen.line(&[(x, 1.68), (x, 2.1)], 0.1, rgb(0xcfd8e0)));
}

fn crane(pen: &mut Pen) {
    let (paint, dark) = (rgb(0xf7b51e), rgb(0x4a3414));
    let girder = |pen: &mut Pen, from: Vec2, way: Vec2, bays: u8| {
        let at =
            |bay: u8, side: f32| Point::from(from + way * f32::from(bay) + way.perp() * 0.4 * side);
        pen.polygon(&[at(0, -1.2), at(bays, -1.2), at(bays, 1.2), at(0, 1.2)], dark);
        for bay in 0..bays {
            pen.line(
                &[at(bay, -1.0), at(bay + 1, 1.0), at(bay + 1, -1.0), at(bay, 1.0)],
                0.1,
                paint,
            );
        }
        [-1.0, 1.0]
            .into_iter()
            .for_each(|side| pen.line(&[at(0, side), at(bays, side)], 0.17, paint));
    };
    pen.line(&[(0.2, 0.6), (6.0, -1.3), (11.8, 0.6)], 0.09, dark);
    edged(pen, &[(5.4, 0.0), (6.0, -1.4), (6.6, 0.0)], paint);
    girder(pen, vec2(5.0, 1.5), Vec2::Y, 5);
    girder(pen, vec2(7.0, 1.5), Vec2::Y, 5);
    girder(pen, vec2(-0.5, 0.95), Vec2::X, 13);
    edged(pen, &[(4.5, -0.5), (7.5, -0.5), (7.5, 0.5), (4.5, 0.5)], RED);
    [4.9, 5.7, 6.5]
        .into_iter()
        .for_each(|x| pen.rect((x, -0.28), (x + 0.6, 0.24), 0.08, rgb(0xcdeef5)));
    edged(pen, &[(-0.5, 1.5), (1.5, 1.5), (1.5, 2.5), (-0.5, 2.5)], rgb(0x9b948d));
    edged(pen, &[(9.5, 1.5), (12.5, 1.5), (12.5, 2.5), (9.5, 2.5)], RED);
    pen.discs(&[(10.3, 1.9), (11.7, 1.9)], 0.25, dark);
    pen.line(&[(11.0, 2.4), (11.0, 3.5)], 0.09, dark);
    pen.arc((11.0, 3.85), 0.34, -0.25..0.5, 0.16, rgb(0xdfe3e6));
    pen.rect((4.5, 6.5), (7.5, 8.5), 0.1, dark);
    steps(4.7, 6.8, 0.7).for_each(|x| pen.line(&[(x, 8.2), (x + 0.5, 6.8)], 0.26, paint));
}

fn furnace(pen: &mut Pen) {
    let (brick, iron) = (rgb(0x57383a), rgb(0x1f181b));
    let bricks = |pen: &mut Pen, (left, top): Point, (right, bottom): Point| {
        edged(pen, &[(left, top), (right, top), (right, bottom), (left, bottom)], brick);
        for (y, course) in steps(top, bottom - 0.5, 0.5).zip([0.0, 0.5].into_iter().cycle()) {
            pen.line(&[(left, y), (right, y)], 0.05, shade(brick, 0.5));
            for x in steps(left + course, right, 1.0) {
                pen.line(&[(x, y), (x, y + 0.5)], 0.05, shade(brick, 0.5));
            }
        }
    };
    bricks(pen, (1.5, 1.5), (3.5, 2.5));
    bricks(pen, (8.5, 1.5), (10.5, 2.5));
    for (left, right) in [(1.5, 2.5), (4.5, 7.5), (9.5, 10.5)] {
        bricks(pen, (left, -0.5), (right, 2.5));
        pen.rect((left - 0.15, -0.7), (right + 0.15, -0.15), 0.08, iron);
        pen.line(&[(left + 0.1, -0.62), (right - 0.1, -0.62)], 0.14, rgb(0xffa03a));
    }
    bricks(pen, (-0.5, 2.5), (12.5, 8.5));
    pen.line(&[(-0.5, 2.75), (12.5, 2.75)], 0.4, iron);
    pen.discs(&Vec::from_iter(steps(0.0, 12.0, 1.0).map(|x| (x, 2.75))), 0.08, rgb(0xb9a79c));
    for x in [1.0, 3.0] {
        pen.rect((x - 0.78, 4.0), (x + 0.78, 6.85), 0.75, iron);
        pen.rect((x - 0.56, 4.22), (x + 0.56, 6.65), 0.55, rgb(0xb8431a));
        pen.polygon(
            &[(x - 0.38, 6.5), (x - 0.3, 5.7), (x, 4.9), (x + 0.32, 5.8), (x + 0.38, 6.5)],
            rgb(0xffa03a),
        );
    }
}

fn oak(pen: &mut Pen) {
    let bark = rgb(0x7d5632);
    let trunk = [
        (4.5, 6.0),
        (13.5, 6.0),
        (12.6, 11.0),
        (16.4, 13.0),
        (16.5, 17.5),
        (13.5, 18.5),
        (8.5, 19.5),
        (3.5, 18.5),
        (1.5, 17.5),
        (1.5, 15.4),
        (4.4, 11.0),
    ];
    edged(pen, &trunk, bark);
    for x in steps(5.0, 12.6, 0.63) {
        let spread = |by: f32| x + by * (x - 8.8);
        let grain = [
            (spread(0.1), 6.0),
            (x, 9.0),
            (spread(0.05), 11.4),
            (spread(0.55), 14.0),
            (spread(0.8), 17.4),
        ];
        pen.line(&grain, 0.1, shade(bark, 0.4));
    }
    pen.rect((6.4, 8.0), (11.6, 16.0), 2.5, shade(bark, 0.55));
    // Three layers of leaves, each paler, smaller and higher than the last.
    let tones = [(0x1d4d2c, 1.75, 0.0), (0x2f7a3a, 1.4, -0.25), (0x5fa648, 0.75, -0.7)];
    for (reach, y) in [(3.0, 0.9), (6.0, 2.3), (8.0, 4.0), (7.0, 5.6)] {
        for (tone, radius, rise) in tones {
            let tuft = |x: f32| (x + 0.4 * rise, y + rise + 0.4 * (2.3 * x + y).sin());
            pen.discs(
                &Vec::from_iter(steps(9.0 - reach, 9.0 + reach, 2.0).map(tuft)),
                radius,
                rgb(tone),
            );
        }
    }
    for (x, y) in ring(9, 1.0) {
        pen.oval((9.0 + 6.6 * x, 3.9 + 2.3 * y), (0.2, 0.28), rgb(0xe2b04e));
    }
}

fn ship(pen: &mut Pen) {
    let plank = rgb(0x8a5630);
    edged(pen, &[(-1.4, -0.6), (-1.4, 3.4), (-5.6, 3.4)], RED);
    let sail = [(-0.5, -0.9), (0.6, -0.5), (1.6, 0.5), (2.6, 1.5), (3.7, 3.5), (-0.5, 3.5)];
    edged(pen, &sail, CANVAS);
    for (y, right) in [(0.8, 1.7), (2.0, 2.7), (3.0, 3.3)] {
        pen.line(&[(-0.35, y), (right, y)], 0.26, rgb(0x3f86c4));
    }
    pen.line(&[(-1.0, -2.6), (-1.0, 4.0)], 0.3, TIMBER);
    edged(pen, &[(-0.9, -2.6), (1.0, -2.0), (-0.9, -1.4)], RED);
    let hull = [
        (-8.2, 3.2),
        (-7.0, 3.5),
        (5.0, 3.5),
        (6.2, 3.2),
        (4.9, 5.4),
        (3.7, 6.5),
        (-5.7, 6.5),
        (-6.9, 5.4),
    ];
    edged(pen, &hull, plank);
    for (y, reach) in [(4.3, 6.4), (4.9, 6.0), (5.5, 5.6), (6.0, 5.1)] {
        pen.line(&[(-1.0 - reach, y), (-1.0 + reach, y)], 0.05, TIMBER);
    }
    pen.line(&[(-7.6, 3.65), (5.6, 3.65)], 0.26, WHITE);
    for x in steps(-6.0, 4.0, 2.0) {
        pen.discs(&[(x, 4.15)], 0.2, TIMBER);
        pen.discs(&[(x, 4.15)], 0.12, LAMP);
        pen.polygon(&[(x + 0.8, 3.7), (x + 1.0, 4.35), (x + 1.2, 3.7)], rgb(0xdff4ff));
    }
}

/// The mountain's top, and the cairn below it.
fn peak(pen: &mut Pen) {
    let apex = (11.0, -22.5);
    pen.polygon(&[apex, (5.5, -16.5), (-1.5, -6.0), (4.0, -3.0), (12.0, -1.0)], rgb(0x77709c));
    pen.polygon(&[apex, (12.0, -1.0), (21.5, -4.0), (19.5, -12.0), (14.5, -17.0)], rgb(0x4a4472));
    pen.polygon(
        &[apex, (5.5, -16.5), (2.2, -11.5), (5.5, -12.6), (6.4, -9.0), (9.0, -11.6), (11.6, -8.0)],
        rgb(0xfbf3ff),
    );
    pen.polygon(
        &[
            apex,
            (11.6, -8.0),
            (14.0, -11.4),
            (16.2, -9.4),
            (17.0, -12.4),
            (19.5, -12.0),
            (14.5, -17.0),
        ],
        rgb(0xc9c3ec),
    );
    for (row, y) in [(5_u8, 3.0), (3, 2.0), (3, 1.0), (1, 0.0)] {
        let reach = f32::from(row / 2);
        for x in steps(2.0 - reach, 2.0 + reach, 1.0) {
            pen.oval((x, y), (0.56, 0.5), rgb(0x55506a));
            pen.oval(
                (x, y - 0.05),
                (0.48, 0.39),
                blend(rgb(0xf4f0ff), rgb(0x9490bf), 0.3 + 0.3 * (5.0 * x + y).sin()),
            );
        }
    }
    let colors = [RED, LAMP, rgb(0x23a08f), rgb(0x3f86c4)].into_iter().cycle();
    pen.line(&[(0.0, 2.8), (2.0, -0.2), (4.0, 2.8)], 0.04, TIMBER);
    for (x, color) in steps(0.3, 3.8, 0.42).zip(colors) {
        let y = 1.5 * (x - 2.0).abs() - 0.2;
        pen.polygon(&[(x - 0.16, y), (x + 0.16, y), (x, y + 0.42)], color);
    }
}

/// With a darker line round it.
fn edged(pen: &mut Pen, outline: &[Point], color: Color) {
    pen.outline(outline, 0.16, shade(color, 0.65));
    pen.polygon(outline, color);
}

/// From `first` up to `last`, this far apart.
fn steps(first: f32, last: f32, gap: f32) -> impl Iterator<Item = f32> {
    (0_u8..).map(move |nth| first + gap * f32::from(nth)).take_while(move |&it| it <= last + 0.01)
}
