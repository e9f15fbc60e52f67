//! What a frame costs the main loop at 1280×720, from its input to its finished list of quads.

use std::collections::HashMap;
use std::time::Duration;

use macroquad::miniquad::KeyCode::{self, Down, F, Left, Minus, Q, Right, Up};

use crate::game::Adventure;
use crate::grid::{Area, Dir, Pos, Value};
use crate::rules::MoveKind;
use crate::save::tests::empty_store;
use crate::testing::{open_country, open_country_rooms};
use crate::ui::App;
use crate::ui::driver::{Canvas, resumed};
use crate::world::{Chunk, Terrain};
use crate::{median, target, timed};

/// Where the land is busy: among hills, walls and hostiles.
fn far_out(seed: u64) -> App {
    let mut adventure = open_country(seed);
    _ = adventure.overworld.teleport(Pos::new(300, 200), Value::TWO);
    let mut app = resumed(&empty_store(), adventure);
    app.settle();
    app.wait(1.0);
    app
}

fn frame(app: &mut App, canvas: &mut Canvas, keys: &[KeyCode]) -> f64 {
    let (_, seconds) = timed(|| {
        app.tap(keys);
        app.draw(canvas);
    });
    app.take_sounds().for_each(drop);
    seconds * 1e3
}

pub fn building() -> bool {
    let room = || App::in_room(empty_store(), (*open_country_rooms()[47].room).clone());
    let cases = [
        ("overworld", far_out(1), 0, 1.0),
        ("overworld, zoomed out", far_out(1), 5, 4.0),
        ("room", room(), 0, 1.0),
        ("room, zoomed out", room(), 5, 4.0),
    ];
    let holds = cases.map(|(name, mut app, steps_out, most)| {
        let (mut canvas, mut calls) = (Canvas::new(), 0);
        app.tap(&vec![Minus; steps_out]);
        app.wait(1.0);
        // A move in every frame: five times what a held key makes.
        let mut times: Vec<_> = [Right, Down, Left, Up]
            .repeat(250)
            .iter()
            .map(|&key| {
                calls = calls.max(canvas.draw_calls());
                frame(&mut app, &mut canvas, &[key])
            })
            .collect();
        times.sort_by(f64::total_cmp);
        let figures = format!(
            "{name}: {:.2} ms, 99% within {:.2} ({most}); {calls} draw calls (12)",
            times[500], times[990]
        );
        target(figures, times[990] <= most && calls <= 12)
    });
    !holds.contains(&false)
}

pub fn chunks() -> bool {
    let mut times = Vec::new();
    for terrain in (1..=5).map(Terrain::open_country) {
        for key in Area::around(Pos::ORIGIN, 10).cells() {
            let tries = (0..3).map(|_| timed(|| Chunk::default().refilled(&terrain, key)).1 * 1e3);
            times.push(median(tries.collect()));
        }
    }
    let worst = times.iter().copied().fold(0.0, f64::max);
    target(
        format!(
            "a chunk: {:.2} ms, and the slowest of {} {worst:.2} (0.5)",
            median(times.clone()),
            times.len()
        ),
        worst < 0.5,
    )
}

/// In real time, zoomed fully out, at the fastest repeat that the settings allow.
pub fn travel() -> bool {
    let (mut times, mut missing, mut cells) = (Vec::new(), 0, 0);
    for seed in 1..=3 {
        let (mut app, mut canvas) = (far_out(seed), Canvas::new());
        app.tap(&[Minus; 5]);
        frame(&mut app, &mut canvas, &[]);
        let mut visits = HashMap::new();
        let player = |app: &App| app.adventure().playfield().player_pos();
        for tick in 0..900 {
            let before = player(&app);
            let keys =
                if tick % 3 == 0 { onward(&app.adventure(), &mut visits) } else { Vec::new() };
            times.push(frame(&mut app, &mut canvas, &keys));
            if app.adventure().inside.is_some() {
                app.tap(&[KeyCode::L]);
            }

            cells += before.manhattan(player(&app));
            let adventure = app.adventure();
            let world = &adventure.overworld.world;
            let in_view = Area::around(player(&app), 40).blocks(Chunk::SIDE);
            missing += usize::from(!in_view.cells().all(|key| world.has_chunk(key)));
            std::thread::sleep(Duration::from_millis(15));
        }
    }
    let worst = times.iter().copied().fold(0.0, f64::max);
    let figures = format!(
        "{cells} cells in {} frames: {missing} lacked a chunk (0); the longest took {worst:.2} ms (4)",
        times.len()
    );
    target(figures, missing == 0 && worst <= 4.0)
}

/// The keys of the move that gets farthest east, and least often to where it has been.
fn onward(adventure: &Adventure, visits: &mut HashMap<Pos, i32>) -> Vec<KeyCode> {
    let kinds = [(MoveKind::Slide, None), (MoveKind::Split, Some(Q)), (MoveKind::Shift, Some(F))];
    let ways = [(Dir::Up, Up), (Dir::Down, Down), (Dir::Left, Left), (Dir::Right, Right)];
    let moves = kinds
        .into_iter()
        .flat_map(|(kind, arm)| ways.map(|(dir, key)| (kind.towards(dir), [arm, Some(key)])));
    let legal =
        moves.filter_map(|(mv, keys)| Some((adventure.resolve(mv).ok()?.destination(), keys)));
    let Some((pos, keys)) = legal.max_by_key(|(pos, _)| pos.x - 6 * visits.get(pos).unwrap_or(&0))
    else {
        return vec![KeyCode::Z; 8];
    };
    *visits.entry(pos).or_default() += 1;
    keys.into_iter().flatten().collect()
}
