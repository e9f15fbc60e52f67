//! The daily room, which the date decides.

use chrono::{Datelike, NaiveDate, NaiveDateTime, NaiveTime};

use super::listed_room::ListedRoom;
use super::play::PlayScreen;
use crate::generator::generate;
use crate::room::Room;
use crate::ui::host::{HostRequest, now};
use crate::ui::menu::{Menu, back, menu, row};
use crate::ui::stack::{
    Context, HasPages, News, Pages, Presence, Screen, Transition, pages_getters,
};
use crate::ui::view::Thumbnail;
use crate::words::facts;
use crate::worker::LatestJob;

/// From Monday to Sunday.
const DIFFICULTIES: [u8; 7] = [2, 2, 3, 3, 4, 4, 5];

pub struct DailyScreen {
    date: NaiveDate,
    job: LatestJob<NaiveDate, Room>,
    room: Option<ListedRoom>,
    pages: Pages<()>,
}

pub enum Choice {
    Play,
    CopyResult,
}

impl DailyScreen {
    pub fn new(date: NaiveDate) -> DailyScreen {
        let mut job = LatestJob::new(|date: NaiveDate| {
            let seed =
                10_000 * u64::from(date.year_ce().1) + u64::from(100 * date.month() + date.day());
            generate(seed, DIFFICULTIES[date.weekday().num_days_from_monday() as usize])
        });
        job.submit(date);
        DailyScreen { date, job, room: None, pages: Pages::overlay(()) }
    }

    /// It gives away nothing of the solution.
    fn result_line(&self, cx: &Context) -> Option<String> {
        let listed = self.room.as_ref()?;
        let (room, moves) = (&listed.room, listed.best(cx)?);
        let over = moves.saturating_sub(room.official_moves().len());
        Some(say!("daily-result", date = self.date.to_string(), title = &room.title, moves, over))
    }
}

/// When the room of the day after `date` comes.
fn next_room(date: NaiveDate, now: NaiveDateTime) -> String {
    let seconds = 24 * 3600 - (now - date.and_time(NaiveTime::MIN)).num_seconds();
    match u64::try_from(seconds).unwrap_or(0).div_ceil(60) {
        0 => say!("daily-next-ready"),
        minutes @ ..60 => say!("daily-next-in-minutes", minutes),
        minutes => say!("daily-next-in-hours", hours = (minutes + 30) / 60),
    }
}

impl Screen for DailyScreen {
    fn receive(&mut self, message: News, _: &mut Context) -> Transition {
        if let News::Copied(confirmation) = message {
            self.pages.tell(confirmation);
        }
        Transition::Stay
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
    pages_getters!();

    fn menu(&self, (): (), cx: &Context) -> Menu<Choice> {
        let (listed, result) = (self.room.as_ref(), self.result_line(cx));
        let blurb = match (listed, &result) {
            (_, Some(line)) => line.clone(),
            (Some(ListedRoom { room, .. }), _) => {
                let difficulty = say!("listed-difficulty", difficulty = room.difficulty);
                facts([self.date.to_string(), room.title.clone(), difficulty])
            }
            (None, _) if self.job.is_busy() => say!("daily-making"),
            (None, _) => say!("daily-failed"),
        };
        let is_under_way = listed.is_some_and(|it| it.is_under_way(cx));
        let standing = if is_under_way { say!("listed-under-way") } else { String::new() };
        let rows = vec![
            row(say!("menu-play"), standing, Choice::Play).enabled_if(listed.is_some()),
            row(say!("daily-copy"), self.pages.feedback_or(String::new()), Choice::CopyResult)
                .enabled_if(result.is_some()),
            back(),
        ];
        let page =
            menu(say!("daily-title"), format!("{blurb}\n{}", next_room(self.date, now())), rows);
        match listed {
            Some(listed) => page.with_figure(Thumbnail(listed.room.clone())),
            None => page,
        }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) -> Transition {
        match (choice, &self.room, self.result_line(cx)) {
            (Choice::Play, Some(listed), _) => {
                return Transition::push(PlayScreen::from_list(Room::clone(&listed.room), cx));
            }
            (Choice::CopyResult, _, Some(line)) => {
                cx.copy(HostRequest::CopyText(line), say!("daily-copied"))
            }
            _ => {}
        }
        Transition::Stay
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_says_when_the_next_room_comes() {
        let date = |day| NaiveDate::from_ymd_opt(2027, 1, day).unwrap();
        let at =
            |day, hour, minute| next_room(date(4), date(day).and_hms_opt(hour, minute, 0).unwrap());
        assert_eq!(at(4, 18, 45), say!("daily-next-in-hours", hours = 5));
        assert_eq!(at(4, 23, 59), say!("daily-next-in-minutes", minutes = 1));
        assert_eq!(at(5, 0, 0), say!("daily-next-ready"));
    }
}
