use super::*;
use crate::search::audit::Fingerprint;
use crate::slices::Finish;

#[test]
fn generated_rooms_pass_the_audit_fit_their_difficulty_and_differ() {
    let mut seen = std::collections::HashSet::new();
    for (seed, difficulty) in (1..=5).flat_map(|level| (0..3).map(move |seed| (seed, level))) {
        let (room, mut auditor) =
            (generate(seed, difficulty).finish(), Auditor::new(Budget::of(1_000_000)));
        let text = &room.source;
        assert_eq!((room.difficulty, room.best_known), (difficulty, false));
        assert_eq!(auditor.check(&room).finish(), Ok(()), "{text}");
        assert_eq!(auditor.first_idle_piece(&room).finish(), None, "{text}");
        assert!(intricacy::shortfall(&room) < 5, "a whole difficulty off: {text}");
        assert!(seen.insert(Fingerprint::of(&room.start)), "{text}");
    }
}

#[test]
fn walking_is_not_intricate_and_wrong_looking_moves_are() {
    let intricacy = |solution, drawing| {
        intricacy::intricacy(&crate::testing::room(&format!("solution = '{solution}'"), drawing))
    };
    assert_eq!(intricacy("r r r", "@2 . . P"), 0);
    assert_eq!(intricacy("r r r", "@2 8 . P ."), 1);
    assert_eq!(intricacy("sl r r", ". @2 P"), 3);
}
