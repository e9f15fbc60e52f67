//! What the host takes from the game and hands to it, besides input.

use super::App;
use crate::ui::stack::{HostRequest, News};
use crate::{room::Room, save, ui::stack::Transition};

impl App {
    pub fn take_host_requests(&mut self) -> Vec<HostRequest> {
        std::mem::take(&mut self.cx.host_requests)
    }

    /// Takes the clipboard's text.
    pub fn receive_text(&mut self, text: &str) {
        self.send_to_top(News::Pasted(text.into()));
    }

    /// Is told that the last request to copy has worked.
    pub fn note_copied(&mut self) {
        if let Some(confirmation) = self.cx.copy_confirmation.take() {
            self.send_to_top(News::Copied(confirmation));
        }
    }

    pub fn is_typing(&self) -> bool {
        self.stack.top().is_typing()
    }

    pub fn report_failure(&mut self, why: String) {
        self.host_failure = Some(why);
    }

    /// A single room may be open beside the game itself, which then has the settings file.
    pub fn note_window_size(&mut self, size: [u16; 2]) {
        let is_sound = size.iter().all(|side| crate::save::Settings::WINDOW_SIDES.contains(side));
        if is_sound && self.has_home() && !self.settings().full_screen {
            self.cx.settings.change(|settings| settings.window_size = Some(size));
        }
    }

    fn send_to_top(&mut self, message: News) {
        self.cx.wake();
        let transition = self.stack.top_mut().receive(message, &mut self.cx);
        self.apply(transition);
    }
}

impl App {
    /// Takes the text that [`HostRequest::Ask`] asked for.
    pub fn receive_answer(&mut self, text: &str) {
        self.send_to_top(News::Answer(text.into()));
    }

    /// Takes the file that [`HostRequest::PickSave`] asked for.
    pub fn receive_save(&mut self, bytes: &[u8]) {
        self.apply(Transition::HomeWith(match save::import(bytes, self.cx.catalogue) {
            Ok(import) => News::Import(Box::new(import)),
            Err(fault) => News::Notice(format!("That file cannot be imported: {fault}.")),
        }));
    }

    /// Takes the file that [`HostRequest::PickPack`] asked for.
    pub fn receive_pack(&mut self, bytes: &[u8]) {
        self.send_to_top(News::PackFile(bytes.into()));
    }

    /// The game goes on where it is.
    pub fn export_adventure(&mut self) {
        if let Some(home) = self.stack.iter_mut().next() {
            _ = home.receive(News::Export, &mut self.cx);
        }
    }

    pub fn open_link(&mut self, code: &str) {
        self.apply(Transition::HomeWith(match Room::from_code(code) {
            Ok(room) => News::OpenLink(Box::new(room)),
            Err(why) => News::Notice(format!("The link cannot be opened: {why}.")),
        }));
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut save::Settings)) {
        self.cx.change_settings(change);
    }
}
