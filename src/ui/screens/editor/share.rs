//! Puts a room's code on the clipboard.

use crate::room::Room;
use crate::ui::host::HostRequest;
use crate::ui::stack::Context;

/// The top screen gets `News::Copied` once it is there. An error is for the player to read.
pub fn share(room: &Room, cx: &mut Context) -> Result<(), String> {
    let code = room.to_sound_code().map_err(|why| format!("It cannot be shared: {why}."))?;
    let copied = if cx.host.shares_links() { "A link to it" } else { "Its code" };
    let warning = if room.solution.is_some() { "" } else { " It has no known solution." };
    cx.copy(HostRequest::CopyRoom(code), format!("{copied} is on the clipboard.{warning}"));
    Ok(())
}
