//! The menu widget. It lays out, draws and hit-tests rows, and leaves what they mean to its user.

mod draw;
mod layout;
mod logo;
mod model;

pub use model::{
    Figure, Menu, Picked, Row, back, back_as, dial, keyed, menu, question, row, stepped,
};
