//! The window's frames.

use std::error::Error;

use macroquad::miniquad::conf::Icon;
use macroquad::miniquad::date::now;
use macroquad::miniquad::window::{dpi_scale, screen_size};
use macroquad::prelude::*;

use super::gfx::{Canvas, Gpu};
use super::host::Host;
use super::meter::Meter;
use super::{App, art};
use crate::save::saved_unless;
use crate::sound::Sound;

pub type Outcome = Result<(), Box<dyn Error>>;

/// A longer gap is a suspended machine, not time played.
const LONGEST_FRAME: f32 = 1.0;

pub fn config() -> macroquad::conf::Conf {
    macroquad::conf::Conf {
        miniquad_conf: Conf {
            window_title: "Powerwalk".into(),
            window_width: 1280,
            window_height: 720,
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

pub async fn frames(mut app: App) -> Outcome {
    prevent_quit();
    let (mut sound, mixer) = Sound::new();
    let (mut host, mut canvas, mut meter) = (Host::new(mixer), Canvas::new(), Meter::default());
    let mut gpu = Gpu::new().map_err(|error| format!("cannot set up drawing: {error}"))?;
    let (mut last, mut is_full_screen) = (now(), false);
    let mut lap =
        || ((now() - std::mem::replace(&mut last, now())) as f32).clamp(0.0, LONGEST_FRAME);
    loop {
        let (start, screen) = (now(), app.screen_of(screen_size().into(), dpi_scale()));
        app.frame(host.inbox.drain(), screen, lap());
        host.serve(&mut app);
        if is_quit_requested() {
            app.quit();
        }
        // The last frame stays on screen, and saves go on.
        while app.is_resting() && !app.has_quit() && host.doze() {
            app.frame([].into_iter(), screen, lap());
        }
        if app.has_quit() {
            return Ok(saved_unless(app.save_failure())?);
        }
        sound.set(app.ambience());
        app.take_sounds().for_each(|effect| sound.play(effect));
        if app.settings.get().full_screen != is_full_screen {
            is_full_screen ^= true;
            set_fullscreen(is_full_screen);
        }
        app.draw(&mut canvas);
        if app.settings.get().frame_meter {
            meter.draw(&mut canvas);
        }
        gpu.show(&canvas);
        if !app.is_resting() {
            meter.note(now() - start, canvas.draw_calls());
        }
        #[cfg(target_arch = "wasm32")]
        host.work(&app, start);
        next_frame().await;
    }
}

fn icon<const BYTES: usize>(side: u32) -> [u8; BYTES] {
    let picture = art::icon(side);
    std::array::from_fn(|index| picture.data()[index])
}
