//! The pause menu.

use super::choice::{Choice, Page};
use crate::game::{Command, Mode};
use crate::ui::host::HostLink;
use crate::ui::input::Action;
use crate::ui::menu::{Menu, dial, keyed, menu, row};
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
    let mut rows = vec![keyed("Resume", Action::Menu, Choice::Resume)];
    if let Some(attempt) = game.puzzle() {
        let is_place = game.visit().is_some();
        rows.push(act(if is_place { "Restart place" } else { "Restart room" }, Action::Restart));
        if attempt.run().savepoint > 0 {
            rows.push(act("Back to the savepoint", Action::Revert));
        }
        rows.extend(is_large.then(|| act("Whole room or close up", Action::Map)));
        rows.push(keyed("Help and solution", Action::Help, Choice::Open(Page::Help)));
        let leave = match origin {
            Origin::Playtest => "Back to the editor",
            _ if is_place => "Leave place",
            _ => "Leave room",
        };
        rows.extend(can_leave.then(|| act(leave, Action::Leave)));
        rows.extend(
            origin.can_be_kept().then(|| row("Keep in My rooms", "", Choice::AddToMyRooms)),
        );
    } else {
        rows.push(act("Map", Action::Map));
        rows.push(keyed("Fast travel", Action::Travel, Choice::Open(Page::Travel)));
        rows.push(keyed("Journal", Action::Journal, Choice::Open(Page::Journal)));
        rows.push(act("Recall as a 2", Action::Revert));
        rows.extend(
            game.world_has(|it| it.restart_regrows)
                .then(|| act("Regrow this land", Action::Restart)),
        );
        let has_ended = game.adventure().is_some_and(|it| it.has_ended());
        rows.extend(has_ended.then(|| row("Watch the ending", "", Choice::ShowEnding)));
    }
    rows.extend(game.session().map(|_| keyed("Shop", Action::Shop, Choice::Open(Page::Shop))));
    let mode = if game.chosen_mode() == Mode::Snap { "Snap" } else { "Slide" };
    rows.push(row("Movement", mode, Choice::Adjust(Command::ToggleMode)));
    rows.push(dial("Zoom", format!("{:.0}%", 100.0 * zoom), Choice::Zoom));
    rows.push(row("Settings", "", Choice::Settings));
    rows.push(keyed("Controls", Action::Controls, Choice::Controls));
    rows.extend(can_leave.then(|| keyed("Home screen", Action::Home, Choice::Home)));
    let detail = if game.session().is_some() { "Saves first" } else { "" };
    rows.extend(host.can_quit().then(|| row("Quit", detail, Choice::Quit)));
    menu("Paused", "", rows)
}
