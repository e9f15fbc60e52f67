//! What the editor's pages show.

use super::state::{Dial, Export, Field};
use crate::room::Room;
use crate::rules::MoveKind;
use crate::ui::art::label;
use crate::ui::input::Action;
use crate::ui::menu::{self, Menu, back, keyed, menu, row};
use crate::ui::screens::text_field::TextField;
use crate::words::numeral;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Menu,
    Rules,
    Size,
    Type(Field),
    /// Asks before a blank room replaces unsaved work.
    Discard,
}

pub enum Choice {
    Resume,
    /// Closes the pages, and acts as this key would.
    Act(Action),
    Export(Export),
    /// Asks first, if that would discard unsaved work.
    NewRoom,
    Discard,
    Resize,
    Turn(Dial, isize),
    BeginTyping(Field),
    FinishTyping(Field),
    MyRooms,
    Home,
}

pub fn main_page(is_of_saved_room: bool) -> Menu<Choice> {
    let act = |label, action| keyed(label, action, Choice::Act(action));
    let mut rows = vec![
        keyed("Keep editing", Action::Menu, Choice::Resume),
        row("Save to My rooms", "", Choice::Export(Export::Save)),
        row("Copy its code", "", Choice::Export(Export::CopyCode)),
        act("Size, title and rules", Action::Help),
        act("Playtest", Action::Playtest),
        act("Watch the solution", Action::Solution),
        row("New room", "", Choice::NewRoom),
        row("My rooms", "", Choice::MyRooms),
        keyed("Home screen", Action::Home, Choice::Home),
    ];
    if is_of_saved_room {
        rows.insert(2, row("Save as a copy", "", Choice::Export(Export::SaveCopy)));
    }
    menu("Room editor", "Your draft is kept, whatever you do next.", rows)
}

pub fn typing_page(field: Field, typed: &TextField, refusal: Option<&str>) -> Menu<Choice> {
    let blurb = match field {
        Field::ExitPoints => "The least that opens the portal. Leave it empty for none.",
        _ => "",
    };
    typed.page(field.name(), refusal.unwrap_or(blurb), Choice::FinishTyping(field))
}

pub fn discard_page<C>(go_to_draft: C, discard: C) -> Menu<C> {
    let rows =
        vec![row("Go to the draft", "", go_to_draft), row("Discard it", "", discard), back()];
    menu(
        "Discard your draft?",
        "The editor holds changes that are not in My rooms. It will be kept aside, with its undo and redo.",
        rows,
    )
}

pub fn rules_page(room: &Room, refusal: Option<&str>) -> Menu<Choice> {
    let dial =
        |label: &str, value: String, dial| menu::dial(label, value, |by| Choice::Turn(dial, by));
    let typed = |field: Field, shown| row(field.name(), shown, Choice::BeginTyping(field));
    let yes = |holds: bool| if holds { "Yes" } else { "No" }.to_owned();
    // Each hint that is written opens a row for the next.
    let hints = (0..Field::HINTS.min(room.hints.len() + 1)).map(Field::Hint);
    let texts = [Field::Title, Field::Author].into_iter().chain(hints);
    let mut rows: Vec<_> = texts.map(|it| typed(it, it.text(room))).collect();
    rows.extend([
        row(
            "Size",
            format!("{} × {}", room.start.area().width, room.start.area().height),
            Choice::Resize,
        ),
        dial("Push limit", room.push_limit.to_string(), Dial::PushLimit),
    ]);
    rows.extend(MoveKind::ALL.map(|kind| {
        dial(&format!("Allow {}", kind.name()), yes(room.allow.contains(&kind)), Dial::Allow(kind))
    }));
    rows.extend([
        dial("Exit: arrive as", room.exit.value.map_or("Anything".into(), label), Dial::ExitValue),
        typed(Field::ExitPoints, room.exit.points.map_or("None".into(), numeral)),
        dial("Exit: no hostile left", yes(room.exit.clear), Dial::ExitClear),
        back(),
    ]);
    menu("Size, title and rules", refusal.unwrap_or_default(), rows)
}
