use std::sync::Arc;

use super::*;
use crate::grid::{Grid, Playfield, Pos, Value};
use crate::room::{Illegal, Status};
use crate::testing::*;

/// The overworld's cells from 0,0 to 5,0.
fn row(adventure: &Adventure) -> String {
    let cell = |x| adventure.world().cell(Pos::new(x, 0)).to_string();
    (0..6).map(cell).collect::<Vec<_>>().join(" ")
}

fn give(adventure: &mut Adventure, command: Command) {
    adventure.apply(&command).unwrap();
}

fn beat(adventure: &mut Adventure) {
    give(adventure, adventure.hostile_step());
}

fn attempt_at(drawing: &str) -> Attempt {
    Attempt::new(Arc::new(room("", drawing)))
}

fn after(attempt: &mut Attempt, commands: impl IntoIterator<Item = Command>) -> String {
    for command in commands {
        attempt.apply(&command, Mode::Snap).unwrap();
    }
    attempt.state().board.rows().join("\n")
}

fn playing(notation: &str) -> Vec<Command> {
    moves(notation).into_iter().map(Command::Move).collect()
}

#[test]
fn undo_restores_a_room_and_its_hash_and_the_running_hash_is_right() {
    for seed in 0..300 {
        let mut rng = rng(seed);
        let mut attempt = attempt_at(&random_board(&mut rng).rows().join("\n"));
        let mut states = vec![(attempt.state().clone(), attempt.run())];
        for turn in 1..40 {
            let command = match turn {
                15 | 35 => Command::Revert,
                25 => Command::Restart,
                _ => Command::Move(random_move(&mut rng)),
            };
            if attempt.apply(&command, Mode::Snap).is_ok() {
                let board = &attempt.state().board;
                assert_eq!(board.hash(), board.recomputed_hash(), "seed {seed}");
                states.push((attempt.state().clone(), attempt.run()));
            }
        }
        let back = states.iter().rev().skip(1).map(|state| (Command::Undo, state));
        let forth = states.iter().skip(1).map(|state| (Command::Redo, state));
        for (command, (state, run)) in back.chain(forth) {
            attempt.apply(&command, Mode::Snap).unwrap();
            assert_eq!((attempt.state(), attempt.run()), (state, *run), "seed {seed}");
        }
    }
}

#[test]
fn any_play_keeps_the_hash_right_and_undoes_back_to_untouched_terrain() {
    for seed in 0..20 {
        let (mut rng, mut adventure) = (rng(seed), well_travelled(seed));
        let summary = |it: &Adventure| (it.hash(), it.points(), it.progress().clone(), in_view(it));
        for _ in 0..400 {
            let before = summary(&adventure);
            if adventure.apply(&random_command(&mut rng, &adventure)).is_err() {
                assert_eq!(summary(&adventure), before, "seed {seed}");
            }
            let world = adventure.world();
            assert_eq!(world.hash(), world.recomputed_hash(), "seed {seed}");
        }
        _ = adventure.apply(&Command::Leave);
        while adventure.apply(&Command::Undo).is_ok() {}
        let new = open_country(seed);
        assert_eq!((adventure.hash(), in_view(&adventure)), (new.hash(), in_view(&new)));
    }
}

#[test]
fn revert_goes_to_the_last_savepoint_and_restart_discards_it() {
    let mut attempt = attempt_at("@2 S 2 . P");
    assert_eq!(after(&mut attempt, playing("r r r")), ". S . @4 P");
    assert_eq!(after(&mut attempt, [Command::Revert]), ". S:@2 2 . P");
    assert_eq!(attempt.run().moves, 1);
    assert_eq!(after(&mut attempt, [Command::Restart]), "@2 S 2 . P");
    assert_eq!(attempt.apply(&Command::Revert, Mode::Snap), Err(Denial::AlreadyThere));
    assert_eq!(after(&mut attempt, [Command::Undo, Command::Undo]), ". S . @4 P");
    assert_eq!(after(&mut attempt, [Command::Revert]), ". S:@2 2 . P");
}

#[test]
fn a_savepoint_records_the_end_of_its_turn() {
    let mut attempt = attempt_at("P . S @2 . . !8");
    assert_eq!(after(&mut attempt, playing("l l")), "P @2 S . . !8 .");
    assert_eq!(after(&mut attempt, [Command::Revert]), "P . S:@2 . . !8 .");
}

