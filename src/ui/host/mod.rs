//! What the frames need from the system, and that differs from one to the next.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_os = "linux")]
mod x11;

#[cfg(target_arch = "wasm32")]
pub use browser::{Host, run};
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{Host, open};
