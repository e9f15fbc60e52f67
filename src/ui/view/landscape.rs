//! What lies under the pieces: each land's ground, water, membranes and walls.

use macroquad::prelude::*;

use super::joins::Joins;
use super::{Camera, Lands};
use crate::grid::{Area, Cell, Dir, Floor, Grid, Piece, Pos};
use crate::ui::art::{LandColors, Scenery, Sprite, palette};
use crate::ui::gfx::{Canvas, centred};
use crate::world::drawn::Surface;

/// On smaller cells, patterns and props would only be noise.
const SMALLEST_DETAIL: f32 = 22.0;
/// These are parts of a cell: the height of a wall's front, and the width of its rim.
const FRONT: f32 = 0.26;
const RIM: f32 = 0.07;
/// A cell is under water if this many of it and its eight neighbours hold a 0.
const ZEROS_FOR_WATER: usize = 4;

/// What a cell is drawn as. Solid cells join only their like.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Material {
    Ground,
    Path,
    ZoneGround,
    Wall,
    Cliff,
    Lake,
    Landmark,
}

/// The cells in view and a margin round them, read once, as each is looked at many times.
pub struct Landscape<'a> {
    area: Area,
    /// A cliff is a wall here.
    cells: Vec<Cell>,
    materials: Vec<Material>,
    camera: &'a Camera,
    lands: &'a Lands,
    colors: [LandColors; Scenery::ALL.len()],
    has_details: bool,
}

impl Grid for Landscape<'_> {
    fn cell(&self, pos: Pos) -> Cell {
        self.area.index(pos).map_or(Cell::WALL, |index| self.cells[index])
    }
}

impl<'a> Landscape<'a> {
    pub fn new(canvas: &Canvas, grid: &dyn Grid, camera: &'a Camera, lands: &'a Lands) -> Self {
        let area = camera.visible(canvas.viewport).grown(2);
        let seen = |pos| match (grid.cell(pos), lands.surface(pos)) {
            (cell, _) if lands.is_cliff(pos, cell) => (Cell::WALL, Material::Cliff),
            (_, Surface::Figure) => (Cell::EMPTY, Material::Ground),
            (cell, Surface::Water) => (cell, Material::Lake),
            (cell, Surface::Landmark) => (cell, Material::Landmark),
            (cell, _) if cell.floor == Floor::Wall => (cell, Material::Wall),
            (cell, Surface::Path) => (cell, Material::Path),
            (cell, Surface::Zone | Surface::ZoneExit) => (cell, Material::ZoneGround),
            (cell, Surface::Outside | Surface::Plain) => (cell, Material::Ground),
        };
        let (cells, materials) = area.cells().map(seen).unzip();
        Landscape {
            area,
            cells,
            materials,
            camera,
            lands,
            colors: Scenery::ALL.map(|it| canvas.look.land(it)),
            has_details: camera.cell >= SMALLEST_DETAIL && !canvas.look.is_high_contrast,
        }
    }

    pub fn draw_ground(&self, canvas: &mut Canvas) {
        let visible = self.camera.visible(canvas.viewport);
        let is_wet: Vec<_> = self.area.cells().map(|pos| self.is_wet(pos)).collect();
        let is_wet = |pos| self.area.index(pos).is_some_and(|index| is_wet[index]);
        for pos in visible.cells() {
            if !self.is_wall(pos) || self.joins(pos).has_corner() {
                self.ground(canvas, pos, is_wet(pos));
            }
            if self.material(pos) == Material::Lake {
                self.lake(canvas, pos);
            } else if self.cell(pos).floor.is_membrane() {
                self.membrane(canvas, pos);
            } else if is_wet(pos) {
                self.water(canvas, pos, Joins::of(pos, |it| is_wet(it) || self.is_wall(it)));
            }
        }
    }

    pub fn draw_walls(&self, canvas: &mut Canvas) {
        let visible = self.camera.visible(canvas.viewport);
        let raised = || {
            visible.cells().filter(|&it| self.is_wall(it) && self.material(it) != Material::Lake)
        };
        raised().for_each(|pos| self.beams(canvas, pos));
        raised().for_each(|pos| self.wall(canvas, pos));
        for pos in raised().filter(|_| self.has_details) {
            match self.material(pos) {
                Material::Wall => self.wall_details(canvas, pos),
                Material::Cliff => self.crags(canvas, pos),
                _ => {}
            }
        }
    }

