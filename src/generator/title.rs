//! A generated room's title, which a portal shows before the room has been made.

use crate::grid::zobrist::mix;

const MOODS: &str = "Amber Ashen Bitter Brambled Broken Crooked Drowsy Dusty Faded Forgotten Gilded \
    Hidden Hollow Idle Ivory Leaning Lonely Mossy Narrow Patient Quiet Restless Rusty Salty Sunken \
    Tangled Thorny Twilit Wayward Weathered Windy Wintry";
const NOUNS: &str = "Abbey Alcove Arcade Attic Belfry Burrow Causeway Cellar Cistern Cloister \
    Courtyard Crossing Den Ford Forge Gallery Garden Granary Grotto Harbour Hearth Kiln Landing \
    Larder Lodge Mill Orchard Passage Terrace Vestry Well Wharf";

pub fn title(seed: u64, difficulty: u8) -> String {
    let bits = mix(mix(seed) ^ u64::from(difficulty));
    format!("{} {}", word(MOODS, bits as u32), word(NOUNS, (bits >> 32) as u32))
}

fn word(words: &str, bits: u32) -> &str {
    let index = bits as usize % words.split_whitespace().count();
    words.split_whitespace().nth(index).unwrap_or_default()
}
