use super::*;
use crate::slices::Finish;
use crate::solver::audit::Fingerprint;
use crate::testing::room;

#[test]
fn generated_rooms_pass_the_audit_are_small_and_copy_no_other() {
    let built_in = crate::testing::catalogue().rooms().map(|it| Fingerprint::of(&it.room));
    let mut seen: std::collections::HashSet<_> = built_in.collect();
    for (seed, difficulty) in (1..=5).flat_map(|level| (0..4).map(move |seed| (seed, level))) {
        let (room, mut auditor) =
            (generate(seed, difficulty).finish(), Auditor::new(Budget::of(1_000_000)));
        let text = &room.source;
        assert_eq!((room.difficulty, room.best_known), (difficulty, false));
        assert_eq!(auditor.check(&room).finish(), Ok(()), "{text}");
        assert_eq!(auditor.first_idle_piece(&room).finish(), None, "{text}");
        assert!(room.start.pieces().count() <= 15, "{text}");
        assert!(seen.insert(Fingerprint::of(&room)), "{text}");
    }
}

#[test]
fn every_core_grows_into_another_room_with_the_same_deeds() {
    let grows = |core: &&Room| {
        (0..4).any(|seed| {
            let mut generator = Generator::new(seed);
            generator.disguised(core).finish().is_some_and(|disguised| {
                let wanted = deeds(&disguised.room);
                generator.grown(disguised).finish().is_some_and(|room| {
                    deeds(&room) == wanted && Fingerprint::of(&room) != Fingerprint::of(core)
                })
            })
        })
    };
    let barren: Vec<_> = cores().iter().filter(|core| !grows(core)).map(|it| &it.title).collect();
    assert!(barren.is_empty(), "{barren:?}");
}

#[test]
fn each_difficulty_has_several_cores_whose_words_name_no_value_or_direction() {
    for difficulty in 1..=5 {
        let count = cores().iter().filter(|it| it.difficulty == difficulty).count();
        assert!(count >= 4, "{difficulty}");
    }
    let is_particular = |word: &str| {
        word.contains(|it| ('1'..='9').contains(&it))
            || ["top", "bottom", "upper", "north", "south", "east", "west", "negative", "positive"]
                .contains(&word)
    };
    for text in cores().iter().flat_map(|core| core.hints.iter().chain([&core.idea])) {
        let small = text.to_lowercase();
        assert!(!small.split(|it: char| !it.is_alphanumeric()).any(is_particular), "{text}");
    }
}

#[test]
fn wild_rooms_of_several_difficulties_grow_from_kin_and_depend_on_it() {
    let kin: Vec<_> = cores().iter().filter(|it| it.kin).collect();
    assert!(kin.iter().all(|it| it.teaches.contains(&crate::room::Mechanic::Kin)));
    assert!((2..=4).all(|difficulty| kin.iter().any(|it| it.difficulty == difficulty)));
    assert!((0..40).any(|seed| generate(seed, 2).finish().kin));
}

#[test]
fn a_pair_scales_its_second_room_to_the_value_that_the_first_gives() {
    let first = room("exit_value = 4\nsolution = 'r r'", "@2 2 P");
    let second = room("exit_value = -32\nsolution = 'r r'", "@-16 -16 P");
    let (pair, _) = paired(&first, &second, [0, 0]).unwrap();
    assert_eq!(pair.start.rows()[1], "# @2 2 G G . 4 P #");
    assert_eq!(pair.exit.value.map(|it| it.get()), Some(8));
}

#[test]
fn deeds_leave_out_where_and_how_far_a_tile_is_pushed() {
    let of = |solution, drawing| deeds(&room(&format!("solution = '{solution}'"), drawing));
    assert_eq!(of("r r r", "@2 4 . 4 P"), of("l l", "P 4 4 @2"));
    assert_ne!(of("r r", "@2 4 4 P"), of("r r", "@2 4 . P"));
}
