//! The board on screen: camera, animation, and the things drawn on and around it.

mod animation;
mod animator;
mod camera;
mod chart;
mod face;
mod minimap;
mod notices;
pub mod pins;
pub mod prompt_bar;
mod region;
mod scene;
mod sparks;
mod thumbnail;
pub mod tiles;
pub mod widgets;

pub use animation::{AnimationSettings, ease_out};
pub use animator::Animator;
pub use camera::{Camera, centre_of};
pub use chart::Chart;
pub use face::Face;
pub use minimap::Minimap;
pub use notices::Notices;
pub use region::Region;
pub use scene::{Scene, draw_piece, draw_room_bed};
pub use sparks::Sparks;
pub use thumbnail::Thumbnail;
