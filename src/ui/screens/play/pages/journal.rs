//! The journal: the rooms and places that the player has found, land by land.

use super::choice::{Choice, Page, Watched};
use crate::game::{Adventure, Command, Finding};
use crate::ui::art::{label, points};
use crate::ui::menu::{Menu, back, menu, row};
use crate::ui::view::Thumbnail;
use crate::words::counted;
use crate::world::land::WILD;

pub fn lands(adventure: &Adventure) -> Menu<Choice> {
    let findings: Vec<_> = adventure.findings().collect();
    let land_row = |chapter: Option<usize>| {
        let found: Vec<_> = findings.iter().filter(|it| it.chapter == chapter).collect();
        let solved = found.iter().filter(|it| adventure.record(&it.id).won).count();
        let detail = format!("{solved} solved of {} found", found.len());
        let choice = Choice::Open(Page::JournalLand(chapter));
        (!found.is_empty()).then(|| row(land_title(adventure, chapter), detail, choice))
    };
    let chapters = (0..adventure.chapters().len()).map(Some).chain([None]);
    let rows = chapters.filter_map(land_row).chain([back()]).collect();
    menu("Journal", "The rooms and places that are on your map.", rows)
}

pub fn land(adventure: &Adventure, chapter: Option<usize>) -> Menu<Choice> {
    let finding_row = |(index, finding): (usize, Finding)| {
        let record = adventure.record(&finding.id);
        let standing = match (record.won, record.won_within_par) {
            (_, true) => "within par",
            (true, false) => "solved",
            (false, _) => "unsolved",
        };
        let detail = format!("{} · {standing}", finding.label);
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
    let best = counted(record.best_run.len(), "move");
    let arrival = adventure.rules().travel_value.map(|it| format!("as a {it}")).unwrap_or_default();
    let is_alive = adventure.playfield().player_value().is_some();
    let play = row(
        "Play",
        if is_alive { "" } else { "undo or recall first" },
        Choice::Do(Command::Replay(id.clone())),
    );
    let rows = [
        Some(play.enabled_if(access.is_ok() && is_alive)),
        Some(
            row("Watch the solution", price.map(points).unwrap_or_default(), solution)
                .enabled_if(access.is_ok()),
        ),
        (!record.best_run.is_empty())
            .then(|| row("Watch my best run", best, Choice::Watch(index, Watched::BestRun))),
        landmark.map(|pos| row("Travel there", arrival, Choice::Do(Command::Travel(pos)))),
        Some(back()),
    ];
    menu(&room.title, facts(adventure, &finding), rows.into_iter().flatten().collect())
        .with_figure(Thumbnail(room.clone()))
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

fn facts(adventure: &Adventure, Finding { id, room, access, .. }: &Finding) -> String {
    let record = adventure.record(id);
    let values: Vec<_> = record.values.iter().copied().map(label).collect();
    let standing = match (record.won, access) {
        (true, _) if values.is_empty() => "Solved".into(),
        (true, _) => format!("Won as {}", values.join(" and ")),
        (false, Ok(())) => "Unsolved".into(),
        (false, Err(denial)) => denial.to_string(),
    };
    let met = if record.won_within_par { ", which you have met" } else { "" };
    let par = room.par().map(|par| format!(" Par is {par}{met}.")).unwrap_or_default();
    format!("{standing}.{par}")
}

fn land_title(adventure: &Adventure, chapter: Option<usize>) -> String {
    chapter.map_or_else(|| WILD.name.to_string(), |it| adventure.chapters()[it].title())
}
