//! The command line.

mod args;
mod autoplay;
mod classic;
#[cfg(windows)]
mod console;
mod explore;
mod generate;
mod lands;
mod map;
mod opening;
mod output_file;
mod parse;
mod play_moves;
mod rooms;
mod share;
mod solve;
mod status;
mod train;
mod transfer;
mod verify;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

use crate::content::Catalogue;
use crate::game::Adventure;
use crate::grid::Area;
use crate::save::{Slot, Store, Watcher, land_folder, load_land, load_pack, load_room};
use crate::search::Budget;
use crate::slices::Finish;
use crate::solver::{Solver, route, solve};
use crate::ui::App;
use crate::ui::hosts::desktop;
use crate::world::WorldId;
use args::{Args, Subcommand};

/// Bad input: it is printed, and the exit code is 2.
type Failure = Box<dyn std::error::Error>;

/// The answer to a valid request.
struct Report {
    text: String,
    json: serde_json::Value,
    /// Why the answer is no, which makes the exit code 1.
    objections: Vec<String>,
}

/// Runs Powerwalk with the process's arguments, and returns its exit code.
pub fn run() -> ExitCode {
    // Past a limit on file size, a write should fail and be reported, and not end the program.
    #[cfg(unix)]
    // SAFETY: ignoring a signal installs no handler.
    unsafe {
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
    }
    #[cfg(windows)]
    console::attach();
    let args = Args::parse();
    let as_json = args.json;
    match execute(args).and_then(|report| report.map_or(Ok(0), |it| print(&it, as_json))) {
        Ok(code) => ExitCode::from(code),
        Err(failure) => {
            complain(&failure.to_string());
            #[cfg(windows)]
            console::show_if_unseen(&failure.to_string());
            ExitCode::from(2)
        }
    }
}

fn execute(args: Args) -> Result<Option<Report>, Failure> {
    let Args { seed, world, data_dir, slot, command, json } = args;
    let slot = slot.map(Slot);
    let misplaced = seed.map(|_| "--seed").or(world.map(|_| "--world"));
    if let Some(flag) = misplaced.filter(|_| command.is_some()) {
        return Err(
            format!("{flag} before a command has no meaning; put it after the command").into()
        );
    }
    let report = match command {
        None => {
            let world = world.unwrap_or_default();
            return desktop::open(|| {
                Ok(App::at_home(Store::new(data_dir)?, seed, slot)?.starting_in(world))
            })
            .map(|()| None);
        }
        Some(Subcommand::Play { room: path }) => {
            if land_folder(&path).is_some() {
                let (watch, land) = (Watcher::new(&path), load_land(&path)?);
                return desktop::open(|| {
                    Ok(App::in_land(Store::new(data_dir)?, land).watching(watch))
                })
                .map(|()| None);
            }
            if let Some(pack) = load_pack(&path)? {
                return desktop::open(|| Ok(App::in_pack(Store::new(data_dir)?, pack)))
                    .map(|()| None);
            }
            let (watch, room) = (Watcher::new(&path), load_room(&path)?);
            return desktop::open(|| Ok(App::in_room(Store::new(data_dir)?, room).watching(watch)))
                .map(|()| None);
        }
        Some(Subcommand::Run { room, moves }) => play_moves::run(&room, &moves)?,
        Some(Subcommand::Solve { room, algorithm, any, max_states, memory }) => {
            let solver = if any { Solver::Any } else { algorithm };
            solve::run(&room, max_states, |room, budget| {
                solve(room, solver, Budget { bytes: memory.bytes(), ..budget }).finish()
            })?
        }
        Some(Subcommand::Route { room, algorithm, max_states }) => {
            solve::run(&room, max_states, |room, budget| route(room, algorithm, budget))?
        }
        Some(Subcommand::Verify { paths, memory }) => verify::run(&paths, memory.bytes())?,
        Some(Subcommand::Map { land: Some(land), png, .. }) => {
            map::of_land(&load_land(&land)?, png.as_deref())?
        }
        Some(Subcommand::Map { seed, world, at, size: (width, height), png, .. }) => {
            let world = WorldId { seed: seed.unwrap_or_default(), version: world };
            let untouched = Adventure::new(world, Catalogue::built_in());
            map::run(&untouched, Area::new(at, width, height), png.as_deref())?
        }
        Some(Subcommand::Generate { seed, difficulty }) => generate::run(seed, difficulty),
        Some(Subcommand::Lands { seed }) => lands::run(seed),
        Some(Subcommand::Rooms) => rooms::run(),
        Some(Subcommand::Autoplay(options)) => autoplay::run(&options, data_dir, slot)?,
        Some(Subcommand::Explore(options)) => return explore::run(&options, data_dir, slot, json),
        Some(Subcommand::Classic(options)) => classic::run(&options)?,
        Some(Subcommand::Train(options)) => train::run(&options)?,
        Some(Subcommand::Share { room }) => share::share(&room)?,
        Some(Subcommand::Pack { folder }) => share::pack(&folder)?,
        Some(Subcommand::Import { code }) => share::import(&code.concat())?,
        Some(Subcommand::ExportSave { file }) => {
            transfer::export(&Store::new(data_dir)?, slot, &file)?
        }
        Some(Subcommand::ImportSave { file, replace }) => {
            transfer::import(&Store::new(data_dir)?, slot, &file, replace)?
        }
        Some(Subcommand::Status) => status::run(&Store::new(data_dir)?, slot)?,
    };
    Ok(Some(report))
}

/// The slot that was asked for, or else the one that the game would continue.
fn chosen_slot(store: &Store, slot: Option<Slot>) -> Slot {
    slot.unwrap_or_else(|| {
        let loaded = store.load_settings();
        let (settings, mistakes) =
            loaded.unwrap_or_else(|fault| (Default::default(), vec![fault.message()]));
        mistakes.iter().for_each(|mistake| complain(&format!("settings.toml: {mistake}")));
        store.usual_slot(Slot(settings.slot))
    })
}

fn print(report: &Report, as_json: bool) -> Result<u8, Failure> {
    let text = if as_json { &report.json.to_string() } else { &report.text };
    let written = if text.is_empty() {
        Ok(())
    } else {
        writeln!(std::io::stdout(), "{}", text.replace(|c: char| c.is_control() && c != '\n', " "))
    };
    // A reader such as `head` may stop early, which is no fault.
    if let Err(error) = written
        && error.kind() != std::io::ErrorKind::BrokenPipe
    {
        return Err(format!("cannot write the output: {error}").into());
    }
    report.objections.iter().for_each(|objection| complain(objection));
    Ok(u8::from(!report.objections.is_empty()))
}

fn complain(message: &str) {
    _ = writeln!(std::io::stderr(), "powerwalk: {}", message.replace(char::is_control, " "));
}

fn hex(hash: u64) -> String {
    format!("{hash:016x}")
}
