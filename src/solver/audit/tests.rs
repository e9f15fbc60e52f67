use super::*;
use crate::slices::Finish;
use crate::testing::room;

fn fault(settings: &str, drawing: &str) -> String {
    let checked = Auditor::new(Budget::of(100_000)).check(&room(settings, drawing)).finish();
    checked.err().map_or("none".into(), |error| error.cause.to_string())
}

#[test]
fn a_solution_must_be_a_shortest_one_unless_it_is_only_the_best_known() {
    let (settings, drawing) = ("solution = 'r r'", "@2 . P");
    assert_eq!(fault(settings, drawing), "the solution takes 2 moves, but 1 will do: jr");
    assert_eq!(fault(&format!("{settings}\nbest_known = true"), drawing), "none");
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
        ("split", "sr", "", "@4 P", "without the split move"),
        ("shift", "jr", "", "@2 P", "without the shift move"),
        ("push", "pr", "", "@2 P:4 .", "without the push move"),
        ("push", "r", "", "P @2 P:4 .", "with a push limit of 0"),
        ("limit", "r", "push_limit = 2", "P @2 P:4 8 .", "with a push limit of 1"),
        ("chest", "r", "", "@2 P:C+ .", "without its chests"),
        ("membrane", "r r", "allow = ['slide']", "@2 G P", "without its membranes"),
        ("hostile", "r r", "allow = ['slide']", "!8 . @2 . P", "without its hostiles"),
    ];
    for (mechanic, solution, more, drawing, how) in cases {
        let settings = format!("teaches = ['{mechanic}']\nsolution = '{solution}'\n{more}");
        let expected = format!("the lesson \"{mechanic}\" can be skipped: {how}, the room still");
        assert!(fault(&settings, drawing).starts_with(&expected), "{}", fault(&settings, drawing));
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
        assert_eq!(fault(&settings, drawing), "none", "{mechanic}");
    }
}

#[test]
fn from_difficulty_3_a_room_must_take_thought() {
    let at = |difficulty, solution, drawing| {
        let rules = "allow = ['slide']\nexit_value = 4";
        fault(&format!("difficulty = {difficulty}\nsolution = '{solution}'\n{rules}"), drawing)
    };
    assert_eq!(at(2, "r r", "@2 2 P"), "none");
    assert!(at(3, "r r", "@2 2 P").ends_with("always heading for the portal wins: r r"));
    assert!(at(3, "l r r", "2 @2 P").ends_with("2000 random plays win"));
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
    assert_eq!(
        likeness("exit_value = 4\nexit_points = 3", "@2 2 C+ P"),
        likeness("exit_value = -8\nexit_points = 6", "P C- -4 @-4")
    );
}

#[test]
fn a_lure_must_be_legal_and_leave_no_way_to_win() {
    let check = |lure: &str| {
        let settings = format!("allow = ['slide']\nsolution = 'd r r u r'\nlure = '{lure}'");
        let room = crate::testing::room(&settings, ". . . #\n@2 8 . P\n. . . #");
        Auditor::new(Budget::of(10_000)).check(&room).finish().map_err(|it| it.cause.to_string())
    };
    assert_eq!(check("r r"), Ok(()));
    assert!(check("l").unwrap_err().starts_with("move 1 (l) of the lure is blocked"));
    assert!(check("u").unwrap_err().starts_with("the room can still be won after the lure"));
    assert_eq!(check("d r r u r").unwrap_err(), "the lure wins");
}
