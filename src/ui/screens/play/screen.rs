//! Puts a [`Play`] on the stack: routes its input, opens its pages, and leaves it.

use super::game::Game;
use super::origin::Origin;
use super::pages::{self, Choice, Page};
use super::phase::Phase;
use super::state::Play;
use crate::game::Adventure;
use crate::game::{Command, Mode};
use crate::room::Room;
use crate::rules::Move;
use crate::save::Reloaded;
use crate::sound::Cue;
use crate::ui::geometry::{between, direction_of};
use crate::ui::gfx::Canvas;
use crate::ui::input::{Action, Device, Gesture, Input, Source};
use crate::ui::menu::Menu;
use crate::ui::screens::settings::SettingsScreen;
use crate::ui::stack::{
    Context, HasPages, News, Pages, Presence, Screen, Shared, Transition, pages_getters,
};

pub struct PlayScreen {
    pub play: Shared<Play>,
    origin: Origin,
    pages: Pages<Page>,
    /// The journal's pages, which wait for a playback to end.
    set_aside: Option<Pages<Page>>,
    was_won: bool,
    /// The key under which a room from a list or a link has its moves and its wins remembered.
    key: Option<String>,
    /// Is told the moves of each winning run, once.
    on_win: Option<Box<dyn Fn(Vec<Move>)>>,
}

impl PlayScreen {
    pub fn adventure(play: Shared<Play>) -> PlayScreen {
        PlayScreen::new(play, Origin::Adventure)
    }

    pub fn standalone(room: Room, notice: Option<String>) -> PlayScreen {
        PlayScreen::room(room, Origin::Standalone).saying(notice)
    }

    pub fn land(land: Adventure, notice: Option<String>) -> PlayScreen {
        PlayScreen::new(Shared::new(Play::land(land, None)), Origin::Standalone).saying(notice)
    }

    fn saying(self, notice: Option<String>) -> PlayScreen {
        notice.into_iter().for_each(|it| self.play.get_mut().say(it));
        self
    }

    pub fn playtest(room: Room, on_win: impl Fn(Vec<Move>) + 'static) -> PlayScreen {
        PlayScreen { on_win: Some(Box::new(on_win)), ..PlayScreen::room(room, Origin::Playtest) }
    }

    /// Plays the room's solution, and then closes.
    pub fn preview(room: Room) -> PlayScreen {
        let screen = PlayScreen::room(room, Origin::Preview);
        screen.play.get_mut().watch_solution();
        screen
    }

    pub fn from_list(room: Room, cx: &mut Context) -> PlayScreen {
        PlayScreen::resumed(room, Origin::List, cx)
    }

    /// After a win, the confirm key sends `News::NextRoom` to the screen below.
    pub fn from_pack(room: Room, cx: &mut Context) -> PlayScreen {
        PlayScreen::resumed(room, Origin::Pack, cx)
    }

    pub fn link(room: Room, cx: &mut Context) -> PlayScreen {
        PlayScreen::resumed(room, Origin::Link, cx)
    }

    /// As in an adventure, coming back is a revert, so one undo gives the position that was left.
    fn resumed(room: Room, origin: Origin, cx: &mut Context) -> PlayScreen {
        let key = room.puzzle_key();
        let mut attempt = cx.under_way.attempt(&key, room.into());
        let has_reverted = attempt.apply(&Command::Revert, Mode::Snap).is_ok();
        let notice = match attempt.run().savepoint {
            0 => say!("play-back-at-start"),
            _ => say!("play-back-at-savepoint"),
        };
        let mut play = Play::attempt(attempt);
        if has_reverted {
            play.say(notice);
        }
        PlayScreen { key: Some(key), ..PlayScreen::new(Shared::new(play), origin) }
    }

    fn room(room: Room, origin: Origin) -> PlayScreen {
        PlayScreen::new(Shared::new(Play::room(room)), origin)
    }

    fn new(play: Shared<Play>, origin: Origin) -> PlayScreen {
        PlayScreen {
            play,
            origin,
            pages: Pages::none(),
            set_aside: None,
            was_won: false,
            key: None,
            on_win: None,
        }
    }

    fn leave(&self) -> Transition {
        match self.origin {
            Origin::Playtest | Origin::Preview | Origin::List | Origin::Pack => Transition::Pop,
            _ => Transition::Home,
        }
    }

