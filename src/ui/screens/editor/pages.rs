//! What the editor's pages show.

use super::state::{Dial, Export, Field};
use crate::grid::Area;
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

pub fn main_page(is_saved: bool) -> Menu<Choice> {
    let act = |label, action| keyed(label, action, Choice::Act(action));
    let rows = vec![
        keyed(say!("editor-resume"), Action::Menu, Choice::Resume),
        row(say!("editor-save"), "", Choice::Export(Export::Save)),
        row(say!("editor-save-copy"), "", Choice::Export(Export::SaveCopy)).shown_if(is_saved),
        row(say!("editor-copy-code"), "", Choice::Export(Export::CopyCode)),
        act(say!("editor-rules"), Action::Help),
        act(say!("editor-playtest"), Action::Playtest),
        act(say!("editor-watch"), Action::Solution),
        row(say!("editor-new-room"), "", Choice::NewRoom),
        row(say!("my-rooms-title"), "", Choice::MyRooms),
        keyed(say!("menu-home"), Action::Home, Choice::Home),
    ];
    menu(say!("editor-title"), say!("editor-blurb"), rows)
}

pub fn typing_page(field: Field, typed: &TextField, refusal: Option<String>) -> Menu<Choice> {
    let usual = (field == Field::ExitPoints).then(|| say!("editor-exit-points-blurb"));
    let blurb = refusal.or(usual).unwrap_or_default();
    typed.page(field.name(), blurb, Choice::FinishTyping(field))
}

pub fn discard_page<C>(go_to_draft: C, discard: C) -> Menu<C> {
    let rows = vec![
        row(say!("editor-go-to-draft"), "", go_to_draft),
        row(say!("editor-discard"), "", discard),
        back(),
    ];
    menu(say!("editor-discard-title"), say!("editor-discard-blurb"), rows)
}

pub fn rules_page(room: &Room, refusal: Option<String>) -> Menu<Choice> {
    let dial =
        |label: String, value: String, dial| menu::dial(label, value, |by| Choice::Turn(dial, by));
    let typed = |field: Field, shown| row(field.name(), shown, Choice::BeginTyping(field));
    let yes = |holds: bool| if holds { say!("menu-yes") } else { say!("menu-no") };
    // Each hint that is written opens a row for the next.
    let hints = (0..Field::HINTS.min(room.hints.len() + 1)).map(Field::Hint);
    let texts = [Field::Title, Field::Author].into_iter().chain(hints);
    let mut rows: Vec<_> = texts.map(|it| typed(it, it.text(room))).collect();
    let Area { width, height, .. } = room.start.area();
    rows.push(row(say!("editor-size"), format!("{width} × {height}"), Choice::Resize));
    rows.push(dial(say!("editor-push-limit"), room.push_limit.to_string(), Dial::PushLimit));
    rows.extend(MoveKind::ALL.map(|kind| {
        let label = say!("editor-allow", kind = kind.name());
        dial(label, yes(room.allow.contains(&kind)), Dial::Allow(kind))
    }));
    let exit_value = room.exit.value.map_or(say!("editor-any-value"), label);
    rows.extend([
        dial(say!("editor-kin"), yes(room.kin), Dial::Kin),
        dial(say!("editor-exit-value"), exit_value, Dial::ExitValue),
        typed(Field::ExitPoints, room.exit.points.map_or(say!("menu-none"), numeral)),
        dial(say!("editor-exit-clear"), yes(room.exit.clear), Dial::ExitClear),
        back(),
    ]);
    menu(say!("editor-rules"), refusal.unwrap_or_default(), rows)
}