    fn ground(&self, canvas: &mut Canvas, pos: Pos, is_wet: bool) {
        let (scenery, colors, square) = self.place(pos);
        let is_dark = (pos.x ^ pos.y) & 1 == 1;
        let chequered =
            |color| palette::blend(color, colors.front, if is_dark { 0.09 } else { 0.0 });
        let material = self.material(pos);
        if material == Material::ZoneGround {
            return Joins::ALL.fill(canvas, square, chequered(colors.zone_ground()));
        }
        Joins::ALL.fill(canvas, square, colors.ground[usize::from(is_dark)]);
        if material == Material::Path {
            let leads_on = |it| {
                self.material(it) == Material::Path
                    || !matches!(self.cell(it).floor, Floor::Ground | Floor::Wall)
            };
            let joins = Joins::of(pos, leads_on);
            return joins.fill(
                canvas,
                joins.inset(square, [0.14 * square.w; 4]),
                chequered(colors.path),
            );
        }
        let roll = |throw| self.lands.roll(pos, throw);
        let is_hidden = matches!(self.cell(pos).piece, Some(Piece::Tile(it)) if it.rank() > 0);
        if !self.has_details || is_wet || is_hidden {
            return;
        }
        // Plates and paddies are laid, and the other grounds lie as they fell.
        let is_regular =
            scenery == Scenery::Foundry || (scenery == Scenery::Terraces && pos.y % 3 != 0);
        if is_regular || roll(0) < if scenery == Scenery::Quarry { 0.6 } else { 0.36 } {
            let size = square.size() * vec2(if roll(1) < 0.5 { -1.0 } else { 1.0 }, 1.0);
            let tint = colors.marks.with_alpha(0.7);
            canvas.sprite(Sprite::GroundPattern(scenery), square.center(), size, tint);
        }
        if roll(0) > 0.93 {
            let at = square.center() + (vec2(roll(2), roll(3)) - 0.5) * 0.45 * square.w;
            let tint = canvas.look.dimmed(WHITE).with_alpha(0.85);
            canvas.sprite(Sprite::GroundProp(scenery), at, square.size() * 0.4, tint);
        }
    }

    /// It has an edge where it meets another floor.
    fn membrane(&self, canvas: &mut Canvas, pos: Pos) {
        let (floor, (_, _, square)) = (self.cell(pos).floor, self.place(pos));
        canvas.sprite(Sprite::Floor(floor), square.center(), square.size(), WHITE);
        let color = match floor {
            Floor::RedMembrane => palette::EMBER,
            Floor::BlueMembrane => palette::blend(palette::BLUE_MEMBRANE, WHITE, 0.35),
            _ => palette::GRAY_MEMBRANE,
        };
        let joins = Joins::of(pos, |it| self.cell(it).floor == floor || self.is_wall(it));
        joins.edge(canvas, square, RIM * square.w, color);
    }

    /// Its foam laps at the shore.
    fn water(&self, canvas: &mut Canvas, pos: Pos, joins: Joins) {
        let (_, colors, square) = self.place(pos);
        let Some(water) = colors.water else { return };
        if joins != Joins::ALL {
            joins.fill(canvas, square, canvas.look.dimmed(WHITE));
        }
        let foam = (0.08 + 0.045 * (1.4 * canvas.clock).sin()) * square.w;
        let depth = if (pos.x ^ pos.y) & 1 == 0 { 0.0 } else { 0.07 };
        let color = palette::blend(water, colors.front, depth);
        joins.fill(canvas, joins.inset(square, [foam; 4]), color);
    }

    /// It lies lower than the ground, so its upper bank shows.
    fn lake(&self, canvas: &mut Canvas, pos: Pos) {
        let (_, colors, square) = self.place(pos);
        let joins = Joins::of(pos, |it| self.is_wall(it));
        if joins != Joins::ALL {
            joins.fill(canvas, square, palette::blend(colors.lake, colors.front, 0.6));
        }
        joins.fill(
            canvas,
            joins.inset(square, [0.2, RIM, RIM, RIM].map(|it| it * square.w)),
            colors.lake,
        );
        let roll = |throw| self.lands.roll(pos, throw);
        if self.has_details && roll(0) < 0.4 {
            let swell = (1.1 * canvas.clock + 6.3 * roll(1)).sin();
            let at = square.center() + vec2(0.08 * swell, 0.4 * roll(2) - 0.1) * square.w;
            let tint = canvas.look.dimmed(WHITE).with_alpha(0.22 + 0.12 * swell);
            canvas.rounded(centred(at, vec2(0.42, 0.06) * square.w), square.w, tint);
        }
    }

    /// They join a landmark's cells across their corners, so that none looks like a loose tile.
    fn beams(&self, canvas: &mut Canvas, pos: Pos) {
        let (_, colors, square) = self.place(pos);
        let is_stone = |it| self.material(it) == Material::Landmark;
        let corners = [-1, 1].map(|x| pos + Pos::new(x, 1));
        for other in corners.into_iter().filter(|&it| is_stone(pos) && is_stone(it)) {
            let (from, to) = (square.center(), self.camera.project(other));
            canvas.line(from, to, 0.62 * square.w, palette::blend(colors.landmark, BLACK, 0.45));
            let lift = Vec2::Y * FRONT * square.h / 2.0;
            canvas.line(from - lift, to - lift, 0.5 * square.w, colors.landmark);
        }
    }

