//! Planning over the rules.

mod prowl;

pub use prowl::{Intent, WAKING_RADIUS, plan_prowlers};
