//! What a frame costs the main loop at 1280×720, from its input to its finished list of quads.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use macroquad::miniquad::KeyCode::{self, Down, F, Left, Minus, Q, Right, Up};

use crate::{median, percentile, size, target, time_target, timed};
use powerwalk::internals::game::Bot;
use powerwalk::internals::grid::{Area, Dir, Floor, Pos, Value};
use powerwalk::internals::rules::MoveKind;
use powerwalk::internals::save::test_disk::empty_store;
use powerwalk::internals::testing::{open_country, open_country_rooms};
use powerwalk::internals::ui::App;
use powerwalk::internals::ui::driver::{Canvas, Game, resumed};
use powerwalk::internals::world::{Chunk, Terrain};

/// Where the land is busy: among hills, walls and hostiles.
fn far_out(seed: u64) -> App {
    let mut adventure = open_country(seed);
    _ = adventure.overworld_mut().teleport(Pos::new(300, 200), Value::TWO);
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
        let (frames, mut visits, mut moved) = (size(1000, 100), HashMap::new(), 0);
        let time = |_| {
            let keys = onward(&app.playing().game, &mut visits);
            let before = app.playing().game.playfield().hash();
            let time = frame(&mut app, &mut canvas, &keys);
            moved += usize::from(app.playing().game.playfield().hash() != before);
            calls = calls.max(canvas.draw_calls());
            time
        };
        let times: Vec<_> = (0..frames).map(time).collect();
        let [median, p99] = [50, 99].map(|percent| percentile(&times, percent));
        let counts =
            format!("{name}: {moved} of {frames} frames moved (95%); {calls} draw calls (12)");
        target(counts, moved * 100 >= frames * 95 && calls <= 12)
            & time_target(format!("{median:.2} ms, 99% within {p99:.2} ({most})"), p99 <= most)
    });
    !holds.contains(&false)
}

pub fn chunks() -> bool {
    let mut times = Vec::new();
    for terrain in (1..=size(5, 1)).map(Terrain::open_country) {
        for key in Area::around(Pos::ORIGIN, size(10, 1)).cells() {
            let tries = (0..3).map(|_| timed(|| Chunk::default().refilled(&terrain, key)).1 * 1e3);
            times.push(median(&tries.collect::<Vec<_>>()));
        }
    }
    let worst = times.iter().copied().fold(0.0, f64::max);
    time_target(
        format!(
            "a chunk: {:.2} ms, and the slowest of {} {worst:.2} (0.5)",
            median(&times),
            times.len()
        ),
        worst < 0.5,
    )
}

/// In real time, zoomed fully out, at the fastest repeat that the settings allow.
pub fn travel() -> bool {
    let (mut times, mut missing, mut cells) = (Vec::new(), 0, 0);
    for seed in 1..=size(3, 1) {
        let (mut app, mut canvas) = (far_out(seed), Canvas::new());
        app.tap(&[Minus; 5]);
        frame(&mut app, &mut canvas, &[]);
        let mut visits = HashMap::new();
        let player = |app: &App| app.adventure().playfield().player_pos();
        for tick in 0..size(900, 90) {
            let before = player(&app);
            let keys =
                if tick % 3 == 0 { onward(&app.playing().game, &mut visits) } else { Vec::new() };
            times.push(frame(&mut app, &mut canvas, &keys));

            cells += before.manhattan(player(&app));
            let adventure = app.adventure();
            let world = adventure.world();
            let in_view = Area::around(player(&app), 40).blocks(Chunk::SIDE);
            missing += usize::from(!in_view.cells().all(|key| world.chunks.has(key)));
            std::thread::sleep(Duration::from_millis(15));
        }
    }
    let worst = times.iter().copied().fold(0.0, f64::max);
    let figures = format!(
        "{} frames: {missing} lacked a chunk (0); the longest took {worst:.2} ms (4)",
        times.len()
    );
    target(
        format!("{cells} cells travelled (one in ten frames)"),
        cells as usize * 10 >= times.len(),
    ) & time_target(figures, missing == 0 && worst <= 4.0)
}

/// A whole Journey by the bot's commands, one a frame, from the moment that it is made.
pub fn journey() -> bool {
    let (mut starts, mut times, mut lands) = (Vec::new(), Vec::new(), HashSet::new());
    for seed in 1..=size(3, 1) {
        let (mut app, mut canvas) =
            (App::at_home(empty_store(), Some(seed), None).unwrap(), Canvas::new());
        frame(&mut app, &mut canvas, &[]);
        app.settle();
        starts.push(frame(&mut app, &mut canvas, &[KeyCode::Enter]));
        let mut bot = Bot::new(false);
        while app.adventure().places_solved() < size(33, 6) {
            // The worker gets the time that a real frame would leave it.
            app.settle();
            app.until(|app| !app.playing().game.is_waiting_for_hostiles());
            let command = bot.next_command(&app.adventure()).unwrap();
            let (_, seconds) = timed(|| app.playing_mut().command(&command));
            times.push(seconds * 1e3 + frame(&mut app, &mut canvas, &[]));
            let adventure = app.adventure();
            lands.insert(adventure.terrain().land(adventure.playfield().player_pos()).id);
        }
    }
    let [median, p99, worst] = [50, 99, 100].map(|percent| percentile(&times, percent));
    let start = percentile(&starts, 100);
    let figures = format!(
        "{} frames: {median:.2} ms, 99% within {p99:.2}, worst {worst:.1} (16)",
        times.len()
    );
    target(format!("{} lands entered", lands.len()), lands.len() >= size(8, 2))
        & time_target(format!("the frame that makes a Journey: {start:.1} ms (16)"), start <= 16.0)
        & time_target(figures, worst <= 16.0)
}

/// The keys of the move that gets farthest east, and least often to where it has been.
fn onward(game: &Game, visits: &mut HashMap<Pos, i32>) -> Vec<KeyCode> {
    let kinds = [(MoveKind::Slide, None), (MoveKind::Split, Some(Q)), (MoveKind::Shift, Some(F))];
    let ways = [(Dir::Up, Up), (Dir::Down, Down), (Dir::Left, Left), (Dir::Right, Right)];
    let moves = kinds
        .into_iter()
        .flat_map(|(kind, arm)| ways.map(|(dir, key)| (kind.towards(dir), [arm, Some(key)])));
    let legal = moves.filter_map(|(mv, keys)| Some((game.resolve(mv).ok()?.destination(), keys)));
    // A portal would change the view, or end the room.
    let legal = legal.filter(|&(pos, _)| game.playfield().cell(pos).floor != Floor::Portal);
    let Some((pos, keys)) = legal.max_by_key(|(pos, _)| pos.x - 6 * visits.get(pos).unwrap_or(&0))
    else {
        return vec![KeyCode::Z];
    };
    *visits.entry(pos).or_default() += 1;
    keys.into_iter().flatten().collect()
}
