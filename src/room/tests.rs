use rand::RngExt;

use super::*;
use crate::testing::{after, moves, random_board, random_move, rng, room};

const SAMPLE: &str = r#"title = "Half Measures"
teaches = ["split"]
allow = ["slide", "split"]
exit_value = -4
exit_clear = true
solution = "sr r r"
grid = """
# #   #  # # #
# @-4 . -2 P #
# #   8  # # #
"""
"#;

fn played(room: &Room, notation: &str) -> RoomState {
    after(room, &moves(notation))
}

#[test]
fn every_recorded_room_ends_as_recorded() {
    assert_eq!(check_recorded(include_str!("../../tests/data/room_turns.jsonl")), (303, 0));
}

#[test]
fn every_recorded_room_with_kin_or_rock_ends_as_recorded() {
    assert_eq!(check_recorded(include_str!("../../tests/data/kin_turns.jsonl")), (400, 14));
}

/// Returns the number of cases, and of those that differ in one known way. By the rules a room is
/// judged after the kin have stepped, but the recordings stop as soon as the player's own move
/// consumes it. There, the grid must be the recorded one before those last steps.
fn check_recorded(cases: &str) -> (usize, usize) {
    let mut cut_short = 0;
    for line in cases.lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let room = Room::parse(case["room"].as_str().unwrap()).unwrap();
        let moves = moves(case["moves"].as_str().unwrap());
        let mut state = after(&room, &moves);
        if serde_json::json!(state.board.rows()) != case["grid"] || state.points != case["points"] {
            let (&last, earlier) = moves.split_last().unwrap();
            let before = after(&room, earlier);
            assert!(before.resolve(&room, last).unwrap().consumes_player(), "{line}");
            state = before.after(&Room { kin: false, ..room }, &[last]).unwrap();
            cut_short += 1;
        }
        assert_eq!(serde_json::json!(state.board.rows()), case["grid"], "{line}");
        assert_eq!(state.points, case["points"], "{line}");
        assert_eq!(format!("{:?}", state.status).to_lowercase(), case["status"], "{line}");
    }
    (cases.lines().count(), cut_short)
}

/// The row after these moves in a room with kin. Its portal lies out of the way.
fn with_kin(row: &str, notation: &str) -> String {
    let rows = played(&room("kin = true", &format!("{row} # P")), notation).board.rows();
    rows[0].replace(" # P", "")
}

#[test]
fn kin_step_the_same_way_and_opposites_the_other() {
    assert_eq!(with_kin("@2 . . 2 . . -2", "r"), ". @2 . . 2 -2 .");
    assert_eq!(with_kin("@2 . . . # 2 . .", "jr"), ". . . @2 # . 2 .");
    assert_eq!(with_kin("@2 . -2 .", "r"), ". @0 . .");
}

#[test]
fn the_foremost_kin_steps_first() {
    assert_eq!(with_kin("@2 . 2 2 .", "r"), ". @2 . 2 2");
    assert_eq!(with_kin("@2 . 2 2 #", "r"), ". @2 . 4 #");
}

#[test]
fn after_a_merge_it_is_the_old_kin_that_step() {
    assert_eq!(with_kin("@2 2 . 2 . 4 .", "r"), ". @4 . . 2 4 .");
}

#[test]
fn kin_push_nothing_into_the_player() {
    assert_eq!(with_kin("4 @4 . .", "sr"), "4 2 @2 .");
}

#[test]
fn rock_is_never_kin() {
    assert_eq!(with_kin("@2 . . 2 M . .", "r r"), ". . @2 . M:2 . .");
}

#[test]
fn a_room_is_judged_after_its_kin_have_stepped() {
    let status = |drawing| played(&room("kin = true\nexit_value = 2", drawing), "r").status;
    assert_eq!([status("@2 P . -2"), status("@2 P -2")], [Status::Won, Status::Playing]);
}

#[test]
fn kin_make_it_another_puzzle() {
    let key = |settings| room(settings, "@2 2 P").puzzle_key();
    assert_ne!(key("kin = true"), key(""));
    assert_eq!(key("kin = false"), key(""));
}

