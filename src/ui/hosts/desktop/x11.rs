//! What the X server knows and miniquad does not pass on: waiting events, and the places, labels
//! and composed text of keys.

use std::collections::VecDeque;
use std::ffi::{CString, c_int, c_long, c_uchar, c_uint, c_ulong, c_void};
use std::rc::Rc;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use libloading::Library;
use macroquad::miniquad::KeyCode;
use xkbcommon_dl::xkb_compose_status::*;
use xkbcommon_dl::{
    XkbCommon, XkbCommonCompose, xkb_compose_compile_flags, xkb_compose_feed_result,
    xkb_compose_state, xkb_compose_state_flags, xkb_context_flags, xkbcommon_compose_option,
    xkbcommon_option,
};

use super::native::Native;
use crate::ui::input::{Inbox, NativeKey, physical_keys};

type Connection = *mut c_void;
/// Xlib's function that turns an event from the wire into its structure.
type Decoder = unsafe extern "C" fn(Connection, *mut c_void, *const u8) -> c_int;

const KEY_PRESS: c_int = 2;
const KEY_RELEASE: c_int = 3;
/// Of the raw motion that the mouse reports over any window at all.
const GENERIC_EVENT: c_int = 35;
/// X11's number for a key is its scan code plus this.
const FIRST_KEY: u32 = 8;

static USUAL_DECODER: OnceLock<Decoder> = OnceLock::new();
/// The key events that miniquad has yet to report: each one's key, and its modifiers and layout.
static KEY_EVENTS: Mutex<VecDeque<(c_uchar, u16)>> = Mutex::new(VecDeque::new());

pub struct Window(Option<Rc<Display>>);

struct Display {
    connection: Connection,
    pending: unsafe extern "C" fn(Connection) -> c_int,
    take_event: unsafe extern "C" fn(Connection, c_int, *mut [c_long; 24]) -> c_int,
    look_up: unsafe extern "C" fn(Connection, c_uchar, c_uint, *mut c_uint, *mut c_ulong) -> c_int,
    set_decoder: unsafe extern "C" fn(Connection, c_int, Decoder) -> Decoder,
    xkb: &'static XkbCommon,
    /// `None` if the system has no table of dead keys.
    composer: Option<(&'static XkbCommonCompose, *mut xkb_compose_state)>,
    _x11: Library,
}

impl Native for Window {
    fn new(inbox: &mut Inbox) -> Window {
        let Some(display) = Display::current().map(Rc::new) else { return Window(None) };
        display.listen_to_keys();
        display.labels(0).into_iter().for_each(|(code, label)| inbox.set_label(code, label));
        let keys = display.clone();
        inbox.native_keys =
            Some(Box::new(move |is_down| keys.next_key(is_down).unwrap_or_default()));
        Window(Some(display))
    }

    fn has_events(&self) -> Option<bool> {
        let display = self.0.as_ref()?;
        display.drop_events(GENERIC_EVENT);
        // SAFETY: on the window's thread, between its own uses of the connection.
        Some(unsafe { (display.pending)(display.connection) } > 0)
    }
}

impl Display {
    /// The window's own connection. `None` if it does not draw through GLX.
    fn current() -> Option<Display> {
        // SAFETY: the types are those of the headers, and miniquad has both libraries loaded.
        unsafe {
            let (gl, x11) = (Library::new("libGL.so.1").ok()?, Library::new("libX11.so.6").ok()?);
            let connection =
                gl.get::<unsafe extern "C" fn() -> Connection>("glXGetCurrentDisplay").ok()?();
            Some(Display {
                connection: Some(connection).filter(|it| !it.is_null())?,
                pending: *x11.get("XPending").ok()?,
                take_event: *x11.get("XCheckTypedEvent").ok()?,
                look_up: *x11.get("XkbLookupKeySym").ok()?,
                set_decoder: *x11.get("XESetWireToEvent").ok()?,
                xkb: xkbcommon_option()?,
                composer: composer(),
                _x11: x11,
            })
        }
    }

    /// From now on, [`KEY_EVENTS`] gets one entry for each key event that miniquad will report.
    fn listen_to_keys(&self) {
        for kind in [KEY_PRESS, KEY_RELEASE] {
            // SAFETY: the decoder has Xlib's signature. One function decodes both kinds.
            _ = USUAL_DECODER.set(unsafe { (self.set_decoder)(self.connection, kind, note_key) });
        }
        [KEY_PRESS, KEY_RELEASE].into_iter().for_each(|kind| self.drop_events(kind));
        key_events().clear();
    }

