//! When the overworld's hostiles step. It is fed time, and reads none.

/// Seconds between steps: over five times a running player's.
const BEAT: f32 = 0.45;

#[derive(Default)]
pub struct HostileClock {
    since_beat: f32,
    /// Moves of the player that relaxed hostiles have yet to answer.
    owed: u32,
}

impl HostileClock {
    pub fn pass_time(&mut self, seconds: f32) {
        self.since_beat += seconds;
    }

    pub fn owe_beat(&mut self) {
        self.owed += 1;
    }

    pub fn is_due(&self) -> bool {
        self.since_beat >= BEAT || self.owed > 0
    }

    /// However long a stall was, it is worth one beat: hostiles never catch up in a burst.
    pub fn take_beat(&mut self) {
        self.since_beat = 0.0;
        self.owed = self.owed.saturating_sub(1);
    }
}
