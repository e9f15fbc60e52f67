//! What a won portal of the Journey offers: its values, and its room again.

use super::choice::Choice;
use crate::game::{Adventure, Command};
use crate::ui::art::label;
use crate::ui::menu::{Menu, back, menu, row};

pub fn page(adventure: &Adventure) -> Menu<Choice> {
    let portal = adventure.portal_underfoot();
    let values = portal.iter().flat_map(|&it| &adventure.record_of(it).values);
    let mut rows: Vec<_> = values
        .map(|&it| {
            row(
                format!("Become {}", label(it)),
                "regrows the land",
                Choice::Do(Command::TakeValue(it)),
            )
        })
        .collect();
    rows.extend([row("Play the room again", "", Choice::Do(Command::Enter)), back()]);
    let title = portal.map(|it| adventure.title_of(it)).unwrap_or_default();
    menu(&title, "A won room gives each value that you have won it with.", rows)
}
