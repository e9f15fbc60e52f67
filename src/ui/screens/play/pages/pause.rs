//! The pause menu.

use super::{Choice, Page, ViewState};
use crate::game::{Command, Mode};
use crate::ui::host::HostLink;
use crate::ui::input::{Action, Device};
use crate::ui::menu::{Menu, dial, keyed, menu, row};
use crate::ui::screens::play::game::Game;
use crate::ui::screens::play::origin::Origin;
use crate::ui::screens::play::prompts::untaught_moves;

pub fn page(game: &Game, origin: Origin, view: ViewState, host: &HostLink) -> Menu<Choice> {
    let act = |label, action| keyed(label, action, Choice::Act(action));
    let open = |label, action, page| keyed(label, action, Choice::Open(page));
    let (can_leave, is_adventure) = (origin != Origin::Standalone, game.session().is_some());
    let (restart, leave) = match origin {
        Origin::Playtest => (say!("pause-restart-room"), say!("pause-to-editor")),
        _ if game.visit().is_some() => (say!("pause-restart-place"), say!("pause-leave-place")),
        _ => (say!("pause-restart-room"), say!("pause-leave-room")),
    };
    let has_ended = game.adventure().is_some_and(|it| it.has_ended());
    let regrows = game.world_has(|it| it.restart_regrows);
    let mut rows = vec![keyed(say!("pause-resume"), Action::Menu, Choice::Resume)];
    rows.extend(match game.puzzle() {
        Some(attempt) => [
            act(restart, Action::Restart),
            act(say!("pause-revert"), Action::Revert).shown_if(attempt.run().savepoint > 0),
            act(say!("pause-whole-room"), Action::Map).shown_if(view.is_large),
            open(say!("pause-help"), Action::Help, Page::Help),
            act(leave, Action::Leave).shown_if(can_leave),
            row(say!("pause-keep"), "", Choice::AddToMyRooms).shown_if(origin.can_be_kept()),
        ],
        None if game.adventure().is_some_and(|it| it.terrain().continent().is_some()) => [
            act(say!("pause-map"), Action::Map),
            open(say!("travel-title"), Action::Travel, Page::Travel(None)),
            open(say!("journal-title"), Action::Journal, Page::Journal),
            open(say!("pause-help"), Action::Help, Page::Help).shown_if(game.has_help()),
            act(say!("pause-start-again"), Action::Restart),
            match game.zone() {
                Some(_) => act(say!("pause-revert-zone"), Action::Revert),
                None => row(say!("pause-ending"), "", Choice::ShowEnding).shown_if(has_ended),
            },
        ],
        None => [
            act(say!("pause-map"), Action::Map),
            open(say!("travel-title"), Action::Travel, Page::Travel(None)),
            open(say!("journal-title"), Action::Journal, Page::Journal),
            act(say!("pause-recall"), Action::Revert),
            act(say!("pause-regrow"), Action::Restart).shown_if(regrows),
            row(say!("pause-ending"), "", Choice::ShowEnding).shown_if(has_ended),
        ],
    });
    // A finger has no key for a move that is not yet on the bar.
    let untaught = untaught_moves(game).filter(|_| view.device == Device::Touch);
    rows.extend(
        untaught.map(|kind| act(say!("pause-move", kind = kind.name()), Action::Arm(kind))),
    );
    let mode = match game.chosen_mode() {
        Mode::Snap => say!("mode-snap"),
        Mode::Slide => say!("mode-slide"),
    };
    let saves = if is_adventure { say!("pause-saves-first") } else { String::new() };
    rows.extend([
        open(say!("shop-title"), Action::Shop, Page::Shop).shown_if(is_adventure),
        row(say!("pause-movement"), mode, Choice::Adjust(Command::ToggleMode)),
        dial(say!("pause-zoom"), format!("{:.0}%", 100.0 * view.zoom), Choice::Zoom),
        row(say!("pause-settings"), "", Choice::Settings),
        keyed(say!("pause-controls"), Action::Controls, Choice::Controls),
        keyed(say!("pause-home"), Action::Home, Choice::Home).shown_if(can_leave),
        row(say!("pause-quit"), saves, Choice::Quit).shown_if(host.can_quit()),
    ]);
    menu(say!("pause-title"), "", rows)
}
