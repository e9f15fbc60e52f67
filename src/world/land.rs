//! Each land's name, look and music. What a land is made of is up to the terrain that has it, so
//! two terrains can share a land, and a new one changes no cell of a released world.

use strum::VariantArray;

use crate::sound::Mood;
use crate::words::Message;

#[derive(Debug, PartialEq, Eq)]
pub struct Land {
    /// What a manifest calls it.
    pub id: &'static str,
    pub name: Message,
    pub scenery: Scenery,
    pub music: Mood,
}

/// A set of colours, textures and props. `ui::art` draws them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Scenery {
    Meadow,
    Terraces,
    Mere,
    SaltFlats,
    Quarry,
    Foundry,
    Warrens,
    Ice,
    Mountain,
    Heath,
}

impl Scenery {
    /// In the order of the variants, so that `as usize` gives an index.
    pub const ALL: [Scenery; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();
}

/// The picture that a landmark's stones wear. `ui::art` draws them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Monument {
    Mill,
    Temple,
    Heron,
    Lighthouse,
    Crane,
    Furnace,
    Oak,
    Ship,
    Peak,
}

/// Makes a static of each land, and a list of them all.
macro_rules! lands {
    ($($(#[$doc:meta])* $land:ident: $id:literal, $name:expr, $scenery:ident, $music:ident;)+) => {
        $($(#[$doc])* pub static $land: Land =
            Land { id: $id, name: $name, scenery: Scenery::$scenery, music: Mood::$music };)+
        static ALL: &[&Land] = &[$(&$land),+];
    };
}

lands! {
    MEADOW: "meadow", message!("land-meadow"), Meadow, Meadow;
    TERRACES: "terraces", message!("land-terraces"), Terraces, Terraces;
    MERE: "mere", message!("land-mere"), Mere, Mere;
    SALT_FLATS: "salt-flats", message!("land-salt-flats"), SaltFlats, Shore;
    QUARRY: "quarry", message!("land-quarry"), Quarry, Quarry;
    FOUNDRY: "foundry", message!("land-foundry"), Foundry, Foundry;
    WARRENS: "warrens", message!("land-warrens"), Warrens, Warrens;
    ICE: "ice", message!("land-ice"), Ice, Ice;
    MOUNTAIN: "mountain", message!("land-mountain"), Mountain, Mountain;
    /// What lies between a Journey's lands.
    COUNTRY: "country", message!("land-country"), Heath, Terraces;
    HUNT: "hunt", message!("land-hunt"), Warrens, Warrens;
    /// The endless ground beyond those.
    WILD: "wild", message!("land-wild"), Heath, Meadow;
    /// The top of Open Country's mountain.
    SUMMIT: "summit", message!("land-summit"), Mountain, Mountain;
    /// The rest of Open Country, and the home of rooms that belong to no other land.
    HEATH: "heath", message!("land-heath"), Heath, Meadow;
    PIT: "pit", message!("land-pit"), Heath, Warrens;
    SEA: "sea", message!("land-sea"), Heath, Shore;
    HILL: "hill", message!("land-hill"), Heath, Terraces;
}

impl Land {
    pub fn with_id(id: &str) -> Option<&'static Land> {
        ALL.iter().copied().find(|land| land.id == id)
    }
}
