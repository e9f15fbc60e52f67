//! The journal: the rooms and places that the player has found, land by land.

use super::choice::{Choice, Page};
use crate::game::{Adventure, Command, Finding, TravelValue};
use crate::ui::art::{label, points};
use crate::ui::menu::{Menu, back, menu, row};
use crate::ui::screens::play::playback::Watched;
use crate::ui::view::Thumbnail;
use crate::words::{facts, sentences};
use crate::world::land::WILD;

pub fn lands(adventure: &Adventure) -> Menu<Choice> {
    let findings: Vec<_> = adventure.findings().collect();
    let land_row = |chapter: Option<usize>| {
        let found: Vec<_> = findings.iter().filter(|it| it.chapter == chapter).collect();
        let solved = found.iter().filter(|it| adventure.record(&it.id).won).count();
        let detail = say!("journal-found", solved, found = found.len());
        let choice = Choice::Open(Page::JournalLand(chapter));
        (!found.is_empty()).then(|| row(land_title(adventure, chapter), detail, choice))
    };
    let chapters = (0..adventure.chapters()).map(Some).chain([None]);
    let rows = chapters.filter_map(land_row).chain([back()]).collect();
    menu(say!("journal-title"), tally(adventure), rows)
}

/// Such as "Rooms: 12 of 118 · Places: 2 of 14 · Crowns: 1 of 8".
fn tally(adventure: &Adventure) -> String {
    let (places, crowns) = (adventure.terrain().sites().len(), adventure.each_crown().count());
    let counts = [
        Some(say!("journal-rooms", summary = adventure.rooms_summary())),
        (places > 0).then(|| say!("journal-places", won = adventure.places_solved(), all = places)),
        (crowns > 0)
            .then(|| say!("journal-crowns", won = adventure.crowns().count_ones(), all = crowns)),
    ];
    facts(counts.into_iter().flatten())
}

pub fn land(adventure: &Adventure, chapter: Option<usize>) -> Menu<Choice> {
    let finding_row = |(index, finding): (usize, Finding)| {
        let record = adventure.record(&finding.id);
        let standing = match (record.won, record.won_within_par) {
            (_, true) => say!("journal-within-par"),
            (true, false) => say!("journal-solved"),
            (false, _) => say!("journal-unsolved"),
        };
        let detail = facts([finding.label, standing]);
        row(&finding.room.title, detail, Choice::Open(Page::JournalEntry(index)))
            .with_icon(Thumbnail(finding.room))
    };
    let found = adventure.findings().enumerate().filter(|(_, it)| it.chapter == chapter);
    let rows = found.map(finding_row).chain([back()]).collect();
    menu(land_title(adventure, chapter), "", rows).into_gallery()
}

/// The row, on the page of lands, of the finding that is nearest to the player.
pub fn nearest_land(adventure: &Adventure) -> Option<usize> {
    let here = nearest(adventure, adventure.findings())?.1.chapter;
    let mut chapters: Vec<_> = adventure.findings().map(|it| it.chapter).collect();
    // The wild comes last.
    chapters.sort_by_key(|chapter| chapter.unwrap_or(usize::MAX));
    chapters.dedup();
    chapters.iter().position(|&it| it == here)
}

/// The same, on one land's page.
pub fn nearest_finding(adventure: &Adventure, chapter: Option<usize>) -> Option<usize> {
    nearest(adventure, adventure.findings().filter(|it| it.chapter == chapter)).map(|(row, _)| row)
}

fn nearest(
    adventure: &Adventure,
    findings: impl Iterator<Item = Finding>,
) -> Option<(usize, Finding)> {
    let player = adventure.playfield().player_pos();
    findings.enumerate().min_by_key(|(_, it)| it.entrance.manhattan(player))
}

pub fn entry(adventure: &Adventure, index: usize) -> Menu<Choice> {
    let Some(finding) = adventure.findings().nth(index) else { return lands(adventure) };
    let Finding { id, room, access, landmark, .. } = &finding;
    let record = adventure.record(id);
    let price = record.solution_price(room);
    let solution = match price {
        Some(_) => Choice::Open(Page::JournalPurchase(index)),
        None => Choice::Watch(index, Watched::Solution),
    };
    let best = say!("moves", moves = record.best_run.len());
    let arrival = landmark.filter(|_| adventure.rules().travel_value != TravelValue::Kept);
    let arrival = arrival
        .and_then(|it| adventure.arrival_value(it))
        .map(|value| say!("journal-arrival", value));
    let is_alive = adventure.playfield().player_value().is_some();
    let consumed = if is_alive { String::new() } else { say!("journal-consumed") };
    let mut rows = vec![
        row(say!("journal-play"), consumed, Choice::Do(Command::Replay(id.clone())))
            .enabled_if(access.is_ok() && is_alive),
        row(say!("journal-solution"), price.map(points).unwrap_or_default(), solution)
            .enabled_if(access.is_ok()),
        row(say!("help-best-run"), best, Choice::Watch(index, Watched::BestRun))
            .shown_if(!record.best_run.is_empty()),
    ];
    let travel = landmark.map(|pos| Choice::Do(Command::Travel(pos)));
    rows.extend(travel.map(|it| row(say!("journal-travel"), arrival.unwrap_or_default(), it)));
    rows.push(back());
    menu(&room.title, standing(adventure, &finding), rows).with_figure(Thumbnail(room.clone()))
}

pub fn purchase(adventure: &Adventure, index: usize) -> Menu<Choice> {
    let Some(Finding { id, room, .. }) = adventure.findings().nth(index) else {
        return lands(adventure);
    };
    let noun = if room.place.is_some() { "place" } else { "room" };
    let at_stake = adventure.record(&id).can_earn_par_bonus().then_some(noun);
    let choice = Choice::Watch(index, Watched::Solution);
    super::help::solution_offer(room.solution_price(), adventure.points(), at_stake, choice)
}

fn standing(adventure: &Adventure, Finding { id, room, access, .. }: &Finding) -> String {
    let record = adventure.record(id);
    let both = |first: String, second: String| say!("journal-and", first, second);
    let standing = match (record.values.iter().copied().map(label).reduce(both), access) {
        (Some(values), _) => say!("journal-won-as", values),
        _ if record.won => say!("journal-is-solved"),
        (_, Ok(())) => say!("journal-is-unsolved"),
        (_, Err(denial)) => say!("journal-is-shut", why = denial.message()),
    };
    let par = room.par().map(|par| match record.won_within_par {
        true => say!("journal-par-met", par),
        false => say!("journal-par", par),
    });
    sentences([standing].into_iter().chain(par))
}

fn land_title(adventure: &Adventure, chapter: Option<usize>) -> String {
    chapter.map_or_else(|| WILD.name.to_string(), |it| adventure.chapter_title(it))
}