#[test]
fn a_hostile_strikes_by_splitting_when_it_cannot_slide() {
    let state = played(&room("", "P @2 . !4"), "r");
    assert_eq!((state.board.rows(), state.status), (vec!["P . !4 2".into()], Status::Lost));
}

#[test]
fn a_hostile_can_be_lured_into_its_negative() {
    assert_eq!(played(&room("", "P . @2 . -4 !4"), "l").board.rows(), ["P @2 . . 0 ."]);
}

#[test]
fn a_portal_does_nothing_until_its_conditions_hold() {
    let room = room("exit_value = 4", "2 @2 P");
    assert_eq!(played(&room, "r").status, Status::Playing);
    assert_eq!(played(&room, "r l l r r").status, Status::Won);
}

#[test]
fn a_blocked_move_changes_nothing() {
    let mut blocked = 0;
    for seed in 0..300 {
        let mut rng = rng(seed);
        let limit = format!("push_limit = {}", rng.random_range(1..=3));
        let room = room(&limit, &random_board(&mut rng).rows().join("\n"));
        let mut state = RoomState::new(&room);
        for _ in 0..30 {
            let before = state.clone();
            if let Err(reason) = state.play_turn(&room, random_move(&mut rng)) {
                assert_eq!(state, before, "seed {seed}");
                blocked += i32::from(matches!(reason, Illegal::Blocked(_)));
            }
        }
    }
    assert!(blocked > 1000, "only {blocked} moves were blocked");
}

#[test]
fn rewards_double_with_difficulty_and_par_rounds_up() {
    let of_difficulty = |level| room(&format!("difficulty = {level}"), "@2 P").reward();
    assert_eq!([1, 2, 3, 4, 5].map(of_difficulty), [64, 128, 256, 512, 1024]);
    let of_length = |n| room(&format!("solution = '{}'", "r".repeat(n)), "@2 P").par();
    assert_eq!([1, 4, 5].map(of_length), [Some(2), Some(5), Some(7)]);
}

#[test]
fn a_room_reads_the_same_however_it_was_typed_or_saved() {
    let utf16 =
        |text: String, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let forms: [Vec<u8>; 9] = [
        SAMPLE.to_uppercase().into(),
        SAMPLE.to_lowercase().into(),
        SAMPLE.replace('\n', "\r\n").into(),
        SAMPLE.replace('\n', "\n\n\t ").into(),
        SAMPLE.replace("  ", "\t").into(),
        SAMPLE.replace('-', "−").replace('8', "+8").into(),
        format!("\u{feff}{SAMPLE}").into(),
        utf16(format!("\u{feff}{SAMPLE}"), u16::to_le_bytes),
        utf16(format!("\u{feff}{SAMPLE}"), u16::to_be_bytes),
    ];
    let essence = |room: Room| (room.start, room.exit, room.allow, room.solution.unwrap().moves);
    for form in forms {
        let room = Room::from_bytes(&form).unwrap();
        assert_eq!(essence(room), essence(Room::parse(SAMPLE).unwrap()));
    }
}

#[test]
fn text_in_an_unmarked_encoding_is_refused_with_its_cause() {
    let unmarked_utf16 = SAMPLE.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [unmarked_utf16, b"title = 'Caf\xe9'".to_vec()] {
        assert_eq!(decode(&bytes).unwrap_err().cause.id, "room-not-text");
    }
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let mistakes = [
        ("-2 P", "3 P", 9, "room-bad-cell 4 \"3\" cell-not-a-value 2"),
        ("8", "@8", 10, "room-second-player 9"),
        ("@-4", ".", 7, "room-no-player"),
        (" P ", " . ", 7, "room-no-portal"),
        ("# #   #  #", "# #  #", 8, "room-uneven-row 5 6"),
        ("title", "titel", 1, "room-misspelt-word key \"titel\" title"),
        ("[\"split\"]", "[\"spilt\"]", 2, "room-misspelt-word mechanic \"spilt\" split"),
        ("exit_clear = true", "shiny = 1\nformat = 2", 6, "room-newer-format 2 1"),
        ("exit_clear = true", "push_limit = 9", 5, "room-out-of-range push_limit 1 8"),
        ("exit_clear = true", "TITLE = 'x'", 5, "toml-key-twice"),
        ("= -4", "= 5", 4, "room-not-a-value exit_value 5 cell-not-a-value"),
        ("sr r r", "sr x", 6, "room-not-moves solution"),
        ("sr r r", "sr r", 6, "room-solution-falls-short"),
        ("sr r r", "u", 6, "room-solution-blocked 1 u blocked-by-wall"),
        ("[\"split\"]", "[\"chest\"]", 6, "room-lesson-unused chest"),
        ("Measures\"", "Measures", 1, "toml-open-quote"),
    ];
    let verify = |room: &Room| check_teaching(room).map(drop);
    assert_eq!(verify(&Room::parse(SAMPLE).unwrap()), Ok(()));
    for (right, wrong, line, gist) in mistakes {
        let checked = Room::parse(&SAMPLE.replacen(right, wrong, 1)).and_then(|room| verify(&room));
        let error = checked.unwrap_err();
        assert!(error.line == Some(line) && error.cause.gist().starts_with(gist), "{error:?}");
    }
}

