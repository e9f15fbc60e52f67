//! `powerwalk autoplay`.

use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use serde_json::json;

use super::opening::WorldOptions;
use super::parse::{whole, world_name};
use super::{Failure, Report, hex};
use crate::game::{Adventure, Bot, Event};
use crate::save::{Autosave, Slot, saved_unless};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    world: WorldOptions,
    /// Stop once this many rooms are won; beyond the built-in ones, they are wild
    #[arg(long, value_name = "K", default_value_t = 48, allow_negative_numbers = true)]
    #[arg(value_parser = whole(0, usize::MAX))]
    rooms: usize,
    /// Play until every built-in room and place is won
    #[arg(long, conflicts_with = "rooms")]
    all: bool,
    /// Travel as if there were no hostiles until consumed, and then take care for that trip
    #[arg(long)]
    careless: bool,
}

pub fn run(
    options: &Options,
    data_dir: Option<PathBuf>,
    slot: Option<Slot>,
) -> Result<Report, Failure> {
    let (mut adventure, mut saving, _) = options.world.open(data_dir, slot)?;
    let is_done = |it: &Adventure| {
        if options.all { it.is_complete() } else { it.progress().rooms_won() >= options.rooms }
    };
    let (mut bot, mut last_tick) = (Bot::new(options.careless), Instant::now());
    // No wild room brings `--all` any nearer, and they never run out.
    bot.shuns_wild = options.all;
    let mut outcome = Ok(());
    while outcome.is_ok() && !is_done(&adventure) {
        outcome = bot.play_turn(&mut adventure).map(|events| {
            let seconds = std::mem::replace(&mut last_tick, Instant::now()).elapsed().as_secs_f32();
            if let Some(autosave) = &mut saving {
                save_turn(autosave, &mut adventure, &events, seconds);
            }
        });
    }
    if let Some(autosave) = &mut saving {
        autosave.flush(&mut adventure);
        saved_unless(autosave.writer.failure())?;
    }

    let progress = adventure.progress();
    let (won, moves, consumed) = (progress.rooms_won(), progress.moves, progress.stats.consumed);
    let (points, hash, ending) = (adventure.points(), hex(adventure.hash()), adventure.has_ended());
    let (places, summit) = (adventure.places_solved(), if ending { "won" } else { "not yet won" });
    let places_line = adventure
        .terrain()
        .sites()
        .first()
        .map_or(String::new(), |_| format!("places:    {places}\n"));
    let mut json = json!({
        "rooms_solved": won, "moves": moves, "points": points, "consumed": consumed, "hash": hash,
        "ending": ending, "places_solved": places, "push_limit": progress.push_limit,
        "world": world_name(adventure.world_id().version),
    });
    if options.all {
        json["travel_moves"] = bot.travel_moves.into();
    }
    Ok(Report {
        text: format!(
            "rooms won: {won}\n{places_line}summit:    {summit}\nmoves:     {moves}\npoints:    {points}\n\
             consumed:  {consumed}\nhash:      {hash}"
        ),
        json,
        objections: Vec::from_iter(outcome.err().map(|why| format!("the bot gave up: {why}"))),
    })
}

fn save_turn(autosave: &mut Autosave, adventure: &mut Adventure, events: &[Event], seconds: f32) {
    autosave.writer.note_change();
    autosave.update(adventure, seconds);
    // Making a wild room can take seconds, in which nothing else would be saved. So can planning the
    // trip that follows a win.
    let is_before_a_wait =
        |it: &Event| matches!(it, Event::AwaitingRoom | Event::Won(_) | Event::PlaceSolved(_));
    if events.iter().any(is_before_a_wait) {
        autosave.flush(adventure);
    }
    if events.iter().any(|event| matches!(event, Event::Won(_))) {
        let progress = adventure.progress();
        _ = writeln!(
            std::io::stderr(),
            "room {} won after {}",
            progress.rooms_won(),
            say!("moves", moves = progress.moves)
        );
    }
}
