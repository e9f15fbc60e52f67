//! A land where it lies.

use super::land::Land;
use crate::grid::Area;

#[derive(Clone)]
pub struct Tract {
    pub land: &'static Land,
    /// The smallest that holds it.
    pub area: Area,
    pub(super) title: Option<String>,
}

impl Tract {
    /// One with no title of its own has its land's name.
    pub fn title(&self) -> String {
        self.title.clone().unwrap_or_else(|| self.land.name.to_string())
    }
}
