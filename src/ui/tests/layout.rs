//! On every screen and at every size, each text is whole, in view and clear of the others.

use std::any::Any;

use super::*;
use crate::ui::stack::HasPages;

/// Pixels, and the display's scale. The last two are a phone, upright and on its side.
const WINDOWS: [(f32, f32, f32); 8] = [
    (640.0, 480.0, 1.0),
    (960.0, 720.0, 1.5),
    (1280.0, 720.0, 1.0),
    (1280.0, 720.0, 2.0),
    (1920.0, 1080.0, 1.5),
    (3840.0, 2160.0, 2.0),
    (1080.0, 2220.0, 3.0),
    (2220.0, 1080.0, 3.0),
];

impl App {
    /// Leaves the visible screen with nothing over it. At home, that is the adventure.
    fn close_pages(&mut self) {
        while self.stack.top().is_overlay() {
            self.apply(Transition::Pop);
        }
        self.stack.top_mut().reset_pages();
        if self.has_page() {
            self.tap(&[Enter]);
        }
    }

    pub fn check_layout(&mut self, name: &str) {
        let mut faults = Vec::new();
        for ((width, height, density), scale) in
            WINDOWS.into_iter().flat_map(|it| [0.7, 1.0, 1.5].map(|scale| (it, scale)))
        {
            let viewport = Viewport::new(vec2(width, height), density, scale);
            self.frame([].into_iter(), viewport, 0.0);
            let texts = self.texts();
            assert!(!texts.is_empty());
            for (index, (text, place)) in texts.iter().enumerate() {
                let neighbour = texts[..index].iter().find(|(_, other)| other.overlaps(place));
                if viewport.rect().combine_with(*place) != viewport.rect()
                    || text.contains(['…', '{'])
                    || neighbour.is_some()
                {
                    let neighbour = neighbour.map(|it| &it.0);
                    faults.push(format!("{name} in {}: {text:?} {neighbour:?}", viewport.size));
                }
            }
        }
        self.send([]);
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }
}

#[test]
fn every_room_holds() {
    for entry in catalogue().rooms().filter(|it| it.room.place.is_none()) {
        let mut app = in_room((*entry.room).clone());
        let hints = entry.room.hints.iter().enumerate();
        app.playing_mut().help.hints_shown = hints.max_by_key(|it| it.1.len()).unwrap().0 + 1;
        app.check_layout(entry.id.as_str());
        app.hear(HostEvent::TouchOnly);
        app.check_layout(entry.id.as_str());
    }
}

#[test]
fn every_page_holds() {
    let mut adventure = with_wins(40);
    adventure.progress_mut().visited = adventure.terrain().slots()[..40].into();
    let mut app = in_adventure(with_points(123_456, adventure));
    let slot = say!("slots-slot", slot = 1).leak();
    let visits: [&[&str]; 7] = [
        &["pause-settings", "settings-controls", "control-undo", "settings-first-key"],
        &["shop-title", say!("shop-push-limit", limit = 2).leak()],
        &["travel-title"],
        &["pause-home", "home-new-or-other", slot, "slots-start-again", "slots-replace-yes"],
        &[
            "pause-home",
            "home-classic-and-versus",
            "classic-title",
            "classic-new-game",
            "prompt-menu",
        ],
        &["menu-home", "home-classic-and-versus", "versus-title", "versus-start", "prompt-menu"],
        &["menu-home", "menu-leave", "menu-continue", "prompt-menu"],
    ];
    for labels in visits {
        app.close_pages();
        app.tap(&[Escape]);
        for label in labels {
            app.choose(&[label]);
            app.wait(3.1);
            if *label != "menu-continue" {
                app.check_layout(label);
            }
        }
    }
    app.close_pages();
    let screen = (app.stack.top_mut() as &mut dyn Any).downcast_mut::<PlayScreen>().unwrap();
    screen.pages_mut().open(PlayPage::Ending, &mut app.cx);
    app.check_layout("the ending");
}

#[test]
fn every_place_and_the_journey_s_pages_hold() {
    for place in journey(1).places().all() {
        let (mut adventure, inwards) = at_door(1, place.entry.id.as_str(), 2);
        adventure.apply(&Command::Move(inwards)).unwrap();
        let mut app = in_adventure(adventure);
        app.check_layout(place.entry.id.as_str());
        app.tap(&[C, Down, Enter]);
        app.check_layout("what a place needs");
    }
    let mut app =
        in_adventure(journey_until(|it| it.places_solved() == 5 && it.puzzle().is_none()));
    for key in [B, G, Escape] {
        app.tap(&[key]);
        app.check_layout(&format!("{key:?}"));
        app.close_pages();
    }
}

#[test]
fn what_each_inhabitant_says_holds_and_so_does_a_zone_with_its_help() {
    let mut app = in_adventure(continent(1));
    let terrain = app.adventure().terrain().clone();
    let continent = terrain.continent().unwrap();
    let signposts = continent.country.signposts.iter().map(|it| it.pos);
    let zones = continent.lands.iter().flat_map(|it| &it.zones).map(|it| it.savepoint.pos);
    let mut seen = std::collections::HashSet::new();
    let inhabitants = continent.inhabitants().filter(|it| seen.insert(&it.says)).map(|it| it.pos);
    for pos in inhabitants.chain(signposts).chain(zones.step_by(9)) {
        let mut adventure = crate::testing::continent(1);
        adventure.overworld_mut().teleport(pos, Value::TWO).unwrap();
        app = in_adventure(adventure);
        app.wait(4.0);
        app.check_layout(&format!("{pos:?}"));
    }
    app.tap(&[C]);
    app.check_layout("a zone's help");
}

#[test]
fn help_playback_and_being_consumed_hold() {
    let mut app = in_room((*open_country_rooms()[0].room).clone());
    app.tap(&[C]);
    app.check_layout("help");
    app.tap(&[Escape]);
    app.playing_mut().watch_solution();
    app.check_layout("playback");

    let mut app = in_adventure(adventure_on("@-2048 !-2048"));
    app.make_moves(&moves("r"));
    app.check_layout("consumed");
}