#[test]
fn a_room_beyond_the_limits_is_refused() {
    let cause = |grid: String| Room::parse(&format!("grid = '''{grid}'''")).unwrap_err().cause;
    assert_eq!(cause(". ".repeat(257)).gist(), "room-too-many-cells 256");
    assert_eq!(cause(".\n".repeat(257)).gist(), "room-too-many-rows 256");
    assert_eq!(decode(&vec![b' '; (1 << 20) + 1]).unwrap_err().cause.id, "room-too-large");
}

#[test]
fn control_characters_never_leave_a_title() {
    assert_eq!(room(r#"title = "a\u001b[2Jb\u000a""#, "@2 P").title, "a [2Jb");
}

#[test]
fn a_room_reads_back_what_it_wrote() {
    let settings = r#"title = 'The "\ Room'
        hint = "Hm."
        difficulty = 4
        teaches = ["zero", "chest"]
        push_limit = 3
        allow = ["slide", "push"]
        exit_value = -4
        exit_points = 7
        exit_clear = true
        solution = "r pr"
        best_known = true"#;
    for written in [room(settings, "G:@2 -16\n!4 P:C-"), room("", "@2 P")] {
        let read = Room::parse(&written.to_text()).unwrap();
        assert_eq!(read.official_moves(), written.official_moves());
        let bare = |room| Room { solution: None, source: String::new(), ..room };
        assert_eq!(bare(read), bare(written));
    }
}

#[test]
fn a_loose_accent_joins_its_letter() {
    assert_eq!(Room::parse("title = 'Cafe\u{301}'\ngrid = '@2 P'").unwrap().title, "Café");
}

#[test]
fn a_hint_is_a_list_of_one_and_giving_both_is_a_mistake() {
    let parse = |keys: &str| Room::parse(&format!("{keys}\ngrid = '@2 P'"));
    let text = |keys| parse(keys).unwrap().to_text();
    assert_eq!(text("hint = 'A.'"), text("hints = ['A.', ' ']"));
    let several = parse("Hints = [\n  'A.',\n  \"B \\\"c\\\".\",\n]\nlure = 'L, SR'").unwrap();
    let again = Room::parse(&several.to_text()).unwrap();
    assert_eq!(again.hints, ["A.", "B \"c\"."]);
    assert_eq!(again.lure.unwrap().moves, moves("l sr"));
    for (keys, cause) in [
        ("hint = 'A.'\nhints = ['B.']", "room-at-line 2 room-hint-and-hints"),
        ("hints = 'A.'", "room-wrong-type hints hints"),
        ("hints = [1]", "room-wrong-type hints text"),
        ("lure = 'z'", "room-undo-in-moves lure"),
    ] {
        assert!(parse(keys).unwrap_err().message().gist().contains(cause), "{keys}");
    }
}

#[test]
fn a_puzzle_s_key_never_changes() {
    let room = room("exit_value = 4\nallow = ['slide']\npush_limit = 2", "@2 2 P\nC+ # G:!8");
    assert_eq!(room.puzzle_key(), "8d7a61b7db0ef404");
}
