//! Linux, Windows and macOS.

use std::any::Any;
use std::cell::RefCell;
use std::error::Error;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::time::Duration;

use macroquad::miniquad::date::now;
use macroquad::miniquad::window::{clipboard_get, clipboard_set};

use crate::sound::{Mixer, open_speaker};
use crate::ui::app::App;
use crate::ui::input::{Inbox, pads};
use crate::ui::stack::HostRequest;
use crate::ui::window::{Host, Outcome, config, frames};
use crate::worker::panic_message;

/// Above the rate of nearly any screen, so that it does not fight vsync.
const MOST_FRAMES_A_SECOND: f64 = 250.0;
const IDLE_FRAMES_A_SECOND: f64 = 30.0;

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
        if let Some(hook) = hook.take() {
            panic::set_hook(hook);
        }
        _ = result.replace(frames::<Desktop>(app).await);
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

struct Desktop {
    inbox: Inbox,
    _speaker: Box<dyn Any>,
    #[cfg(target_os = "linux")]
    display: Option<super::x11::Display>,
}

impl Host for Desktop {
    fn new(mixer: Mixer) -> Desktop {
        let (outbox, pad_events) = crossbeam_channel::unbounded();
        std::thread::spawn(|| pads::watch(outbox));
        #[cfg(target_os = "linux")]
        let display = super::x11::Display::current();
        #[cfg(target_os = "linux")]
        let is_azerty = display.as_ref().is_some_and(|it| it.is_azerty());
        #[cfg(not(target_os = "linux"))]
        let is_azerty = false;
        Desktop {
            inbox: Inbox::subscribe(pad_events, is_azerty),
            _speaker: Box::new(open_speaker(mixer)),
            #[cfg(target_os = "linux")]
            display,
        }
    }

    fn inbox(&mut self) -> &mut Inbox {
        &mut self.inbox
    }

    fn exchange(&mut self, app: &mut App) {
        for request in app.take_host_requests() {
            match request {
                HostRequest::Copy(text) | HostRequest::CopyText(text) => clipboard_set(&text),
                HostRequest::Paste => app.receive_text(&clipboard_get().unwrap_or_default()),
                // A desktop has keys, folders of packs, and commands to export and import saves.
                HostRequest::Ask(..)
                | HostRequest::Download(..)
                | HostRequest::PickSave
                | HostRequest::PickPack => {}
                // The program holds the file.
                HostRequest::FetchNetwork => {}
            }
        }
    }

    fn sleep_while_idle(&self) -> bool {
        #[cfg(target_os = "linux")]
        if self.display.is_some() {
            std::thread::sleep(Duration::from_millis(15));
            return !self.has_input();
        }
        // Other systems tell of input only between frames, so a few a second go on.
        if !self.has_input() {
            std::thread::sleep(Duration::from_millis(100));
        }
        false
    }

    /// Without vsync, nothing else would keep the frames from taking a whole core.
    fn after_frame(&self, app: &App, start: f64) {
        let is_within = |rate: f64| (0.0..1.0 / rate).contains(&(now() - start));
        while is_within(MOST_FRAMES_A_SECOND) {
            std::thread::sleep(Duration::from_millis(1));
        }
        while app.is_idle()
            && !app.is_resting()
            && is_within(IDLE_FRAMES_A_SECOND)
            && !self.has_input()
        {
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}

impl Desktop {
    /// Only Linux tells of keys between frames.
    fn has_input(&self) -> bool {
        #[cfg(target_os = "linux")]
        if self.display.as_ref().is_some_and(|it| it.has_events()) {
            return true;
        }
        self.inbox.has_pad_events()
    }
}
