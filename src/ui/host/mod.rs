//! Opens the window on a desktop or in a browser, and connects the game to that system.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

#[cfg(target_arch = "wasm32")]
pub use browser::run;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::open;
