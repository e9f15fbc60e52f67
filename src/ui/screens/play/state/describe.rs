//! Decides what the play screen shows.

use super::Play;
use crate::game::Adventure;
use crate::grid::Pos;
use crate::rules::MoveKind;
use crate::ui::art::palette;
use crate::ui::gfx::Viewport;
use crate::ui::input::Legend;
use crate::ui::screens::play::defeat::Defeat;
use crate::ui::screens::play::description::{Commentary, Description, Outdoors, Remark};
use crate::ui::screens::play::heading::Heading;
use crate::ui::screens::play::origin::Origin;
use crate::ui::screens::play::phase::Phase;
use crate::ui::screens::play::prompts::{self, Bar};
use crate::ui::screens::play::speech::{self, Speech};
use crate::ui::screens::play::tips::Tip;
use crate::ui::screens::play::{doors, portals, threats, waymarks};
use crate::ui::view::{Minimap, Moment, Timed};

impl Play {
    pub fn describe(&mut self, viewport: Viewport) -> Description {
        self.view.plan_room(self.phase.shown(&self.game));
        let (shown, visible) = (self.shown(), self.view.camera.visible(viewport));
        let outside = self.game.adventure().filter(|_| shown.room.is_none());
        let outdoors = outside.filter(|_| shown.place.is_none() && !self.phase.is_ending());
        Description {
            score: self.score.words().filter(|_| !self.phase.is_map() && !self.phase.is_ending()),
            heading: Heading::of(&self.game, &self.phase, self.help.hints_shown),
            portals: outside.map(|it| portals::marks(it, visible)).unwrap_or_default(),
            waymarks: outside.map(|it| waymarks::marks(it, visible)).unwrap_or_default(),
            threats: threats::of(shown.playfield, self.view.plan(&self.game, shown)),
            outdoors: outdoors.map(|adventure| self.outdoors(adventure, viewport)),
        }
    }

    pub fn comment(&self, origin: Origin, legend: &Legend, armed: Option<MoveKind>) -> Commentary {
        let is_outdoors = self.shown().puzzle().is_none() && !self.phase.is_map();
        let remark = self.remark(legend, armed);
        // A hint was asked for, so it gives way to nothing.
        let has_room = self.help.hints_shown > 0 || matches!(remark, None | Some(Remark::Tip(_)));
        let speech = self.speech().filter(|_| has_room);
        // A key that is named must be on the bar, which is all that a finger has.
        let toast = self.effects.notices.toast.as_ref().map(|it| it.content.as_str());
        let named = toast.or(speech.as_ref().map(|it| it.words.as_str())).unwrap_or_default();
        let bar =
            Bar { origin, device: legend.device, other_view: self.view.other_view(), named, armed };
        Commentary {
            prompts: prompts::prompts(&self.game, &self.phase, bar),
            remark,
            speech: speech.map(|it| Speech { words: legend.fill(&it.words), ..it }),
            gains: self.effects.notices.gains().collect(),
            banner: self.effects.notices.banner.clone().filter(|_| is_outdoors),
            moment: self.moment(),
        }
    }

    /// An inhabitant's words come before any tip but that of how to move.
    pub fn tip(&self) -> Option<&'static Tip> {
        let is_busy = self.phase.is_won() || self.effects.swim.is_on();
        let tip = Tip::current(self.game.adventure().filter(|_| !is_busy)?)?;
        (tip.is_how_to_move() || self.speech().is_none()).then_some(tip)
    }

    /// With its age in seconds.
    pub(super) fn moment(&self) -> Option<(Moment, f32)> {
        self.effects
            .moments
            .current()
            .filter(|_| self.shown().puzzle().is_none() && !self.phase.is_map())
    }

    /// Any `{control}` in it is still to be filled in.
    fn speech(&self) -> Option<Speech> {
        let is_quiet = matches!(self.phase, Phase::Live)
            && self.game.puzzle().is_none()
            && self.effects.notices.banner.is_none()
            && !self.game.is_consumed();
        let adventure = self.game.adventure().filter(|_| is_quiet)?;
        speech::hint(self.game.hints(), self.help.hints_shown).or_else(|| speech::nearby(adventure))
    }

    fn outdoors(&self, adventure: &Adventure, viewport: Viewport) -> Outdoors {
        let (camera, goal) = (&self.view.camera, self.view.compass);
        let mut cards = Vec::new();
        // A crown's celebration needs the space, and so do an inhabitant's words.
        let is_crowning = matches!(self.effects.moments.current(), Some((Moment::Crown(_), _)));
        if !is_crowning && speech::speaker(adventure).is_none() {
            cards.extend(doors::cards(adventure));
            cards.extend(portals::cards(adventure, goal, camera, viewport));
        }
        // Near the screen's edge a door's sign would lie under the title or the key bar. To a player in a zone it is of no concern.
        let has_space = |door: Pos| {
            let is_in_view = |it| portals::is_well_in_view(viewport, camera, it);
            adventure.zone().is_none() && door.neighbours().into_iter().all(is_in_view)
        };
        Outdoors {
            region: self.view.region.name(),
            pins: Minimap::pins(adventure),
            arrow: goal.and_then(|goal| portals::arrow(adventure, goal, camera, viewport)),
            signs: doors::signs(adventure, has_space),
            summit_tiles: doors::summit_tiles(adventure, camera.visible(viewport)),
            cards,
        }
    }

    fn remark(&self, legend: &Legend, armed: Option<MoveKind>) -> Option<Remark> {
        if let Some(toast) = &self.effects.notices.toast {
            Some(Remark::Toast(Timed { content: legend.fill(&toast.content), ..*toast }))
        } else if self.phase.is_map() {
            None
        } else if let Some(defeat) = self.shown_defeat() {
            Some(Remark::Defeat(defeat))
        } else if let Some(preview) = self.preview.as_ref().filter(|_| armed.is_none()) {
            Some(Remark::Headline(preview.caption(), palette::GHOST))
        } else if let Some((text, color)) =
            prompts::headline(&self.game, &self.phase, &self.help, armed)
        {
            Some(Remark::Headline(legend.fill(&text), color))
        } else {
            self.tip()?.in_words(self.game.adventure()?, legend).map(Remark::Tip)
        }
    }

    pub(super) fn shown_defeat(&self) -> Option<Defeat> {
        let is_consumed = self.shown().playfield.player_value().is_none();
        self.effects.defeat.filter(|_| is_consumed && !self.phase.is_playback())
    }
}