    /// Gives the play a press, and does what it leaves to the screen.
    fn route(&mut self, action: Option<Action>, source: Source, cx: &mut Context) -> Transition {
        self.heed_preview_key(cx);
        let choice = self.play.get_mut().press(action, source);
        if let Some(choice) = choice {
            cx.keyboard.halt();
            return self.choose(choice, cx);
        }
        self.after_change(cx);
        let is_over = self.origin == Origin::Preview && !self.play.get().phase.is_playback();
        if is_over { self.leave() } else { Transition::Stay }
    }

    /// It comes before each press as well as in each frame, as one frame may hold several presses.
    fn heed_preview_key(&mut self, cx: &Context) {
        if !cx.keyboard.holds(Action::Confirm) {
            self.play.get_mut().let_go_of_preview();
        }
    }

    /// Is called whenever the play may have changed.
    fn after_change(&mut self, cx: &mut Context) {
        let mut play = self.play.get_mut();
        if std::mem::take(&mut play.requests.halt_keys) {
            cx.keyboard.halt();
        }
        if let Some(pages) = self.set_aside.take_if(|_| !play.phase.is_playback()) {
            self.pages = pages;
        }
        let was_won = std::mem::replace(&mut self.was_won, play.game.is_won());
        let Game::Room(attempt, _) = &mut play.game else { return };
        if let Some(key) = &self.key {
            cx.under_way.note(key, attempt);
        }
        if self.was_won && !was_won {
            cx.solved.note(self.key.clone().map(|key| (key, attempt.moves().len())));
            if let Some(report) = &self.on_win {
                report(attempt.moves());
            }
        }
    }
}

impl Screen for PlayScreen {
    fn poll_ready(&mut self) -> bool {
        self.play.get_mut().poll_ready()
    }

    fn take_input(&mut self, input: Input, cx: &mut Context) -> bool {
        let is_open = self.pages.top().is_none();
        let Play { phase: Phase::Map(map), game, .. } = &mut *self.play.get_mut() else {
            return false;
        };
        match (input, game.adventure()) {
            (Input::Click(at), _) if is_open && cx.button_at(at).is_none() => map.grip(at),
            (Input::Pointer(at), Some(adventure)) if map.follow(at, adventure) => {
                cx.pointer.cancel()
            }
            (Input::Release(_), _) => map.let_go(),
            _ => {}
        }
        false
    }

    fn can_zoom(&self) -> bool {
        true
    }

    fn interrupt(&mut self) {
        if let Phase::Map(map) = &mut self.play.get_mut().phase {
            map.let_go();
        }
    }

    fn take_press(&mut self, action: Option<Action>, cx: &mut Context) -> Option<Transition> {
        // A gamepad has no buttons to spare for stepping through a playback.
        let action = match (cx.device(), action) {
            (Device::Pad, Some(Action::Undo)) => Some(Action::StepBack),
            (Device::Pad, Some(Action::Redo)) => Some(Action::StepOn),
            _ => action,
        };
        let is_taken = self.pages.top().is_none() && self.play.get().phase.takes_every_key();
        is_taken.then(|| self.route(action, Source::Key(0), cx))
    }

    fn interpret(&self, gesture: Gesture, cx: &Context) -> Option<Action> {
        let play = self.play.get();
        match gesture {
            Gesture::Swipe(..) if play.phase.is_map() => None,
            Gesture::Tap(at) if cx.button_at(at).is_none() => {
                let (cell, player) = (play.cell_at(at), play.game.playfield().player_pos());
                Some(match cx.keyboard.armed().filter(|_| cell != player) {
                    Some(kind) => Action::Move(kind.towards(direction_of(between(player, cell)))),
                    None => Action::Point(cell),
                })
            }
            _ => cx.usual_meaning(gesture),
        }
    }

    fn press(&mut self, action: Action, source: Source, cx: &mut Context) -> Transition {
        self.play.get_mut().note_press(action);
        let way_out = match action {
            Action::Confirm if self.was_won && self.origin == Origin::Pack => {
                Transition::PopWith(News::NextRoom)
            }
            Action::Confirm if self.was_won && self.origin.way_on().is_some() => self.leave(),
            Action::Leave | Action::Playtest if self.origin.is_visit() => self.leave(),
            _ => return self.route(Some(action), source, cx),
        };
        self.after_change(cx);
        way_out
    }

    fn receive(&mut self, message: News, _: &mut Context) -> Transition {
        match message {
            News::JobFailed(text) => self.play.get_mut().say(text),
            // A standalone room gets these two, as there is no home screen to take them.
            News::Notice(text) => self.play.get_mut().say(text),
            News::Reloaded(reloaded) => {
                let last = self.play.get().game.adventure().map(|it| it.progress().recall_point);
                self.play = Shared::new(match reloaded {
                    Reloaded::Room(room) => Play::room(*room),
                    Reloaded::Land(land) => Play::land(*land, last),
                });
                self.play.get_mut().say(say!("play-reloaded"));
            }
            News::OpenLink(room) => {
                return Transition::replace(PlayScreen::standalone(*room, None));
            }
            _ => {}
        }
        Transition::Stay
    }

