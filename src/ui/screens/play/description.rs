//! What the play screen shows besides its cells. The window draws this, and `explore` reads it out,
//! so neither can tell the player more than the other.

use macroquad::math::Vec2;

use super::card::Card;
use super::defeat::Defeat;
use super::doors::Sign;
use super::heading::Heading;
use super::portals::PortalMark;
use super::speech::Speech;
use super::threats::Threat;
use super::waymarks::Waymark;
use crate::grid::{Pos, Value};
use crate::ui::art::Pin;
use crate::ui::view::prompt_bar::Prompt;
use crate::ui::view::{Moment, Timed};

/// The board, and what stands on and around it.
pub struct Description {
    /// The points, if they have just changed.
    pub score: Option<String>,
    /// In a room, a place or a zone.
    pub heading: Option<Heading>,
    /// The overworld's portals that are in view.
    pub portals: Vec<PortalMark>,
    /// The continent's flags, inhabitants and their like that are in view.
    pub waymarks: Vec<(Pos, Waymark)>,
    /// The hostiles that have noticed the player.
    pub threats: Vec<Threat>,
    /// Outside every room and place.
    pub outdoors: Option<Outdoors>,
}

pub struct Outdoors {
    /// The name of the land or the country round the player.
    pub region: String,
    /// Those of the minimap, if there is one.
    pub pins: Option<Vec<(Pos, Pin)>>,
    /// Where the green arrow stands, from the player.
    pub arrow: Option<Vec2>,
    pub signs: Vec<Sign>,
    /// A tile whose crown is still to be won has no value, and shows as an outline.
    pub summit_tiles: Vec<(Pos, Option<Value>)>,
    /// Each by its door or portal, with the side on which it would rather stand.
    pub cards: Vec<(Pos, Vec2, Card)>,
}

/// The keys and the messages, which a page covers. Their texts name the keys of the device in use.
pub struct Commentary {
    pub prompts: Vec<Prompt>,
    /// The most pressing one.
    pub remark: Option<Remark>,
    /// An inhabitant's shows alone, or with the tip that says how to move.
    pub speech: Option<Speech>,
    /// The points that are on their way to the score.
    pub gains: Vec<String>,
    /// A win's title, its figures, and what comes next.
    pub banner: Option<Timed<[String; 3]>>,
    /// With its age in seconds.
    pub moment: Option<(Moment, f32)>,
}

pub enum Remark {
    Toast(Timed<String>),
    Defeat(Defeat),
    Headline(String, macroquad::color::Color),
    /// A key, which may be empty, and its text.
    Tip([String; 2]),
}
