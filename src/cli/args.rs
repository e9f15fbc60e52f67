//! Commands and flags. Their doc comments are the `--help` text.

use std::path::PathBuf;

use clap::Parser;

use super::parse::{one_of, seed, whole, world};
use crate::grid::Pos;
use crate::search::{MEGABYTE, USUAL_BYTES};
use crate::solver::{Router, Solver};
use crate::world::WorldVersion;

const SOLVERS: [(&str, Solver); 3] =
    [("bfs", Solver::Bfs), ("astar", Solver::ParallelAStar), ("idastar", Solver::IdaStar)];
const ROUTERS: [(&str, Router); 4] = [
    ("bfs", Router::Bfs),
    ("astar", Router::AStar),
    ("idastar", Router::IdaStar),
    ("jps", Router::Jps),
];
pub const DEFAULT_STATES: u64 = 20_000_000;

const PROGRAM_BYTES: usize = 16 * MEGABYTE;
const LONGEST_MAP_SIDE: i32 = 2048;
const FARTHEST_MAP: i32 = 2_000_000_000;

/// You are one 2048 tile in an endless world of tiles. With no command, this opens the game.
#[derive(Parser)]
#[command(version, after_help = "Exit codes: 0 success, 1 the answer is no, 2 bad input.")]
pub struct Args {
    /// The seed for a new adventure [default: random]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = seed)]
    pub seed: Option<u64>,

    /// The world of a new adventure [default: journey]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = world())]
    pub world: Option<WorldVersion>,

    /// Keep saves in this folder, not the platform's usual one
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,

    /// Which of the three adventures [default: the one played last]
    #[arg(long, global = true, value_name = "N", value_parser = whole(1_u8, 3))]
    pub slot: Option<u8>,

    /// Print one JSON object, for scripts
    #[arg(long, global = true)]
    pub json: bool,

