//! What macOS needs beyond miniquad.

use macroquad::miniquad::window::apple_view;
use objc2::msg_send;
use objc2::runtime::AnyObject;

use super::native::Native;
use crate::ui::input::Inbox;

pub struct Window;

impl Native for Window {
    fn new(inbox: &mut Inbox) -> Window {
        // miniquad reports a window that was only moved as one that lost the focus.
        inbox.has_focus = is_key_window;
        Window
    }
}

fn is_key_window() -> bool {
    // SAFETY: on the main thread, where miniquad's view is an NSView that outlives the frames.
    unsafe {
        let window: *mut AnyObject = msg_send![apple_view().cast::<AnyObject>(), window];
        !window.is_null() && msg_send![window, isKeyWindow]
    }
}