    /// Ledges, which tell a cliff from a built wall in gray too.
    fn crags(&self, canvas: &mut Canvas, pos: Pos) {
        let (_, colors, square) = self.place(pos);
        let top =
            self.joins(pos).inset(square, [RIM, RIM, FRONT + RIM, RIM].map(|it| it * square.w));
        for (throw, tone) in [(0_u64, BLACK), (3, WHITE)] {
            let roll = |nth: u64| self.lands.roll(pos, throw + nth);
            let size = top.size() * vec2(0.35 + 0.3 * roll(0), 0.28);
            let corner = top.point() + (top.size() - size) * vec2(roll(1), roll(2));
            canvas.sprite(
                Sprite::Boulder,
                corner + size / 2.0,
                size,
                palette::blend(colors.cliff, tone, 0.11),
            );
        }
    }

    /// A top with a lit rim. Where the ground lies below it, it also has a front and a shadow.
    fn wall(&self, canvas: &mut Canvas, pos: Pos) {
        let (_, &colors, square) = self.place(pos);
        let of_stone = |wall| LandColors {
            wall,
            rim: palette::blend(wall, WHITE, 0.3),
            front: palette::blend(wall, BLACK, 0.45),
            ..colors
        };
        let colors = match self.material(pos) {
            Material::Cliff => of_stone(colors.cliff),
            Material::Landmark => of_stone(colors.landmark),
            _ => colors,
        };
        let joins = self.joins(pos);
        let top = joins.inset(square, [0.0, 0.0, FRONT * square.h, 0.0]);
        if !joins.has(Dir::Down) {
            let shadow = Rect { y: square.center().y, h: 0.62 * square.h, ..square };
            joins.shade(canvas, shadow, BLACK.with_alpha(0.16));
            joins.fill(canvas, square, colors.front);
        }
        if joins != Joins::ALL {
            joins.fill(canvas, top, colors.rim);
        }
        // A dark block on its own would look like the player.
        let paleness = if joins == Joins::NONE { 0.45 } else { 0.0 };
        let color = palette::blend(colors.wall, colors.rim, paleness);
        joins.fill(canvas, joins.inset(top, [RIM * square.w; 4]), color);
    }

    /// They keep within the wall, so that they hide nothing that matters.
    fn wall_details(&self, canvas: &mut Canvas, pos: Pos) {
        let (scenery, colors, square) = self.place(pos);
        let joins = self.joins(pos);
        let top = joins
            .inset(joins.inset(square, [0.0, 0.0, FRONT * square.h, 0.0]), [RIM * square.w; 4]);
        let roll = |throw| self.lands.roll(pos, throw);
        let is_deep = Area::around(pos, 1).cells().all(|it| self.material(it) == Material::Wall);
        let swell = (1.3 * canvas.clock + 6.3 * roll(4)).sin();
        let is_regular = matches!(scenery, Scenery::Terraces | Scenery::Quarry | Scenery::Meadow);
        if is_regular || roll(0) < 0.55 {
            let is_alive = matches!(scenery, Scenery::Foundry | Scenery::SaltFlats);
            let tint = colors.rim.with_alpha(if is_alive { 0.4 + 0.25 * swell } else { 0.42 });
            canvas.sprite(Sprite::WallPattern(scenery), top.center(), top.size(), tint);
        }
        if roll(5) < if is_deep { 0.06 } else { 0.07 } {
            let side =
                if is_deep { (1.0 + 0.4 * roll(6)) * square.w } else { top.size().min_element() };
            let is_afloat =
                matches!(scenery, Scenery::Meadow | Scenery::SaltFlats | Scenery::Heath);
            let sway = Vec2::from_angle(if is_afloat { 0.06 * swell } else { 0.0 });
            let at = top.center() - Vec2::Y * (side - square.h).max(0.0) / 2.0;
            canvas.turned(Sprite::WallProp(scenery), at, side, sway, canvas.look.dimmed(WHITE));
        }
    }

    fn place(&self, pos: Pos) -> (Scenery, &LandColors, Rect) {
        let (scenery, side) = (self.lands.at(pos).scenery, Vec2::splat(self.camera.cell));
        (scenery, &self.colors[scenery as usize], centred(self.camera.project(pos), side))
    }

    fn material(&self, pos: Pos) -> Material {
        self.area.index(pos).map_or(Material::Wall, |index| self.materials[index])
    }

    fn joins(&self, pos: Pos) -> Joins {
        Joins::of(pos, |it| self.material(it) == self.material(pos))
    }

    fn is_wall(&self, pos: Pos) -> bool {
        self.cell(pos).floor == Floor::Wall
    }

    fn is_wet(&self, pos: Pos) -> bool {
        let is_zero = |it: &Pos| self.cell(*it).piece == Some(Piece::ZERO);
        !self.is_wall(pos)
            && self.colors[self.lands.at(pos).scenery as usize].water.is_some()
            && Area::around(pos, 1).cells().filter(is_zero).count() >= ZEROS_FOR_WATER
    }
}