    #[command(subcommand)]
    pub command: Option<Subcommand>,
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Open a room, a pack or a land in a window. A room or a land reloads when its files change
    Play {
        /// A room file, a pack, or a land's folder
        room: PathBuf,
    },
    /// Play moves in a room and print where they lead
    Run {
        /// A room file
        room: PathBuf,
        /// u r d l slide; sr splits, jr shifts, pr pushes; z undoes, y redoes
        #[arg(long, value_name = "M")]
        moves: String,
    },
    /// Find a shortest solution of a room
    Solve {
        /// A room file
        room: PathBuf,
        /// Each finds a shortest solution
        #[arg(long, value_name = "NAME", default_value = "astar", ignore_case = true)]
        #[arg(value_parser = one_of(SOLVERS))]
        algorithm: Solver,
        /// Stop at the first solution found, which need not be a shortest one
        #[arg(long, conflicts_with = "algorithm")]
        any: bool,
        /// Give up, with the result `unknown`, after expanding this many states
        #[arg(long, value_name = "N", default_value_t = DEFAULT_STATES, value_parser = whole(0, u64::MAX))]
        max_states: u64,
        #[command(flatten)]
        memory: MaxMemory,
    },
    /// Find a shortest walk to a portal over empty cells, moving nothing
    Route {
        /// A room file
        room: PathBuf,
        /// Each finds a shortest walk
        #[arg(long, value_name = "NAME", default_value = "jps", ignore_case = true)]
        #[arg(value_parser = one_of(ROUTERS))]
        algorithm: Router,
        /// For idastar: give up, with the result `unknown`, after expanding this many states
        #[arg(long, value_name = "N", default_value_t = DEFAULT_STATES, value_parser = whole(0, u64::MAX))]
        max_states: u64,
    },
    /// Check that rooms load, that their solutions are shortest, and that their lessons are needed
    Verify {
        /// Room files, folders of them, packs or lands [default: the built-in rooms and lands]
        #[arg(value_name = "PATH")]
        paths: Vec<PathBuf>,
        #[command(flatten)]
        memory: MaxMemory,
    },
    /// Print a new room file, with its solution
    Generate {
        /// The same seed and difficulty always give the same room
        #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = seed)]
        seed: u64,
        /// From 1 to 5
        #[arg(long, value_name = "D", default_value_t = 3, allow_negative_numbers = true)]
        #[arg(value_parser = whole(1_u8, 5))]
        difficulty: u8,
    },
    /// Let a bot play. It touches no save, unless --data-dir is given
    Autoplay(super::autoplay::Options),
    /// Play the adventure in words. It touches no save, unless --data-dir is given
    Explore(super::explore::Options),
    /// Show part of the untouched overworld
    Map {
        /// The world's seed
        #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = seed)]
        #[arg(required_unless_present = "land")]
        seed: Option<u64>,
        /// Show the whole of this land by itself, in place of a world
        #[arg(long, value_name = "FOLDER", conflicts_with_all = ["seed", "world", "at", "size"])]
        land: Option<PathBuf>,
        /// Which world
        #[arg(long, value_name = "NAME", default_value = "journey", ignore_case = true, value_parser = world())]
        world: WorldVersion,
        /// The top left cell; the player starts at 0,0
        #[arg(long, value_name = "X,Y", allow_hyphen_values = true, value_parser = position)]
        #[arg(default_value = "-15,-10")]
        at: Pos,
        /// Cells across and down
        #[arg(long, value_name = "WxH", default_value = "31x21", value_parser = size)]
        size: (i32, i32),
        /// Also draw the map in this PNG file
        #[arg(long, value_name = "FILE")]
        png: Option<PathBuf>,
    },
    /// List the Journey's lands, with their portals, places and zones
    Lands {
        /// The world's seed
        #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = seed)]
        seed: u64,
    },
    /// List the built-in rooms and places
    Rooms,
    /// Play moves of classic 2048, or let its AI play
    Classic(super::classic::Options),
    /// Train the network of the 2048 AI by self-play. It needs 1 GB of memory
    Train(super::train::Options),
    /// Describe the saved adventure, changing nothing
    Status,
    /// Print a one-line code for a room
    Share {
        /// A room file
        room: PathBuf,
    },
    /// Print a pack as one file
    Pack {
        /// A folder with a pack.toml
        folder: PathBuf,
    },
    /// Print the room file for a code
    Import {
        /// A code or a link, in one piece or several; - reads it from standard input
        #[arg(required = true)]
        code: Vec<String>,
    },
    /// Write the adventure to one file, for a browser or another machine
    ExportSave {
        /// A file that does not exist yet
        file: PathBuf,
    },
    /// Put an exported adventure in the first empty slot, or in --slot
    ImportSave {
        /// A file from export-save, or from the browser
        file: PathBuf,
        /// Use the slot even if it holds an adventure, which is then kept aside
        #[arg(long)]
        replace: bool,
    },
}

#[derive(clap::Args)]
pub struct MaxMemory {
    /// Give up before using more than this many megabytes
    #[arg(long, value_name = "MB", default_value_t = (USUAL_BYTES / MEGABYTE) as u32, allow_negative_numbers = true)]
    #[arg(value_parser = whole(1, u32::MAX))]
    max_memory: u32,
}

impl MaxMemory {
    /// What is left for searches, beside the program itself.
    pub fn bytes(&self) -> usize {
        let all = (self.max_memory as usize).saturating_mul(MEGABYTE);
        all - PROGRAM_BYTES.min(all / 2)
    }
}

fn position(text: &str) -> Result<Pos, String> {
    pair(text, &[','], -FARTHEST_MAP..=FARTHEST_MAP)
        .map(|(x, y)| Pos::new(x, y))
        .ok_or_else(|| format!("give two whole numbers within ±{FARTHEST_MAP}, such as -20,10"))
}

fn size(text: &str) -> Result<(i32, i32), String> {
    pair(text, &['x', 'X', '×'], 1..=LONGEST_MAP_SIDE).ok_or_else(|| {
        format!("give a width and height from 1 to {LONGEST_MAP_SIDE}, such as 40x20")
    })
}

fn pair(text: &str, between: &[char], range: std::ops::RangeInclusive<i32>) -> Option<(i32, i32)> {
    let number = |text: &str| text.trim().parse().ok().filter(|number| range.contains(number));
    let (first, second) = text.split_once(between)?;
    number(first).zip(number(second))
}
