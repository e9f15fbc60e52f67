//! Which tiles wear the player's face. That lags behind its value, because after a merge or a split
//! it is still the old kin that step.

use super::ease_out;
use crate::grid::{Cell, Piece, Value};
use crate::rules::kin::Bond;

/// Seconds for which the old kin keep their faces, which is long enough to step or to bump.
const LAST_STEP: f32 = 0.2;
/// Seconds for those faces to close, and then again for the new ones to open.
const BLINK: f32 = 0.11;
const SETTLED: f32 = LAST_STEP + 2.0 * BLINK;

/// The values are the player's, and `None` where there is no player or no kin rule.
#[derive(Clone, Copy, Default)]
pub struct KinFaces {
    old: Option<Value>,
    new: Option<Value>,
    /// Seconds since the value changed.
    age: f32,
}

impl KinFaces {
    pub fn settled(player: Option<Value>) -> KinFaces {
        KinFaces { old: None, new: player, age: SETTLED }
    }

    pub fn update(&mut self, player: Option<Value>, seconds: f32) {
        if player != self.new {
            *self = KinFaces { old: self.new, new: player, age: 0.0 };
        }
        self.age = (self.age + seconds).min(SETTLED);
    }

    /// A turn must begin with the faces of those who take part in it.
    pub fn hurry(&mut self) {
        self.age = SETTLED;
    }

    /// The face that this piece wears, and how far it is open, from 0 to 1.
    pub fn on(self, piece: Piece) -> Option<(Bond, f32)> {
        let since_shut = (self.age - LAST_STEP) / BLINK - 1.0;
        let player = if since_shut < 0.0 { self.old } else { self.new };
        Some((Bond::of(Cell::holding(piece), player?)?, ease_out(since_shut.abs().min(1.0))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn worn(faces: KinFaces) -> [Option<Bond>; 3] {
        let tile = |number| Piece::Tile(Value::new(number).unwrap());
        [2, 4, -4].map(|number| faces.on(tile(number)).map(|(bond, _)| bond))
    }

    #[test]
    fn the_old_kin_keep_their_faces_for_their_last_step_unless_another_turn_begins() {
        let mut faces = KinFaces::settled(Some(Value::TWO));
        faces.update(Value::new(4), LAST_STEP);
        assert_eq!(worn(faces), [Some(Bond::Kin), None, None]);
        let mut hurried = faces;
        hurried.hurry();
        faces.update(Value::new(4), 2.0 * BLINK);
        assert_eq!([faces, hurried].map(worn), [[None, Some(Bond::Kin), Some(Bond::Opposite)]; 2]);
    }
}
