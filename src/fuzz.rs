//! Feeds the readers mutations of real input. `FUZZ_SECONDS=600 cargo test fuzz` runs each for longer.

use std::time::Instant;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::content::PlayerPack;
use crate::draft::Draft;
use crate::game::{Adventure, Attempt, Command, Mode};
use crate::grid::Dir;
use crate::room::{Room, check_teaching, code};
use crate::rules::parse_strokes;
use crate::save::tests::*;
use crate::save::{Autosave, DraftHistoryFile, RoomsUnderWay, Settings, SolvedRooms};
use crate::testing::*;
use crate::worker::executor::go_inline;

const SPLINTERS: [&[u8]; 16] = [
    b"\"\"\"",
    b"\n",
    b"\\u001b",
    b"\0",
    b"@",
    b"!",
    b":",
    b"[",
    b"=",
    b"-",
    b"9999999999999999999",
    "−İ".as_bytes(),
    b"\xff\xfe",
    b"\xfc\xff\xff\xff\x7f",
    b"\xfd\xfe\xff\xff\xff\xff\xff\xff\xff",
    b"\xfb\xff\xff",
];

fn mutate(rng: &mut Rng, bytes: &mut Vec<u8>) {
    for _ in 0..*[1, 1, 1, 2, 3, 8].choose(rng).unwrap() {
        let at = rng.random_range(0..=bytes.len());
        let span = at..bytes.len().min(at + *[1, 1, 1, 2, 9, 60].choose(rng).unwrap());
        let replacement = match rng.random_range(0..6) {
            0 => Vec::new(),
            1 => bytes[span.clone()].repeat(rng.random_range(2..40)),
            2 => SPLINTERS.choose(rng).unwrap().to_vec(),
            3 => span.clone().map(|_| rng.random()).collect(),
            4 => span.clone().filter_map(|_| bytes.choose(rng).copied()).collect(),
            _ => {
                bytes[span.clone()].iter().map(|byte| byte ^ 1 << rng.random_range(0..4)).collect()
            }
        };
        bytes.splice(span, replacement);
    }
}

/// `round` says whether its input was accepted. Some must be and some not, or it tests little.
fn fuzz(rounds: u64, round: impl Fn(&mut Rng) -> bool) {
    let seconds = std::env::var("FUZZ_SECONDS").map_or(0, |text| text.parse().unwrap());
    let (start, mut counts) = (Instant::now(), [0; 2]);
    for seed in (0..).take_while(|&seed| seed < rounds || start.elapsed().as_secs() < seconds) {
        let outcome =
            std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| round(&mut rng(seed))));
        counts[usize::from(outcome.unwrap_or_else(|_| panic!("seed {seed}")))] += 1;
    }
    println!("refused and accepted: {counts:?}");
    assert!(counts.iter().all(|&count| count > rounds / 100), "{counts:?}");
}

fn mutant(rng: &mut Rng, original: impl Into<Vec<u8>>) -> Vec<u8> {
    let mut bytes = original.into();
    mutate(rng, &mut bytes);
    bytes
}

/// It may be a place.
fn built_in_room(rng: &mut Rng) -> &'static Room {
    &catalogue().rooms().choose(rng).unwrap().room
}

pub fn read_room(bytes: &[u8]) -> bool {
    let Ok(room) = Room::from_bytes(bytes) else { return false };
    assert!(!format!("{}{}", room.title, room.hints.concat()).contains(char::is_control));
    let again = Room::parse(&room.to_text()).unwrap();
    assert_eq!((&again.start, &again.title, again.exit), (&room.start, &room.title, room.exit));
    _ = check_teaching(&room);
    let (mut attempt, mut rng) = (Attempt::new(room.into()), rng(0));
    (0..20).for_each(|_| _ = attempt.apply(&Command::Move(random_move(&mut rng)), Mode::Snap));
    true
}

pub fn read_moves(bytes: &[u8]) -> bool {
    let Ok(strokes) = parse_strokes(&String::from_utf8_lossy(bytes)) else { return false };
    let written: String = strokes.iter().map(ToString::to_string).collect();
    assert_eq!(parse_strokes(&written), Ok(strokes));
    true
}

