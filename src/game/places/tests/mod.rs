mod content;
mod outside;
mod places;

use crate::game::{Adventure, Command, Denial, Event, Events, Purchase};
use crate::grid::{Grid, Playfield};
use crate::rules::Move;
use crate::testing::*;

const SUMMIT: &str = "mountain-the-crowning";

fn give(adventure: &mut Adventure, command: Command) -> Events {
    adventure.take_turn(&command).unwrap()
}

fn play(adventure: &mut Adventure, moves: &[Move]) -> Events {
    moves.iter().flat_map(|&mv| give(adventure, Command::Move(mv))).collect()
}

fn value(adventure: &Adventure) -> i32 {
    adventure.playfield().player_value().unwrap().get()
}

fn pieces_in(adventure: &Adventure, id: &str) -> usize {
    adventure.world().survey(site_of(adventure, id).area).pieces().count()
}

#[test]
fn any_play_keeps_the_hash_right_and_undoes_back_to_untouched_terrain() {
    let ids = ["meadow-sweet-sixteen", "warrens-live-bait", "quarry-caboose", SUMMIT];
    let summary = |it: &Adventure| (it.hash(), it.points(), it.progress().clone());
    for (seed, id) in (0..).zip(ids.repeat(3)) {
        let ((mut adventure, inwards), mut rng) = (at_door(seed, id, 16), rng(seed));
        give(&mut adventure, Command::Move(inwards));
        for _ in 0..400 {
            let before = summary(&adventure);
            if adventure.apply(&random_command(&mut rng, &adventure)).is_err() {
                assert_eq!(summary(&adventure), before);
            }
            let world = adventure.world();
            assert_eq!(world.hash(), world.recomputed_hash(), "seed {seed}");
            let mut pieces = adventure.visit().into_iter().flat_map(super::Visit::pieces);
            assert!(pieces.all(|(pos, piece)| world.cell(pos).piece == piece), "seed {seed}");
        }
        if adventure.inside().is_some() {
            give(&mut adventure, Command::Leave);
        }
        while adventure.apply(&Command::Undo).is_ok() {}
        assert!(adventure.hash() == journey(seed).hash() && adventure.visit().is_none());
    }
}

#[test]
fn the_bot_finishes_even_after_wandering() {
    let (mut adventure, mut rng) = (journey(5), rng(5));
    for places in [1, 9, 20] {
        play_until(&mut adventure, |it| it.places_solved() >= places);
        wander(&mut adventure, &mut rng, 300);
    }
    play_until(&mut adventure, Adventure::is_complete);
    assert!(adventure.has_ended() && adventure.progress().push_limit == 3);
}
