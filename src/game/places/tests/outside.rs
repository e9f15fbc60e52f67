use super::*;
use crate::grid::{Dir, Floor, Piece, Pos, Value};
use crate::rules::MoveKind;

fn after_first_room() -> Adventure {
    let mut adventure = journey(1);
    win_first_room(&mut adventure);
    adventure
}

/// The first such piece of a land that lies outside its places, with two open cells to its left.
fn find(adventure: &Adventure, land: usize, is_one: fn(Piece) -> bool) -> (Pos, Piece) {
    let terrain = adventure.terrain();
    let is_ground = |pos| terrain.cell(pos).floor == Floor::Ground;
    let has_room = |pos: Pos| (1..=2).all(|steps| is_ground(pos.steps(Dir::Left, steps)));
    let cells = terrain.survey(terrain.layouts()[land].area());
    let mut pieces = cells.pieces().filter(|&(pos, _)| terrain.site_at(pos).is_none());
    pieces.find(|&(pos, piece)| is_one(piece) && has_room(pos)).unwrap()
}

/// Pushes a tile of this value into the cell from its left, and returns what that paid.
fn push_into(adventure: &mut Adventure, pos: Pos, tile: Value) -> i64 {
    let before = adventure.points();
    put(adventure, [(pos.steps(Dir::Left, 2), None)]);
    adventure.overworld_mut().teleport(pos.steps(Dir::Left, 2), Value::clamped(13)).unwrap();
    adventure.progress_mut().recall_point = pos.steps(Dir::Left, 2);
    put(adventure, [(pos.step(Dir::Left), Some(Piece::Tile(tile)))]);
    give(adventure, Command::Move(MoveKind::Slide.towards(Dir::Right)));
    adventure.points() - before
}

#[test]
fn a_win_gives_its_value_and_leaving_without_one_restores_the_player() {
    let mut adventure = journey(1);
    walk(&mut adventure, "jr r r");
    give(&mut adventure, Command::Leave);
    assert_eq!(value(&adventure), 2);
    assert_eq!(value(&after_first_room()), 16);
}

#[test]
fn taking_a_value_regrows_the_land_first_and_only_won_values_are_given() {
    let mut adventure = after_first_room();
    let fresh = adventure.hash();
    walk(&mut adventure, "l sl u r r d");
    assert_ne!(adventure.hash(), fresh);
    assert_eq!(adventure.apply(&Command::TakeValue(Value::TWO)), Err(Denial::ValueNotWon));
    let halved = adventure.hash();
    give(&mut adventure, Command::TakeValue(Value::new(16).unwrap()));
    assert_eq!(adventure.hash(), fresh);
    give(&mut adventure, Command::Undo);
    assert_eq!(adventure.hash(), halved);
}

#[test]
fn travel_recall_and_regrow_arrive_as_a_2_and_only_regrow_puts_tiles_back() {
    let portal = journey(1).portals()[0].pos;
    for (command, is_half_left) in
        [(Command::Travel(portal), true), (Command::Revert, true), (Command::Restart, false)]
    {
        let mut adventure = after_first_room();
        walk(&mut adventure, "l sl");
        give(&mut adventure, command);
        assert_eq!((adventure.playfield().player_pos(), value(&adventure)), (portal, 2));
        let beside = adventure.playfield().cell(portal.step(Dir::Left));
        assert_eq!(beside.piece.is_some(), is_half_left);
    }
}

#[test]
fn a_chest_never_pays_twice_unless_its_payment_was_undone() {
    let mut adventure = journey(1);
    let (home, chest) = find(&adventure, 0, |it| matches!(it, Piece::Chest(_)));
    assert_eq!(push_into(&mut adventure, home, Value::new(8).unwrap()), 8);
    give(&mut adventure, Command::Restart);
    assert_eq!((adventure.playfield().cell(home).piece, adventure.points()), (None, 8));
    [Command::Undo, Command::Undo, Command::Restart]
        .into_iter()
        .for_each(|it| drop(give(&mut adventure, it)));
    assert_eq!((adventure.playfield().cell(home).piece, adventure.points()), (Some(chest), 0));
}

#[test]
fn a_neutralised_hostile_grows_back_and_pays_its_bounty_once() {
    let mut adventure = journey(1);
    let (home, hostile) = find(&adventure, 1, Piece::is_hostile);
    let opposite = Value::clamped((-hostile.value().unwrap().rank()).into());
    assert_eq!(push_into(&mut adventure, home, opposite), 32);
    give(&mut adventure, Command::Restart);
    assert_eq!(adventure.playfield().cell(home).piece, Some(hostile));
    assert_eq!(push_into(&mut adventure, home, opposite), 0);
    assert_eq!(adventure.points(), 32);
}

#[test]
fn a_crown_opens_when_half_of_its_land_s_other_rooms_are_won() {
    let mut adventure = journey(1);
    let crown = adventure.portals()[10];
    for (won, portal) in journey(1).portals()[..5].iter().enumerate() {
        assert_eq!(adventure.check_open(crown), Err(Denial::CrownNeedsRooms { won, needed: 5 }));
        adventure.progress_mut().room_mut(&portal.id()).won = true;
    }
    assert_eq!(adventure.check_open(crown), Ok(()));
}

#[test]
fn rooms_that_a_land_gains_do_not_raise_what_its_crown_asks() {
    let older = journey_with(|roster| roster.lands[0].rooms.truncate(6)).unwrap();
    assert!(older.portals()[7].lock.is_none(), "a room was added");
    assert_eq!(
        older.check_open(older.portals()[6]),
        Err(Denial::CrownNeedsRooms { won: 0, needed: 3 })
    );
}

#[test]
fn a_chart_reveals_its_land_and_is_paid_for_once() {
    let mut adventure = journey(1);
    let (price, far) =
        (adventure.chart_price(6).unwrap(), adventure.terrain().layouts()[6].portals[0]);
    let buy = Command::Buy(Purchase::Chart(6));
    assert_eq!(adventure.apply(&buy), Err(Denial::TooDear { price, balance: 0 }));
    adventure.progress_mut().banked = 2 * price;
    assert!(!adventure.progress().explored.holds(far));
    give(&mut adventure, buy.clone());
    assert_eq!(adventure.apply(&buy), Err(Denial::AlreadyCharted));
    assert!(adventure.progress().explored.holds(far) && adventure.points() == price);
}

#[test]
fn the_arrow_leads_through_the_first_land_and_no_farther() {
    let mut adventure = journey(1);
    assert_eq!(adventure.compass(), Some(adventure.portals()[0].pos));
    let beyond = adventure.court_portals(1).next().unwrap().pos;
    adventure.overworld_mut().teleport(beyond, Value::TWO).unwrap();
    let land = adventure.terrain().land(beyond);
    assert_eq!((land.id, adventure.compass()), ("terraces", None));
}
