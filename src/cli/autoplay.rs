//! `powerwalk autoplay`.

use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use serde_json::json;

use super::{Failure, Report, hex};
use crate::content::Catalogue;
use crate::game::{Adventure, Bot, Command, Event, HostileClock};
use crate::grid::Playfield;
use crate::save::{Autosave, Slot, Store, saved_unless};
use crate::search::pack;
use crate::slices::Finish;
use crate::worker::Streamer;
use crate::world::{WorldId, WorldVersion};

/// How long the hostiles' clock runs for each move: a brisk player's pace, below a held key's.
const SECONDS_A_MOVE: f32 = 0.125;
/// Commands between one win and the next, beyond which the bot is going round in circles.
const MOST_COMMANDS: u32 = 20_000;

pub fn run(
    seed: Option<u64>,
    rooms: usize,
    data_dir: Option<PathBuf>,
    slot: Option<Slot>,
) -> Result<Report, Failure> {
    let (mut adventure, mut saving) = match data_dir {
        Some(folder) => {
            open(&Store::new(Some(folder))?, seed, slot).map(|(it, saving)| (it, Some(saving)))?
        }
        None => (new_adventure(seed), None),
    };
    let mut last_tick = Instant::now();
    let outcome = play(&mut adventure, rooms, |adventure, events| {
        let seconds = std::mem::replace(&mut last_tick, Instant::now()).elapsed().as_secs_f32();
        if let Some(autosave) = &mut saving {
            autosave.note_change();
            autosave.update(adventure, seconds);
            // Making a wild room takes seconds, in which nothing else would be saved.
            if events.contains(&Event::AwaitingRoom) {
                autosave.flush(adventure);
            }
            if events.iter().any(|event| matches!(event, Event::Won(_))) {
                let progress = &adventure.progress;
                _ = writeln!(
                    std::io::stderr(),
                    "room {} won after {} moves",
                    progress.rooms_won(),
                    progress.moves
                );
            }
        }
    });
    if let Some(autosave) = &mut saving {
        autosave.flush(&mut adventure);
        saved_unless(autosave.writer.failure())?;
    }

    let progress = &adventure.progress;
    let (won, moves, consumed) = (progress.rooms_won(), progress.moves, progress.stats.consumed);
    let (points, hash, ending) = (adventure.points(), hex(adventure.hash()), adventure.has_ended());
    let summit = if ending { "won" } else { "not yet won" };
    Ok(Report {
        text: format!(
            "rooms won: {won}\nsummit:    {summit}\nmoves:     {moves}\npoints:    {points}\n\
             consumed:  {consumed}\nhash:      {hash}"
        ),
        json: json!({
            "rooms_solved": won, "moves": moves, "points": points, "consumed": consumed, "hash": hash,
            "ending": ending,
        }),
        objections: Vec::from_iter(outcome.err().map(|why| format!("the bot gave up: {why}"))),
    })
}

fn new_adventure(seed: Option<u64>) -> Adventure {
    let world = WorldId { seed: seed.unwrap_or_default(), version: WorldVersion::OpenCountry };
    Adventure::new(world, Catalogue::built_in())
}

fn open(
    store: &Store,
    seed: Option<u64>,
    slot: Option<Slot>,
) -> Result<(Adventure, Autosave), Failure> {
    store.claim()?;
    let slot = super::chosen_slot(store, slot);
    let found = store.load(slot, Catalogue::built_in())?;
    if let Some(saved) = found.saved.as_ref().map(Adventure::seed)
        && seed.is_some_and(|seed| seed != saved)
    {
        let advice = "give that seed, or another --slot or --data-dir";
        return Err(format!(
            "{} holds an adventure of seed {saved}; {advice}",
            store.place_of(slot)
        )
        .into());
    }
    found.damage.iter().for_each(|damage| super::complain(damage));
    Ok(Autosave::resume(found, || new_adventure(seed)))
}

/// Hostiles plan on this thread, so that a seed always gives the same game.
fn play(
    adventure: &mut Adventure,
    rooms: usize,
    mut after_each: impl FnMut(&mut Adventure, &[Event]),
) -> Result<(), Failure> {
    let (mut bot, mut clock) = (Bot::default(), HostileClock::default());
    let mut streamer = Streamer::new(&adventure.overworld.world);
    for won in adventure.progress.rooms_won()..rooms {
        let mut commands = 0..MOST_COMMANDS;
        while adventure.progress.rooms_won() == won {
            commands.next().ok_or("it is getting no nearer to its next win")?;
            let events = adventure.apply(&bot.next_command(adventure)?)?;
            match (adventure.overworld.hostiles_may_move(), adventure.progress.relaxed) {
                (false, _) => clock = HostileClock::default(),
                (true, true) => clock.owe_beat(),
                (true, false) => clock.pass_time(SECONDS_A_MOVE),
            }
            if clock.is_due() {
                clock.take_beat();
                let plan = pack::plan(adventure.overworld.surroundings()).finish();
                adventure.apply(&Command::Hostiles(plan.intents))?;
            }
            let world = &mut adventure.overworld.world;
            streamer.update(world, world.player_pos());
            after_each(adventure, &events);
        }
    }
    Ok(())
}
