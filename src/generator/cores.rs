//! The built-in rooms that wild ones are grown from.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::content::Catalogue;
use crate::room::Room;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CoreList {
    cores: Vec<Core>,
}

/// Its words name no value, sign or direction, as a grown room has others.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Core {
    room: String,
    idea: String,
    hints: Vec<String>,
}

/// Each with the words that hold for any room grown from it.
pub fn cores() -> &'static [Room] {
    static CORES: LazyLock<Vec<Room>> = LazyLock::new(|| {
        let list: CoreList = toml::from_str(include_str!("../../assets/wild-cores.toml"))
            .expect("the list is tested");
        let reworded = |Core { room, idea, hints }| {
            let entry = Catalogue::built_in().room(&room).expect("the list is tested");
            Room { idea, hints, lure: None, source: String::new(), ..Room::clone(&entry.room) }
        };
        list.cores.into_iter().map(reworded).collect()
    });
    &CORES
}
