//! Every screen. The home screen is at the bottom of the stack, and its menu opens the others.

mod adventure_summary;
mod classic;
mod daily;
mod editor;
mod home;
mod kept_aside;
mod listed_room;
mod packs;
mod play;
mod room_figure;
mod settings;
mod text_field;
mod unsaved;
mod versus;

pub use home::HomeScreen;
pub use packs::PackScreen;
#[cfg(any(test, feature = "unstable-internals"))]
pub use play::{Game, Phase, Play, Playback};
pub use play::{PlayScreen, explore};
pub use unsaved::{Unsaved, UnsavedScreen};

/// What the tests look into.
#[cfg(test)]
pub mod inner {
    pub use super::adventure_summary::progress;
    pub use super::classic::{ClassicScreen, Outcome as ClassicOutcome, Page as ClassicPage};
    pub use super::daily::DailyScreen;
    pub use super::editor::Editor;
    pub use super::play::Page as PlayPage;
    pub use super::settings::{Page as SettingsPage, SettingsScreen};
    pub use super::versus::{Page as VersusPage, VersusScreen};
}
