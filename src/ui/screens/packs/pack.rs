//! One pack: its chapters, and their rooms to play.

use super::contents::{Contents, progress};
use crate::room::Room;
use crate::ui::art::palette;
use crate::ui::gfx::Canvas;
use crate::ui::menu::{Menu, Row, back, menu, row};
use crate::ui::screens::play::PlayScreen;
use crate::ui::stack::{Context, HasPages, Pages, Presence, Screen, Transition};

pub struct PackScreen {
    contents: Contents,
    pages: Pages<Page>,
    /// It was opened with no home screen, so it cannot be left.
    is_standalone: bool,
    /// It is shown in place of the usual text.
    notice: Option<String>,
    /// The chapter and the place of an unsolved room that is being played.
    attempted: Option<(usize, usize)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Chapters,
    Rooms(usize),
    /// What is wrong with the room at this place of this chapter.
    Mistake(usize, usize),
}

pub enum Choice {
    Open(Page),
    Play(usize, usize),
    Quit,
}

impl PackScreen {
    pub fn new(contents: Contents) -> PackScreen {
        let pages = Pages::starting_at(first_page(&contents));
        PackScreen { contents, pages, is_standalone: false, notice: None, attempted: None }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn standalone(pack: crate::content::PlayerPack, notice: Option<String>) -> PackScreen {
        let contents = Contents::of(&pack);
        let pages = Pages::permanent(first_page(&contents));
        PackScreen { pages, is_standalone: true, notice, ..PackScreen::new(contents) }
    }

    fn last_row(&self, page: Page) -> Row<Choice> {
        let is_bottom = self.is_standalone && page == first_page(&self.contents);
        if is_bottom { row("Quit", "", Choice::Quit) } else { back() }
    }

    fn blurb(&self, progress: String) -> String {
        let usual = match self.contents.author.as_str() {
            "" => progress,
            author => format!("By {author} · {progress}"),
        };
        self.notice.clone().unwrap_or(usual)
    }

    fn chapters_page(&self, cx: &Context) -> Menu<Choice> {
        let chapters = &self.contents.chapters;
        let rows = (chapters.iter().enumerate()).map(|(index, chapter)| {
            row(
                &chapter.title,
                progress(&chapters[index..=index], cx),
                Choice::Open(Page::Rooms(index)),
            )
        });
        let rows = rows.chain([self.last_row(Page::Chapters)]).collect();
        menu(&self.contents.title, self.blurb(progress(chapters, cx)), rows)
    }

    fn rooms_page(&self, index: usize, cx: &Context) -> Menu<Choice> {
        let chapters = &self.contents.chapters[index..=index];
        let rows = chapters[0].rooms.iter().enumerate().map(|(place, room)| match room {
            Ok(it) => {
                it.row(cx, format!("difficulty {}", it.room.difficulty), Choice::Play(index, place))
            }
            Err(it) => {
                row(&it.name, &it.mistake, Choice::Open(Page::Mistake(index, place))).flagged()
            }
        });
        let rows = rows.chain([self.last_row(Page::Rooms(index))]).collect();
        menu(&chapters[0].title, self.blurb(progress(chapters, cx)), rows).into_gallery()
    }
}

fn first_page(contents: &Contents) -> Page {
    if contents.chapters.len() == 1 { Page::Rooms(0) } else { Page::Chapters }
}

impl Screen for PackScreen {
    fn is_overlay(&self) -> bool {
        !self.is_standalone
    }

    /// A first win moves the selection on, so that Enter leads to the next room.
    fn update(&mut self, _: f32, _: Presence, cx: &mut Context) -> Transition {
        let is_won = |&mut (chapter, place): &mut (usize, usize)| {
            self.contents.chapters[chapter].rooms[place]
                .as_ref()
                .is_ok_and(|it| it.best(cx).is_some())
        };
        if let Some((chapter, place)) = self.attempted.take_if(is_won)
            && self.pages.top() == Some(Page::Rooms(chapter))
        {
            self.pages.select(place + 1);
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

    fn pages(&self) -> &Pages<Page> {
        &self.pages
    }

    fn pages_mut(&mut self) -> &mut Pages<Page> {
        &mut self.pages
    }

    fn menu(&self, page: Page, cx: &Context) -> Menu<Choice> {
        match page {
            Page::Chapters => self.chapters_page(cx),
            Page::Rooms(chapter) => self.rooms_page(chapter, cx),
            Page::Mistake(chapter, place) => match &self.contents.chapters[chapter].rooms[place] {
                Err(broken) => menu(&broken.name, &broken.mistake, vec![back()]),
                Ok(_) => self.rooms_page(chapter, cx),
            },
        }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) -> Transition {
        self.notice = None;
        match choice {
            Choice::Open(page) => self.pages.open(page, cx),
            Choice::Play(chapter, place) => {
                if let Ok(listed) = &self.contents.chapters[chapter].rooms[place] {
                    self.attempted = listed.best(cx).is_none().then_some((chapter, place));
                    return Transition::push(PlayScreen::from_list(Room::clone(&listed.room)));
                }
            }
            Choice::Quit => return Transition::Quit,
        }
        Transition::Stay
    }
}
