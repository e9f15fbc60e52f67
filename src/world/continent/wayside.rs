//! The small drawn scenes that line the roads: packs of hostiles, meals, puzzles and wanderers.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::scene::{Scene, Speaker};

/// The road runs to the right along its middle row, away from the start.
#[derive(Deserialize)]
#[serde(try_from = "WaysideLines")]
pub struct Wayside {
    pub(super) scene: Scene,
    /// It stands on the roads to this land and to those after it.
    pub(super) from: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WaysideLines {
    map: String,
    #[serde(default)]
    key: BTreeMap<char, String>,
    #[serde(default)]
    from: usize,
    /// The inhabitant, who stands on the map's `I`.
    name: Option<String>,
    says: Option<String>,
}

impl TryFrom<WaysideLines> for Wayside {
    type Error = String;

    fn try_from(lines: WaysideLines) -> Result<Wayside, String> {
        let speaker = lines.name.zip(lines.says).map(|(name, says)| Speaker { name, says });
        let scene = Scene::parse(&lines.map, lines.key, Vec::from_iter(speaker))?;
        Ok(Wayside { scene, from: lines.from })
    }
}

impl Wayside {
    pub(super) fn is_pack(&self) -> bool {
        self.scene.drawing.iter().any(|(_, cell, _)| cell.has_hostile())
    }
}