#[test]
fn a_repeat_never_makes_a_fatal_move() {
    let mut attempt = attempt_at("P @2 . !2");
    assert_eq!(attempt.apply(&Command::Repeat(mv("r")), Mode::Snap), Err(Denial::Fatal));
    after(&mut attempt, playing("r"));
    assert_eq!(attempt.state().status, Status::Lost);

    let mut adventure = adventure_on("@2 !2");
    assert_eq!(adventure.apply(&Command::Repeat(mv("r"))), Err(Denial::Fatal));

    let mut adventure = adventure_on("@2 . !4");
    give(&mut adventure, Command::ToggleRelaxed);
    assert_eq!(adventure.apply(&Command::Repeat(mv("r"))), Err(Denial::Fatal));
}

#[test]
fn one_undo_takes_back_a_move_the_hostiles_and_their_points() {
    let mut adventure = adventure_on("@2 . . C+ 8 !2");
    walk(&mut adventure, "r");
    (0..4).for_each(|_| beat(&mut adventure));
    assert_eq!((row(&adventure).as_str(), adventure.points()), (". !4 . . . .", 8));
    assert_eq!(adventure.apply(&Command::Move(mv("r"))), Err(Illegal::Consumed.into()));
    give(&mut adventure, Command::Undo);
    beat(&mut adventure);
    assert_eq!((row(&adventure).as_str(), adventure.points()), ("@2 . . C+ 8 !2", 0));
    give(&mut adventure, Command::Redo);
    assert_eq!((row(&adventure).as_str(), adventure.points()), (". !4 . . . .", 8));
}

#[test]
fn undo_in_slide_mode_goes_back_to_before_the_last_push() {
    let mut adventure = adventure_on("@2 . 4");
    give(&mut adventure, Command::ToggleMode);
    walk(&mut adventure, "pr pr pl pl");
    give(&mut adventure, Command::Undo);
    assert_eq!(row(&adventure), ". @2 4 . . .");
    give(&mut adventure, Command::Redo);
    assert_eq!(row(&adventure), "@2 . . 4 . .");
}

#[test]
fn a_recall_brings_the_player_back_as_a_2_on_the_nearest_free_cell() {
    let mut adventure = adventure_on("@16 !8");
    walk(&mut adventure, "sr");
    give(&mut adventure, Command::Revert);
    let world = adventure.world();
    assert_eq!((world.player_pos(), world.player_value()), (Pos::new(0, -1), Some(Value::TWO)));
    give(&mut adventure, Command::Undo);
    assert_eq!(adventure.world().player_value(), None);
}

#[test]
fn fast_travel_keeps_the_value_and_enters_no_room() {
    let (mut adventure, portal) = (adventure_on("@16"), Pos::new(6, 0));
    assert_eq!(adventure.apply(&Command::Travel(portal)), Err(Denial::NotVisited));
    walk(&mut adventure, "jr");
    give(&mut adventure, Command::Leave);
    walk(&mut adventure, "l l");
    give(&mut adventure, Command::Travel(portal));
    assert_eq!(adventure.world().cell(portal).to_string(), "P:@16");
    assert_eq!(adventure.inside(), None);
}

#[test]
fn a_win_pays_once_and_is_permanent() {
    let mut adventure = open_country(1);
    win_first_room(&mut adventure);
    assert_eq!((adventure.points(), &adventure.inside()), (64 + 32, &None));
    give(&mut adventure, Command::Undo);
    assert_eq!((row(&adventure).as_str(), adventure.points()), ("@2 . . . . .", 96));
    walk(&mut adventure, "jr");
    assert_eq!(adventure.inside(), None, "a won room waits for Enter");
    give(&mut adventure, Command::Enter);
    solve_room(&mut adventure, 0);
    assert_eq!((adventure.points(), adventure.progress().rooms_won()), (96, 1));
}

#[test]
fn the_par_bonus_waits_for_a_win_within_par_and_chests_pay_on_the_first() {
    let (mut record, room) = (RoomRecord::default(), room("solution = 'rrrr'", "@2 . . . P"));
    let mut win = |moves| {
        record.note_run(vec![mv("r"); moves]);
        record.note_win(&room, moves, 5).total()
    };
    assert_eq!([6, 6, 5, 4, 7].map(&mut win), [64 + 5, 0, 32, 0, 0]);
    assert_eq!(record.best_run.len(), 4);
}

