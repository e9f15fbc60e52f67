//! `powerwalk train`.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use super::parse::{seed, whole};
use super::{Failure, Report};
use crate::classic::ai::training::Trainer;

const MOVES_BETWEEN_REPORTS: u64 = 10_000_000;

#[derive(clap::Args)]
pub struct Options {
    /// A file that does not exist yet. The game is built with assets/2048-network.bin
    file: PathBuf,
    /// How many moves to learn from
    #[arg(long, value_name = "N", default_value_t = 500_000_000, value_parser = whole(0, u64::MAX))]
    moves: u64,
    /// The same seed and moves give the same file
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true, value_parser = seed)]
    seed: u64,
}

pub fn run(Options { file: path, moves, seed }: &Options) -> Result<Report, Failure> {
    let unwritable = |error| format!("cannot write {}: {error}", path.display());
    // A bad path is better found now than after an hour's work.
    File::create_new(path).and_then(|_| std::fs::remove_file(path)).map_err(unwritable)?;
    let (mut trainer, mut lengths) = (Trainer::new(*seed), Vec::new());
    while trainer.moves < *moves {
        let reports = trainer.moves / MOVES_BETWEEN_REPORTS;
        lengths.push(trainer.practise());
        if trainer.moves / MOVES_BETWEEN_REPORTS > reports {
            let mean = lengths.iter().sum::<usize>() / lengths.len();
            _ = writeln!(std::io::stderr(), "after {} moves, a game lasts {mean}", trainer.moves);
            lengths.clear();
        }
    }
    let bytes = trainer.file();
    super::output_file::create(path, &bytes).map_err(unwritable)?;
    Ok(Report {
        text: format!("wrote {} bytes, after {} moves", bytes.len(), trainer.moves),
        json: json!({"bytes": bytes.len(), "moves": trainer.moves}),
        objections: Vec::new(),
    })
}
