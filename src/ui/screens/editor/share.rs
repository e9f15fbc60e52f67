//! Puts a room's code on the clipboard.

use crate::room::Room;
use crate::ui::host::HostRequest;
use crate::ui::stack::Context;
use crate::words::sentences;

/// The top screen gets `News::Copied` once it is there. An error is for the player to read.
pub fn share(room: &Room, cx: &mut Context) -> Result<(), String> {
    let code = room.to_sound_code().map_err(|cause| message!("menu-not-shared", cause))?;
    let copied = if cx.host.shares_links() {
        say!("editor-link-copied")
    } else {
        say!("editor-code-copied")
    };
    let warning = room.solution.is_none().then(|| say!("editor-copied-unsolved"));
    cx.copy(HostRequest::CopyRoom(code), sentences([copied].into_iter().chain(warning)));
    Ok(())
}
