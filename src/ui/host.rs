//! All that the game knows of its host, which is a desktop or a browser: what it can do, what may
//! be asked of it, and what it may tell.
//!
//! A screen asks [`HostLink`] whether something is possible, and never which build this is. So a
//! test that changes [`HostLink::system`] gets a browser's screens on a desktop.

use chrono::{DateTime, NaiveDateTime};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum System {
    Linux,
    Windows,
    Mac,
    Browser,
}

impl System {
    /// The one that this build is for.
    pub const THIS: System = match () {
        () if cfg!(target_arch = "wasm32") => System::Browser,
        () if cfg!(windows) => System::Windows,
        () if cfg!(target_os = "macos") => System::Mac,
        () => System::Linux,
    };
}

/// The game's end of its connection to the host.
pub struct HostLink {
    pub system: System,
    /// The host carries these out after the frame's input.
    pub requests: Vec<HostRequest>,
}

impl HostLink {
    pub fn ask(&mut self, request: HostRequest) {
        self.requests.push(request);
    }

    /// A page cannot close its own tab.
    pub fn can_quit(&self) -> bool {
        self.system != System::Browser
    }

    /// Whether it offers downloads, and lets the player pick files. On a desktop, the player has the
    /// folder of saves and the command line instead.
    pub fn can_pass_files(&self) -> bool {
        self.system == System::Browser
    }

    /// Whether it copies a room as a link that opens the game, and not as a bare code.
    pub fn shares_links(&self) -> bool {
        self.system == System::Browser
    }

    /// Whether chords reach the game. A browser keeps those such as Ctrl+W for itself.
    pub fn has_chords(&self) -> bool {
        self.system != System::Browser
    }

    /// Whether Ctrl+V brings [`HostEvent::Pasted`] with no request.
    pub fn pastes_unasked(&self) -> bool {
        self.system == System::Browser
    }
}

/// What the game asks of its host. An answer, if there is one, comes as a [`HostEvent`].
#[derive(Debug, PartialEq, Eq)]
pub enum HostRequest {
    /// Put the room with this code on the clipboard.
    CopyRoom(String),
    CopyText(String),
    Paste,
    /// Prompt for a field with this name and text, as the device has no keys.
    Ask(String, String),
    /// Offer a file with this name and these bytes.
    Download(String, Vec<u8>),
    PickSave,
    PickPack,
    /// Fetch the file of the 2048 AI, unless the program holds it already.
    FetchNetwork,
}

/// What the host tells the game, besides input.
#[allow(dead_code, reason = "each host sends only some of these")]
pub enum HostEvent {
    /// The last request to copy has worked.
    Copied,
    Pasted(String),
    /// What to tell the player about a request that failed.
    Failed(String),
    /// What the player typed for [`HostRequest::Ask`].
    Answer(String),
    PickedSave(Vec<u8>),
    PickedPack(Vec<u8>),
    FetchedNetwork(Vec<u8>),
    /// The player has followed a link to the room with this code.
    Link(String),
    /// The player wants the adventure in play as a file, and goes on playing.
    ExportWanted,
    /// The game is out of sight, and may be closed without warning.
    Hidden,
    /// The device has a touch screen and no mouse.
    TouchOnly,
    LeftFullScreen,
    Resized([u16; 2]),
}

/// A seed that is short enough to read out to a friend.
pub fn random_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    // In a browser, the standard library's keys are the same at every start.
    RandomState::new().hash_one(macroquad::miniquad::date::now().to_bits()) % 1_000_000
}

/// In UTC, so that it is the same for everyone.
pub fn now() -> NaiveDateTime {
    let seconds = macroquad::miniquad::date::now() as i64;
    DateTime::from_timestamp(seconds, 0).unwrap_or_default().naive_utc()
}
