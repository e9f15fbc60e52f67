use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::grid::{Piece, Value};
use crate::testing::{board, moves, rng, room};

fn rows(board: &Board) -> String {
    board.rows().join("\n")
}

#[test]
fn a_fill_stops_at_unlike_cells_and_the_player_is_moved_and_never_copied() {
    let start = board("@2 . # .\n. . # G");
    let filled = |brush: Brush, x, y| rows(&brush.fill(&start, Pos::new(x, y)));
    assert_eq!(filled(Brush::Floor(Floor::Savepoint), 1, 1), "@2 S # .\nS S # G");
    assert_eq!(filled(Brush::Piece(Piece::Player(Value::ZERO)), 2, 0), ". . @0 .\n. . # G");
}

#[test]
fn a_resize_keeps_the_surrounding_wall() {
    let start = board("# # # #\n# @2 8 #\n# # # #");
    assert_eq!(rows(&resized(&start, 5, 4)), "# # # # #\n# @2 8 . #\n# . . . #\n# # # # #");
    assert_eq!(rows(&resized(&start, 3, 3)), "# # #\n# @2 #\n# # #");
    assert_eq!(rows(&resized(&board("@2 8"), 3, 0)), "@2 8 .");
}

#[test]
fn any_edits_make_a_draft_that_reads_back_and_can_all_be_undone_and_redone() {
    for seed in 0..30 {
        let (mut draft, mut rng) = (Draft::blank(), rng(seed));
        let mut versions = vec![draft.room.clone()];
        for _ in 0..60 {
            let [a, b] =
                [(); 2].map(|()| Pos::new(rng.random_range(-1..10), rng.random_range(-1..8)));
            let value = Value::clamped(rng.random_range(-2..3));
            let (brush, start) =
                (Brush::palette(value).choose(&mut rng).unwrap().0, &draft.room.start);
            draft.room.start = match rng.random_range(0..7) {
                0 => resized(start, a.x + 2, a.y + 2),
                1 => brush.fill(start, a),
                2 => moved(start, Area::around(a, 1), b - a),
                3 => erase(start, |pos| pos == a),
                4 => start.mapped(|_, cell| Cell {
                    piece: cell.piece.map(|it| retuned(it, -1).unwrap_or(it)),
                    ..cell
                }),
                _ => brush.paint(start, |pos| pos == a || pos == b),
            };
            draft.room.push_limit = rng.random_range(1..3);
            draft.commit();
            assert_eq!(Room::parse_draft(&draft.room.to_text()).unwrap().start, draft.room.start);
            assert_eq!(Room::parse(&draft.room.to_text()).is_ok(), draft.lack().is_none());
            versions.push(draft.room.clone());
        }
        versions.dedup();
        assert!(versions.iter().rev().skip(1).all(|it| draft.undo() && draft.room == *it));
        assert!(!draft.undo());
        assert!(versions.iter().skip(1).all(|it| draft.redo() && draft.room == *it));
        assert!(!draft.redo());
    }
}

#[test]
fn the_shortest_run_is_kept_for_as_long_as_it_wins() {
    let mut draft = Draft::of(room("", "@2 . P"));
    ["r l r r", "r r", "r l r l r r"].into_iter().for_each(|run| draft.offer_run(moves(run)));
    assert_eq!(draft.winning_run(), Some(2));
    draft.room.start = board("@2 # P");
    assert_eq!(draft.winning_run(), None);
    assert!(draft.undo() && draft.winning_run() == Some(2) && !draft.undo());
}
