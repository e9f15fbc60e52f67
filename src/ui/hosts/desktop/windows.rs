//! What Windows needs beyond miniquad.

use std::ptr::{null, null_mut};

use macroquad::miniquad::window::set_ime_enabled;
use windows_sys::Win32::Foundation::{HWND, RECT, WAIT_OBJECT_0};
use windows_sys::Win32::Graphics::Gdi::WindowFromDC;
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetAsyncKeyState, MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW, VK_LBUTTON, VK_RBUTTON,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GetWindowRect, MWMO_INPUTAVAILABLE, MsgWaitForMultipleObjectsEx, QS_ALLINPUT, SWP_NOZORDER,
    SetWindowPos,
};

use super::native::Native;
use crate::ui::app::App;
use crate::ui::input::{Inbox, physical_keys};

pub struct Window {
    handle: HWND,
    is_typing: bool,
    was_full_screen: bool,
    /// Where the window was before it filled the screen. miniquad does not put it back.
    frame: Option<RECT>,
}

impl Native for Window {
    fn new(_: &mut Inbox) -> Window {
        set_ime_enabled(false);
        // SAFETY: on the window's thread, whose OpenGL context is current.
        let handle = unsafe { WindowFromDC(wglGetCurrentDC()) };
        Window { handle, is_typing: false, was_full_screen: false, frame: None }
    }

    fn has_events(&self) -> Option<bool> {
        // SAFETY: it is given no handles, and does not wait.
        let found =
            unsafe { MsgWaitForMultipleObjectsEx(0, null(), 0, QS_ALLINPUT, MWMO_INPUTAVAILABLE) };
        Some(found == WAIT_OBJECT_0)
    }

    fn update(&mut self, inbox: &mut Inbox, app: &App) {
        if std::mem::replace(&mut self.is_typing, app.is_typing()) != self.is_typing {
            set_ime_enabled(self.is_typing);
        }
        for key in physical_keys() {
            inbox.set_label(key.code, label(key.scan_code).unwrap_or(key.american));
        }
        // SAFETY: it only reads a button's state.
        if [VK_LBUTTON, VK_RBUTTON].iter().all(|&it| unsafe { GetAsyncKeyState(it.into()) } >= 0) {
            inbox.release_buttons();
        }
        self.follow_full_screen(app.settings().full_screen);
    }
}

impl Window {
    /// miniquad switches after this frame, so the window is put back in the next.
    fn follow_full_screen(&mut self, is_on: bool) {
        let was_on = std::mem::replace(&mut self.was_full_screen, is_on);
        if is_on && self.frame.is_none() {
            // SAFETY: the handle is this thread's window.
            unsafe { GetWindowRect(self.handle, self.frame.insert(RECT::default())) };
        } else if let Some(RECT { left, top, right, bottom }) =
            self.frame.take_if(|_| !is_on && !was_on)
        {
            let (width, height) = (right - left, bottom - top);
            // SAFETY: as above.
            unsafe {
                SetWindowPos(self.handle, null_mut(), left, top, width, height, SWP_NOZORDER)
            };
        }
    }
}

fn label(scan_code: u32) -> Option<char> {
    // SAFETY: both calls take any number. The top bit marks a dead key.
    let typed =
        unsafe { MapVirtualKeyW(MapVirtualKeyW(scan_code, MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR) };
    char::from_u32(typed & 0xffff).filter(|&it| it != '\0')
}
