//! The pause menu.

use super::choice::{Choice, Page};
use crate::game::Command;
use crate::ui::host::HostLink;
use crate::ui::input::Action;
use crate::ui::menu::{Menu, dial, keyed, menu, row};
use crate::ui::screens::play::figures::mode_name;
use crate::ui::screens::play::game::Game;
use crate::ui::screens::play::origin::Origin;

pub fn page(
    game: &Game,
    origin: Origin,
    zoom: f32,
    is_large: bool,
    host: &HostLink,
) -> Menu<Choice> {
    let act = |label, action| keyed(label, action, Choice::Act(action));
    let can_leave = origin != Origin::Standalone;
    let mut rows = vec![keyed(say!("pause-resume"), Action::Menu, Choice::Resume)];
    if let Some(attempt) = game.puzzle() {
        let is_place = game.visit().is_some();
        rows.push(act(
            if is_place { say!("pause-restart-place") } else { say!("pause-restart-room") },
            Action::Restart,
        ));
        if attempt.run().savepoint > 0 {
            rows.push(act(say!("pause-revert"), Action::Revert));
        }
        rows.extend(is_large.then(|| act(say!("pause-whole-room"), Action::Map)));
        rows.push(keyed(say!("pause-help"), Action::Help, Choice::Open(Page::Help)));
        let leave = match origin {
            Origin::Playtest => say!("pause-to-editor"),
            _ if is_place => say!("pause-leave-place"),
            _ => say!("pause-leave-room"),
        };
        rows.extend(can_leave.then(|| act(leave, Action::Leave)));
        rows.extend(
            origin.can_be_kept().then(|| row(say!("pause-keep"), "", Choice::AddToMyRooms)),
        );
    } else {
        rows.push(act(say!("pause-map"), Action::Map));
        rows.push(keyed(say!("travel-title"), Action::Travel, Choice::Open(Page::Travel)));
        rows.push(keyed(say!("journal-title"), Action::Journal, Choice::Open(Page::Journal)));
        rows.push(act(say!("pause-recall"), Action::Revert));
        rows.extend(
            game.world_has(|it| it.restart_regrows)
                .then(|| act(say!("pause-regrow"), Action::Restart)),
        );
        let has_ended = game.adventure().is_some_and(|it| it.has_ended());
        rows.extend(has_ended.then(|| row(say!("pause-ending"), "", Choice::ShowEnding)));
    }
    rows.extend(
        game.session().map(|_| keyed(say!("shop-title"), Action::Shop, Choice::Open(Page::Shop))),
    );
    let mode = mode_name(game.chosen_mode());
    rows.push(row(say!("pause-movement"), mode, Choice::Adjust(Command::ToggleMode)));
    rows.push(dial(say!("pause-zoom"), format!("{:.0}%", 100.0 * zoom), Choice::Zoom));
    rows.push(row(say!("pause-settings"), "", Choice::Settings));
    rows.push(keyed(say!("pause-controls"), Action::Controls, Choice::Controls));
    rows.extend(can_leave.then(|| keyed(say!("pause-home"), Action::Home, Choice::Home)));
    let detail = if game.session().is_some() { say!("pause-saves-first") } else { String::new() };
    rows.extend(host.can_quit().then(|| row(say!("pause-quit"), detail, Choice::Quit)));
    menu(say!("pause-title"), "", rows)
}