    fn update(&mut self, seconds: f32, presence: Presence, cx: &mut Context) -> Transition {
        self.heed_preview_key(cx);
        let mut play = self.play.get_mut();
        if presence == Presence::Running {
            play.update_unpaused(cx.keyboard.steering(), seconds);
            if self.origin == Origin::Preview && !play.phase.is_playback() {
                return self.leave();
            }
        }
        play.update_always(seconds, cx);
        match play.requests.page.take() {
            // This one answers the player's question at once.
            Some(page @ Page::Shortfall) => self.pages.open(page, cx),
            Some(page) => self.pages.open_unasked(page, cx),
            None => {}
        }
        drop(play);
        self.after_change(cx);
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, shows_prompts: bool, cx: &Context) {
        self.play.get_mut().draw(canvas, shows_prompts.then_some(self.origin), cx.keyboard.armed());
    }

    /// A playtest keeps the editor's music, so that going back and forth does not change it.
    fn music(&self) -> Cue {
        if self.origin.is_editor() { Cue::default() } else { self.play.get().music() }
    }

    fn title(&self) -> Option<String> {
        let game = &self.play.get().game;
        match game.attempt() {
            _ if self.origin.is_editor() => Some(say!("play-tab-editor")),
            Some(attempt) => Some(attempt.room().title.clone()),
            None => game.progress_in_words(),
        }
    }
}

impl HasPages for PlayScreen {
    type Page = Page;
    type Choice = Choice;
    pages_getters!();

    fn menu(&self, page: Page, cx: &Context) -> Menu<Choice> {
        let play = self.play.get();
        pages::menu(page, &play.game, self.origin, play.view_state(cx.device()), &cx.host)
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) -> Transition {
        let keeps_pages = matches!(
            choice,
            Choice::Open(_)
                | Choice::Adjust(_)
                | Choice::Buy(_)
                | Choice::Zoom(_)
                | Choice::Watch(..)
                | Choice::Settings
                | Choice::Controls
                | Choice::Quit
        );
        if !keeps_pages {
            self.pages.close_all();
        }
        match choice {
            Choice::Open(page) => {
                self.pages.open_at(page, pages::first_row(page, &self.play.get().game), cx)
            }
            Choice::Buy(ware) => {
                self.pages.close_top();
                self.play.get_mut().command(&ware.command());
            }
            Choice::Resume => {}
            Choice::Do(command) | Choice::Adjust(command) => {
                _ = self.play.get_mut().command(&command)
            }
            Choice::Act(action) => {
                cx.keyboard.arm(Some(action));
                return self.press(action, Source::Key(0), cx);
            }
            Choice::Zoom(by) => self.play.get_mut().zoom_by(by as i32),
            Choice::ShowHints(count) => self.play.get_mut().help.hints_shown = count,
            Choice::ShowSolution => self.play.get_mut().watch_solution(),
            Choice::ShowEnding => self.play.get_mut().look_back(false),
            Choice::ShowBestRun => self.play.get_mut().watch_best_run(),
            Choice::Watch(index, watched) => {
                if let Some(Page::JournalPurchase(_)) = self.pages.top() {
                    self.pages.close_top();
                }
                self.set_aside = Some(std::mem::replace(&mut self.pages, Pages::none()));
                self.play.get_mut().watch_finding(index, watched);
            }
            Choice::Ask(question) => self.play.get_mut().ask(question),
            Choice::AddToMyRooms => {
                if let Some(attempt) = self.play.get().game.attempt() {
                    let room = Room::clone(attempt.room());
                    return Transition::HomeWith(News::AddToMyRooms(Box::new(room)));
                }
            }
            Choice::Settings => return Transition::push(SettingsScreen::options()),
            Choice::Controls => return Transition::push(SettingsScreen::controls()),
            Choice::Home => return Transition::Home,
            Choice::Quit => return Transition::Quit,
        }
        self.after_change(cx);
        Transition::Stay
    }

    /// The pause menu names keys beside its rows, so they must work there too.
    fn shortcut(&self, page: Page, action: Action) -> Option<Choice> {
        (page == Page::Pause).then_some(Choice::Act(action))
    }
}
