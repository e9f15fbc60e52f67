//! The built-in lands, and the plan of the continent that they lie on.

use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use super::catalogue::{PUZZLES, WONDERS};
use super::{Catalogue, RoomId};
use crate::grid::Pos;
use crate::world::continent::{ContinentPlan, Wayside};
use crate::world::drawn::{DrawnLand, LandSource};

const PLAN: &str = "continent.toml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PlanFile {
    /// Folders of `puzzles/lands/`.
    lands: Vec<String>,
    /// Files of `puzzles/wonders/`.
    wonders: Vec<String>,
    waysides: Vec<Wayside>,
}

impl Catalogue {
    pub fn continent() -> &'static ContinentPlan {
        static BUILT_IN: LazyLock<ContinentPlan> =
            LazyLock::new(|| read_plan().expect("the built-in lands are tested"));
        &BUILT_IN
    }

    /// The lands of that plan, each with the cells that its manifest has.
    pub fn drawn_lands() -> &'static [DrawnLand] {
        static BUILT_IN: LazyLock<Vec<DrawnLand>> = LazyLock::new(|| {
            let read = |it: &Arc<LandSource>| DrawnLand::read(it.clone(), 0, Pos::ORIGIN);
            let lands = Catalogue::continent().lands.iter().map(read);
            lands.collect::<Result<_, _>>().expect("the built-in lands are tested")
        });
        &BUILT_IN
    }

    /// The land of the Journey in which this room or place stands.
    pub fn drawn_land_of(id: &RoomId) -> Option<&'static DrawnLand> {
        Catalogue::drawn_lands().iter().find(|land| land.room_ids().any(|it| it == id.as_str()))
    }

    /// `beside` reads a file of the land's folder, if there is one. A place may be built in instead.
    pub fn gather_land(
        &self,
        beside: impl Fn(&str) -> Result<Option<String>, String>,
    ) -> Result<LandSource, String> {
        let missing = |name: &str| format!("there is no {name}");
        let manifest =
            beside(LandSource::MANIFEST)?.ok_or_else(|| missing(LandSource::MANIFEST))?;
        LandSource::gather(manifest, |name| {
            let (file, built_in) = (format!("{name}.toml"), self.room(name));
            let built_in = built_in.filter(|it| it.room.place.is_some());
            beside(&file)?
                .or(built_in.map(|it| it.room.source.clone()))
                .ok_or_else(|| missing(&file))
        })
    }
}

fn read_plan() -> Result<ContinentPlan, String> {
    let text = |path: &str| PUZZLES.get_file(path).and_then(|file| file.contents_utf8());
    let PlanFile { lands, wonders, waysides } = toml::from_str(text(PLAN).unwrap_or_default())
        .map_err(|error| format!("{PLAN}: {error}"))?;
    let land = |folder: &String| {
        let beside = |file: &str| Ok(text(&format!("lands/{folder}/{file}")).map(String::from));
        let source = Catalogue::built_in().gather_land(beside);
        source.map(Arc::new).map_err(|cause| format!("{folder}: {cause}"))
    };
    let wonder = |name: &String| {
        toml::from_str(text(&format!("{WONDERS}/{name}.toml")).unwrap_or_default())
            .map_err(|error| format!("{name}: {error}"))
    };
    Ok(ContinentPlan {
        lands: lands.iter().map(land).collect::<Result<_, _>>()?,
        wonders: wonders.iter().map(wonder).collect::<Result<_, _>>()?,
        waysides,
    })
}
