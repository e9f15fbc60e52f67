//! When the overworld's hostiles step by themselves. It is told how much time has passed.

/// Seconds between steps: over five times a running player's.
const INTERVAL: f32 = 0.45;

#[derive(Default)]
pub struct HostileClock {
    since_step: f32,
}

impl HostileClock {
    pub fn pass_time(&mut self, seconds: f32) {
        self.since_step += seconds;
    }

    pub fn is_due(&self) -> bool {
        self.since_step >= INTERVAL
    }

    /// However long a stall was, it is worth one step, so hostiles never catch up in a burst.
    pub fn reset(&mut self) {
        self.since_step = 0.0;
    }
}
