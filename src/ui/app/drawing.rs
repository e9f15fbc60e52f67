//! A whole frame: the screen, the page over it, and any warning over that.

use macroquad::math::vec2;

use super::App;
use crate::ui::art::palette;
use crate::ui::gfx::{Canvas, Style};
use crate::ui::view::widgets;

impl App {
    pub fn draw(&mut self, canvas: &mut Canvas) {
        canvas.begin(self.screen, self.look());
        (canvas.legend, canvas.is_calm) = (self.legend(), self.tempo().is_calm);
        let (is_at_home, is_live, size) =
            (self.is_at_home(), self.pages.is_empty(), self.screen.size);
        let is_in_editor = self.editor_on_screen().is_some();
        match (&self.home, Some(&self.arcade).filter(|it| it.is_on_screen()), &mut self.play) {
            (Some(home), ..) if is_at_home => home.draw(canvas),
            _ if is_in_editor => self.editor().draw(canvas, is_live),
            (_, Some(arcade), _) => arcade.draw(canvas, is_live),
            (.., Some(play)) => play.draw(canvas, self.keyboard.armed(), is_live),
            _ => {}
        }
        if let Some((menu, selected)) = self.menu() {
            menu.draw(canvas, selected);
        } else if !self.has_focus {
            canvas.fill(self.screen.rect(), palette::WALL.with_alpha(0.4));
            widgets::pill(
                canvas,
                "Paused",
                size / 2.0,
                Style::bold(28.0, palette::LIGHT_TEXT),
                palette::PANEL,
            );
        }
        if let Some(why) = &self.stillness.1 {
            let at = vec2(size.x / 2.0, if is_live { size.y - 190.0 } else { 0.0 });
            widgets::pill(canvas, why, at, Style::bold(15.0, palette::PANEL), palette::ALERT);
        }
        self.hotspots.clone_from(&canvas.hotspots);
    }
}
