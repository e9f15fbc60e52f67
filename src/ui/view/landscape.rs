//! What lies under the pieces: each land's ground, water, membranes and walls.

use macroquad::prelude::*;

use super::joins::{FRONT, Joins, RIM};
use super::relief::Relief;
use super::scenery::Spot;
use super::{Camera, Lands, Numbered, landmark};
use crate::grid::{Area, Cell, Dir, Floor, Grid, Piece, Pos};
use crate::ui::art::{LandColors, Scenery, Sprite, palette};
use crate::ui::gfx::{Canvas, centred};
use crate::world::drawn::Surface;
use crate::world::land::Monument;

/// On smaller cells, patterns and props would only be noise.
const SMALLEST_DETAIL: f32 = 22.0;
/// The chequer fades away between these sizes of a cell, as from afar nobody counts cells.
const CHEQUERED: (f32, f32) = (18.0, 32.0);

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
    sceneries: Vec<Scenery>,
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
        let area = camera.visible(canvas.viewport).grown(3);
        let in_water =
            lands.monuments().filter(|it| it.0.stands_in_water() && !canvas.look.is_high_contrast);
        let in_water: Vec<_> = in_water.map(|(_, stones)| stones).collect();
        let seen = |pos| match (grid.cell(pos), lands.surface(pos)) {
            (cell, _) if lands.is_swimmer(pos, cell) => {
                (Cell { floor: Floor::Wall, ..cell }, Material::Cliff)
            }
            (cell, Surface::Landmark) if in_water.iter().any(|it| it.contains(pos)) => {
                (cell, Material::Lake)
            }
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
            sceneries: area.cells().map(|pos| lands.at(pos).scenery).collect(),
            camera,
            lands,
            colors: Scenery::ALL.map(|it| canvas.look.land(it)),
            has_details: camera.cell >= SMALLEST_DETAIL && !canvas.look.is_high_contrast,
        }
    }

    pub fn relief(&self, canvas: &Canvas) -> Relief {
        let is_world = matches!(self.lands, Lands::World(_)) && !canvas.look.is_high_contrast;
        let has_water = |pos| self.colors[self.scenery(pos) as usize].water.is_some();
        Relief::of(self, self.area, has_water, |pos| {
            is_world && self.scenery(pos) == Scenery::Heath
        })
    }

    pub fn draw_ground(&self, canvas: &mut Canvas, relief: &Relief, numbered: Numbered) {
        let visible = self.camera.visible(canvas.viewport);
        for pos in visible.cells().filter(|&pos| !self.is_wall(pos) || self.joins(pos).has_corner())
        {
            self.ground(canvas, pos, relief.is_wet(pos) || relief.rank(pos).is_some());
        }
        relief.draw(canvas, self.camera, self.lands, numbered);
        for pos in visible.cells() {
            if self.material(pos) == Material::Lake {
                self.lake(canvas, pos);
            } else if self.cell(pos).floor.is_membrane() {
                self.membrane(canvas, pos);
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
        for pos in visible.cells().filter(|&pos| self.has_details && self.is_wall(pos)) {
            let is_deep =
                || Area::around(pos, 1).cells().all(|it| self.material(it) == self.material(pos));
            let top = || {
                self.joins(pos).inset(
                    self.square(pos),
                    [RIM, RIM, FRONT + RIM, RIM].map(|it| it * self.camera.cell),
                )
            };
            match self.material(pos) {
                Material::Wall => self.spot(pos).on_wall(canvas, top(), is_deep()),
                Material::Cliff => self.spot(pos).on_cliff(canvas, top(), is_deep()),
                Material::Lake => self.spot(pos).on_lake(canvas, is_deep()),
                _ => {}
            }
        }
        // High contrast leaves a landmark its bare stones.
        let is_plain = canvas.look.is_high_contrast;
        for (monument, stones) in self.lands.monuments().filter(|_| !is_plain) {
            // The walls of the summit are its own, and no part of the peak's picture.
            let is_left_bare =
                |pos| monument == Monument::Peak && self.material(pos) == Material::Wall;
            landmark::draw(canvas, self.camera, monument, stones, |pos| {
                self.is_wall(pos) && !is_left_bare(pos)
            });
        }
    }

    pub fn cliffs(&self) -> impl Iterator<Item = Pos> {
        self.area.grown(-2).cells().filter(|&pos| self.material(pos) == Material::Cliff)
    }

    fn ground(&self, canvas: &mut Canvas, pos: Pos, is_covered: bool) {
        let (colors, square) = (self.colors_at(pos), self.square(pos));
        let contrast = ((square.w - CHEQUERED.0) / (CHEQUERED.1 - CHEQUERED.0)).clamp(0.0, 1.0);
        let contrast = if canvas.look.is_high_contrast { 1.0 } else { contrast };
        let darkness = if (pos.x ^ pos.y) & 1 == 1 { contrast } else { 0.0 };
        let chequered = |color| palette::blend(color, colors.front, 0.09 * darkness);
        let material = self.material(pos);
        let is_hidden = matches!(self.cell(pos).piece, Some(Piece::Tile(it)) if it.rank() > 0);
        let has_details = self.has_details && !is_covered && !is_hidden;
        if material == Material::ZoneGround {
            Joins::ALL.fill(canvas, square, chequered(colors.zone_ground()));
            if has_details {
                self.spot(pos).on_ground(canvas, true);
            }
            let edge = palette::blend(colors.front, BLACK, 0.3).with_alpha(0.6);
            return Joins::of(pos, |it| !self.is_wall(it)).edge(
                canvas,
                square,
                0.04 * square.w,
                edge,
            );
        }
        Joins::ALL.fill(
            canvas,
            square,
            palette::blend(colors.ground[0], colors.ground[1], darkness),
        );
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
        if has_details {
            self.spot(pos).on_ground(canvas, false);
        }
    }

    /// It has an edge where it meets another floor.
    fn membrane(&self, canvas: &mut Canvas, pos: Pos) {
        let (floor, square) = (self.cell(pos).floor, self.square(pos));
        canvas.sprite(Sprite::Floor(floor), square.center(), square.size(), WHITE);
        let color = match floor {
            Floor::RedMembrane => palette::EMBER,
            Floor::BlueMembrane => palette::blend(palette::BLUE_MEMBRANE, WHITE, 0.35),
            _ => palette::GRAY_MEMBRANE,
        };
        let joins = Joins::of(pos, |it| self.cell(it).floor == floor || self.is_wall(it));
        joins.edge(canvas, square, RIM * square.w, color);
    }

    /// It lies lower than the ground, so its upper bank shows.
    fn lake(&self, canvas: &mut Canvas, pos: Pos) {
        let (colors, square) = (self.colors_at(pos), self.square(pos));
        let joins = Joins::of(pos, |it| self.is_wall(it));
        if joins != Joins::ALL {
            joins.fill(canvas, square, palette::blend(colors.lake, colors.front, 0.6));
        }
        joins.fill(
            canvas,
            joins.inset(square, [0.2, RIM, RIM, RIM].map(|it| it * square.w)),
            colors.lake,
        );
    }

    /// They join a landmark's cells across their corners, so that none looks like a loose tile.
    fn beams(&self, canvas: &mut Canvas, pos: Pos) {
        let (colors, square) = (self.colors_at(pos), self.square(pos));
        let is_stone = |it| self.material(it) == Material::Landmark;
        let corners = [-1, 1].map(|x| pos + Pos::new(x, 1));
        for other in corners.into_iter().filter(|&it| is_stone(pos) && is_stone(it)) {
            let (from, to) = (square.center(), self.camera.project(other));
            canvas.line(from, to, 0.62 * square.w, palette::blend(colors.landmark, BLACK, 0.45));
            let lift = Vec2::Y * FRONT * square.h / 2.0;
            canvas.line(from - lift, to - lift, 0.5 * square.w, colors.landmark);
        }
    }

    /// A top with a lit rim. Where the ground lies below it, it also has a front and a shadow.
    fn wall(&self, canvas: &mut Canvas, pos: Pos) {
        let (&colors, square) = (self.colors_at(pos), self.square(pos));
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

    fn spot(&self, pos: Pos) -> Spot<'_> {
        Spot {
            pos,
            scenery: self.scenery(pos),
            colors: self.colors_at(pos),
            square: self.square(pos),
            lands: self.lands,
        }
    }

    fn square(&self, pos: Pos) -> Rect {
        centred(self.camera.project(pos), Vec2::splat(self.camera.cell))
    }

    fn scenery(&self, pos: Pos) -> Scenery {
        self.area.index(pos).map_or(Scenery::Heath, |index| self.sceneries[index])
    }

    fn colors_at(&self, pos: Pos) -> &LandColors {
        &self.colors[self.scenery(pos) as usize]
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
}
