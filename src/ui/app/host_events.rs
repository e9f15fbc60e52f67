//! What the game does with each thing that its host tells it.

use super::App;
use crate::classic::ai::Network;
use crate::room::Room;
use crate::save::{self, Settings};
use crate::ui::host::{HostEvent, HostRequest};
use crate::ui::input::Device;
use crate::ui::stack::{News, Transition};

impl App {
    pub fn take_host_requests(&mut self) -> Vec<HostRequest> {
        std::mem::take(&mut self.cx.host.requests)
    }

    pub fn hear(&mut self, event: HostEvent) {
        self.cx.wake();
        match event {
            HostEvent::Copied => {
                if let Some(confirmation) = self.cx.copy_confirmation.take() {
                    self.tell_top(News::Copied(confirmation));
                }
            }
            HostEvent::Pasted(text) => self.tell_top(News::Pasted(text)),
            HostEvent::Failed(why) => self.host_failure = Some(why),
            HostEvent::Answer(text) => self.tell_top(News::Answer(text)),
            HostEvent::PickedSave(bytes) => {
                self.apply(Transition::HomeWith(match save::import(&bytes, self.cx.catalogue) {
                    Ok(import) => News::Import(Box::new(import)),
                    Err(fault) => News::Notice(say!("host-not-imported", cause = fault.message())),
                }))
            }
            HostEvent::PickedPack(bytes) => self.tell_top(News::PackFile(bytes)),
            HostEvent::FetchedNetwork(file) => Network::receive_file(file),
            HostEvent::Link(code) => {
                self.apply(Transition::HomeWith(match Room::from_code(&code) {
                    Ok(room) => News::OpenLink(Box::new(room)),
                    Err(why) => News::Notice(say!("host-bad-link", cause = why.to_string())),
                }))
            }
            HostEvent::ExportWanted => {
                _ = self.stack.first_mut().receive(News::Export, &mut self.cx)
            }
            HostEvent::Hidden => _ = self.flush(),
            HostEvent::TouchOnly => self.cx.set_device(Device::Touch),
            HostEvent::LeftFullScreen => self.cx.change_settings(|it| it.full_screen = false),
            HostEvent::Resized(size) => self.note_window_size(size),
        }
    }

    /// A single room may be open beside the game itself, which then has the settings file.
    fn note_window_size(&mut self, size: [u16; 2]) {
        let is_sound = size.iter().all(|side| Settings::WINDOW_SIDES.contains(side));
        if is_sound && self.has_home() && !self.settings().full_screen {
            self.cx.settings.change(|settings| settings.window_size = Some(size));
        }
    }

    fn tell_top(&mut self, news: News) {
        let transition = self.stack.top_mut().receive(news, &mut self.cx);
        self.apply(transition);
    }
}
