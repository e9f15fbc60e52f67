use super::*;
use crate::content::Entry;
use crate::game::places::Shortfall;
use crate::grid::Value;
use crate::rules::MoveKind;

const PASS: &str = "meadow-sweet-sixteen";

fn inside(seed: u64, id: &str, value: i64) -> Adventure {
    let (mut adventure, inwards) = at_door(seed, id, value);
    assert!(give(&mut adventure, Command::Move(inwards)).contains(&Event::PlaceEntered));
    adventure
}

/// Plays this many moves of the place's solution, and returns all of them.
fn begin_solving(adventure: &mut Adventure, moves: usize) -> Vec<Move> {
    let solution = place_solution(adventure);
    play(adventure, &solution[..moves]);
    solution
}

fn solve_place(adventure: &mut Adventure) -> Events {
    play(adventure, &place_solution(adventure))
}

#[test]
fn every_place_is_solved_by_its_file_s_solution_however_the_seed_turns_it() {
    for seed in 0..4 {
        for place in journey(seed).places().all().filter(|it| it.entry.id.as_str() != SUMMIT) {
            let (id, room) = (place.entry.id.as_str(), &place.entry.room);
            let key = room.start.player_value().unwrap();
            let (mut adventure, inwards) = at_door(seed, id, key.get().into());
            adventure.progress_mut().push_limit = 4;
            give(&mut adventure, Command::Move(inwards));
            assert_eq!(adventure.puzzle().unwrap().room().push_limit, room.push_limit);
            assert!(
                matches!(solve_place(&mut adventure).pop(), Some(Event::PlaceSolved(_))),
                "{id}"
            );
            assert_eq!(pieces_in(&adventure, id), 1);
        }
    }
}

#[test]
fn a_place_pays_once_however_often_its_solving_is_undone() {
    let mut adventure = inside(1, PASS, 16);
    let solution = place_solution(&adventure);
    play(&mut adventure, &solution);
    let paid = adventure.points();
    assert_eq!(paid, 96);
    give(&mut adventure, Command::Undo);
    assert!(adventure.visit().is_some() && adventure.points() == paid);
    play(&mut adventure, &solution[solution.len() - 1..]);
    assert!(adventure.visit().is_none());
    assert_eq!((adventure.points(), adventure.places_solved()), (paid, 1));
}

#[test]
fn leaving_puts_back_the_pieces_and_the_value_and_undo_leads_in_again() {
    let (outside, _) = at_door(2, PASS, 16);
    let mut adventure = inside(2, PASS, 16);
    let solution = place_solution(&adventure);
    play(&mut adventure, &solution[..solution.len() - 1]);
    let deep = adventure.hash();
    assert_ne!(value(&adventure), 16);
    give(&mut adventure, Command::Leave);
    assert_eq!(adventure.hash(), outside.hash());
    give(&mut adventure, Command::Undo);
    assert_eq!(adventure.hash(), deep);
    assert_eq!(adventure.puzzle().unwrap().moves().len(), solution.len() - 1);
}

#[test]
fn restart_and_revert_go_back_to_the_moment_of_entry_and_a_step_back_leaves() {
    for command in [Command::Restart, Command::Revert] {
        let mut adventure = inside(3, PASS, 16);
        let entry = adventure.hash();
        begin_solving(&mut adventure, 3);
        give(&mut adventure, command);
        assert_eq!(adventure.hash(), entry);
        let outwards =
            MoveKind::Slide.towards(site_of(&adventure, PASS).placement.forward.opposite());
        assert!(play(&mut adventure, &[outwards]).contains(&Event::PlaceLeft));
        assert_eq!(adventure.hash(), at_door(3, PASS, 16).0.hash());
    }
}

#[test]
fn a_pass_opens_from_behind_and_its_reward_can_still_be_won() {
    let mut adventure = journey(1);
    let site = site_of(&adventure, PASS);
    let (beyond, back) =
        (site.savepoint().unwrap(), MoveKind::Slide.towards(site.placement.forward.opposite()));
    adventure.overworld_mut().teleport(beyond, Value::TWO).unwrap();
    assert!(play(&mut adventure, &[back]).contains(&Event::PassOpened));
    assert_eq!((adventure.points(), adventure.places_solved()), (0, 0));
    give(&mut adventure, Command::Enter);
    play(&mut adventure, catalogue().room(PASS).unwrap().room.official_moves());
    assert_eq!((adventure.points(), adventure.places_solved(), value(&adventure)), (96, 1, 2));
}

#[test]
fn a_visit_knows_what_the_player_lacks() {
    let lack = |id, value| {
        inside(1, id, value).visit().unwrap().shortfall.as_ref().map(Shortfall::to_string)
    };
    assert_eq!(lack(PASS, 16), None);
    assert_eq!(
        lack("salt-too-soon", 2).unwrap(),
        "This pass needs 64 or larger, or −128 or larger"
    );
    assert_eq!(lack("meadow-tandem", 64).unwrap(), "This vault needs a push limit of 2");
    assert_eq!(lack(SUMMIT, 2).unwrap(), "The summit needs the tiles of all seven crowns");
}

