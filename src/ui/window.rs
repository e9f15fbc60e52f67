//! Opens the window and runs the frames.

use std::cell::RefCell;
use std::error::Error;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;

use macroquad::prelude::*;

use super::App;
use super::gfx::{Canvas, Screen};
use super::input::Inbox;
use crate::worker::panic_message;

type Outcome = Result<(), Box<dyn Error>>;

/// Returns when the player quits. `start` is not called if there is plainly no display.
pub fn open(start: impl FnOnce() -> Result<App, Box<dyn Error>>) -> Outcome {
    let display = std::env::var("DISPLAY").unwrap_or_default();
    if cfg!(target_os = "linux") && display.is_empty() {
        return Err("cannot open a window: there is no display (DISPLAY is not set)".into());
    }
    let app = start()?;
    let outcome = Rc::new(RefCell::new(Ok(())));
    let result = outcome.clone();

    // miniquad panics when it cannot make a window, so until there is one a panic is an error.
    let usual_hook = Rc::new(RefCell::new(Some(panic::take_hook())));
    panic::set_hook(Box::new(|_| {}));
    let hook = usual_hook.clone();
    let game = async move {
        hook.take().into_iter().for_each(panic::set_hook);
        _ = result.replace(frames(app).await);
    };
    let ended =
        panic::catch_unwind(AssertUnwindSafe(|| macroquad::Window::from_config(config(), game)));
    match (ended, usual_hook.take()) {
        (Ok(()), _) => outcome.replace(Ok(())),
        (Err(panic), None) => panic::resume_unwind(panic),
        (Err(panic), Some(hook)) => {
            panic::set_hook(hook);
            let cause = panic_message(&*panic);
            Err(format!("cannot open an OpenGL window on the display {display:?}: {cause}").into())
        }
    }
}

fn config() -> macroquad::conf::Conf {
    macroquad::conf::Conf {
        miniquad_conf: Conf {
            window_title: "Powerwalk".into(),
            window_width: 1280,
            window_height: 720,
            high_dpi: true,
            ..Conf::default()
        },
        // macroquad wants room to spare beyond a full batch.
        draw_call_vertex_capacity: Canvas::QUADS_PER_BATCH * 4 + 1,
        draw_call_index_capacity: Canvas::QUADS_PER_BATCH * 6 + 1,
        ..macroquad::conf::Conf::default()
    }
}

async fn frames(mut app: App) -> Outcome {
    prevent_quit();
    let mut inbox = Inbox::subscribe();
    let mut canvas = Canvas::new().map_err(|error| format!("cannot set up drawing: {error}"))?;
    loop {
        let screen = Screen::of_pixels(macroquad::miniquad::window::screen_size().into());
        app.frame(inbox.drain(), screen, get_frame_time());
        if is_quit_requested() {
            app.quit();
        }
        if app.has_quit() {
            return Ok(app
                .save_failure()
                .map_or(Ok(()), |why| Err(format!("the game was not saved: {why}")))?);
        }
        canvas.begin(screen);
        app.draw(&mut canvas);
        canvas.flush();
        next_frame().await;
    }
}
