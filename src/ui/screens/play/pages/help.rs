//! The pages for a player who is stuck in a room.

use super::choice::{Choice, Page};
use crate::game::places::Shortfall;
use crate::game::{Adventure, Command, RoomRecord};
use crate::solver::hints::{Question, Rewind, Stuck};
use crate::ui::art::{label, points};
use crate::ui::input::Action;
use crate::ui::menu::{Menu, back, back_as, menu, row};
use crate::ui::screens::play::game::Game;
use crate::words::counted;

pub fn offers(game: &Game, hints_shown: usize) -> Menu<Choice> {
    let price = game.adventure().and_then(Adventure::next_move_price);
    let balance = game.adventure().map_or(0, Adventure::points);
    let can_pay = price.is_none_or(|price| price <= balance);
    let best_run = game.record().map(|record| record.best_run.len()).filter(|&moves| moves > 0);
    let free = || "Free".to_owned();
    let hints = game.puzzle().map_or(&[][..], |attempt| &attempt.room().hints);
    let next_hint = match hints_shown {
        _ if hints.is_empty() => None,
        shown if shown >= hints.len() => Some(row("Hide the hints", "", Choice::ShowHints(0))),
        shown => Some(row(
            if shown == 0 { "Show a hint" } else { "Show another hint" },
            format!("Free · {} of {}", shown + 1, hints.len()),
            Choice::ShowHints(shown + 1),
        )),
    };
    let rows = [
        next_hint,
        Some(row("Can I still win?", free(), Choice::Ask(Question::CanStillWin))),
        Some(
            row(
                "Show the next move",
                price.map_or_else(free, points),
                Choice::Ask(Question::NextMove),
            )
            .enabled_if(can_pay),
        ),
        Some(row(
            "Show the solution",
            game.solution_price().map_or_else(free, points),
            Choice::solution(game),
        )),
        best_run.map(|length| row("Watch my best run", moves(length), Choice::ShowBestRun)),
        Some(back()),
    ];
    let mut blurb = hints[..hints_shown.min(hints.len())].join(" ");
    if game.record().is_some_and(RoomRecord::can_earn_par_bonus) {
        blurb +=
            &format!(" (Help that you pay for costs this {}'s par bonus too.)", game.puzzle_noun());
    }
    menu("Stuck?", blurb, rows.into_iter().flatten().collect())
}

pub fn stuck(Stuck { is_certain, rewind }: Stuck) -> Menu<Choice> {
    let (title, verdict) = match is_certain {
        true => ("No way to win", "It cannot be won from here."),
        false => ("No way in sight", "The solver gave up before it found a way to win from here."),
    };
    let offer = match rewind {
        Some(Rewind { moves: back, is_last: true }) => {
            format!("It last could be {} ago.", moves(back))
        }
        Some(Rewind { moves: back, .. }) => format!("There was a way {} ago.", moves(back)),
        None => "It found none from any earlier position, either.".into(),
    };
    let rewind = rewind.map(|it| {
        row(format!("Rewind {}", moves(it.moves)), "Free", Choice::Do(Command::Rewind(it.moves)))
    });
    let rows = rewind.into_iter().chain([back_as("Stay here").with_key(Action::Menu)]).collect();
    menu(title, format!("{verdict} {offer}"), rows)
}

pub fn shortfall(game: &Game, tells_keys: bool) -> Menu<Choice> {
    let mut rows = vec![
        row("Leave", "Free", Choice::Do(Command::Leave)),
        back_as("Stay here").with_key(Action::Menu),
    ];
    let why = match game.visit().and_then(|visit| Some((visit.shortfall.as_ref()?, visit.brought)))
    {
        Some((why @ Shortfall::Key { kind, .. }, value)) if why.is_secret() && !tells_keys => {
            rows.insert(1, row("Which values can?", "Free", Choice::Open(Page::Keys)));
            format!("A {} cannot solve this {}", label(value), kind.name())
        }
        why => why.map(|(why, _)| why.to_string()).unwrap_or_default(),
    };
    menu("Not as you are", format!("{why}. Leaving costs nothing."), rows)
}

pub fn buy_solution(game: &Game, adventure: &Adventure) -> Menu<Choice> {
    let price = game.solution_price().unwrap_or(0);
    let at_stake = game.record().filter(|it| it.can_earn_par_bonus()).map(|_| game.puzzle_noun());
    solution_offer(price, adventure.points(), at_stake, Choice::ShowSolution)
}

/// `at_stake` is what to call the puzzle, if its par bonus can still be earned.
pub fn solution_offer(
    price: i64,
    balance: i64,
    at_stake: Option<&str>,
    buy: Choice,
) -> Menu<Choice> {
    let loss = at_stake.map_or(String::new(), |noun| format!(", but lose this {noun}'s par bonus"));
    let blurb = format!(
        "Buy it once and watch it as often as you like{loss}. You have {}.",
        points(balance)
    );
    let buy = row("Buy and watch", points(price), buy).enabled_if(price <= balance);
    menu("The official solution", blurb, vec![back_as("Not now").with_key(Action::Menu), buy])
}

fn moves(count: usize) -> String {
    counted(count, "move")
}
