//! Two questions for the X server that miniquad does not ask.

use std::ffi::{c_int, c_long, c_uchar, c_ulong, c_void};

use libloading::Library;

type Connection = *mut c_void;

/// Of the raw motion that the mouse reports over any window at all.
const GENERIC_EVENT: c_int = 35;
/// The key where an American keyboard has W.
const W_PLACE: c_uchar = 25;

pub struct Display {
    connection: Connection,
    pending: unsafe extern "C" fn(Connection) -> c_int,
    take_event: unsafe extern "C" fn(Connection, c_int, *mut [c_long; 24]) -> c_int,
    symbol: unsafe extern "C" fn(Connection, c_uchar, c_int, c_int) -> c_ulong,
    _x11: Library,
}

impl Display {
    /// The window's own connection. `None` if it does not draw through GLX.
    pub fn current() -> Option<Display> {
        // SAFETY: the types are those of the headers, and miniquad has both libraries loaded.
        unsafe {
            let (gl, x11) = (Library::new("libGL.so.1").ok()?, Library::new("libX11.so.6").ok()?);
            let connection =
                gl.get::<unsafe extern "C" fn() -> Connection>("glXGetCurrentDisplay").ok()?();
            Some(Display {
                connection: Some(connection).filter(|it| !it.is_null())?,
                pending: *x11.get("XPending").ok()?,
                take_event: *x11.get("XCheckTypedEvent").ok()?,
                symbol: *x11.get("XkbKeycodeToKeysym").ok()?,
                _x11: x11,
            })
        }
    }

    pub fn has_events(&self) -> bool {
        // SAFETY: on the window's thread, between its own uses of the connection. An event is 24 longs.
        unsafe {
            while (self.take_event)(self.connection, GENERIC_EVENT, &mut [0; 24]) != 0 {}
            (self.pending)(self.connection) > 0
        }
    }

    pub fn is_azerty(&self) -> bool {
        // SAFETY: as above.
        unsafe { (self.symbol)(self.connection, W_PLACE, 0, 0) == c_ulong::from(b'z') }
    }
}
