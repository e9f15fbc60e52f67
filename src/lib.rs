//! Powerwalk: a puzzle adventure in which you are one 2048 tile in an endless world of tiles.
//!
//! The library's whole public surface is [`run`]. Scripts use the command line, which is stable.
//! `docs/architecture.md` explains how the modules fit together.

mod classic;
mod cli;
#[cfg(test)]
mod fuzz;
mod game;
mod grid;
mod room;
mod rules;
mod save;
mod search;
mod session;
mod slices;
mod sound;
#[cfg(test)]
mod testing;
mod ui;
mod worker;
mod world;

pub use cli::run;
