//! Powerwalk: a puzzle adventure in which you are one 2048 tile in an endless world of tiles.
//!
//! The library's whole public surface is [`run`]. Scripts use the command line, which is stable.
//! `docs/architecture.md` explains how the modules fit together.

// A browser has no command line, so much is unused there. The desktop's build finds dead code.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

#[macro_use]
mod words;

mod classic;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod content;
mod draft;
#[cfg(test)]
mod fuzz;
mod game;
mod generator;
mod grid;
mod hunt;
#[cfg(feature = "unstable-internals")]
#[doc(hidden)]
pub mod internals;
mod room;
mod rules;
mod save;
mod search;
mod session;
mod slices;
mod solver;
mod sound;
#[cfg(any(test, feature = "unstable-internals"))]
mod testing;
mod ui;
mod worker;
mod world;

#[cfg(not(target_arch = "wasm32"))]
pub use cli::run;
#[cfg(target_arch = "wasm32")]
pub use ui::hosts::browser::run;
