//! What a frame costs the main loop at 1280×720 in the Journey, from its input to its finished list
//! of quads.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use macroquad::miniquad::KeyCode::{self, Down, F, Left, Minus, Q, Right, Up};

use crate::{median, percentile, size, target, time_target, timed};
use powerwalk::internals::game::Bot;
use powerwalk::internals::grid::{Area, Dir, Floor, Pos, Value};
use powerwalk::internals::rules::MoveKind;
use powerwalk::internals::save::test_disk::empty_store;
use powerwalk::internals::testing::{self, catalogue};
use powerwalk::internals::ui::App;
use powerwalk::internals::ui::driver::{Canvas, Game, down, resumed, up};
use powerwalk::internals::world::Chunk;

/// Far from the lands, whose walls would soon end a long walk.
const IN_THE_WILD: Pos = Pos::new(3000, 2000);

fn journey_at(seed: u64, pos: Pos) -> App {
    let mut adventure = testing::continent(seed);
    adventure.overworld_mut().teleport(pos, Value::TWO).expect("there is a free cell nearby");
    let mut app = resumed(&empty_store(), adventure);
    app.settle();
    app.wait(1.0);
    app
}

fn frame(app: &mut App, canvas: &mut Canvas, keys: &[KeyCode]) -> f64 {
    frames(app, canvas, keys).0
}

/// Input that comes after a move waits for the hostiles' plan, over as many frames as that takes. This
/// gives the milliseconds of all those frames, and of the longest, each with one drawing.
fn frames(app: &mut App, canvas: &mut Canvas, keys: &[KeyCode]) -> (f64, f64) {
    let ends = RefCell::new(vec![Instant::now()]);
    let inputs = keys.iter().flat_map(|&key| [down(key), up(key)]);
    let (_, all) = timed(|| app.send_with(inputs, || ends.borrow_mut().push(Instant::now())));
    let (_, drawing) = timed(|| app.draw(canvas));
    app.take_sounds().for_each(drop);
    let longest = ends.take().windows(2).map(|it| it[1] - it[0]).max().unwrap_or_default();
    ((all + drawing) * 1e3, (longest.as_secs_f64() + drawing) * 1e3)
}

pub fn building() -> bool {
    let adventure = testing::continent(1);
    let drawn = adventure.terrain().continent().into_iter().flat_map(|it| &it.lands);
    let zones: Vec<_> = drawn.filter_map(|it| Some(it.zones.get(1)?.savepoint.pos)).collect();
    let lands = || zones.iter().map(|&pos| journey_at(1, pos)).collect();
    let rooms = catalogue().pack("journey").entries().filter(|it| it.room.place.is_none());
    let largest = &rooms.max_by_key(|it| it.room.start.cells().len()).unwrap().room;
    let room = || vec![App::in_room(empty_store(), (**largest).clone())];
    let cases = [
        ("the lands", lands(), 0, 1.0),
        ("the lands, zoomed out", lands(), 5, 4.0),
        ("the largest room", room(), 0, 1.0),
        ("the largest room, zoomed out", room(), 5, 4.0),
    ];
    let holds = cases.map(|(name, apps, steps_out, most)| {
        let (mut canvas, mut times, mut moved, mut calls) = (Canvas::new(), Vec::new(), 0, 0);
        let frames_each = size(1000_usize, 96).div_ceil(apps.len());
        let frames = frames_each * apps.len();
        for mut app in apps {
            let mut visits = HashMap::new();
            app.tap(&vec![Minus; steps_out]);
            app.wait(1.0);
            // A move in every frame: five times what a held key makes.
            for _ in 0..frames_each {
                // The hostiles plan on a worker, between frames. Their steps are taken in the frame.
                app.settle();
                let keys = onward(&app.playing().game, &mut visits);
                let before = app.playing().game.playfield().hash();
                times.push(frame(&mut app, &mut canvas, &keys));
                moved += usize::from(app.playing().game.playfield().hash() != before);
                calls = calls.max(canvas.draw_calls());
            }
        }
        let [median, p99] = [50, 99].map(|percent| percentile(&times, percent));
        let counts =
            format!("{name}: {moved} of {frames} frames moved (95%); {calls} draw calls (12)");
        target(counts, moved * 100 >= frames * 95 && calls <= 12)
            & time_target(format!("{median:.2} ms, 99% within {p99:.2} ({most})"), p99 <= most)
    });
    !holds.contains(&false)
}

/// Each chunk is timed once, the first time that it is made, which for some includes painting a land.
pub fn chunks() -> bool {
    let mut times = Vec::new();
    for adventure in (1..=size(5, 1)).map(testing::continent) {
        let terrain = adventure.terrain();
        for key in Area::around(Pos::ORIGIN, size(10, 1)).cells() {
            times.push(timed(|| Chunk::default().refilled(terrain, key)).1 * 1e3);
        }
    }
    let (usual, worst) = (median(&times), percentile(&times, 100));
    let slow = times.iter().filter(|&&time| time >= 0.5).count();
    println!("{} chunks: the median is {usual:.2} ms, and {slow} take 0.5 or more", times.len());
    time_target(format!("the slowest takes {worst:.2} ms (0.5)"), worst < 0.5)
}

/// Through the wild in real time, zoomed fully out, at the fastest repeat that the settings allow.
pub fn travel() -> bool {
    let (mut times, mut longest, mut missing, mut cells) = (Vec::new(), 0.0_f64, 0, 0);
    for seed in 1..=size(3, 1) {
        let (mut app, mut canvas) = (journey_at(seed, IN_THE_WILD), Canvas::new());
        app.tap(&[Minus; 5]);
        frame(&mut app, &mut canvas, &[]);
        let mut visits = HashMap::new();
        let player = |app: &App| app.adventure().playfield().player_pos();
        for tick in 0..size(900, 90) {
            let before = player(&app);
            let keys =
                if tick % 3 == 0 { onward(&app.playing().game, &mut visits) } else { Vec::new() };
            let (all, one) = frames(&mut app, &mut canvas, &keys);
            times.push(all);
            longest = longest.max(one);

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
        "{} frames: {missing} lacked a chunk (0); with any wait for the hostiles, the longest took {worst:.2} ms (4)",
        times.len()
    );
    target(
        format!("{cells} cells travelled (one in ten frames)"),
        cells as usize * 10 >= times.len(),
    ) & time_target(figures, missing == 0 && worst <= 4.0)
        & time_target(format!("without that wait, {longest:.2} ms (4)"), longest <= 4.0)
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
        while app.adventure().progress().rooms_won() < size(app.adventure().portals().len(), 16) {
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
    target(format!("{} lands entered", lands.len()), lands.len() >= size(9, 2))
        & time_target(
            format!("the frame that makes a Journey: {start:.1} ms (1000)"),
            start <= 1000.0,
        )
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
    // A portal or a door would change the view, or end the room.
    let is_way_out = |floor: Floor| floor.is_goal() || floor.is_door();
    let legal = legal.filter(|&(pos, _)| !is_way_out(game.playfield().cell(pos).floor));
    let Some((pos, keys)) = legal.max_by_key(|(pos, _)| pos.x - 6 * visits.get(pos).unwrap_or(&0))
    else {
        return vec![KeyCode::Z];
    };
    *visits.entry(pos).or_default() += 1;
    keys.into_iter().flatten().collect()
}
