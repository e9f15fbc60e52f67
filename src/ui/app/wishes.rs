//! What the game asks of the system around it, and tells it.

use super::App;

#[derive(Debug, PartialEq, Eq)]
pub enum Wish {
    /// Put this room code on the clipboard.
    Copy(String),
    /// Answer with [`App::receive_text`].
    Paste,
    /// For a device with no keys: a field's name and text. Answer with `App::receive_answer`.
    Ask(&'static str, String),
    /// A file's name and contents.
    Download(String, Vec<u8>),
    /// Answer with `App::receive_save`.
    PickSave,
}

impl App {
    /// Where the player is, for a browser's tab.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn whereabouts(&self) -> String {
        let game = self.play.as_ref().map(|play| &play.game);
        let room = game.and_then(|it| it.attempt()).map(|it| it.room().title.clone());
        let standing =
            game.and_then(|it| it.adventure()).map(|it| format!("{} rooms", it.rooms_summary()));
        let place = match self.arcade.versus {
            _ if self.is_at_home() => standing,
            Some(_) => Some("Versus".into()),
            _ if self.arcade.is_on_screen() => Some("Classic 2048".into()),
            _ if self.is_editing => Some("Room editor".into()),
            _ => room.or(standing),
        };
        place.map_or("Powerwalk".into(), |place| format!("{place} · Powerwalk"))
    }
}
