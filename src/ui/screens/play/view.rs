//! The camera on the board, and what is drawn to help the player find the way.

use macroquad::math::Vec2;

use super::effects::Effects;
use super::framing::{self, Framing, Insets, LAWN_CELL, OVERWORLD_CELL, Subject};
use super::game::Game;
use super::glide::Glide;
use super::phase::Shown;
use super::portals::{PortalMark, PortalState};
use crate::game::Adventure;
use crate::grid::{Floor, Pos};
use crate::hunt::Plan;
use crate::rules::chase::Intent;
use crate::ui::art::{Pin, Sprite, palette};
use crate::ui::gfx::{Canvas, Viewport};
use crate::ui::stack::Context;
use crate::ui::view::dots::{self, SMALLEST_SPRITE};
use crate::ui::view::pins;
use crate::ui::view::{
    Camera, Lands, Minimap, Numbered, Region, Scene, Spotlight, centre_of, ease_out, land_of,
    widgets,
};
use crate::words::Message;

const ZOOM_STEP: f32 = 1.2;
/// A room that is seen whole with smaller cells than this comes closer at the next move.
const LEAST_PLAYABLE_CELL: f32 = 22.0;
/// Seconds over which a new view opens out.
const OPENING: f32 = 0.45;
/// Seconds for which the player must stand at a viewpoint, and the share of its usual speed at which
/// the camera then pulls back.
const VIEWPOINT_PAUSE: f32 = 0.5;
const VISTA_PACE: f32 = 0.22;
/// How dark the world is round a place, where it holds still, and round a zone or a hunt.
const OUTSIDE_A_PLACE: f32 = 0.62;
const OUTSIDE_A_ZONE: f32 = 0.47;
/// In cells. A larger zone is a landmark's.
const SMALL_ZONE: usize = 100;

pub struct View {
    pub camera: Camera,
    pub insets: Insets,
    pub spotlight: Spotlight,
    numbered: Numbered,
    pub minimap: Minimap,
    pub region: Region,
    /// Where the compass points.
    pub compass: Option<Pos>,
    /// Steps in from the default zoom: in the overworld, and in rooms.
    zoom: [i32; 2],
    /// All of the room is in view, however small that makes it.
    is_whole: bool,
    /// The room would not fit in the view, were it not made to.
    is_large: bool,
    /// The hash of the room or place in view, and what its hostiles would do next.
    room_plan: (u64, Plan),
    /// Seconds since the view cut to another board.
    since_cut: f32,
    /// The player's cell, and the seconds that it has stood there.
    standing: (Pos, f32),
    /// That which the camera was last aimed for.
    viewport: Viewport,
}

impl View {
    pub fn new(game: &Game) -> View {
        View {
            // It may be drawn once before it is aimed.
            camera: Camera::at(Default::default(), OVERWORLD_CELL),
            insets: Insets::default(),
            spotlight: Spotlight::default(),
            numbered: Numbered::ALL,
            minimap: Minimap::default(),
            region: Region::default(),
            compass: game.adventure().and_then(Adventure::compass),
            zoom: [0; 2],
            is_whole: true,
            is_large: false,
            room_plan: Default::default(),
            since_cut: 0.0,
            standing: (Pos::ORIGIN, 0.0),
            viewport: Viewport::default(),
        }
    }

    pub fn zoom_by(&mut self, steps: i32, shown: Shown) {
        let zoom = &mut self.zoom[usize::from(shown.room.is_some())];
        *zoom = (*zoom + steps).clamp(-5, 4);
        self.is_whole = false;
    }

    /// What the map key would do in this room, if anything.
    pub fn other_view(&self) -> Option<Message> {
        let (close, whole) = (message!("prompt-close-up"), message!("prompt-whole-room"));
        self.is_large.then_some(if self.is_whole { close } else { whole })
    }

    pub fn toggle_whole_room(&mut self) {
        self.is_whole ^= true;
    }

    pub fn note_move(&mut self) {
        self.is_whole &= self.camera.cell >= LEAST_PLAYABLE_CELL && self.zoom[1] <= 0;
    }

