//! What a won portal of the Journey offers: its values, and its room again.

use super::choice::Choice;
use crate::game::{Adventure, Command};
use crate::ui::art::label;
use crate::ui::menu::{Menu, back, menu, row};

pub fn page(adventure: &Adventure) -> Menu<Choice> {
    let portal = adventure.portal_underfoot();
    let values = portal.iter().flat_map(|&it| &adventure.record_of(it).values);
    let offer = |&it| {
        let name = say!("won-become", value = label(it));
        row(name, say!("won-regrows"), Choice::Do(Command::TakeValue(it)))
    };
    let mut rows: Vec<_> = values.map(offer).collect();
    rows.extend([row(say!("won-play-again"), "", Choice::Do(Command::Enter)), back()]);
    let title = portal.map(|it| adventure.title_of(it)).unwrap_or_default();
    menu(&title, say!("won-about"), rows)
}
