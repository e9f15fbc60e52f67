//! Which page is open, and what a choice on it does.

use super::{App, Wish};
use crate::ui::editor;
use crate::ui::input::Source;
use crate::ui::menu::{Choice, Dial, Menu, Page, home_page};
use crate::ui::play::Game;
use crate::ui::slots::Slots;

impl App {
    pub(in crate::ui) fn menu(&self) -> Option<(Menu, usize)> {
        let &(page, selected) = self.pages.last()?;
        let game = self.play.as_ref().map(|play| &play.game);
        let menu = match page {
            Page::Arcade(page) => self.arcade.menu(page, &self.legend()),
            Page::Settings(page) => page.menu(self.settings.get(), &self.keyboard.bindings),
            Page::Home => home_page(
                self.slots.home_rows(game.and_then(Game::adventure)),
                self.notice.as_deref(),
            ),
            Page::Slots => self.slots.list_page(),
            Page::Slot(slot) => self.slots.slot_page(slot),
            Page::Replace(slot) => Slots::replace_page(slot),
            Page::PlaceImport => self.slots.import_page(self.imported.as_ref()),
            Page::Unsaved => self.unsaved_page(),
            Page::Editor(page) => self.editor.as_ref()?.menu(page),
            Page::Shelf(page) => self.shelf.menu(page),
            _ => page.menu(self.play.as_ref()?)?,
        };
        Some((menu, selected))
    }

    pub(in crate::ui) fn choose(&mut self, choice: Choice) {
        // A held key may go on turning a size.
        if !matches!(
            choice,
            Choice::Turn(Dial::Editor(editor::Dial::Width | editor::Dial::Height), _)
        ) {
            self.keyboard.halt();
        }
        self.shelf.news = None;
        self.let_go();
        match (choice, &mut self.play) {
            (Choice::Open(Page::Home), _) => {
                self.arcade.leave();
                self.end_visit();
                self.is_editing = false;
                self.pages = vec![(Page::Home, 0)];
            }
            (Choice::Turn(Dial::Arcade(dial), by), _) => self.arcade.turn(dial, by),
            (Choice::Turn(Dial::Setting(setting), by), _) => {
                self.change_settings(|it| setting.turn(it, by))
            }
            (Choice::Turn(Dial::Zoom, by), Some(play)) => play.zoom_by(by as i32),
            (Choice::Bind(socket, key), _) => self.bind(socket, key),
            (Choice::ResetBindings, _) => self.change_settings(|it| it.bindings.clear()),
            (Choice::Act(action), _) => {
                self.pages.clear();
                self.press_on_screen(action, Source::Key(0));
            }
            (Choice::Arcade(order), _) => match self.arcade.order(order) {
                Some(question) => self.pages.push((Page::Arcade(question), 0)),
                None => self.pages.clear(),
            },
            (Choice::Open(Page::Slots), play) => {
                self.slots.survey(play.as_ref().and_then(|play| play.game.adventure()));
                self.pages.push((Page::Slots, 0));
            }
            (Choice::Open(Page::SHELF), _) => self.open_shelf(),
            (Choice::Open(Page::Editor(editor::Page::Type(field))), _) => self.begin_typing(field),
            (Choice::Open(page), _) => self.pages.push((page, 0)),
            (Choice::Turn(Dial::Editor(dial), by), _) => self.editor().turn(dial, by),
            (Choice::Enter(field), _) => self.finish_typing(field),
            (Choice::Shelf(order), _) => self.order(order),
            (Choice::Export(slot), _) => self.export(slot),
            (Choice::Import, _) => self.wishes.push(Wish::PickSave),
            (Choice::PlaceImport(slot), _) => self.place_import(slot),
            (Choice::Back, _) => _ = self.pages.pop(),
            (Choice::Resume, _) => self.pages.clear(),
            (Choice::Quit, _) => self.quit(),
            (Choice::Begin(slot), _) => self.begin_adventure(slot),
            (Choice::Load(slot), _) => self.load_adventure(slot),
            (Choice::Adjust(command), Some(play)) => _ = play.command(&command),
            (choice, Some(play)) => {
                self.pages.clear();
                play.carry_out(choice);
            }
            (_, None) => {}
        }
    }
}
