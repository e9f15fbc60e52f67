//! The daily room, which the date decides.

use chrono::{Datelike, NaiveDate};

use super::listed_room::ListedRoom;
use super::play::PlayScreen;
use crate::room::Room;
use crate::search::generate::generate;
use crate::ui::art::counted;
use crate::ui::menu::{Menu, back, menu, row};
use crate::ui::stack::{Context, HasPages, HostRequest, Pages, Presence, Screen, Transition};
use crate::ui::view::Thumbnail;
use crate::worker::LatestJob;

/// From Monday to Sunday.
const DIFFICULTIES: [u8; 7] = [2, 2, 3, 3, 4, 4, 5];

pub struct DailyScreen {
    date: NaiveDate,
    job: LatestJob<NaiveDate, Room>,
    room: Option<ListedRoom>,
    is_copied: bool,
    pages: Pages<()>,
}

pub enum Choice {
    Play,
    Copy(String),
}

impl DailyScreen {
    pub fn new(date: NaiveDate) -> DailyScreen {
        let mut job = LatestJob::new(|date: NaiveDate| {
            let seed =
                10_000 * u64::from(date.year_ce().1) + u64::from(100 * date.month() + date.day());
            generate(seed, DIFFICULTIES[date.weekday().num_days_from_monday() as usize])
        });
        job.submit(date);
        DailyScreen { date, job, room: None, is_copied: false, pages: Pages::starting_at(()) }
    }

    /// It gives away nothing of the solution.
    fn result_line(&self, room: &Room, moves: usize) -> String {
        let standing = match room.solution.as_ref().map_or(0, |it| it.moves.len()) {
            shortest if moves <= shortest => "the shortest there is".into(),
            shortest => format!("{} over the shortest", moves - shortest),
        };
        format!("Powerwalk {}, {}: {}, {standing}", self.date, room.title, counted(moves, "move"))
    }
}

impl Screen for DailyScreen {
    fn is_overlay(&self) -> bool {
        true
    }

    fn update(&mut self, _: f32, _: Presence, cx: &mut Context) -> Transition {
        if self.job.is_busy() {
            cx.wake();
            self.room = self.job.poll().map(|room| ListedRoom::new(room.into()));
        }
        Transition::Stay
    }
}

impl HasPages for DailyScreen {
    type Page = ();
    type Choice = Choice;

    fn pages(&self) -> &Pages<()> {
        &self.pages
    }

    fn pages_mut(&mut self) -> &mut Pages<()> {
        &mut self.pages
    }

    fn menu(&self, (): (), cx: &Context) -> Menu<Choice> {
        let listed = self.room.as_ref();
        let result = listed.and_then(|it| Some(self.result_line(&it.room, it.best(cx)?)));
        let blurb = match (listed, &result) {
            (_, Some(line)) => line.clone(),
            (Some(ListedRoom { room, .. }), _) => {
                format!("{} · {} · difficulty {}", self.date, room.title, room.difficulty)
            }
            (None, _) if self.job.is_busy() => "The room is taking shape…".into(),
            (None, _) => "The room could not be made.".into(),
        };
        let copied = if self.is_copied { "copied" } else { "" };
        let rows = vec![
            row("Play", "", Choice::Play).enabled_if(listed.is_some()),
            row("Copy my result", copied, Choice::Copy(result.clone().unwrap_or_default()))
                .enabled_if(result.is_some()),
            back(),
        ];
        let page = menu("Daily room", blurb, rows);
        match listed {
            Some(listed) => page.with_figure(Thumbnail(listed.room.clone())),
            None => page,
        }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) -> Transition {
        self.is_copied = matches!(choice, Choice::Copy(_));
        match (choice, &self.room) {
            (Choice::Play, Some(listed)) => {
                return Transition::push(PlayScreen::from_list(Room::clone(&listed.room)));
            }
            (Choice::Play, None) => {}
            (Choice::Copy(line), _) => cx.host_requests.push(HostRequest::CopyText(line)),
        }
        Transition::Stay
    }
}
