//! The hosts, of which a build has one. Each opens the window, and fills in `window::Host`.

#[cfg(target_arch = "wasm32")]
#[deny(dead_code, unused_imports, reason = "no other build looks at this code")]
pub mod browser;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
