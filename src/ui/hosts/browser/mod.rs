//! The browser. `web/src` is the other half of this.

mod page;
mod storage;

use std::cell::RefCell;
use std::collections::HashMap;
use std::process::ExitCode;
use std::sync::Arc;

use crossbeam_channel::{Sender, unbounded};
use macroquad::miniquad::date::now;

use crate::room::Room;
use crate::save::Store;
use crate::sound::Mixer;
use crate::ui::app::App;
use crate::ui::host::{HostEvent, HostRequest, System};
use crate::ui::input::gamepad::{Pad, PadEvent};
use crate::ui::input::{Button, Inbox, physical_keys};
use crate::ui::window::{Host, config, frames};
use crate::worker::executor;

/// Jobs run in slices until a frame has taken this many seconds.
const FRAME_BUDGET: f64 = 0.009;
/// Jobs get this many seconds even after a slow frame, so that they always advance.
const LEAST_WORK: f64 = 0.003;
/// As in `web/src/speaker.js`.
const SAMPLES: usize = 1024;

thread_local! {
    static SPEAKER: RefCell<(Option<Mixer>, [f32; SAMPLES])> = const { RefCell::new((None, [0.0; SAMPLES])) };
}

/// Starts the game in the page that loaded it.
pub fn run() -> ExitCode {
    executor::go_inline();
    let store = Store::on(Arc::new(storage::Storage));
    let link = page::ask_text("link", "");
    let seed = page::ask_text("seed", "").and_then(|it| it.parse().ok());
    let app = match (App::at_home(store.clone(), seed, None), link) {
        (Ok(mut app), link) => {
            link.into_iter().for_each(|code| app.hear(HostEvent::Link(code)));
            Ok(app)
        }
        // Another tab has the saves, but a room needs none.
        (Err(_), Some(code)) => Room::from_code(&code)
            .map(|room| App::in_room(store, room))
            .map_err(|why| say!("host-bad-link", cause = why.to_string())),
        (Err(_), None) => Err(say!("host-other-tab")),
    };
    match app {
        Ok(app) => macroquad::Window::from_config(config(&app), async {
            std::panic::set_hook(Box::new(|panic| {
                page::tell("halt", &say!("host-stopped", cause = panic.to_string()))
            }));
            if let Err(why) = frames::<Browser>(app).await {
                page::tell("halt", &why.to_string());
            }
        }),
        Err(why) => page::tell("halt", &why),
    }
    ExitCode::SUCCESS
}

/// gl.js compares this with the version in `web/src/main.js`.
#[unsafe(no_mangle)]
extern "C" fn powerwalk_crate_version() -> u32 {
    1
}

/// The next samples. They stay where they are until the next call.
#[unsafe(no_mangle)]
extern "C" fn powerwalk_samples() -> *const f32 {
    SPEAKER.with_borrow_mut(|(mixer, samples)| {
        if let Some(mixer) = mixer {
            samples.fill_with(|| mixer.sample());
        }
        samples.as_ptr()
    })
}

struct Browser {
    inbox: Inbox,
    pads: HashMap<u8, Pad>,
    pad_events: Sender<PadEvent>,
    title: String,
    is_typing: bool,
}

impl Host for Browser {
    fn new(mixer: Mixer) -> Browser {
        SPEAKER.with_borrow_mut(|speaker| speaker.0 = Some(mixer));
        let (pad_events, events) = unbounded();
        Browser {
            inbox: Inbox::new(System::Browser, events),
            pads: HashMap::new(),
            pad_events,
            title: String::new(),
            is_typing: false,
        }
    }

    /// The labels come first, as the keys that follow may be chords.
    fn inbox(&mut self) -> &mut Inbox {
        let labels: Vec<_> = page::ask_text("labels", "").unwrap_or_default().chars().collect();
        for &[american, label] in labels.as_chunks().0 {
            if let Some(key) = physical_keys().find(|it| it.american == american) {
                self.inbox.set_label(key.code, label);
            }
        }
        &mut self.inbox
    }

    fn next_event(&mut self) -> Option<HostEvent> {
        loop {
            let kind = page::ask_text("event", "")?;
            let bytes = page::ask("event body", "", 0.0, &[]).unwrap_or_default();
            let text = || String::from_utf8_lossy(&bytes).into();
            return Some(match kind.as_str() {
                "link" => HostEvent::Link(text()),
                "paste" => HostEvent::Pasted(text()),
                "answer" => HostEvent::Answer(text()),
                "save" => HostEvent::PickedSave(bytes),
                "pack" => HostEvent::PickedPack(bytes),
                "network" => HostEvent::FetchedNetwork(bytes),
                "copied" => HostEvent::Copied,
                "export" => HostEvent::ExportWanted,
                "hidden" => HostEvent::Hidden,
                "touch" => HostEvent::TouchOnly,
                "windowed" => HostEvent::LeftFullScreen,
                "pad" => {
                    self.read_pad(&bytes);
                    continue;
                }
                _ => continue,
            });
        }
    }

    fn carry_out(&mut self, request: HostRequest) -> Option<HostEvent> {
        match request {
            HostRequest::CopyRoom(code) => page::tell("copy", &code),
            HostRequest::CopyText(text) => page::tell("copy text", &text),
            HostRequest::Paste => page::tell("paste", ""),
            HostRequest::Ask(name, text) => _ = page::ask("prompt", &name, 0.0, text.as_bytes()),
            HostRequest::Download(name, bytes) => _ = page::ask("download", &name, 0.0, &bytes),
            HostRequest::PickSave => page::tell("pick", "save"),
            HostRequest::PickPack => page::tell("pick", "pack"),
            HostRequest::FetchNetwork => page::tell("fetch network", ""),
        }
        None
    }

    fn follow(&mut self, app: &App) {
        if std::mem::replace(&mut self.is_typing, app.is_typing()) != self.is_typing {
            page::tell("typing", if self.is_typing { "yes" } else { "" });
        }
        if std::mem::replace(&mut self.title, app.title()) != self.title {
            page::tell("title", &self.title);
        }
    }

    /// A page may not sleep, so it is told instead when it need not ask for frames.
    fn after_frame(&self, app: &App, start: f64) {
        let end = (start + FRAME_BUDGET).max(now() + LEAST_WORK);
        let has_work = executor::work_while(|| now() < end);
        if app.is_resting() && !has_work && !self.inbox.has_pad_events() {
            page::tell("rest", "");
        }
    }
}

impl Browser {
    fn read_pad(&mut self, state: &[u8]) {
        let &[index, x, y, ref buttons @ ..] = state else { return };
        let pad = self.pads.entry(index).or_insert_with(|| Pad::new(self.pad_events.clone()));
        for (button, &state) in Button::ALL.into_iter().zip(buttons) {
            pad.set(button, state > 0);
        }
        for (axis, lean) in [x, y].into_iter().enumerate() {
            pad.lean(axis, f32::from(lean) / 127.0 - 1.0);
        }
    }
}
