//! The open screens, and the transitions between them.

use super::context::Context;
use super::screen::{News, Presence, Screen, Transition};

/// It is never empty: the first screen cannot be popped.
pub struct ScreenStack(Vec<Box<dyn Screen>>);

impl ScreenStack {
    pub fn new(first: impl Screen) -> ScreenStack {
        ScreenStack(vec![Box::new(first)])
    }

    /// From the bottom up.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &dyn Screen> {
        self.0.iter().map(|screen| &**screen)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut dyn Screen> {
        self.0.iter_mut().map(|screen| &mut **screen)
    }

    pub fn first(&self) -> &dyn Screen {
        &*self.0[0]
    }

    pub fn first_mut(&mut self) -> &mut dyn Screen {
        &mut *self.0[0]
    }

    pub fn top(&self) -> &dyn Screen {
        &*self.0[self.0.len() - 1]
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        let top = self.0.len() - 1;
        &mut *self.0[top]
    }

    /// The screen that fills the window, under any overlays.
    pub fn visible(&self) -> &dyn Screen {
        &*self.0[self.visible_index()]
    }

    pub fn visible_mut(&mut self) -> &mut dyn Screen {
        let visible = self.visible_index();
        &mut *self.0[visible]
    }

    /// Returns whether the player asked to quit, which is for the caller to carry out.
    #[must_use]
    pub fn apply(&mut self, transition: Transition, cx: &mut Context) -> bool {
        if !matches!(transition, Transition::Stay) {
            // What was held down was meant for the old screen.
            self.top_mut().interrupt();
            cx.keyboard.halt();
            cx.pointer.cancel();
            cx.wake();
        }
        match transition {
            Transition::Stay if self.top().is_overlay() && !self.top().has_page() => self.pop(),
            Transition::Stay => {}
            Transition::Push(screen) => self.0.push(screen),
            Transition::Pop => self.pop(),
            Transition::PopWith(message) => {
                self.pop();
                return self.deliver(message, cx);
            }
            Transition::Replace(screen) => {
                self.0.pop();
                self.0.push(screen);
            }
            Transition::Home => self.go_home(),
            Transition::HomeWith(message) => {
                self.go_home();
                return self.deliver(message, cx);
            }
            Transition::Quit => return true,
        }
        false
    }

    /// Updates every screen, and returns the first transition that one of them asks for.
    pub fn update(&mut self, seconds: f32, is_paused: bool, cx: &mut Context) -> Transition {
        let (visible, mut first) = (self.visible_index(), Transition::Stay);
        for (index, screen) in self.0.iter_mut().enumerate() {
            let presence = match (index == visible, is_paused) {
                (false, _) => Presence::Hidden,
                (true, true) => Presence::Paused,
                (true, false) => Presence::Running,
            };
            let transition = screen.update(seconds, presence, cx);
            if matches!(first, Transition::Stay) {
                first = transition;
            }
        }
        first
    }

    fn deliver(&mut self, message: News, cx: &mut Context) -> bool {
        let next = self.top_mut().receive(message, cx);
        self.apply(next, cx)
    }

    fn visible_index(&self) -> usize {
        self.0.iter().rposition(|screen| !screen.is_overlay()).unwrap_or(0)
    }

    fn pop(&mut self) {
        self.0.truncate((self.0.len() - 1).max(1));
    }

    fn go_home(&mut self) {
        self.0.truncate(1);
        self.top_mut().reset_pages();
    }
}
