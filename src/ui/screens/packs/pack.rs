//! One pack: its chapters, and their rooms to play.

use super::contents::{Contents, Place, progress};
use crate::room::Room;
use crate::ui::art::palette;
use crate::ui::gfx::Canvas;
use crate::ui::menu::{Menu, Row, back, menu, row};
use crate::ui::screens::play::PlayScreen;
use crate::ui::stack::{Context, HasPages, News, Pages, Presence, Screen, Transition};

pub struct PackScreen {
    contents: Contents,
    pages: Pages<Page>,
    /// It was opened with no home screen, so it cannot be left.
    is_standalone: bool,
    /// It is shown in place of the usual text.
    notice: Option<String>,
    /// The room that was opened last.
    played: Option<Place>,
    /// That room is still unsolved.
    awaits_first_win: bool,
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
    Play(Place),
    Quit,
}

impl PackScreen {
    pub fn new(contents: Contents, cx: &Context) -> PackScreen {
        PackScreen::over(Pages::starting_at(first_page(&contents)), contents, cx)
    }

    pub fn standalone(
        pack: crate::content::PlayerPack,
        notice: Option<String>,
        cx: &Context,
    ) -> PackScreen {
        let contents = Contents::of(&pack);
        let pages = Pages::permanent(first_page(&contents));
        PackScreen { is_standalone: true, notice, ..PackScreen::over(pages, contents, cx) }
    }

    fn over(mut pages: Pages<Page>, contents: Contents, cx: &Context) -> PackScreen {
        pages.select(first_row(first_page(&contents), &contents, cx));
        PackScreen {
            contents,
            pages,
            is_standalone: false,
            notice: None,
            played: None,
            awaits_first_win: false,
        }
    }

    fn play(&mut self, place: Place, cx: &mut Context) -> Transition {
        let Some(listed) = self.contents.room(place) else { return Transition::Stay };
        let has_more =
            self.contents.has_secrets() || self.contents.unsolved(cx).iter().any(|&it| it != place);
        let open = if has_more { PlayScreen::from_pack } else { PlayScreen::from_list };
        (self.played, self.awaits_first_win) = (Some(place), listed.best(cx).is_none());
        Transition::push(open(Room::clone(&listed.room), cx))
    }

    /// Once the room that was played is solved, selects the next unsolved one, in whatever chapter.
    fn move_on(&mut self, played: Place, cx: &mut Context) -> Option<Place> {
        self.contents.reveal_secrets(cx);
        let unsolved = self.contents.unsolved(cx);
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

    fn last_row(&self, page: Page) -> Row<Choice> {
        let is_bottom = self.is_standalone && page == first_page(&self.contents);
        if is_bottom { row("Quit", "", Choice::Quit).way_out() } else { back() }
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
            Ok(it) => it.row(
                cx,
                format!("difficulty {}", it.room.difficulty),
                Choice::Play((index, place)),
            ),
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

fn first_row(page: Page, contents: &Contents, cx: &Context) -> usize {
    let mut unsolved = contents.unsolved(cx);
    let row = match page {
        Page::Chapters => contents.furthest_on(&unsolved, cx).map(|(chapter, _)| chapter),
        Page::Rooms(chapter) => {
            unsolved.retain(|&(of, _)| of == chapter);
            contents.furthest_on(&unsolved, cx).map(|(_, index)| index)
        }
        Page::Mistake(..) => None,
    };
    row.unwrap_or(0)
}

impl Screen for PackScreen {
    fn is_overlay(&self) -> bool {
        !self.is_standalone
    }

    fn receive(&mut self, message: News, cx: &mut Context) -> Transition {
        let played = self.played.take_if(|_| matches!(message, News::NextRoom));
        let next = played.and_then(|played| self.move_on(played, cx));
        next.map_or(Transition::Stay, |next| self.play(next, cx))
    }

    /// A first win moves the selection on, however the room is then left.
    fn update(&mut self, _: f32, _: Presence, cx: &mut Context) -> Transition {
        let is_solved = |place| self.contents.room(place).is_some_and(|it| it.best(cx).is_some());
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
            Choice::Open(page) => self.pages.open_at(page, first_row(page, &self.contents, cx), cx),
            Choice::Play(place) => return self.play(place, cx),
            Choice::Quit => return Transition::Quit,
        }
        Transition::Stay
    }
}
