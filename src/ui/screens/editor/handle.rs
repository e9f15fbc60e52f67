//! The one editor, which its screen, My rooms and the home screen all refer to.

use std::cell::{OnceCell, RefCell, RefMut};
use std::rc::Rc;

use super::reviewer::Reviewer;
use super::state::Editor;
use crate::save::Store;
use crate::ui::stack::Context;

#[derive(Clone)]
pub struct EditorHandle(Rc<Parts>);

struct Parts {
    store: Store,
    /// It opens when it is first used, as that loads the draft and starts the solver.
    editor: OnceCell<RefCell<Editor>>,
    reviewer: RefCell<Reviewer>,
}

impl EditorHandle {
    pub fn new(store: Store) -> EditorHandle {
        let reviewer = Reviewer::new(store.clone()).into();
        EditorHandle(Rc::new(Parts { store, editor: OnceCell::new(), reviewer }))
    }

    pub fn get(&self) -> RefMut<'_, Editor> {
        self.0.editor.get_or_init(|| RefCell::new(Editor::open(&self.0.store))).borrow_mut()
    }

    pub fn if_open(&self) -> Option<RefMut<'_, Editor>> {
        self.0.editor.get().map(RefCell::borrow_mut)
    }

    /// How often the solver has added to a file of My rooms, so that a list can tell that it is stale.
    pub fn rewrites(&self) -> usize {
        self.0.reviewer.borrow().rewrites
    }

    pub fn update(&self, seconds: f32, cx: &mut Context) {
        let (mut reviewer, mut editor) = (self.0.reviewer.borrow_mut(), self.if_open());
        if let Some(editor) = &mut editor {
            editor.update(seconds, cx);
            editor.saved_early.drain(..).for_each(|name| reviewer.add(name));
        }
        if reviewer.is_busy() {
            cx.wake();
        }
        if let (Some(rewritten), Some(editor)) = (reviewer.update(), &mut editor) {
            editor.note_rewritten(&rewritten);
        }
    }
}
