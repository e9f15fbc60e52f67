//! Which keys matter now, and the message above them.

use macroquad::color::Color;

use super::game::Game;
use super::help::Help;
use super::origin::Origin;
use super::phase::Phase;
use super::playback::Playback;
use super::tips::Tip;
use crate::game::Mode;
use crate::rules::MoveKind;
use crate::ui::art::palette;
use crate::ui::input::{Action, Device};
use crate::ui::view::prompt_bar::Prompt::{self, Do, Tell};
use crate::ui::view::touch_bar::Button;
use crate::words::Message;

const UNDO: Prompt = Do(Action::Undo, message!("prompt-undo"));
const REDO: Prompt = Do(Action::Redo, message!("prompt-redo"));
const MAP: Prompt = Do(Action::Map, message!("prompt-map"));
const LEAVE: Prompt = Do(Action::Leave, message!("prompt-leave"));
const RESTART: Prompt = Do(Action::Restart, message!("prompt-restart"));
const HELP: Prompt = Do(Action::Help, message!("prompt-help"));
const MENU: Prompt = Do(Action::Menu, message!("prompt-menu"));

const ARMS: [(MoveKind, Message); 3] = [
    (MoveKind::Split, message!("prompt-split")),
    (MoveKind::Shift, message!("prompt-shift")),
    (MoveKind::Push, message!("prompt-push")),
];

pub fn headline(
    game: &Game,
    phase: &Phase,
    help: &Help,
    armed: Option<MoveKind>,
) -> Option<(String, Color)> {
    Some(match (phase, armed) {
        (Phase::Playback(playback), _) => (playback.caption(), palette::GOLD),
        _ if game.is_consumed() => (say!("room-consumed"), palette::ALERT),
        _ if game.is_won() || phase.is_won() => (say!("play-solved"), palette::PORTAL),
        (_, Some(kind)) => (say!("play-which-way", kind = kind.name()), palette::LIGHT_TEXT),
        _ if game.session().is_some_and(|session| session.is_awaiting_room()) => {
            (say!("play-awaiting-room"), palette::PORTAL)
        }
        _ => (help.caption()?, palette::GOLD),
    })
}

/// What decides the keys on the bar, besides the game.
pub struct Bar<'a> {
    pub origin: Origin,
    pub device: Device,
    /// What the map key does in a large room.
    pub other_view: Option<Message>,
    /// The message on show. A move that it names counts as taught, for as long as it shows.
    pub named: &'a str,
    pub armed: Option<MoveKind>,
}

pub fn prompts(game: &Game, phase: &Phase, bar: Bar) -> Vec<Prompt> {
    let device = bar.device;
    match phase {
        Phase::Live => {
            let view = bar.other_view.clone().filter(|_| game.attempt().is_some());
            live_prompts(game, &bar).into_iter().chain(view.map(|it| Do(Action::Map, it))).collect()
        }
        Phase::Ending(_) => vec![Do(Action::Confirm, message!("prompt-skip"))],
        Phase::Map(_) => map_prompts(device),
        Phase::Playback(playback) => playback_prompts(playback, device),
        Phase::Won { .. } => Vec::new(),
    }
}

/// The moves that can be made here, but that the player has not been told of.
pub fn untaught_moves(game: &Game) -> impl Iterator<Item = MoveKind> {
    let kinds = ARMS.into_iter().map(|(kind, _)| kind);
    kinds.filter(|&kind| can_arm(game, kind) && !has_taught(game, &key_of(kind)))
}

/// The same prompts as buttons: those that keep their places, and the others.
pub fn touch_buttons(game: &Game, prompts: &[Prompt]) -> (Vec<Option<Button>>, Vec<Button>) {
    let button = |prompt: &Prompt| match *prompt {
        Do(action, ref label) => Some(Button { action, label: label.to_string(), is_useful: true }),
        Tell(..) => None,
    };
    let mut extras: Vec<_> = prompts.iter().filter_map(button).collect();
    let [split, shift, push] = ARMS.map(|(kind, label)| Do(Action::Arm(kind), label));
    let help_or_map = if game.has_help() { HELP } else { MAP };
    let fixed = [split, shift, push, UNDO, REDO, help_or_map, MENU];
    let place = |prompt: &Prompt| {
        let button = button(prompt)?;
        let is_useful = extras.extract_if(.., |it| it.action == button.action).count() > 0;
        // One that the player knows stays, dimmed, so that a run of taps on it cannot end on the board.
        let stays = match button.action {
            Action::Arm(kind) => has_taught(game, &key_of(kind)),
            Action::Map => has_taught(game, "{map}"),
            _ => has_begun(game),
        };
        (is_useful || stays).then_some(Button { is_useful, ..button })
    };
    let fixed = fixed.iter().map(place).collect();
    // In a puzzle it is always there, so at the start of the row it never moves.
    extras.sort_by_key(|it| it.action != Action::Restart);
    (fixed, extras)
}

fn playback_prompts(playback: &Playback, device: Device) -> Vec<Prompt> {
    let [back, on] = if device == Device::Pad {
        [Action::Undo, Action::Redo]
    } else {
        [Action::StepBack, Action::StepOn]
    };
    vec![
        Do(
            Action::Confirm,
            if playback.is_paused { message!("prompt-play") } else { message!("prompt-pause") },
        ),
        Do(back, message!("prompt-back")),
        Do(on, message!("prompt-step")),
        Do(Action::ZoomOut, message!("prompt-slower")),
        Do(Action::ZoomIn, message!("prompt-faster")),
        Do(Action::Menu, message!("prompt-stop")),
    ]
}