/// As an adventure and as a classic game. Whatever loads must be fit to play, and to save again.
pub fn read_save(bytes: &[u8]) -> bool {
    go_inline();
    let files = ["adventure-1.sav", "adventure-1.bak", "classic-4x4.sav"]
        .map(|name| (name.into(), bytes.into()));
    let (_, store) = TestDisk::with(State { files: files.into(), ..State::default() });
    let mut classic = store.load_classic(4).ok().and_then(|found| found.saved);
    classic.iter_mut().for_each(|it| _ = (it.game.undo(), Dir::ALL.map(|dir| it.play(dir))));
    let Some(found) = store.load(FIRST, catalogue()).ok().filter(|it| it.saved.is_some()) else {
        return classic.is_some();
    };
    let is_whole = found.damage.is_none();
    let ((mut adventure, mut autosave), mut rng) =
        (Autosave::resume(found, || open_country(0)), rng(0));
    for command in [Command::Redo, Command::Revert, Command::Undo, Command::Undo, Command::Leave] {
        _ = (adventure.apply(&Command::Move(random_move(&mut rng))), adventure.apply(&command));
        _ = (adventure.points(), adventure.rooms_summary());
        _ = adventure.attempt().map(Attempt::moves);
    }
    (0..50).for_each(|_| _ = adventure.apply(&Command::Undo));
    adventure.progress().explored.areas().for_each(drop);
    save(&store, &mut autosave, &mut adventure);
    is_whole
}

/// A save of this many autosaves, with this many random commands before each.
fn save_of_play(mut adventure: Adventure, autosaves: usize, commands: usize) -> Vec<u8> {
    let ((disk, store), mut rng) = (TestDisk::with(State::default()), rng(adventure.seed()));
    let mut autosave = Autosave::anew(&store, FIRST);
    for _ in 0..autosaves {
        (0..commands).for_each(|_| _ = adventure.apply(&random_command(&mut rng, &adventure)));
        save(&store, &mut autosave, &mut adventure);
    }
    disk.state().files["adventure-1.sav"].clone()
}

pub fn short_save(seed: u64) -> Vec<u8> {
    let mut adventure = well_travelled(seed);
    walk(&mut adventure, "jr r");
    save_of_play(adventure, 3, 12)
}

/// Its first frame, which holds the places' texts, is far the longest, so it has several more.
fn short_journey(seed: u64) -> Vec<u8> {
    let (mut adventure, inwards) = at_door(seed, "terraces-coat-check", 16);
    adventure.apply(&Command::Move(inwards)).unwrap();
    save_of_play(adventure, 5, 8)
}

#[test]
fn rooms() {
    fuzz(10_000, |rng| {
        let source = built_in_room(rng).source.as_str();
        read_room(&mutant(rng, source))
    });
}

#[test]
fn codes() {
    fuzz(5_000, |rng| {
        let original = built_in_room(rng).to_code();
        // Mostly from within, as little else would get past the checksum.
        let text = match rng.random_ratio(1, 8) {
            true => String::from_utf8_lossy(&mutant(rng, original)).into(),
            false => {
                let (version, payload) = code::unseal(&original).unwrap();
                code::seal(version, &mutant(rng, payload))
            }
        };
        Room::from_code(&text).inspect(|room| assert!(read_room(room.source.as_bytes()))).is_ok()
    });
}

#[test]
fn packs() {
    fuzz(1_000, |rng| {
        let mut pack = PlayerPack::empty();
        ["a", "b"].into_iter().for_each(|name| pack.add(name, built_in_room(rng).clone().into()));
        let Ok(pack) = PlayerPack::read(&mutant(rng, pack.to_file().unwrap()), None) else {
            return false;
        };
        assert!(!pack.title.contains(char::is_control));
        let again = pack.to_file().map(|file| PlayerPack::read(&file, None).unwrap());
        assert!(again.is_ok_and(|it| it.rooms.len() == pack.rooms.len()));
        true
    });
}

#[test]
fn solved_rooms() {
    go_inline();
    fuzz(1_000, |rng| {
        let room = built_in_room(rng);
        let text = format!("[moves]\n{} = 12\n", room.puzzle_key());
        let (_, store) = store_with("solved.toml", mutant(rng, text));
        let (mut solved, damage) = SolvedRooms::open(&store);
        solved.note([(room.puzzle_key(), 5)]);
        solved.flush();
        assert!(SolvedRooms::open(&store).0.best(&room.puzzle_key()).is_some_and(|it| it <= 5));
        damage.is_none()
    });
}

