//! What an inhabitant says, a signpost shows, or a zone hints.

use macroquad::prelude::*;

use super::help::way;
use crate::game::Adventure;
use crate::grid::{Playfield, Pos};
use crate::ui::art::{Scenery, palette};
use crate::ui::gfx::{Canvas, Style};
use crate::ui::view::{Caption, draw_inhabitant};
use crate::words::facts;
use crate::world::drawn::Inhabitant;

/// An inhabitant or a signpost is read from this many cells away.
const EARSHOT: u32 = 2;
const PORTRAIT: f32 = 44.0;

pub struct Speech {
    pub name: String,
    pub words: String,
    /// The scenery for which the speaker is dressed, if it has a face.
    pub portrait: Option<Scenery>,
}

/// The last hint that was asked for in the zone or the hunt that the player is in.
pub fn hint(hints: &[String], hints_shown: usize) -> Option<Speech> {
    let words = hints.iter().take(hints_shown).next_back()?.clone();
    Some(Speech { name: say!("zone-hint"), words, portrait: None })
}

/// The nearest inhabitant, if one is close. None interrupts a player who stands on a portal.
pub fn speaker(adventure: &Adventure) -> Option<&Inhabitant> {
    let continent =
        adventure.terrain().continent().filter(|_| adventure.portal_underfoot().is_none())?;
    let player = adventure.world().player_pos();
    let near = continent.inhabitants().filter(|it| it.pos.chebyshev(player) <= EARSHOT);
    near.min_by_key(|it| it.pos.manhattan(player))
}

/// That of an inhabitant or a signpost, if one is close.
pub fn nearby(adventure: &Adventure) -> Option<Speech> {
    if let Some(speaker) = speaker(adventure) {
        return Some(Speech {
            name: speaker.name.clone(),
            words: adventure.words_of(speaker).into(),
            portrait: Some(adventure.terrain().land(speaker.pos).scenery),
        });
    }
    let is_near = |pos: Pos| pos.chebyshev(adventure.world().player_pos()) <= EARSHOT;
    let signpost =
        adventure.terrain().continent()?.country.signposts.iter().find(|it| is_near(it.pos))?;
    let arm =
        |&(dir, land)| say!("signpost-arm", way = way(dir), land = adventure.chapter_title(land));
    Some(Speech {
        name: say!("signpost"),
        words: facts(signpost.arms.iter().map(arm)),
        portrait: None,
    })
}

impl Speech {
    /// Draws it just above `base`. Returns its upper edge.
    pub fn draw(&self, canvas: &mut Canvas, base: Vec2) -> f32 {
        let caption = Caption {
            name: Some(&self.name),
            words: &self.words,
            style: Style::medium(16.0, palette::DARK_TEXT),
            colors: [palette::CHEST, palette::LIGHT_TEXT],
            picture: self.portrait.map_or(Vec2::ZERO, |_| Vec2::splat(PORTRAIT)),
        };
        let (card, middle) = caption.draw(canvas, base);
        if let Some(scenery) = self.portrait {
            draw_inhabitant(canvas, scenery, Vec2::X, middle, PORTRAIT);
        }
        card.y
    }
}
