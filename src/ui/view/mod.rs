//! The board on screen: camera, animation, and the things drawn on and around it.

mod air;
mod animation;
mod animator;
mod camera;
mod chart;
pub mod dots;
mod face;
mod joins;
mod lands;
mod landscape;
mod minimap;
mod moments;
mod notices;
pub mod pins;
pub mod prompt_bar;
mod region;
mod scene;
mod sparks;
mod thumbnail;
pub mod tiles;
pub mod touch_bar;
pub mod widgets;

pub use animation::{AnimationSettings, ease_out};
pub use animator::Animator;
pub use camera::{Camera, centre_of};
pub use chart::Chart;
pub use face::{Face, Reaction};
pub use lands::{Lands, land_of};
pub use minimap::Minimap;
pub use moments::{Moment, Moments, draw_rays};
pub use notices::{Notices, Timed};
pub use region::Region;
pub use scene::{Scene, draw_piece};
pub use sparks::Sparks;
pub use thumbnail::Thumbnail;