#[test]
fn rooms_under_way() {
    go_inline();
    fuzz(500, |rng| {
        let ((disk, store), room) = (TestDisk::with(State::default()), built_in_room(rng));
        let (mut rooms, _) = RoomsUnderWay::open(&store);
        let mut attempt = rooms.attempt("key", room.clone().into());
        _ = attempt.apply(&Command::Move(room.official_moves()[0]), Mode::Snap);
        rooms.note("key", &mut attempt);
        rooms.flush();
        let name = "rooms-under-way.sav";
        let payload = payloads(&disk.state().files[name]).remove(0);
        let (_, store) = store_with(name, sealed(&[mutant(rng, payload)]));
        let (mut rooms, _) = RoomsUnderWay::open(&store);
        let mut attempt = rooms.attempt("key", room.clone().into());
        let undos = std::iter::from_fn(|| attempt.apply(&Command::Undo, Mode::Snap).ok()).count();
        assert_eq!(attempt.state().board, room.start);
        undos > 0
    });
}

#[test]
fn draft_histories() {
    go_inline();
    fuzz(500, |rng| {
        let ((disk, store), mut draft) = (TestDisk::with(State::default()), Draft::blank());
        for _ in 0..3 {
            draft.room.start = built_in_room(rng).start.clone();
            draft.commit();
        }
        draft.undo();
        let (mut file, ..) = DraftHistoryFile::open(&store, draft.room.clone());
        file.writer.note_change();
        file.flush(&draft, &None);
        let name = "draft-history.toml";
        let (_, store) = store_with(name, mutant(rng, disk.state().files[name].clone()));
        let mut loaded = DraftHistoryFile::open(&store, draft.room.clone()).1.draft;
        let undos = std::iter::from_fn(|| loaded.undo().then_some(())).count();
        (0..undos).for_each(|_| assert!(loaded.redo()));
        assert_eq!(loaded.room.start, draft.room.start);
        undos > 0
    });
}

#[test]
fn lands() {
    fuzz(600, |rng| {
        let (file, seed) = (*["land", "land", "meal", "flock"].choose(rng).unwrap(), rng.random());
        let change = |text: String| {
            String::from_utf8_lossy(&mutant(&mut crate::testing::rng(seed), text.as_str())).into()
        };
        crate::testing::yard_with(file, change).is_ok_and(|mut adventure| {
            crate::testing::wander(&mut adventure, rng, 60);
            adventure.apply(&crate::game::Command::Restart) != Err(crate::game::Denial::NoFreeCell)
        })
    });
}

#[test]
fn moves() {
    fuzz(20_000, |rng| read_moves(&mutant(rng, "u r,SD jl\tpr z y")));
}

#[test]
fn settings() {
    let text = toml::to_string(&Settings::default()).unwrap() + "undo = ['Z']";
    fuzz(5_000, |rng| {
        let parsed = crate::save::parse_settings(&mutant(rng, text.as_str()), |_| Ok(()));
        parsed.is_ok_and(|(settings, mistakes)| {
            let written = toml::to_string(&settings).unwrap();
            let again = crate::save::parse_settings(written.as_bytes(), |_| Ok(()));
            assert_eq!(again, Ok((settings, Vec::new())));
            mistakes.is_empty()
        })
    });
}

#[test]
fn saves() {
    let classic = include_bytes!("../tests/data/save-format-1/classic-4x4.sav");
    let played = (0..14).map(short_save).chain((0..4).map(short_journey));
    let saves: Vec<_> = played.chain([FORMAT_1.into(), classic.into()]).collect();
    fuzz(3_000, |rng| {
        let original = saves.choose(rng).unwrap();
        if rng.random_ratio(1, 8) {
            return read_save(&mutant(rng, &original[..]));
        }
        // With the checksums made true again, or little would get past them.
        let mut payloads = payloads(original);
        let index = rng.random_range(0..payloads.len());
        mutate(rng, &mut payloads[index]);
        read_save(&sealed_like(original, &payloads))
    });
}