fn map_prompts(device: Device) -> Vec<Prompt> {
    let pan = (device != Device::Text).then_some(Tell("{moves}", message!("prompt-pan")));
    let click = device.can_point().then_some(Tell("{click}", message!("prompt-travel")));
    let keys = [
        Do(Action::Travel, message!("prompt-list")),
        Do(Action::ZoomOut, message!("prompt-zoom-out")),
        Do(Action::ZoomIn, message!("prompt-zoom-in")),
        Do(Action::Menu, message!("prompt-close")),
    ];
    pan.into_iter().chain(click).chain(keys).collect()
}

/// A single room has no tips, so there every key counts as taught.
fn has_taught(game: &Game, key: &str) -> bool {
    game.adventure().is_none_or(|adventure| Tip::has_taught(adventure, key))
}

fn has_begun(game: &Game) -> bool {
    game.adventure().is_none_or(|adventure| adventure.progress().moves > 0)
}

fn key_of(kind: MoveKind) -> String {
    format!("{{{}}}", kind.name())
}

fn can_arm(game: &Game, kind: MoveKind) -> bool {
    game.mode() == Mode::Snap && game.puzzle().is_none_or(|it| it.room().allow.contains(&kind))
}

fn live_prompts(game: &Game, &Bar { origin, device, named, armed, .. }: &Bar) -> Vec<Prompt> {
    let attempt = game.puzzle();
    let has_flags = game.adventure().is_some_and(|it| it.terrain().continent().is_some());
    let revert = || match attempt {
        None if has_flags => game.zone().map(|_| Do(Action::Revert, message!("prompt-revert"))),
        None => Some(Do(Action::Revert, message!("prompt-recall"))),
        Some(it) => {
            (it.run().savepoint > 0).then_some(Do(Action::Revert, message!("prompt-revert")))
        }
    };
    let regrow = game
        .world_has(|it| it.restart_regrows)
        .then_some(Do(Action::Restart, message!("prompt-regrow")));
    let restart = (attempt.is_some() || has_flags).then_some(RESTART).or(regrow);
    let way_back = match origin {
        Origin::Playtest => Some(Do(Action::Playtest, message!("prompt-edit"))),
        _ => origin.is_visit().then_some(LEAVE),
    };
    let is_won = game.is_won();
    if is_won || game.is_consumed() {
        let help = (game.has_help() && !is_won).then_some(HELP);
        let go_on = origin.way_on().filter(|_| is_won).map(|label| Do(Action::Confirm, label));
        return [go_on, Some(UNDO), revert(), restart, help, way_back, Some(MENU)]
            .into_iter()
            .flatten()
            .collect();
    }
    // Whoever types has no other list of what can be typed.
    let is_typed = device == Device::Text;
    let knows = |key: &str| is_typed || named.contains(key) || has_taught(game, key);
    let [split, shift, push] = ARMS.map(|(kind, label)| {
        let is_known = armed == Some(kind) || knows(&key_of(kind));
        (can_arm(game, kind) && is_known).then_some(Do(Action::Arm(kind), label))
    });
    let outside = game.adventure().filter(|_| attempt.is_none());
    let portal = outside.and_then(|it| match it.portal_underfoot() {
        Some(portal) if !it.record_of(portal).values.is_empty() => Some(message!("prompt-values")),
        Some(portal) => it.check_open(portal).ok().map(|()| message!("prompt-enter")),
        None => it.cleared_door_underfoot().map(|_| message!("prompt-replay")),
    });
    let can_buy = outside.is_some_and(|it| it.can_buy_push_limit());
    // A finger needs few, large buttons. The menu has the rest.
    let has_keys = device != Device::Touch;
    let can_redo = game
        .attempt()
        .map_or(game.adventure().is_some_and(|it| it.overworld().can_redo()), |it| it.can_redo());
    let preview = match device {
        Device::Keyboard | Device::Pad => Some(message!("prompt-hold-to-preview")),
        Device::Touch => Some(message!("prompt-preview")),
        // Whoever types has undo for that, and no key to hold.
        Device::Text => None,
    };
    let can_slide = attempt.is_none_or(|it| it.room().allow.contains(&MoveKind::Slide));
    let (has_begun, is_between_puzzles) = (is_typed || has_begun(game), !game.has_help());
    let prompts = [
        portal.map(|label| Do(Action::Confirm, label)),
        (can_slide && has_keys && (is_typed || game.adventure().is_none()))
            .then_some(Tell("{moves}", message!("prompt-move"))),
        split,
        shift,
        push,
        preview
            .filter(|_| game.rules_here().is_some_and(|it| it.kin))
            .map(|it| Do(Action::Confirm, it)),
        (has_begun || named.contains("{undo}")).then_some(UNDO),
        can_redo.then_some(REDO),
        restart.or(revert()).filter(|_| has_begun && (has_keys || game.has_help())),
        revert().filter(|_| attempt.is_some() && has_keys),
        game.has_help().then_some(HELP),
        attempt.and(game.session()).filter(|_| has_keys).map(|_| LEAVE),
        way_back,
        outside.filter(|_| (is_typed || is_between_puzzles) && knows("{map}")).map(|_| MAP),
        outside
            .filter(|it| {
                has_keys && (is_typed || is_between_puzzles) && it.progress().rooms_won() > 0
            })
            .map(|_| Do(Action::Journal, message!("prompt-journal"))),
        outside
            .filter(|_| has_keys && game.mode() == Mode::Slide)
            .map(|_| Do(Action::ToggleMode, message!("prompt-mode"))),
        (can_buy && (is_typed || is_between_puzzles))
            .then_some(Do(Action::Shop, message!("prompt-shop"))),
        Some(MENU),
    ];
    prompts.into_iter().flatten().collect()
}
