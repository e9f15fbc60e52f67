//! What the frames need from the system, and that differs from one to the next.

mod desktop;
#[cfg(target_os = "linux")]
mod x11;

pub use desktop::{Host, open};