    pub fn zoom_factor(&self, shown: Shown) -> f32 {
        ZOOM_STEP.powi(self.zoom[usize::from(shown.room.is_some())])
    }

    /// Makes the camera jump to its next place, and the view open out from there.
    pub fn cut(&mut self) {
        (self.since_cut, self.is_whole, self.spotlight) = (0.0, true, Spotlight::default());
    }

    /// `offset` is how far from its cell the player is drawn.
    pub fn follow(&mut self, game: &Game, shown: Shown, offset: Vec2, seconds: f32, cx: &Context) {
        let pos = shown.playfield.player_pos();
        self.standing = (pos, if self.standing.0 == pos { self.standing.1 + seconds } else { 0.0 });
        let (player, zoom) = (centre_of(pos) + offset.as_dvec2(), self.zoom_factor(shown));
        let (stage, is_still) = (self.insets.stage(cx.viewport), cx.animation().is_motion_reduced);
        let is_looking = !is_still && self.standing.1 >= VIEWPOINT_PAUSE;
        let (Framing { centre, cell }, pace) = if let Some((room, _)) = shown.room {
            let subject = Subject::room(room);
            let (close, whole) = (subject.framed(stage, player, zoom), subject.whole(stage));
            self.is_large = whole.cell < close.cell;
            (if self.is_whole && self.is_large { whole } else { close }, 1.0)
        } else if let Some(puzzle) = Subject::in_the_open(game, shown, is_still) {
            (puzzle.framed(stage, player, zoom), 1.0)
        } else if let Some(vista) = game.adventure().filter(|_| is_looking).and_then(Subject::vista)
        {
            (vista.framed(stage, player, zoom), VISTA_PACE)
        } else {
            let is_on_lawn = game.adventure().is_some_and(|it| it.overworld().land().is_some());
            let is_close = is_on_lawn && !is_still && !cx.viewport.is_narrow();
            (
                Framing {
                    centre: player,
                    cell: zoom * if is_close { LAWN_CELL } else { OVERWORLD_CELL },
                },
                1.0,
            )
        };
        if self.since_cut == 0.0 {
            let cell = cell * if is_still { 1.0 } else { 0.9 };
            self.camera = Camera { centre, anchor: stage.center(), cell };
        }
        if std::mem::replace(&mut self.viewport, cx.viewport) != cx.viewport {
            self.camera.anchor = stage.center();
        }
        self.camera.shift_anchor(stage.center(), seconds);
        match pace < 1.0 {
            true => self.camera.glide(centre, cell, pace * seconds),
            false => self.camera.follow(centre, cell, seconds),
        }
        self.light_puzzle(game, shown, seconds);
        let is_in_land = game.adventure().is_some_and(|it| it.terrain().land_at(pos).is_some());
        let numbered = Numbered::round(pos, is_in_land, self.camera.cell);
        match is_still || self.since_cut == 0.0 {
            true => self.numbered = numbered,
            false => self.numbered.spread_towards(numbered, seconds),
        }
        self.since_cut += seconds.max(f32::EPSILON);
    }

    fn light_puzzle(&mut self, game: &Game, shown: Shown, seconds: f32) {
        let Some(area) = framing::puzzle_in_the_open(game, shown) else {
            return self.spotlight.fade_to(0.0, seconds);
        };
        // A small zone is lit by its own outline, as others may lie in the corners of its area.
        let zone = game
            .adventure()
            .and_then(Adventure::zone)
            .filter(|it| it.area.size() <= SMALL_ZONE && it.area == area);
        // Whoever zooms out of a zone wants to see what lies round it.
        let round_a_zone = OUTSIDE_A_ZONE * self.zoom_factor(shown).min(1.0).powi(2);
        let darkness = if shown.place.is_some() { OUTSIDE_A_PLACE } else { round_a_zone };
        self.spotlight.shine(area, |pos| zone.is_none_or(|it| it.holds(pos)), darkness, seconds);
    }

