//! The one editor, which its screen, My rooms and the home screen all refer to.

use std::cell::{OnceCell, RefCell, RefMut};
use std::rc::Rc;

use super::state::Editor;
use crate::save::Store;

/// The editor opens when it is first used, as that loads the draft and starts the solver.
#[derive(Clone)]
pub struct EditorHandle {
    store: Store,
    editor: Rc<OnceCell<RefCell<Editor>>>,
}

impl EditorHandle {
    pub fn new(store: Store) -> EditorHandle {
        EditorHandle { store, editor: Rc::default() }
    }

    pub fn get(&self) -> RefMut<'_, Editor> {
        self.editor.get_or_init(|| RefCell::new(Editor::open(&self.store))).borrow_mut()
    }

    pub fn if_open(&self) -> Option<RefMut<'_, Editor>> {
        self.editor.get().map(RefCell::borrow_mut)
    }
}
