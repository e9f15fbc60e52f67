use super::*;

#[test]
fn a_cached_chunk_changes_no_cell_and_edits_outlive_it() {
    let mut world = World::new(Terrain::open_country(3));
    let area = Area::around(Pos::ORIGIN, 80);
    let view = |world: &World| Board::from_fn(area, |pos| world.cell(pos));
    world.apply(Change::in_place(Pos::new(1, 1), None, Some(Piece::ZERO)));
    let uncached = view(&world);
    for key in area.blocks(Chunk::SIDE).cells() {
        world.chunks.add(Chunk::default().refilled(world.terrain(), key));
    }
    assert_eq!(view(&world), uncached);
    assert_eq!(world.chunks.evict(|_| true).count(), 36);
    assert_eq!(world.cell(Pos::new(1, 1)), Cell::holding(Piece::ZERO));
}

#[test]
fn an_edit_that_is_taken_back_is_forgotten() {
    let mut world = World::new(Terrain::open_country(3));
    let change = Change::in_place(Pos::new(1, 1), None, Some(Piece::ZERO));
    world.apply_all(&[change, change.reversed()]);
    assert!(world.edits.is_empty());
}
