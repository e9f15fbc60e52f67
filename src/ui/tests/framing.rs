//! What the camera shows, and what the panels leave in view.

use macroquad::math::Rect;

use super::*;
use crate::game::Bot;
use crate::ui::gfx::centred;
use crate::ui::input::Device;

impl App {
    /// Draws and waits until the camera has come to rest. Returns the last frame.
    fn at_rest_in(&mut self, viewport: Viewport) -> Canvas {
        let mut canvas = Canvas::new();
        for seconds in [0.0, 0.6, 0.6, 0.6, 0.6] {
            self.frame([].into_iter(), viewport, seconds);
            self.draw(&mut canvas);
        }
        canvas
    }

    /// Whether the cell is on screen, and under no panel.
    fn has_in_view(&self, canvas: &Canvas, pos: Pos) -> bool {
        let (view, cell) = (canvas.viewport.rect(), self.square_of(pos));
        view.combine_with(cell) == view && canvas.is_free(cell)
    }

    /// The middle of the cell, which is what its piece fills.
    fn square_of(&self, pos: Pos) -> Rect {
        let play = self.playing();
        centred(play.camera().project(pos), Vec2::splat(0.8 * play.camera().cell))
    }

    fn cell_side(&self) -> f32 {
        self.playing().camera().cell
    }
}

/// It stands on this flag, and is past its first move.
fn standing_on(flag: Pos) -> App {
    let mut adventure = walked(continent(1), "r r r");
    adventure.reveal_landmarks(&[flag]);
    adventure.apply(&Command::Travel(flag)).unwrap();
    in_adventure(adventure)
}

#[test]
fn every_zone_and_every_hunt_is_all_in_view_and_clear_of_the_panels() {
    let terrain = continent(1).terrain().clone();
    let lands = &terrain.continent().unwrap().lands;
    let zones = lands.iter().flat_map(|it| &it.zones).map(|it| (it.savepoint.pos, it.area));
    let hunts = lands.iter().filter(|it| it.is_hunt()).map(|it| (it.entrance, it.drawing.area));
    let puzzles: Vec<_> = zones.chain(hunts).collect();
    let mut adventure = continent(1);
    adventure.reveal_landmarks(&Vec::from_iter(puzzles.iter().map(|it| it.0)));
    let mut app = in_adventure(adventure);
    for (flag, area) in puzzles {
        assert!(app.playing_mut().command(&Command::Travel(flag)));
        for (viewport, device) in
            [(Viewport::default(), Device::Keyboard), (phone(), Device::Touch)]
        {
            app.cx.set_device(device);
            let canvas = app.at_rest_in(viewport);
            let hidden = area.cells().find(|&pos| !app.has_in_view(&canvas, pos));
            assert_eq!(hidden, None, "from {flag:?} in {viewport:?}");
            assert!(app.cell_side() >= 22.0, "from {flag:?} in {viewport:?}");
        }
    }
}

#[test]
fn no_panel_hides_the_player_or_any_part_of_a_room_or_a_place() {
    for (start, viewport) in
        [(continent(2), Viewport::default()), (continent(3), phone()), (journey(2), phone())]
    {
        let (mut app, mut bot, mut puzzles) = (in_adventure(start), Bot::new(false), 0);
        for turn in 0..900 {
            app.wait_for_hostiles();
            let command = bot.next_command(&app.adventure()).unwrap();
            app.playing_mut().command(&command);
            if turn % 9 > 0 {
                continue;
            }
            let canvas = app.at_rest_in(viewport);
            let play = app.playing();
            let shown = play.phase.shown(&play.game);
            let open = shown
                .puzzle()
                .into_iter()
                .flat_map(|(room, _)| room.start.floors(|it| !it.is_solid()));
            let cells = open
                .map(|pos| shown.placement().pos_to_world(pos))
                .chain([shown.playfield.player_pos()]);
            for pos in cells {
                assert!(app.has_in_view(&canvas, pos), "{pos:?} at turn {turn} in {viewport:?}");
            }
            puzzles += usize::from(shown.puzzle().is_some());
        }
        assert!(puzzles > 20, "{puzzles}");
    }
}

#[test]
fn the_camera_pulls_back_at_a_gate_and_a_beacon_unless_motion_is_reduced() {
    let terrain = continent(1).terrain().clone();
    let meadow = &terrain.continent().unwrap().lands[0];
    let viewpoints = [meadow.gates().next().unwrap().pos, meadow.beacon.unwrap().0];
    for (flag, is_still) in viewpoints.into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let mut app = standing_on(flag);
        app.cx.change_settings(|settings| settings.reduced_motion = is_still);
        let canvas = app.at_rest_in(Viewport::default());
        assert_eq!(app.cell_side() < 27.0, !is_still);
        assert!(app.has_in_view(&canvas, flag));
        assert!(
            is_still || app.has_in_view(&canvas, meadow.landmark.as_ref().unwrap().area.middle())
        );
    }
}

#[test]
fn on_the_map_no_card_or_label_covers_another_or_the_player() {
    let starts = [(continent(4), 70), (journey(1), 30), (open_country(1), 34)];
    for (mut adventure, wins) in starts {
        play_until(&mut adventure, |it| it.progress().rooms_won() >= wins && it.puzzle().is_none());
        let mut app = in_adventure(adventure);
        app.tap(&[M, Minus, Minus, Minus]);
        for viewport in [Viewport::default(), phone()].repeat(5) {
            let Canvas { panels, .. } = app.at_rest_in(viewport);
            let player = centred(viewport.size / 2.0, Vec2::splat(24.0));
            for (index, panel) in panels.iter().enumerate() {
                assert!(
                    !panel.overlaps(&player)
                        && panels[..index].iter().all(|it| !it.overlaps(panel))
                );
            }
            assert!(panels.len() >= 2);
            if viewport == phone() {
                app.tap(&[Equal]);
            }
        }
    }
}