#[test]
fn leaving_resumes_at_the_start_and_redo_never_enters_a_room() {
    let mut adventure = open_country(1);
    walk(&mut adventure, "jr r");
    let left_at = in_view(&adventure);
    for command in [Command::Leave, Command::Undo, Command::Redo] {
        give(&mut adventure, command);
        assert_eq!(adventure.inside(), None);
    }
    give(&mut adventure, Command::Enter);
    assert_eq!(in_view(&adventure), open_country_rooms()[0].room.start);
    give(&mut adventure, Command::Undo);
    assert_eq!(in_view(&adventure), left_at);
}

#[test]
fn a_solution_is_bought_once_and_forfeits_the_par_bonus() {
    let mut adventure = open_country(1);
    walk(&mut adventure, "jr");
    let too_dear = Denial::TooDear { price: 32, balance: 0 };
    assert_eq!(adventure.apply(&Command::Buy(Purchase::Solution)), Err(too_dear));
    adventure.progress_mut().banked = 40;
    give(&mut adventure, Command::Buy(Purchase::Solution));
    give(&mut adventure, Command::Buy(Purchase::Solution));
    solve_room(&mut adventure, 0);
    assert_eq!(adventure.points(), 40 - 32 + 64);
}

#[test]
fn a_won_room_s_solution_is_free_and_counts_as_no_purchase() {
    let mut adventure = open_country(1);
    walk(&mut adventure, "jr r l r l r l");
    solve_room(&mut adventure, 0);
    let id = open_country_rooms()[0].id.clone();
    give(&mut adventure, Command::Buy(Purchase::SolutionOf(id.clone())));
    give(&mut adventure, Command::Enter);
    give(&mut adventure, Command::Buy(Purchase::Solution));
    assert!(adventure.points() == 64 && adventure.record(&id).can_earn_par_bonus());
}

#[test]
fn undoing_a_chest_after_spending_its_points_gains_nothing() {
    let mut adventure = adventure_on("@2 256 C+");
    walk(&mut adventure, "r");
    give(&mut adventure, Command::Buy(Purchase::PushLimit));
    give(&mut adventure, Command::Undo);
    assert_eq!((adventure.points(), adventure.progress().push_limit), (-256, 2));
}

#[test]
fn push_limits_double_in_price_up_to_eight() {
    let mut adventure = open_country(1);
    adventure.progress_mut().banked = 256 + 512 + 1024 + 2048 + 4096 + 8192 + 16384;
    (0..7).for_each(|_| give(&mut adventure, Command::Buy(Purchase::PushLimit)));
    assert_eq!((adventure.points(), adventure.progress().push_limit), (0, 8));
    assert_eq!(adventure.apply(&Command::Buy(Purchase::PushLimit)), Err(Denial::TopPushLimit));
}

#[test]
fn a_run_leaves_out_what_was_undone_reverted_or_rewound() {
    let mut attempt = attempt_at("@2 S . . P\n. . . . .");
    after(&mut attempt, playing("d u r r d"));
    after(&mut attempt, [Command::Revert]);
    after(&mut attempt, playing("d l r"));
    after(&mut attempt, [Command::Undo]);
    assert_eq!(attempt.moves(), moves("d u r d l"));
    assert_eq!(after(&mut attempt, [Command::Rewind(4)]), ". S . . P\n@2 . . . .");
    assert_eq!((attempt.moves(), attempt.run().savepoint), (moves("d"), 0));
    after(&mut attempt, [Command::Undo]);
    assert_eq!(attempt.moves(), moves("d u r d l"));
}

#[test]
fn a_bought_move_is_paid_for_once_in_each_position_and_forfeits_the_par_bonus() {
    let mut adventure = open_country(1);
    walk(&mut adventure, "jr");
    adventure.progress_mut().banked = 9;
    for _ in 0..2 {
        give(&mut adventure, Command::Buy(Purchase::Move));
        give(&mut adventure, Command::Buy(Purchase::Move));
        walk(&mut adventure, "r");
    }
    let too_dear = Denial::TooDear { price: 4, balance: 1 };
    assert_eq!(adventure.apply(&Command::Buy(Purchase::Move)), Err(too_dear));
    give(&mut adventure, Command::Restart);
    solve_room(&mut adventure, 0);
    assert_eq!(adventure.points(), 1 + 64);
}

#[test]
fn deaths_and_undos_are_counted_once_each() {
    let mut adventure = adventure_on("@2 !2");
    walk(&mut adventure, "r");
    for command in [Command::Undo, Command::Redo, Command::Hostiles(Vec::new())] {
        give(&mut adventure, command);
    }
    assert_eq!((adventure.progress().stats.consumed, adventure.progress().stats.undos), (1, 1));
}
