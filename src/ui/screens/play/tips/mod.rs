//! First-time prompts. Each is shown when it first matters, until it has been followed or read.

mod controls;
mod journey;

use macroquad::prelude::*;

use super::game::Game;
use crate::game::{Adventure, Command, Mode};
use crate::ui::art::palette;
use crate::ui::gfx::{Canvas, Style};
use crate::ui::input::{Action, CONTROLS, Legend};
use crate::ui::view::{Caption, widgets};
use crate::words::Message;

/// A tip that was on show for this many moves has been read, even if it was not followed.
const MOST_MOVES_ON_SHOW: u32 = 14;
const TEXT: Style = Style::bold(17.0, palette::PANEL);

pub struct Tip {
    /// Saves know a tip by this.
    pub name: &'static str,
    /// This and the text name controls as [`Legend::fill`](crate::ui::input::Legend::fill) reads them.
    /// A tip that explains a rule may have no key.
    key: &'static str,
    text: Text,
    matters: Test,
}

enum Text {
    Fixed(Message),
    /// It is given the number of the world's crowns.
    OfCrowns(fn(usize) -> Message),
}

type Test = fn(&Adventure) -> bool;

const fn tip(name: &'static str, key: &'static str, text: Message, matters: Test) -> Tip {
    Tip { name, key, text: Text::Fixed(text), matters }
}

/// Counts how long the current tip has been on show.
#[derive(Default)]
pub struct TipTracker {
    on_show: Option<&'static str>,
    moves: u32,
}

impl TipTracker {
    /// Retires each tip that this action follows, and one that has been on show for long enough.
    pub fn learn_from(&mut self, action: Action, shown: Option<&Tip>, game: &mut Game) {
        let (shown, is_move) = (shown.map(|tip| tip.name), matches!(action, Action::Move(_)));
        self.moves = if self.on_show == shown { self.moves + u32::from(is_move) } else { 0 };
        self.on_show = shown;
        // A move that the room forbids teaches nothing.
        let is_refused =
            |game: &Game| matches!(action, Action::Move(mv) if game.resolve(mv).is_err());
        for tip in Tip::all() {
            // A key may have another use elsewhere, so the Journey's tips must have been on show.
            let mut of_controls = controls::MOVES.iter().chain(&controls::TIPS);
            let counts = shown == Some(tip.name) || of_controls.any(|it| it.name == tip.name);
            let is_followed = || counts && tip.is_followed_by(action) && !is_refused(game);
            let is_stale = self.moves >= MOST_MOVES_ON_SHOW && shown == Some(tip.name);
            let is_new =
                game.adventure().is_some_and(|it| !it.progress().retired_tips.contains(tip.name));
            if is_new && (is_stale || is_followed()) {
                _ = game.apply(&Command::RetireTip(tip.name));
            }
        }
    }
}

impl Tip {
    /// The most pressing first. Nothing is of use to a player who cannot yet move.
    fn all() -> impl Iterator<Item = &'static Tip> {
        let moves = [&controls::HOW_TO_MOVE].into_iter().chain(&controls::MOVES);
        moves.chain(&journey::TIPS).chain(&controls::TIPS)
    }

    /// Whether a tip has taught the key with this `{name}`, or has cause to now.
    pub fn has_taught(adventure: &Adventure, key: &str) -> bool {
        let mut tips = Tip::all().filter(|tip| tip.key == key);
        tips.any(|tip| {
            adventure.progress().retired_tips.contains(tip.name) || (tip.matters)(adventure)
        })
    }

    pub fn is_how_to_move(&self) -> bool {
        self.name == controls::HOW_TO_MOVE.name
    }

    /// The most pressing tip that matters now and has not been retired.
    pub fn current(adventure: &Adventure) -> Option<&'static Tip> {
        let is_new = |tip: &&Tip| !adventure.progress().retired_tips.contains(tip.name);
        // Slide mode has only one kind of move.
        let is_snap = adventure.mode() == Mode::Snap;
        let is_possible =
            |tip: &&Tip| is_snap || !matches!(tip.key, "{split}" | "{shift}" | "{push}");
        Tip::all().filter(is_new).filter(is_possible).find(|tip| (tip.matters)(adventure))
    }

    /// Whether this action is what the tip's key is for.
    fn is_followed_by(&self, action: Action) -> bool {
        let name = self.key.trim_matches(['{', '}']);
        let is_named = |action| CONTROLS.iter().any(|it| it.action == action && it.name == name);
        match action {
            // A kind of move has been tried only once it has a direction.
            Action::Arm(_) => false,
            Action::Move(mv) => is_named(Action::Arm(mv.kind)),
            Action::Point(_) => name == "click",
            Action::ZoomIn => is_named(Action::ZoomOut),
            _ => is_named(action),
        }
    }

    /// Its key and its text, unless the device in use has no key for it.
    pub fn in_words(&self, adventure: &Adventure, legend: &Legend) -> Option<[String; 2]> {
        let text = match &self.text {
            Text::Fixed(text) => text.to_string(),
            Text::OfCrowns(text) => text(adventure.each_crown().count()).to_string(),
        };
        (self.key.is_empty() || legend.is_at_hand(self.key))
            .then(|| [self.key, &text].map(|it| legend.fill(it)))
    }

    /// Draws a tip's words just above `base`. Returns their upper edge.
    pub fn draw(canvas: &mut Canvas, [key, words]: &[String; 2], base: Vec2) -> f32 {
        let picture =
            if key.is_empty() { Vec2::ZERO } else { vec2(widgets::keycap_width(key), 24.0) };
        let colors = [palette::PANEL, palette::GOLD];
        let (card, middle) =
            Caption { name: None, words, style: TEXT, colors, picture }.draw(canvas, base);
        if !key.is_empty() {
            widgets::keycap(canvas, key, middle - Vec2::X * picture.x / 2.0);
        }
        card.y
    }
}
