//! The window's frames.

use std::error::Error;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::conf::Icon;
use macroquad::miniquad::date::now;
use macroquad::miniquad::window::{dpi_scale, screen_size};
use macroquad::prelude::*;

use super::app::App;
use super::art;
use super::gfx::{Canvas, Gpu};
use super::host::{HostEvent, HostRequest};
use super::input::Inbox;
use super::meter::Meter;
use crate::save::saved_unless;
use crate::sound::{Mixer, Sound};

pub type Outcome = Result<(), Box<dyn Error>>;

/// A longer gap is a suspended machine, not time played.
const LONGEST_FRAME: f32 = 1.0;

/// The host's end of its connection to the game. Each frame calls the methods in this order.
pub trait Host {
    fn new(mixer: Mixer) -> Self;

    fn inbox(&mut self) -> &mut Inbox;

    fn next_event(&mut self) -> Option<HostEvent>;

    /// Returns the answer, if that is known at once.
    fn carry_out(&mut self, request: HostRequest) -> Option<HostEvent>;

    /// Keeps such things as the title and the input method in step with the game.
    fn follow(&mut self, app: &App);

    /// Sleeps for a moment, if the system allows it. Returns whether no input can have come.
    fn sleep_while_idle(&self) -> bool {
        false
    }

    /// Is called at the end of a frame that began at `start`.
    fn after_frame(&self, app: &App, start: f64);
}

pub fn config(app: &App) -> macroquad::conf::Conf {
    let [window_width, window_height] =
        app.settings().window_size.unwrap_or([1280, 720]).map(i32::from);
    macroquad::conf::Conf {
        miniquad_conf: Conf {
            window_title: say!("host-game-name"),
            window_width,
            window_height,
            high_dpi: true,
            icon: Some(Icon { small: icon(16), medium: icon(32), big: icon(64) }),
            ..Conf::default()
        },
        // macroquad wants room to spare beyond a full call.
        draw_call_vertex_capacity: Canvas::QUADS_PER_CALL * 4 + 1,
        draw_call_index_capacity: Canvas::QUADS_PER_CALL * 6 + 1,
        ..macroquad::conf::Conf::default()
    }
}

pub async fn frames<H: Host>(mut app: App) -> Outcome {
    prevent_quit();
    simulate_mouse_with_touch(false);
    let subscriber = register_input_subscriber();
    let (mut sound, mixer) = Sound::new();
    let (mut host, mut canvas, mut meter) = (H::new(mixer), Canvas::new(), Meter::default());
    let mut gpu =
        Gpu::new().map_err(|error| message!("host-no-drawing", cause = error.to_string()))?;
    let (mut last, mut is_full_screen) = (now(), false);
    let mut lap =
        || ((now() - std::mem::replace(&mut last, now())) as f32).clamp(0.0, LONGEST_FRAME);
    loop {
        let (start, viewport) = (now(), app.viewport_for(screen_size().into(), dpi_scale()));
        repeat_all_miniquad_input(host.inbox(), subscriber);
        app.frame(host.inbox().drain(), viewport, lap());
        while let Some(event) = host.next_event() {
            app.hear(event);
        }
        for request in app.take_host_requests() {
            host.carry_out(request).into_iter().for_each(|answer| app.hear(answer));
        }
        host.follow(&app);
        if is_quit_requested() {
            app.quit();
        }
        // The last frame stays on screen, and saves go on.
        while app.is_resting() && !app.has_quit() && host.sleep_while_idle() {
            app.frame([].into_iter(), viewport, lap());
        }
        if app.has_quit() {
            return Ok(saved_unless(app.save_failure())?);
        }
        sound.set(app.ambience());
        app.take_sounds().for_each(|effect| sound.play(effect));
        if app.settings().full_screen != is_full_screen {
            is_full_screen ^= true;
            set_fullscreen(is_full_screen);
        }
        app.draw(&mut canvas);
        if app.settings().frame_meter {
            meter.draw(&mut canvas);
        }
        gpu.show(&canvas);
        if !app.is_resting() {
            meter.note(now() - start, canvas.draw_calls());
        }
        host.after_frame(&app, start);
        next_frame().await;
    }
}

fn icon<const BYTES: usize>(side: u32) -> [u8; BYTES] {
    let picture = art::icon(side);
    std::array::from_fn(|index| picture.data()[index])
}
