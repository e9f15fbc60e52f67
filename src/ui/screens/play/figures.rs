//! The figures at the top of the screen.

use super::game::Game;
use super::phase::Phase;
use crate::game::Mode;
use crate::grid::Piece;
use crate::words::{Message, numeral};

pub fn of(game: &Game, phase: &Phase) -> Vec<(Message, String)> {
    let adventure = game.adventure();
    let points = adventure.map(|it| (message!("figure-points"), numeral(it.points())));
    let push_limit = |limit: u8| (message!("figure-push-limit"), limit.to_string());
    let mut figures = Vec::from_iter(points);
    if let Some((room, state)) = phase.shown(game).puzzle() {
        let moves = match phase {
            Phase::Playback(playback) => playback.played() as u32,
            Phase::Won { victory, .. } => victory.payout.moves,
            _ => game.puzzle().map_or(0, |attempt| attempt.run().moves),
        };
        figures.push(push_limit(room.push_limit));
        figures.push(match room.par() {
            Some(par) => (message!("figure-moves-and-par"), format!("{moves} / {par}")),
            None => (message!("figure-moves"), moves.to_string()),
        });
        // It comes first, as that is where a chest's points fly to.
        if room.start.cells().iter().any(|it| matches!(it.piece, Some(Piece::Chest(_)))) {
            figures.insert(0, (message!("figure-chests"), numeral(state.points)));
        }
    } else if let Some(adventure) = adventure {
        figures.push(push_limit(adventure.progress().push_limit));
        figures.push((message!("figure-rooms"), adventure.rooms_summary()));
        let (won, all) = (adventure.places_solved(), adventure.terrain().sites().len());
        figures.extend((all > 0).then(|| (message!("figure-places"), say!("figure-of", won, all))));
        let (won, all) = (adventure.crowns().count_ones(), adventure.each_crown().count());
        figures.extend((won > 0).then(|| (message!("figure-crowns"), say!("figure-of", won, all))));
    }
    figures.push((message!("figure-mode"), mode_name(game.mode())));
    figures
}

pub fn mode_name(mode: Mode) -> String {
    if mode == Mode::Snap { say!("mode-snap") } else { say!("mode-slide") }
}
