//! Linux, Windows and macOS.

#[cfg(target_os = "macos")]
mod macos;
mod native;
#[cfg_attr(target_os = "linux", path = "pads_evdev.rs")]
#[cfg_attr(not(target_os = "linux"), path = "pads_gilrs.rs")]
mod pads;
#[cfg_attr(target_os = "linux", path = "speaker_alsa.rs")]
#[cfg_attr(not(target_os = "linux"), path = "speaker_tinyaudio.rs")]
mod speaker;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use std::any::Any;
use std::cell::RefCell;
use std::error::Error;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::time::Duration;

use arboard::Clipboard;
use macroquad::miniquad::date::now;
use macroquad::miniquad::window::{dpi_scale, screen_size};

#[cfg(target_os = "macos")]
use self::macos::Window;
use self::native::Native;
#[cfg(windows)]
use self::windows::Window;
#[cfg(target_os = "linux")]
use self::x11::Window;
use crate::sound::Mixer;
use crate::ui::app::App;
use crate::ui::host::{HostEvent, HostRequest, System};
use crate::ui::input::Inbox;
use crate::ui::window::{Host, Outcome, config, frames};
use crate::worker::panic_message;

/// Above the rate of nearly any screen, so that it does not fight vsync.
const MOST_FRAMES_A_SECOND: f64 = 250.0;
const IDLE_FRAMES_A_SECOND: f64 = 30.0;

/// Returns when the player quits. `start` is not called if there is plainly no display.
pub fn open(start: impl FnOnce() -> Result<App, Box<dyn Error>>) -> Outcome {
    let display = std::env::var("DISPLAY").unwrap_or_default();
    if cfg!(target_os = "linux") && display.is_empty() {
        return Err(message!("host-no-display").into());
    }
    let app = start()?;
    let config = config(&app);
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
        panic::catch_unwind(AssertUnwindSafe(|| macroquad::Window::from_config(config, game)));
    match (ended, usual_hook.take()) {
        (Ok(()), _) => outcome.replace(Ok(())),
        (Err(panic), None) => panic::resume_unwind(panic),
        (Err(panic), Some(hook)) => {
            panic::set_hook(hook);
            let cause = panic_message(&*panic);
            Err(message!("host-no-window", display = format!("{display:?}"), cause).into())
        }
    }
}

struct Desktop {
    inbox: Inbox,
    window: Window,
    size: [u16; 2],
    /// On Linux, what was copied lasts only as long as this does.
    clipboard: Result<Clipboard, arboard::Error>,
    _speaker: Box<dyn Any>,
}

impl Host for Desktop {
    fn new(mixer: Mixer) -> Desktop {
        let (outbox, pad_events) = crossbeam_channel::unbounded();
        std::thread::spawn(|| pads::watch(outbox));
        let mut inbox = Inbox::new(System::THIS, pad_events);
        Desktop {
            window: Window::new(&mut inbox),
            inbox,
            size: window_size(),
            clipboard: Clipboard::new(),
            _speaker: Box::new(speaker::open(mixer)),
        }
    }

    fn inbox(&mut self) -> &mut Inbox {
        &mut self.inbox
    }

    fn next_event(&mut self) -> Option<HostEvent> {
        let before = std::mem::replace(&mut self.size, window_size());
        (before != self.size).then_some(HostEvent::Resized(self.size))
    }

    fn carry_out(&mut self, request: HostRequest) -> Option<HostEvent> {
        Some(match request {
            HostRequest::CopyRoom(text) | HostRequest::CopyText(text) => {
                match self.with_clipboard(|it| it.set_text(text)) {
                    Ok(()) => HostEvent::Copied,
                    Err(cause) => HostEvent::Failed(say!("host-not-copied", cause)),
                }
            }
            HostRequest::Paste => match self.with_clipboard(Clipboard::get_text) {
                Ok(text) => HostEvent::Pasted(text),
                Err(cause) => HostEvent::Failed(say!("host-not-pasted", cause)),
            },
            // A desktop has keys, folders and commands, and the program holds the network.
            HostRequest::Ask(..)
            | HostRequest::Download(..)
            | HostRequest::PickSave
            | HostRequest::PickPack
            | HostRequest::FetchNetwork => return None,
        })
    }

    fn follow(&mut self, app: &App) {
        self.window.update(&mut self.inbox, app);
    }

    fn sleep_while_idle(&self) -> bool {
        if self.window.has_events().is_some() {
            std::thread::sleep(Duration::from_millis(15));
            return !self.has_input();
        }
        // macOS tells of input only between frames, so a few a second go on.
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
    fn has_input(&self) -> bool {
        self.window.has_events() == Some(true) || self.inbox.has_pad_events()
    }

    fn with_clipboard<T>(
        &mut self,
        act: impl FnOnce(&mut Clipboard) -> Result<T, arboard::Error>,
    ) -> Result<T, String> {
        act(self.clipboard.as_mut().map_err(|it| it.to_string())?).map_err(|it| it.to_string())
    }
}

/// In the units in which a window is asked for: points on macOS, and pixels elsewhere.
fn window_size() -> [u16; 2] {
    let unit = if System::THIS == System::Mac { dpi_scale() } else { 1.0 };
    <[f32; 2]>::from(screen_size()).map(|side| (side / unit).round() as u16)
}