    fn drop_events(&self, kind: c_int) {
        // SAFETY: on the window's thread, between its own uses of the connection. An event is 24 longs.
        while unsafe { (self.take_event)(self.connection, kind, &mut [0; 24]) } != 0 {}
    }

    fn next_key(&self, is_down: bool) -> Option<NativeKey> {
        const LAYOUT_BITS: u16 = 0x6000;
        let (key, state) = key_events().pop_front()?;
        let code =
            physical_keys().find(|it| it.scan_code + FIRST_KEY == u32::from(key)).map(|it| it.code);
        if !is_down {
            return Some(NativeKey { code, ..NativeKey::default() });
        }
        let text = self.text_of(self.symbol(key, state)).unwrap_or_default();
        Some(NativeKey { code, text, labels: self.labels(state & LAYOUT_BITS) })
    }

    fn labels(&self, state: u16) -> Vec<(KeyCode, char)> {
        let typed = |scan_code| self.letter(self.symbol((scan_code + FIRST_KEY) as c_uchar, state));
        physical_keys().map(|it| (it.code, typed(it.scan_code).unwrap_or(it.american))).collect()
    }

    fn symbol(&self, key: c_uchar, state: u16) -> u32 {
        let mut symbol = 0;
        // SAFETY: as in `drop_events`. It writes only to the two numbers.
        unsafe { (self.look_up)(self.connection, key, state.into(), &mut 0, &mut symbol) };
        symbol as u32
    }

    fn letter(&self, symbol: u32) -> Option<char> {
        // SAFETY: it takes any number.
        char::from_u32(unsafe { (self.xkb.xkb_keysym_to_utf32)(symbol) }).filter(|&it| it != '\0')
    }

    /// `None` in the middle of a dead key's or the compose key's sequence.
    fn text_of(&self, symbol: u32) -> Option<String> {
        let plain = self.letter(symbol).map(String::from);
        let Some((compose, state)) = self.composer else { return plain };
        let mut text = [0u8; 64];
        // SAFETY: the state is never freed, and the text is given with its length.
        unsafe {
            let fed = (compose.xkb_compose_state_feed)(state, symbol);
            let take_text = &compose.xkb_compose_state_get_utf8;
            match (compose.xkb_compose_state_get_status)(state) {
                _ if fed == xkb_compose_feed_result::XKB_COMPOSE_FEED_IGNORED => return None,
                XKB_COMPOSE_COMPOSING => return None,
                XKB_COMPOSE_NOTHING | XKB_COMPOSE_CANCELLED => return plain,
                XKB_COMPOSE_COMPOSED => take_text(state, text.as_mut_ptr().cast(), text.len()),
            };
        }
        Some(String::from_utf8_lossy(&text).trim_end_matches('\0').into())
    }
}

fn composer() -> Option<(&'static XkbCommonCompose, *mut xkb_compose_state)> {
    let (xkb, compose) = (xkbcommon_option()?, xkbcommon_compose_option()?);
    // The table of the plain C locale has Latin-1 alone.
    let names = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().filter_map(|it| std::env::var(it).ok());
    let locale = names.chain(["en_US.UTF-8".into()]).find(|it| it.contains('_'))?;
    let locale = CString::new(locale).ok()?;
    // SAFETY: each pointer is checked before it is used. They last as long as the program.
    unsafe {
        let context = (xkb.xkb_context_new)(xkb_context_flags::XKB_CONTEXT_NO_FLAGS).as_mut()?;
        let flags = xkb_compose_compile_flags::XKB_COMPOSE_COMPILE_NO_FLAGS;
        let table = (compose.xkb_compose_table_new_from_locale)(context, locale.as_ptr(), flags);
        let flags = xkb_compose_state_flags::XKB_COMPOSE_STATE_NO_FLAGS;
        Some((compose, (compose.xkb_compose_state_new)(table.as_mut()?, flags).as_mut()?))
    }
}

fn key_events() -> MutexGuard<'static, VecDeque<(c_uchar, u16)>> {
    KEY_EVENTS.lock().unwrap_or_else(PoisonError::into_inner)
}

unsafe extern "C" fn note_key(
    connection: Connection,
    event: *mut c_void,
    wire: *const u8,
) -> c_int {
    // SAFETY: on the wire, an event is 32 bytes, with its key at 1 and its state at 28.
    unsafe {
        key_events().push_back((*wire.add(1), wire.add(28).cast::<u16>().read_unaligned()));
        USUAL_DECODER.get().map_or(0, |decode| decode(connection, event, wire))
    }
}
