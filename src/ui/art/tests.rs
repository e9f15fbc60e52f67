use macroquad::color::Color;
use strum::VariantArray;

use super::*;
use crate::grid::{Breed, Cell, Floor, Piece, Sign, Value};

/// The side of a cell at the default zoom.
const SIDE: u32 = 44;

fn looks() -> impl Iterator<Item = Look> {
    let pairs = [(false, false), (true, false), (false, true), (true, true)].into_iter();
    pairs.map(|(is_dark, is_high_contrast)| Look { is_dark, is_high_contrast, ..Look::default() })
}

fn luma(Color { r, g, b, .. }: Color) -> f32 {
    0.299 * r + 0.587 * g + 0.114 * b
}

/// A cell on a ground of this colour, with no colour.
fn in_gray(look: Look, cell: Cell, ground: Color) -> Vec<f32> {
    let (body, label) = cell.piece.map(Sprite::of_piece).unzip();
    let floor = (cell.floor != Floor::Ground).then_some(Sprite::Floor(cell.floor));
    let bare = vec![luma(ground); (SIDE * SIDE) as usize];
    let sprites = [floor, body, label.flatten()].into_iter().flatten();
    sprites.fold(bare, |gray, sprite| over(gray, sprite, look, SIDE))
}

/// A gray square of this side, with the sprite drawn over it.
fn over(mut gray: Vec<f32>, sprite: Sprite, look: Look, side: u32) -> Vec<f32> {
    for (under, over) in gray.iter_mut().zip(sprite.draw(look, side, side).pixels()) {
        let ink = luma(Color::from_rgba(over.red(), over.green(), over.blue(), 255));
        *under = ink + *under * f32::from(255 - over.alpha()) / 255.0;
    }
    gray
}

#[test]
fn in_every_land_each_value_piece_and_floor_differs_clearly_from_every_other_in_grayscale() {
    let valued = Value::all().flat_map(|it| ["", "@", "!"].map(|mark| format!("{mark}{it}")));
    let words = valued.chain(". G B R P S C+ C-".split(' ').map(String::from));
    let cells: Vec<Cell> = words.filter_map(|word| word.parse().ok()).collect();
    assert_eq!(cells.len(), 27 + 27 + 26 + 8);
    for (look, land) in looks().flat_map(|look| Scenery::ALL.map(|land| (look, land))) {
        for ground in [look.land(land).ground[0], look.land(land).zone_ground()] {
            let grays: Vec<_> = cells.iter().map(|&cell| in_gray(look, cell, ground)).collect();
            for (a, b) in (0..cells.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
                let unlike = grays[a].iter().zip(&grays[b]).filter(|(a, b)| (*a - *b).abs() > 0.15);
                assert!(
                    unlike.count() >= 30,
                    "{} and {} in {land:?}, {look:?}",
                    cells[a],
                    cells[b]
                );
            }
        }
    }
}

#[test]
fn walls_are_darker_than_the_ground_in_every_land() {
    for (look, land) in looks().flat_map(|look| Scenery::ALL.map(|land| (look, land))) {
        let colors = look.land(land);
        assert!(luma(colors.ground[1]) > 1.5 * luma(colors.wall), "{land:?}, {look:?}");
    }
}

#[test]
fn cliffs_and_water_are_darker_than_a_zone_s_ground_in_every_land() {
    for (look, land) in looks().flat_map(|look| Scenery::ALL.map(|land| (look, land))) {
        let colors = look.land(land);
        let lightest = luma(colors.cliff).max(luma(colors.lake));
        assert!(luma(colors.zone_ground()) > 1.3 * lightest, "{land:?}, {look:?}");
    }
}

#[test]
fn a_tile_and_its_double_differ_in_brightness() {
    for (look, rank) in looks().flat_map(|look| (1..13).map(move |rank| (look, rank))) {
        let [low, high] = [rank, rank + 1].map(|it| luma(look.tile(Value::clamped(it))));
        assert!((low - high).abs() >= 0.06, "{} in {look:?}", Value::clamped(rank));
    }
}

#[test]
fn the_player_is_far_darker_than_any_tile() {
    let dark_pixels = |look, piece| {
        let gray = in_gray(look, Cell { floor: Floor::Ground, piece: Some(piece) }, palette::WHITE);
        gray.into_iter().filter(|&it| it < 0.27).count()
    };
    for look in looks().filter(|it| !it.is_high_contrast) {
        let darkest = Value::all().map(|it| dark_pixels(look, Piece::Tile(it))).max().unwrap();
        assert!(dark_pixels(look, Piece::Player(Value::TWO)) > 2 * darkest, "{look:?}");
    }
}

#[test]
fn on_every_ground_each_pin_stands_out_and_differs_clearly_from_every_other_in_grayscale() {
    let unlike =
        |a: &[f32], b: &[f32]| a.iter().zip(b).filter(|(a, b)| (*a - *b).abs() > 0.3).count();
    // Every ground is some gray, and a pin is 18 pixels across on the map as it opens.
    for ground in (0..=10_u8).map(|tenths| f32::from(tenths) / 10.0) {
        let bare = vec![ground; 18 * 18];
        let pins = Pin::VARIANTS
            .iter()
            .map(|&pin| over(bare.clone(), Sprite::Pin(pin), Look::default(), 18));
        let grays: Vec<_> = pins.collect();
        for (a, gray) in grays.iter().enumerate() {
            assert!(unlike(gray, &bare) >= 40, "{:?} on {ground}", Pin::VARIANTS[a]);
            for (b, other) in grays[..a].iter().enumerate() {
                assert!(
                    unlike(gray, other) >= 40,
                    "{:?} on {ground}",
                    [a, b].map(|it| Pin::VARIANTS[it])
                );
            }
        }
    }
}

#[test]
fn the_player_s_body_shows_its_weight_and_its_sign_in_grayscale() {
    let bare = vec![0.6; (SIDE * SIDE) as usize];
    let grays: Vec<_> = Build::all()
        .map(|it| over(bare.clone(), Sprite::Player(it), Look::default(), SIDE))
        .collect();
    for (a, b) in (0..grays.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let unlike = grays[a].iter().zip(&grays[b]).filter(|(a, b)| (*a - *b).abs() > 0.15);
        assert!(unlike.count() >= 30, "builds {a} and {b}");
    }
}

#[test]
fn the_breeds_differ_in_silhouette() {
    let silhouettes = Breed::ALL.map(|breed| {
        let picture = Sprite::Hostile(Sign::Plus, breed).draw(Look::default(), SIDE, SIDE);
        picture.pixels().iter().map(|it| it.alpha() > 127).collect::<Vec<_>>()
    });
    for (a, b) in (0..4).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let pairs = || silhouettes[a].iter().zip(&silhouettes[b]);
        let (unlike, either) =
            (pairs().filter(|(a, b)| a != b).count(), pairs().filter(|(a, b)| **a || **b).count());
        assert!(unlike * 5 >= either, "{:?} and {:?}", Breed::ALL[a], Breed::ALL[b]);
    }
}

#[test]
fn the_font_has_latin_greek_and_cyrillic_and_a_box_for_the_rest() {
    for font in [super::font::Weight::Medium, super::font::Weight::Bold].map(|it| it.font()) {
        let missing = "€„“ґєїệơșőłğΩάςЖёў№«»–…£₴".chars().filter(|&it| !font.has_glyph(it));
        assert_eq!(missing.collect::<String>(), "");
        assert!(font.rasterize('語', 20.0).1.iter().any(|&ink| ink > 128));
    }
}
