//! On Windows the program has no console of its own, so that none opens beside the game.

use std::ptr::null_mut;

use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};
use windows_sys::w;

/// Prints to the console that started the program, if one did. A pipe or a file stays as it is.
pub fn attach() {
    // SAFETY: it takes no pointer, and may fail.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Shows an error that would otherwise be printed to nowhere.
pub fn show_if_unseen(message: &str) {
    let text: Vec<_> = message.encode_utf16().chain([0]).collect();
    // SAFETY: both texts end in a zero, and outlive the call.
    unsafe {
        if GetStdHandle(STD_ERROR_HANDLE).is_null() {
            MessageBoxW(null_mut(), text.as_ptr(), w!("Powerwalk"), MB_ICONERROR);
        }
    }
}
