use rand::RngExt;
use rand::seq::IndexedRandom;
use strum::VariantArray;

use super::*;
use crate::grid::Value;
use crate::testing::rng;

const CALM: Cue = Cue { mood: Mood::Meadow, tension: 0.0, is_sparse: false };
const LOUDEST: Ambience = Ambience { cue: CALM, effects_volume: 1.0, music_volume: 1.0 };
const NO_MUSIC: Ambience = Ambience { music_volume: 0.0, ..LOUDEST };
const NO_EFFECTS: Ambience = Ambience { effects_volume: 0.0, ..LOUDEST };

fn record(seconds: f32, ambience: Ambience, effects: &[Effect]) -> Vec<f32> {
    let (mut sound, mut mixer) = Sound::new();
    sound.set(ambience);
    effects.iter().for_each(|&effect| sound.play(effect));
    (0..(seconds * RATE as f32) as usize).map(|_| mixer.sample()).collect()
}

fn every_effect() -> Vec<Effect> {
    use Effect::*;
    let valued = Value::all()
        .flat_map(|it| [Step(it), Push(it), Merge(it), Split(it), Shift(it), Annihilate(it)]);
    let valued = valued
        .chain(Value::all().flat_map(|it| [Crowd(it, 1), Crowd(it, 99), Chorus(it), Swim(it)]));
    let of_play = [Bump, Emptied, Set, Undo, HostileStep, Consumed, Savepoint, Portal];
    let of_screens = [Win, Arrival, Fanfare, Select, Choose];
    let of_chests = [true, false].map(|is_gain| Chest { is_gain });
    let flips = [true, false].map(|is_to_negative| Flip { is_to_negative });
    valued.chain(flips).chain(of_play).chain(of_screens).chain(of_chests).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// Six differences all but erase our tones, and magnify a jump tenfold. This is the largest jump.
fn click(samples: &[f32]) -> f32 {
    let difference = |samples: Vec<f32>, _| samples.windows(2).map(|it| it[1] - it[0]).collect();
    peak(&(0..6).fold(samples.to_vec(), difference)) / 10.0
}

/// `SOUND_FILE=mix.wav cargo test sound` keeps the recording.
#[test]
fn a_minute_of_frantic_play_has_no_clipping_and_no_click() {
    let folder = tempfile::tempdir().unwrap();
    let path = std::env::var_os("SOUND_FILE").map_or(folder.path().join("mix.wav"), Into::into);
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = hound::WavWriter::create(&path, spec).unwrap();
    let ((mut sound, mut mixer), mut rng, effects) = (Sound::new(), rng(1), every_effect());
    for frame in 0..3600 {
        if frame % 200 == 0 {
            let mood = *Mood::VARIANTS.choose(&mut rng).unwrap();
            let cue = Cue { mood, tension: rng.random(), is_sparse: rng.random_ratio(1, 4) };
            let [effects_volume, music_volume] =
                [(); 2].map(|()| f32::from(rng.random_ratio(3, 4)));
            sound.set(Ambience { cue, effects_volume, music_volume });
        }
        let count = if frame % 500 == 99 { 40 } else { usize::from(rng.random_ratio(1, 4)) };
        (0..count).for_each(|_| sound.play(*effects.choose(&mut rng).unwrap()));
        (0..RATE / 60).for_each(|_| file.write_sample((mixer.sample() * 32767.0) as i16).unwrap());
    }
    file.finalize().unwrap();

    let read = hound::WavReader::open(path).unwrap().into_samples::<i16>();
    let mut samples: Vec<_> = read.map(|it| f32::from(it.unwrap()) / 32767.0).collect();
    assert!((0.5..0.9).contains(&peak(&samples)), "{}", peak(&samples));
    assert!(click(&samples) < 0.005, "{}", click(&samples));
    samples[RATE as usize..].iter_mut().for_each(|sample| *sample += 0.01);
    assert!(click(&samples) > 0.005, "a jump of a hundredth must be found");
}

#[test]
fn a_larger_tile_steps_deeper_louder_and_longer() {
    let step = |rank| record(0.4, NO_MUSIC, &[Effect::Step(Value::clamped(rank))]);
    let crossings = |rank| {
        let samples = step(rank);
        samples[..RATE as usize / 20].windows(2).filter(|it| it[0] < 0.0 && it[1] >= 0.0).count()
    };
    assert!((0..=12).step_by(2).map(crossings).is_sorted_by(|light, heavy| light > heavy));
    let [two, heavy] = [2, 10].map(step);
    let late = RATE as usize / 5;
    assert!(peak(&heavy) > 1.5 * peak(&two) && peak(&heavy[late..]) > 10.0 * peak(&two[late..]));
}

#[test]
fn each_volume_silences_its_own_part_and_every_effect_can_be_heard() {
    assert!(peak(&record(3.0, NO_MUSIC, &[])) < 1e-6 && peak(&record(3.0, NO_EFFECTS, &[])) > 0.02);
    assert_eq!(record(1.0, NO_EFFECTS, &[Effect::Win]), record(1.0, NO_EFFECTS, &[]));
    for effect in every_effect() {
        assert!(peak(&record(0.2, NO_MUSIC, &[effect])) > 0.005, "{effect:?}");
    }
}

#[test]
fn the_music_tightens_near_hostiles() {
    let notes = |tension| {
        let mut music = music::Music::new();
        (0..20 * RATE).map(|_| music.advance(Cue { tension, ..CALM }).len()).sum::<usize>()
    };
    assert!(notes(1.0) > 3 * notes(0.0));
}

#[test]
fn each_land_has_a_tune_of_its_own_and_a_puzzle_thins_it() {
    let pitches = |cue| {
        let mut music = music::Music::new();
        let notes = (0..30 * RATE).flat_map(|_| music.advance(cue));
        notes.map(|it| it.pitch as i32).collect::<Vec<_>>()
    };
    let mut openings = std::collections::HashSet::new();
    for &mood in Mood::VARIANTS {
        let [full, sparse] =
            [false, true].map(|is_sparse| pitches(Cue { mood, is_sparse, ..CALM }));
        assert!(openings.insert(full[..6].to_vec()) && sparse.len() < full.len(), "{mood:?}");
    }
}
