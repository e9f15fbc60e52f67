use super::overland::Hostiles;
use super::*;
use crate::grid::{Area, Grid, Piece, Value};
use crate::testing::{adventure_on, journey, open_country, put, random_move, rng, walk};

fn commands_to_first_win(mut adventure: Adventure) -> Vec<Command> {
    let (mut bot, mut commands) = (Bot::default(), Vec::new());
    while adventure.progress().rooms_won() == 0 {
        commands.push(bot.next_command(&adventure).unwrap());
        bot.give(&mut adventure, commands.last().unwrap()).unwrap();
    }
    commands
}

#[test]
fn it_travels_when_a_recall_leaves_it_boxed_in() {
    let mut adventure = adventure_on("@2 8 16\n8 . .\n16 . .");
    let walls = [(-1, 0, 8), (-2, 0, 16), (0, -1, 8), (0, -2, 16)];
    put(&mut adventure, walls.map(|(x, y, it)| (Pos::new(x, y), Value::new(it).map(Piece::Tile))));
    let portal = adventure.terrain().slots()[0];
    adventure.progress_mut().visited.push(portal);
    assert_eq!(commands_to_first_win(adventure)[0], Command::Travel(portal));
}

#[test]
fn it_recalls_when_consumed_and_restarts_a_room_that_it_finds_half_played() {
    let mut consumed = adventure_on("@2 !2");
    walk(&mut consumed, "r");
    assert_eq!(commands_to_first_win(consumed)[0], Command::Revert);

    let mut astray = open_country(1);
    walk(&mut astray, "jr r l");
    assert_eq!(commands_to_first_win(astray)[0], Command::Restart);
}

#[test]
fn it_foresees_each_turn_exactly_in_both_worlds_with_the_clock_on_or_off() {
    let chased = || adventure_on("@2 . . . . !32\n. . . . . .\n. . . . !-64 .");
    let guarded = || {
        let mut adventure = journey(1);
        let terrain = adventure.terrain().clone();
        let sites = terrain.sites();
        let site = sites.iter().find(|it| it.key_source.manhattan(it.door) > 28).unwrap();
        let start = site.doorstep().steps(site.placement.forward, -3);
        adventure.overworld_mut().teleport(start, Value::clamped(12)).unwrap();
        adventure
    };
    for (start, toggles) in [chased, guarded].into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let (mut adventure, mut bot, mut rng, mut steps) = (start(), Bot::default(), rng(1), 0);
        adventure.progress_mut().relaxed ^= toggles;
        let centre = adventure.world().player_pos();
        let area = Area::around(centre, 70);
        let mut land = adventure.world().survey(area);
        let (mut hostiles, mut plans) = (Hostiles::of(&adventure, bot.clock), u32::MAX);
        for _ in 0..60 {
            let mv = random_move(&mut rng);
            let Ok(step) = adventure.resolve(mv) else { continue };
            let floor = land.cell(step.destination()).floor;
            // It foresees nothing of puzzles, or of hostiles beyond its copy of the land.
            if step.destination().chebyshev(centre) > 30 || floor.is_door() || floor.is_landmark() {
                continue;
            }
            let changes = hostiles.play_turn(&mut land, &step, &mut plans).unwrap();
            steps += u32::from(changes.len() > step.changes.len());
            bot.give(&mut adventure, &Command::Move(mv)).unwrap();
            let wrong = land.iter().find(|&(pos, cell)| cell != adventure.world().cell(pos));
            assert_eq!(wrong, None, "after {mv}, with the setting toggled: {toggles}");
        }
        assert!(steps > 3, "the hostiles took only {steps} steps");
    }
}