#[test]
fn a_push_limit_bought_inside_a_vault_counts_there_through_undo_and_a_reload() {
    const VAULT: &str = "meadow-tandem";
    let key = catalogue().room(VAULT).unwrap().room.start.player_value().unwrap();
    let mut adventure = inside(1, VAULT, key.get().into());
    let solution = begin_solving(&mut adventure, 1);
    let before = adventure.hash();
    adventure.progress_mut().banked = 1024;
    give(&mut adventure, Command::Buy(Purchase::PushLimit));
    assert_eq!((adventure.hash(), &adventure.visit().unwrap().shortfall), (before, &None));
    give(&mut adventure, Command::Undo);
    assert_eq!(adventure.puzzle().unwrap().room().push_limit, 2);

    let (last, first) = solution.split_last().unwrap();
    play(&mut adventure, first);
    let mut loaded = crate::save::tests::reloaded(&mut adventure);
    assert_eq!(loaded.puzzle().unwrap().moves().len(), first.len());
    assert!(matches!(play(&mut loaded, &[*last]).last(), Some(Event::PlaceSolved(_))));
}

#[test]
fn a_place_starts_again_if_its_moves_would_have_gone_otherwise_with_the_new_limit() {
    let changed = journey_with(|roster| {
        let vault = roster.lands[0].places.iter_mut().find(|it| it.secret.is_some()).unwrap();
        let room = room("place = 'vault'\nkeys = [2]\npush_limit = 2", "G:@2 0 0 . P").into();
        vault.entry = Entry { id: "vault".into(), room };
    });
    let (mut adventure, inwards) = at_door_in(changed.unwrap(), "vault", 2);
    play(&mut adventure, &[inwards, inwards]);
    adventure.progress_mut().banked = 1024;
    give(&mut adventure, Command::Buy(Purchase::PushLimit));
    play(&mut adventure, &[inwards]);
    assert_eq!(adventure.puzzle().unwrap().state().board.rows(), ["G @2 0 0 P"]);
}

#[test]
fn only_a_turn_that_throws_the_player_back_or_away_is_a_setback() {
    use crate::game::Setback::*;
    let setback = |it: &Adventure| it.overworld().last_setback();
    let mut adventure = journey(1);
    win_first_room(&mut adventure);
    assert_eq!(setback(&adventure), None, "coming out of a room as another value");
    for (command, expected) in [(Command::Revert, Jump), (Command::Restart, Regrowth)] {
        walk(&mut adventure, "l");
        assert_eq!(setback(&adventure), None);
        give(&mut adventure, command);
        assert_eq!(setback(&adventure), Some(expected));
    }

    let mut adventure = inside(3, PASS, 16);
    let solution = begin_solving(&mut adventure, 3);
    give(&mut adventure, Command::Restart);
    assert_eq!(setback(&adventure), Some(Restart));
    play(&mut adventure, &solution[..3]);
    give(&mut adventure, Command::Leave);
    assert_eq!(setback(&adventure), None);
}

#[test]
fn each_crown_puts_one_tile_on_the_summit_which_sets_the_player_s_value() {
    let crowns: Vec<_> =
        journey(1).portals().iter().copied().filter(|it| it.label() == "Crown").collect();
    assert_eq!(crowns.len(), 7);
    for won in 0..=7 {
        let (mut adventure, inwards) = at_door(1, SUMMIT, -4);
        crowns[..won]
            .iter()
            .for_each(|crown| adventure.progress_mut().room_mut(&crown.id()).won = true);
        give(&mut adventure, Command::Move(inwards));
        assert_eq!((pieces_in(&adventure, SUMMIT) - 1, value(&adventure)), (won, 16));
        if won == 7 {
            solve_place(&mut adventure);
            assert_eq!((adventure.has_ended(), value(&adventure)), (true, 2048));
        }
    }
}

#[test]
fn travel_and_recall_never_arrive_inside_an_unsolved_place() {
    const VAULT: &str = "meadow-nest-egg";
    let mut adventure = inside(1, VAULT, 4);
    assert_eq!(adventure.apply(&Command::Travel(crate::grid::Pos::ORIGIN)), Err(Denial::InPlace));
    let site = site_of(&adventure, VAULT);
    let (secret, doorstep) = (site.goal, site.doorstep());
    solve_place(&mut adventure);
    give(&mut adventure, Command::Undo);
    give(&mut adventure, Command::Leave);
    for command in [Command::Travel(secret), Command::Revert] {
        _ = adventure.apply(&command);
        assert_eq!((adventure.playfield().player_pos(), value(&adventure)), (doorstep, 2));
    }
}

#[test]
fn notes_that_cannot_be_played_are_refused_and_never_passed_over() {
    let mut adventure = inside(3, PASS, 16);
    let solution = begin_solving(&mut adventure, 1);
    // No visit can be rewound to more moves than it has.
    adventure.overworld_mut().note(crate::game::Note::Rewound(9));
    play(&mut adventure, &solution[1..2]);
    let before = adventure.hash();
    assert_eq!(adventure.apply(&Command::Undo), Err(Denial::DamagedHistory));
    assert_eq!((adventure.hash(), adventure.puzzle().unwrap().run().moves), (before, 2));
}
