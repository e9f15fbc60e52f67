//! One pack: its chapters, and their rooms to play.

use std::slice::from_ref;

use super::listing::{Listing, Position, progress};
use crate::content::PlayerPack;
use crate::room::Room;
use crate::ui::art::palette;
use crate::ui::gfx::Canvas;
use crate::ui::menu::{Menu, Row, back, menu, row};
use crate::ui::screens::play::PlayScreen;
use crate::ui::stack::{
    AnyPages, Context, HasPages, News, Pages, Presence, Screen, Transition, pages_getters,
};
use crate::words::facts;

pub struct PackScreen {
    listing: Listing,
    pages: Pages<Page>,
    /// The room that was opened last.
    played: Option<Position>,
    /// That room is still unsolved.
    awaits_first_win: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Chapters,
    Rooms(usize),
    /// What is wrong with a room.
    Mistake(Position),
}

pub enum Choice {
    Open(Page),
    Play(Position),
    Quit,
}

impl PackScreen {
    pub fn new(listing: Listing, cx: &Context) -> PackScreen {
        PackScreen::over(Pages::overlay(first_page(&listing)), listing, cx)
    }

    /// There is no home screen, so its first page cannot be left.
    pub fn standalone(pack: PlayerPack, notice: Option<String>, cx: &Context) -> PackScreen {
        let listing = Listing::of(&pack);
        let mut pages = Pages::permanent(first_page(&listing));
        pages.feedback = notice;
        PackScreen::over(pages, listing, cx)
    }

    fn over(mut pages: Pages<Page>, listing: Listing, cx: &Context) -> PackScreen {
        pages.select(first_row(first_page(&listing), &listing, cx));
        PackScreen { listing, pages, played: None, awaits_first_win: false }
    }

    fn play(&mut self, position: Position, cx: &mut Context) -> Transition {
        let Some(listed) = self.listing.room(position) else { return Transition::Stay };
        let has_more = self.listing.has_secrets()
            || self.listing.unsolved(cx).iter().any(|&it| it != position);
        let open = if has_more { PlayScreen::from_pack } else { PlayScreen::from_list };
        (self.played, self.awaits_first_win) = (Some(position), listed.best(cx).is_none());
        Transition::push(open(Room::clone(&listed.room), cx))
    }

    /// Once the room that was played is solved, selects the next unsolved one, in whatever chapter.
    fn move_on(&mut self, played: Position, cx: &mut Context) -> Option<Position> {
        self.listing.reveal_secrets(cx);
        let unsolved = self.listing.unsolved(cx);
        let next @ (chapter, index) =
            *unsolved.iter().find(|&&it| it >= played).or(unsolved.first())?;
        if self.pages.top() != Some(Page::Rooms(chapter)) {
            self.pages.close_top();
            self.pages.select(chapter);
            self.pages.open(Page::Rooms(chapter), cx);
        }
        self.pages.select(index);
        Some(next)
    }

    /// The page that lists these chapters, or the rooms of one.
    fn list(&self, page: Page, mut rows: Vec<Row<Choice>>, cx: &Context) -> Menu<Choice> {
        let Listing { title, author, chapters } = &self.listing;
        let (title, chapters) = match page {
            Page::Rooms(index) => (&chapters[index].title, &chapters[index..=index]),
            _ => (title, &chapters[..]),
        };
        let is_bottom = !self.is_overlay() && page == first_page(&self.listing);
        let quit = row(say!("menu-quit"), "", Choice::Quit).way_out();
        rows.push(if is_bottom { quit } else { back() });
        let author = if author.is_empty() { String::new() } else { say!("packs-author", author) };
        menu(title, self.pages.feedback_or(facts([author, progress(chapters, cx)])), rows)
    }

    fn chapters_page(&self, cx: &Context) -> Menu<Choice> {
        let rows = self.listing.chapters.iter().enumerate().map(|(index, chapter)| {
            row(&chapter.title, progress(from_ref(chapter), cx), Choice::Open(Page::Rooms(index)))
        });
        self.list(Page::Chapters, rows.collect(), cx)
    }

    fn rooms_page(&self, chapter: usize, cx: &Context) -> Menu<Choice> {
        let rooms = (0..).map(|index| (chapter, index)).zip(&self.listing.chapters[chapter].rooms);
        let rows = rooms.map(|(position, room)| match room {
            Ok(it) => {
                let difficulty = say!("listed-difficulty", difficulty = it.room.difficulty);
                it.row(cx, difficulty, Choice::Play(position))
            }
            Err(it) => row(&it.name, &it.mistake, Choice::Open(Page::Mistake(position))).flagged(),
        });
        self.list(Page::Rooms(chapter), rows.collect(), cx).into_gallery()
    }
}

fn first_page(listing: &Listing) -> Page {
    if listing.chapters.len() == 1 { Page::Rooms(0) } else { Page::Chapters }
}

fn first_row(page: Page, listing: &Listing, cx: &Context) -> usize {
    let mut unsolved = listing.unsolved(cx);
    let row = match page {
        Page::Chapters => listing.furthest_on(&unsolved, cx).map(|(chapter, _)| chapter),
        Page::Rooms(chapter) => {
            unsolved.retain(|&(of, _)| of == chapter);
            listing.furthest_on(&unsolved, cx).map(|(_, index)| index)
        }
        Page::Mistake(..) => None,
    };
    row.unwrap_or(0)
}

impl Screen for PackScreen {
    fn receive(&mut self, message: News, cx: &mut Context) -> Transition {
        let played = self.played.take_if(|_| matches!(message, News::NextRoom));
        let next = played.and_then(|played| self.move_on(played, cx));
        next.map_or(Transition::Stay, |next| self.play(next, cx))
    }

    /// A first win moves the selection on, however the room is then left.
    fn update(&mut self, _: f32, _: Presence, cx: &mut Context) -> Transition {
        let is_solved =
            |position| self.listing.room(position).is_some_and(|it| it.best(cx).is_some());
        if let Some(played) = self.played.filter(|&it| self.awaits_first_win && is_solved(it)) {
            self.awaits_first_win = false;
            self.move_on(played, cx);
        }
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, _: bool, _: &Context) {
        canvas.clear(palette::WALL_FACE);
    }
}

impl HasPages for PackScreen {
    type Page = Page;
    type Choice = Choice;
    pages_getters!();

    fn menu(&self, page: Page, cx: &Context) -> Menu<Choice> {
        match page {
            Page::Chapters => self.chapters_page(cx),
            Page::Rooms(chapter) => self.rooms_page(chapter, cx),
            Page::Mistake((chapter, index)) => match &self.listing.chapters[chapter].rooms[index] {
                Err(broken) => menu(&broken.name, &broken.mistake, vec![back()]),
                Ok(_) => self.rooms_page(chapter, cx),
            },
        }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) -> Transition {
        match choice {
            Choice::Open(page) => self.pages.open_at(page, first_row(page, &self.listing, cx), cx),
            Choice::Play(position) => return self.play(position, cx),
            Choice::Quit => return Transition::Quit,
        }
        Transition::Stay
    }
}
