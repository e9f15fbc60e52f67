//! State that outlives the screen that shows it.

use std::cell::{Ref, RefCell, RefMut};
use std::rc::Rc;

/// The home screen owns such state, so that it goes on being saved, and lends it to other screens.
pub struct Shared<T>(Rc<RefCell<T>>);

impl<T> Shared<T> {
    pub fn new(value: T) -> Shared<T> {
        Shared(Rc::new(RefCell::new(value)))
    }

    pub fn lend(&self) -> Shared<T> {
        Shared(self.0.clone())
    }

    pub fn is_lent(&self) -> bool {
        Rc::strong_count(&self.0) > 1
    }

    pub fn get(&self) -> Ref<'_, T> {
        self.0.borrow()
    }

    pub fn get_mut(&self) -> RefMut<'_, T> {
        self.0.borrow_mut()
    }
}
