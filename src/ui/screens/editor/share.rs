//! Puts a room's code on the clipboard.

use crate::room::Room;
use crate::ui::platform::IS_BROWSER;
use crate::ui::stack::{Context, HostRequest};

/// Returns what to tell the player.
pub fn share(room: &Room, cx: &mut Context) -> String {
    match room.to_sound_code() {
        Ok(code) => cx.host_requests.push(HostRequest::Copy(code)),
        Err(why) => return format!("It cannot be shared: {why}."),
    }
    let copied = if IS_BROWSER { "A link to it" } else { "Its code" };
    let warning = if room.solution.is_some() { "" } else { " It has no known solution." };
    format!("{copied} is on the clipboard.{warning}")
}
