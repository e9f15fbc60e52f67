use super::*;
use crate::slices::Finish;
use crate::testing::room;

fn fault(settings: &str, drawing: &str) -> Option<Message> {
    let checked = Auditor::new(Budget::of(100_000)).check(&room(settings, drawing)).finish();
    checked.err().map(|error| error.cause)
}

#[test]
fn a_solution_must_be_a_shortest_one_unless_it_is_only_the_best_known() {
    let (settings, drawing) = ("solution = 'r r'", "@2 . P");
    let too_long = message!("audit-not-shortest", length = 2, shortest = 1, moves = "jr");
    assert_eq!(fault(settings, drawing), Some(too_long));
    assert_eq!(fault(&format!("{settings}\nbest_known = true"), drawing), None);
}

#[test]
fn a_proof_that_runs_out_of_states_is_no_pass() {
    let room = room("solution = 'l r r r'\nallow = ['slide']\nexit_value = 4", "2 @2 . P\n. . . .");
    let error = Auditor::new(Budget::of(0)).check(&room).finish().unwrap_err();
    assert_eq!(error.cause.id, "audit-shortest-unproved");
    assert_eq!(Auditor::new(Budget::of(99)).check(&room).finish(), Ok(()));
}

#[test]
fn a_lesson_that_can_be_skipped_is_a_fault() {
    let cases = [
        ("split", "sr", "", "@4 P", "move", 1),
        ("shift", "jr", "", "@2 P", "move", 1),
        ("push", "pr", "", "@2 P:4 .", "move", 1),
        ("push", "r", "", "P @2 P:4 .", "limit", 0),
        ("limit", "r", "push_limit = 2", "P @2 P:4 8 .", "limit", 1),
        ("chest", "r", "", "@2 P:C+ .", "chests", 1),
        ("membrane", "r r", "allow = ['slide']", "@2 G P", "membranes", 1),
        ("hostile", "r r", "allow = ['slide']", "!8 . @2 . P", "hostiles", 1),
        ("kin", "r", "kin = true", "@2 P # 2 .", "kin", 1),
        ("rock", "r", "", "@2 P:4 M", "mortar", 1),
    ];
    for (lesson, solution, more, drawing, taken, limit) in cases {
        let settings = format!("teaches = ['{lesson}']\nsolution = '{solution}'\n{more}");
        let moves = crate::testing::moves(solution).len();
        let expected = message!("audit-lesson-skipped", lesson, taken, limit, moves);
        assert_eq!(fault(&settings, drawing), Some(expected));
    }
}

#[test]
fn a_lesson_is_needed_if_the_room_is_longer_shorter_or_hopeless_without_it() {
    let cases = [
        ("shift", "jr", "", "@2 . P"),
        ("membrane", "d r u", "allow = ['slide']", "# . #\n@2 P:4 G\n. G #"),
        ("chest", "r r", "exit_points = 8", "@2 8 P:C+"),
    ];
    for (mechanic, solution, more, drawing) in cases {
        let settings = format!("teaches = ['{mechanic}']\nsolution = '{solution}'\n{more}");
        assert_eq!(fault(&settings, drawing), None, "{mechanic}");
    }
}

#[test]
fn from_difficulty_3_a_room_must_take_thought() {
    let at = |difficulty, solution, drawing| {
        let rules = "allow = ['slide']\nexit_value = 4";
        fault(&format!("difficulty = {difficulty}\nsolution = '{solution}'\n{rules}"), drawing)
    };
    assert_eq!(at(2, "r r", "@2 2 P"), None);
    let beeline = message!("audit-beeline-wins", difficulty = 3, moves = "r r");
    assert_eq!(at(3, "r r", "@2 2 P"), Some(beeline));
    assert_eq!(at(3, "l r r", "2 @2 P").unwrap().id, "audit-chance-wins");
}

#[test]
fn the_members_of_a_crowd_of_kin_are_not_suspected_one_by_one() {
    let count = |settings, row| suspects(&room(settings, &format!("{row}\n. . . . . . P"))).len();
    assert_eq!(count("kin = true", "@2 2 2 -2 2 8 ."), 1);
    assert_eq!(count("kin = true", "@2 2 2 -2 . 8 ."), 4);
    assert_eq!(count("", "@2 2 2 -2 2 8 ."), 5);
}

#[test]
fn only_a_sparse_room_has_idle_pieces() {
    let idle = |drawing| {
        let room = room("solution = 'r r'\nexit_value = 4", drawing);
        Auditor::new(Budget::of(9999)).first_idle_piece(&room).finish()
    };
    assert_eq!(idle("@2 2 P\n. 64 ."), Some(Pos::new(1, 1)));
    assert!(idle("@2 2 P\n32 64 128").is_none());
}

#[test]
fn a_room_is_like_its_turns_mirrors_negatives_and_doubles_and_no_other() {
    let likeness = |drawing| Fingerprint::of(&crate::testing::room("", drawing));
    let original = likeness("@2 -4 P\n0 C+ !8");
    let alike = [
        "0 @2\nC+ -4\n!8 P",
        "P -4 @2\n!8 C+ 0",
        "@-2 4 P\n0 C- !-8",
        "# # # #\n# @16 -32 P\n# 0 C+ !64",
    ];
    assert!(alike.iter().all(|drawing| likeness(drawing) == original));
    let unlike = ["@2 4 P\n0 C+ !8", "@2 -4 P\n. C+ !8", "@2 -8 P\n0 C+ !16", "@2 G:-4 P\n0 C+ !8"];
    assert!(unlike.iter().all(|drawing| likeness(drawing) != original));
}

#[test]
fn one_grid_with_other_rules_is_another_room_and_an_exit_doubles_with_its_tiles() {
    let likeness = |rules, drawing| Fingerprint::of(&crate::testing::room(rules, drawing));
    let rules = [
        "",
        "exit_value = 4",
        "exit_value = 2",
        "exit_value = -4",
        "exit_points = 4",
        "exit_points = 5",
        "exit_clear = true",
        "push_limit = 2",
        "allow = ['slide']",
    ];
    let all: std::collections::HashSet<_> = rules.map(|it| likeness(it, "@2 2 C+ P")).into();
    assert_eq!(all.len(), rules.len());
    let doubled = likeness("exit_value = -8\nexit_points = 6", "P C- -4 @-4");
    assert_eq!(likeness("exit_value = 4\nexit_points = 3", "@2 2 C+ P"), doubled);
}

#[test]
fn a_lure_must_be_legal_and_leave_no_way_to_win() {
    let check = |lure: &str| {
        let settings = format!("allow = ['slide']\nsolution = 'd r r u r'\nlure = '{lure}'");
        let room = crate::testing::room(&settings, ". . . #\n@2 8 . P\n. . . #");
        Auditor::new(Budget::of(10_000)).check(&room).finish().map_err(|it| it.cause.id)
    };
    assert_eq!(check("r r"), Ok(()));
    assert_eq!(check("l"), Err("room-lure-blocked"));
    assert_eq!(check("u"), Err("audit-lure-recovers"));
    assert_eq!(check("d r r u r"), Err("audit-lure-wins"));
}
