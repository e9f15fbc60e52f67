//! How each world plays. Other code asks these rules, or looks at what the terrain holds, and never
//! asks which world it is in. No rule has a default, so a new world must choose every one.

use crate::content::Catalogue;
use crate::words::Message;
use crate::world::WorldVersion;

pub struct WorldRules {
    pub title: Message,
    /// A few words for a player who is choosing a world.
    pub about: fn() -> Message,
    /// The name of the pack whose rooms fill its portals, unless its lands name their own.
    pub pack: &'static str,
    /// The map gains this many cells all round the player.
    pub sight: i32,
    /// The minimap shows only what is on the map, so that it gives away no chart.
    pub hides_unexplored: bool,
    /// Portals stand so close together that the screen must not label them all at once.
    pub has_crowded_portals: bool,
    /// What the shop asks for a push limit of 2, of 3, and so on.
    pub push_limit_prices: &'static [i64],
    /// A secret portal is not named, counted or marked until it is found.
    pub hides_secrets: bool,
    /// A clicked walk never changes the player's value.
    pub value_is_key: bool,
    /// A won room gives the value that won it.
    pub wins_give_values: bool,
    pub travel_value: TravelValue,
    /// Where travel or a recall may set the player down, if the landmark itself is taken.
    pub arrival: Arrival,
    /// A restart in the open puts the land back as it began.
    pub restart_regrows: bool,
    /// A chest that has paid comes back, empty, as a zone may need it to take a tile away.
    pub paid_chests_regrow: bool,
    pub hostiles: HostilePace,
    /// Outside the lands, a pack that cannot consume the player rests, as it would only shadow them and
    /// stand in the way. A shift stops at the sight of one that can, as a road runs on past the screen.
    pub has_long_roads: bool,
    pub compass: Compass,
    pub ending: Ending,
}

/// Where a player who is set down may end up, if the cell asked for is taken.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    Anywhere,
    /// Not past a wall or a door.
    SameSide,
}

/// What fast travel makes the player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TravelValue {
    Kept,
    Two,
    /// The value that the savepoint shows. Its land regrows.
    OfSavepoint,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HostilePace {
    /// They step once for each move of the player. A setting gives them a clock as well.
    TakeTurns,
    /// They step by the clock. A setting has them take turns instead.
    KeepTime,
}

/// Where the arrow leads.
#[derive(Clone, Copy)]
pub enum Compass {
    NearestUnsolved,
    /// Through the first land, and again in the wild. Elsewhere the player finds the way.
    FirstLandAndWild,
    /// Signposts show the way, so it is needed only in the wild.
    Wild,
}

/// What must be won for the ending.
#[derive(Clone, Copy)]
pub enum Ending {
    /// The room behind the terrain's last portal.
    SummitRoom,
    /// The place that the crowns put their tiles in.
    SummitPlace,
}

impl WorldRules {
    pub fn of(version: WorldVersion) -> &'static WorldRules {
        match version {
            WorldVersion::Continent => &CONTINENT,
            WorldVersion::Glades => &GLADES,
            WorldVersion::OpenCountry => &OPEN_COUNTRY,
        }
    }

    pub fn top_push_limit(&self) -> u8 {
        1 + self.push_limit_prices.len() as u8
    }
}

static CONTINENT: WorldRules = WorldRules {
    title: message!("world-journey"),
    about: || {
        let lands = Catalogue::drawn_lands().iter().filter(|land| !land.is_hunt());
        message!("world-journey-about", count = lands.count())
    },
    pack: Catalogue::JOURNEY,
    // It is about what the screen shows, which leaves something for a chart to reveal.
    sight: 10,
    hides_unexplored: true,
    has_crowded_portals: true,
    // Each opens secrets. Together they cost most of what the other rooms pay.
    push_limit_prices: &[2048, 16_384, 49_152],
    hides_secrets: true,
    value_is_key: true,
    wins_give_values: false,
    travel_value: TravelValue::OfSavepoint,
    arrival: Arrival::SameSide,
    restart_regrows: true,
    paid_chests_regrow: true,
    hostiles: HostilePace::TakeTurns,
    has_long_roads: true,
    compass: Compass::Wild,
    ending: Ending::SummitPlace,
};

static GLADES: WorldRules = WorldRules {
    title: message!("world-journey"),
    about: || message!("world-journey-about", count = crate::world::glades::lands().count()),
    pack: Catalogue::JOURNEY,
    // It is about what the screen shows, which leaves something for a chart to reveal.
    sight: 10,
    hides_unexplored: true,
    has_crowded_portals: true,
    // They are high, as a limit of 2 or 3 opens vaults.
    push_limit_prices: &[1024, 4096, 8192, 16_384, 32_768, 65_536, 131_072],
    hides_secrets: false,
    value_is_key: true,
    wins_give_values: true,
    travel_value: TravelValue::Two,
    arrival: Arrival::SameSide,
    restart_regrows: true,
    paid_chests_regrow: false,
    hostiles: HostilePace::TakeTurns,
    has_long_roads: false,
    compass: Compass::FirstLandAndWild,
    ending: Ending::SummitPlace,
};

static OPEN_COUNTRY: WorldRules = WorldRules {
    title: message!("world-open-country"),
    about: || {
        let rooms = Catalogue::built_in().pack(Catalogue::OPEN_COUNTRY).entries();
        message!("world-open-country-about", count = rooms.count())
    },
    pack: Catalogue::OPEN_COUNTRY,
    // It is about what the minimap shows.
    sight: 32,
    hides_unexplored: false,
    has_crowded_portals: false,
    push_limit_prices: &[256, 512, 1024, 2048, 4096, 8192, 16_384],
    hides_secrets: false,
    value_is_key: false,
    wins_give_values: false,
    travel_value: TravelValue::Kept,
    arrival: Arrival::Anywhere,
    restart_regrows: false,
    paid_chests_regrow: false,
    hostiles: HostilePace::KeepTime,
    has_long_roads: false,
    compass: Compass::NearestUnsolved,
    ending: Ending::SummitRoom,
};