    /// Works out what a room's hostiles mean to do, once for each position.
    pub fn plan_room(&mut self, shown: Shown) {
        if let Some((room, state)) =
            shown.in_turns().filter(|_| shown.playfield.hash() != self.room_plan.0)
        {
            let placement = shown.placement();
            let placed = |Intent { from, mv }| Intent {
                from: placement.pos_to_world(from),
                mv: mv.kind.towards(placement.dir_to_world(mv.dir)),
            };
            let intents = state.intents(room).into_iter().map(placed).collect();
            self.room_plan = (shown.playfield.hash(), Plan { intents, watchers: Vec::new() });
        }
    }

    /// From 0 to 1: how near the nearest hostile is that has noticed the player.
    pub fn tension(&self, game: &Game, shown: Shown) -> f32 {
        let plan = self.plan(game, shown);
        let alert = plan.intents.iter().map(|intent| &intent.from).chain(&plan.watchers);
        let nearest = alert.map(|pos| pos.manhattan(shown.playfield.player_pos())).min();
        nearest.map_or(0.0, |cells| (1.2 - cells as f32 / 10.0).clamp(0.2, 1.0))
    }

    pub fn draw_board(
        &self,
        canvas: &mut Canvas,
        game: &Game,
        shown: Shown,
        effects: &Effects,
        glide: &Glide,
        portals: &[PortalMark],
    ) {
        let Shown { room, playfield, .. } = shown;
        if let Some((room, state)) = room.filter(|_| self.is_far()) {
            canvas.clear(canvas.look.land(land_of(room).scenery).wall);
            dots::draw(canvas, &self.camera, &state.board, land_of(room).scenery);
            let player = self.camera.project(playfield.player_pos());
            return Pin::Player.draw(canvas, player, pins::LARGE);
        }
        // The shut portal's sprite is also the one with room for a number.
        let is_shut = room
            .is_some_and(|(room, state)| room.exit.value.is_some() || !state.exit_is_open(room));
        let outside = game.adventure().filter(|_| room.is_none());
        let portal_sprite = |pos| match portals.iter().find(|it| it.pos == pos).map(|it| it.state) {
            _ if is_shut => Sprite::ShutPortal,
            Some(PortalState::Solved) => Sprite::SolvedPortal,
            Some(PortalState::Shut) => Sprite::ShutPortal,
            Some(PortalState::Open) | None => Sprite::Floor(Floor::Portal),
        };
        let lands = outside.map(Lands::of).or(room.map(|(room, _)| Lands::of_room(room)));
        let lands = lands.unwrap_or(Lands::PLAIN);
        let scene = Scene {
            animator: Some(&effects.animator),
            drift: &|pos| glide.drift(playfield.player_pos(), pos),
            sparks: Some(&effects.sparks),
            swim: Some(&effects.swim),
            numbered: self.numbered,
            zone: shown.zone.map(|it| it.area()),
            face: effects.face,
            kin: effects.kin,
            kin_area: shown.kin_area(),
            is_lit: &|cell| shown.opens_to_player(cell),
            prey: playfield.player_value(),
            portal_sprite: &portal_sprite,
            ..Scene::still(playfield, &self.camera, &lands)
        };
        scene.draw(canvas);
    }

    /// Whether cells are too small for anything but their colours.
    pub fn is_far(&self) -> bool {
        self.camera.cell < SMALLEST_SPRITE
    }

    /// After a cut, draws a hole that widens from the player, as if seen from within the portal.
    pub fn draw_opening(&self, canvas: &mut Canvas, player: Pos) {
        let progress = self.since_cut / OPENING;
        match progress {
            1.0.. => {}
            _ if canvas.is_motion_reduced => canvas
                .fill(canvas.viewport.rect(), palette::WALL.with_alpha(1.0 - ease_out(progress))),
            _ => {
                let centre = self.camera.project(player);
                let radius =
                    0.8 * self.camera.cell + progress.powi(2) * canvas.viewport.size.length();
                widgets::iris(canvas, centre, radius, palette::PORTAL);
                widgets::iris(canvas, centre, radius * 1.15, palette::WALL);
            }
        }
    }

    pub fn plan<'a>(&'a self, game: &'a Game, shown: Shown) -> &'a Plan {
        game.session()
            .filter(|_| shown.in_turns().is_none())
            .map_or(&self.room_plan.1, |it| it.plan())
    }
}
