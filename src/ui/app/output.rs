//! What the player sees and hears in a frame.

use macroquad::math::{Vec2, vec2};

use super::App;
use crate::save::Theme;
use crate::sound::{Ambience, Cue, Effect};
use crate::ui::art::{Look, palette};
use crate::ui::gfx::{Canvas, Style, Viewport};
use crate::ui::view::widgets;

impl App {
    pub fn viewport_for(&self, pixels: Vec2, density: f32) -> Viewport {
        Viewport::new(pixels, density, fraction(self.settings().interface_scale))
    }

    /// Draws the visible screen, the top page over it, and any warning over that.
    pub fn draw(&mut self, canvas: &mut Canvas) {
        let (settings, viewport) = (self.settings(), self.cx.viewport);
        let look = Look {
            is_dark: settings.theme == Theme::Dark,
            is_high_contrast: settings.high_contrast,
            is_traditional: settings.traditional_colors,
        };
        canvas.begin(viewport, look);
        canvas.clock = self.clock;
        canvas.legend = self.cx.legend().clone();
        canvas.is_motion_reduced = settings.reduced_motion;

        let shows_prompts = !self.stack.top().has_page();
        self.stack.visible_mut().draw(canvas, shows_prompts, &self.cx);
        if let Some((menu, selected)) = self.stack.top().top_menu(&self.cx) {
            menu.draw(canvas, selected);
        } else if !self.has_focus {
            canvas.fill(viewport.rect(), palette::WALL.with_alpha(0.4));
            let style = Style::bold(28.0, palette::LIGHT_TEXT);
            widgets::pill(canvas, &say!("host-paused"), viewport.size / 2.0, style, palette::PANEL);
        }
        if let Some(warning) = &self.warning {
            let y = if shows_prompts { viewport.size.y - 190.0 } else { 0.0 };
            let style = Style::bold(15.0, palette::PANEL);
            widgets::pill(canvas, warning, vec2(viewport.size.x / 2.0, y), style, palette::ALERT);
        }
        self.cx.hotspots.clone_from(&canvas.hotspots);
    }

    pub fn take_sounds(&mut self) -> impl Iterator<Item = Effect> {
        if !self.cx.sounds.is_empty() {
            self.cx.wake();
        }
        self.cx.sounds.drain(..)
    }

    pub fn ambience(&self) -> Ambience {
        let (cue, settings) = (self.stack.visible().music(), self.settings());
        Ambience {
            cue: if self.stack.top().has_page() { Cue { tension: 0.0, ..cue } } else { cue },
            effects_volume: fraction(settings.effects_volume),
            music_volume: if self.has_focus { fraction(settings.music_volume) } else { 0.0 },
        }
    }

    /// The title of a browser's tab.
    #[allow(dead_code, reason = "only a browser asks")]
    pub fn title(&self) -> String {
        let title = self.stack.visible().title();
        title.map_or_else(|| say!("host-game-name"), |title| say!("host-tab-title", title))
    }
}

fn fraction(per_cent: u16) -> f32 {
    f32::from(per_cent) / 100.0
}
