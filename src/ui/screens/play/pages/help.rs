//! The pages for a player who is stuck in a room.

use super::choice::{Choice, Page};
use crate::game::places::Shortfall;
use crate::game::{Adventure, Command, RoomRecord, ZoneView};
use crate::grid::Playfield;
use crate::solver::hints::{Question, Rewind, Stuck};
use crate::ui::art::{label, points};
use crate::ui::input::Action;
use crate::ui::menu::{Menu, back, back_as, menu, row};
use crate::ui::screens::play::game::Game;
use crate::words::{amount, sentences};

pub fn offers(game: &Game, hints_shown: usize) -> Menu<Choice> {
    let price = game.adventure().and_then(Adventure::next_move_price);
    let balance = game.adventure().map_or(0, Adventure::points);
    let can_pay = price.is_none_or(|price| price <= balance);
    let moves = game.record().map_or(0, |record| record.best_run.len());
    let cost = |price: Option<i64>| price.map_or_else(|| say!("help-free"), points);
    let hints = game.hints();
    // The solver does not know a hunt's breeds.
    let is_solvable = game.hunt().is_none();
    let hint = match hints_shown {
        shown if shown >= hints.len() => row(say!("help-hide-hints"), "", Choice::ShowHints(0)),
        shown => row(
            if shown == 0 { say!("help-hint") } else { say!("help-another-hint") },
            say!("help-hint-number", number = shown + 1, all = hints.len()),
            Choice::ShowHints(shown + 1),
        ),
    };
    let rows = vec![
        hint.shown_if(!hints.is_empty()),
        row(
            say!("help-can-win", puzzle = game.puzzle_noun()),
            cost(None),
            Choice::Ask(Question::CanStillWin),
        )
        .shown_if(is_solvable),
        row(say!("help-next-move"), cost(price), Choice::Ask(Question::NextMove))
            .enabled_if(can_pay),
        row(say!("help-solution"), cost(game.solution_price()), Choice::solution(game))
            .shown_if(is_solvable),
        row(say!("help-best-run"), say!("moves", moves), Choice::ShowBestRun).shown_if(moves > 0),
        back(),
    ];
    let at_stake = game.record().is_some_and(RoomRecord::can_earn_par_bonus);
    let warning = at_stake.then(|| say!("help-costs-bonus", puzzle = game.puzzle_noun()));
    let blurb = sentences(hints.iter().take(hints_shown).cloned().chain(warning));
    menu(say!("help-title"), blurb, rows)
}

pub fn stuck(game: &Game, stuck: Stuck) -> Menu<Choice> {
    let Stuck { is_certain, rewind } = stuck;
    if let Some(zone) = game.zone().filter(|_| rewind.is_none()) {
        return stuck_in_zone(game, zone, is_certain);
    }
    let (title, verdict) = match is_certain {
        true => (say!("help-lost"), say!("help-lost-about")),
        false => (say!("help-unsure"), say!("help-unsure-about")),
    };
    let offer = match rewind {
        Some(Rewind { moves, is_last: true }) => say!("help-last-way", moves),
        Some(Rewind { moves, .. }) => say!("help-some-way", moves),
        None => say!("help-no-earlier-way"),
    };
    let rewind = rewind.map(|Rewind { moves, .. }| {
        row(say!("help-rewind", moves), say!("help-free"), Choice::Do(Command::Rewind(moves)))
    });
    let rows =
        rewind.into_iter().chain([back_as(say!("help-stay")).with_key(Action::Menu)]).collect();
    menu(title, sentences([verdict, offer]), rows)
}

/// No moment since the player came in would do, as when they brought another value.
fn stuck_in_zone(game: &Game, zone: &ZoneView, is_certain: bool) -> Menu<Choice> {
    let (own, value) = (zone.room.start.player_value(), game.playfield().player_value());
    let verdict = match value.filter(|_| is_certain && value != own) {
        Some(value) => say!("help-zone-value", value = label(value)),
        None if is_certain => say!("help-zone-lost"),
        None => say!("help-unsure-about"),
    };
    let advice = own.map(|value| say!("help-zone-own-value", value = label(value)));
    let rows = vec![
        row(say!("pause-start-again"), say!("help-free"), Choice::Do(Command::Restart)),
        back_as(say!("help-stay")).with_key(Action::Menu),
    ];
    menu(say!("help-shortfall"), sentences([verdict].into_iter().chain(advice)), rows)
}

pub fn shortfall(game: &Game, tells_keys: bool) -> Menu<Choice> {
    let lack = game.visit().and_then(|visit| Some((visit.shortfall.as_ref()?, visit.brought)));
    let is_secret = !tells_keys && lack.is_some_and(|(why, _)| why.is_secret());
    let why = match lack {
        Some((Shortfall::Key { kind, .. }, value)) if is_secret => {
            say!("help-wrong-value", value = label(value), kind = kind.name())
        }
        _ => lack.map(|(why, _)| why.to_string()).unwrap_or_default(),
    };
    let rows = vec![
        row(say!("help-leave"), say!("help-free"), Choice::Do(Command::Leave)),
        row(say!("help-which-values"), say!("help-free"), Choice::Open(Page::Keys))
            .shown_if(is_secret),
        back_as(say!("help-stay")).with_key(Action::Menu),
    ];
    menu(say!("help-shortfall"), say!("help-shortfall-about", why), rows)
}

pub fn buy_solution(game: &Game, adventure: &Adventure) -> Menu<Choice> {
    let price = game.solution_price().unwrap_or(0);
    let at_stake = game.record().filter(|it| it.can_earn_par_bonus()).map(|_| game.puzzle_noun());
    solution_offer(price, adventure.points(), at_stake, Choice::ShowSolution)
}

/// `at_stake` is the kind of puzzle, if its par bonus can still be earned.
pub fn solution_offer(
    price: i64,
    balance: i64,
    at_stake: Option<&str>,
    buy: Choice,
) -> Menu<Choice> {
    let puzzle = at_stake.unwrap_or("none");
    let blurb = say!("help-buy-about", puzzle, points = amount(balance));
    let buy = row(say!("help-buy"), points(price), buy).enabled_if(price <= balance);
    menu(say!("help-buy-title"), blurb, vec![back_as(say!("not-now")).with_key(Action::Menu), buy])
}
