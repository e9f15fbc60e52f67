use super::*;
use crate::room::Room;
use crate::search::{Budget, Verdict};
use crate::slices::Finish;
use crate::solver::{Solver, solve};

#[test]
fn there_are_32_places_and_24_of_them_have_nine_keys_or_fewer() {
    let adventure = journey(0);
    let places = adventure.places().all().map(|it| it.entry.room.place.as_ref().unwrap());
    let keys: Vec<_> = places.map(|it| it.keys.len()).collect();
    assert!(keys.len() >= 32 && keys.iter().filter(|&&count| count <= 9).count() >= 24);
}

#[test]
fn a_place_that_asks_for_a_push_limit_needs_it_and_the_ending_needs_none() {
    let adventure = journey(0);
    for place in adventure.places().all().filter(|it| it.entry.room.push_limit > 1) {
        let room = &place.entry.room;
        assert_eq!(place.role, crate::world::PlaceRole::Side, "{}", place.entry.id);
        for &key in &room.place.as_ref().unwrap().keys {
            let weaker = Room { push_limit: room.push_limit - 1, ..room.entered_as(key) };
            let search = solve(&weaker, Solver::AStar, Budget::of(2_000_000)).finish();
            assert_eq!(search.verdict, Verdict::Unsolvable, "{} as {key}", place.entry.id);
        }
    }
}

#[test]
fn a_room_that_the_pack_gains_takes_a_spare_slot_and_moves_nothing() {
    // This Journey began with as many rooms, but with the secret room in place of a later one.
    let (fresh, third) = (journey(1), &catalogue().pack("journey").chapters[2]);
    let (gained, stand_in) =
        (&third.rooms[4], third.places.iter().find_map(|it| it.secret.as_ref()));
    let older = journey_with(|roster| roster.lands[2].rooms[4] = stand_in.unwrap()).unwrap();
    let portal = older.portals().iter().find(|it| it.id() == gained.id).unwrap();
    let area = fresh.terrain().layouts()[2].area().grown(40);
    let [older, fresh] = [&older, &fresh].map(|it| it.world().survey(area));
    let changed = older.iter().zip(fresh.iter()).filter(|(a, b)| a != b).map(|((pos, _), _)| pos);
    assert_eq!(changed.collect::<Vec<_>>(), [portal.pos]);
}

#[test]
fn contents_that_no_terrain_could_hold_are_refused() {
    let refusal = journey_with(|roster| roster.lands[3].places.truncate(2)).err().unwrap();
    assert_eq!(refusal, "land 4 needs two to four vaults and lairs");
}

#[test]
fn half_of_the_rooms_pay_for_any_one_of_push_limit_charts_and_help_but_not_for_all() {
    let mut adventure = journey(0);
    let rooms: i64 =
        adventure.portals().iter().map(|it| crate::room::reward(it.difficulty())).sum();
    let passes = adventure.places().all().filter(|it| it.role.is_pass());
    let income = rooms / 2 + passes.map(|it| it.entry.room.reward()).sum::<i64>();
    let charts: i64 = (0..8).filter_map(|land| adventure.chart_price(land)).sum();
    let mut price_above = |limit| {
        adventure.progress_mut().push_limit = limit;
        adventure.next_push_limit_price().unwrap()
    };
    // The help is the solutions of half of the rooms that are left.
    let wants = [price_above(1) + price_above(2), charts, rooms / 8];
    assert!(wants.iter().all(|&it| it < income), "{wants:?} of {income}");
    assert!(wants.iter().sum::<i64>() > income, "{wants:?} of {income}");
}
