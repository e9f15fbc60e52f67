//! The shop, which sells a higher push limit, and the chart of the land that the player is in.

use macroquad::math::{Rect, Vec2, vec2};

use super::choice::Choice;
use crate::game::{Adventure, Command};
use crate::grid::{Piece, Playfield, Value};
use crate::rules::MAX_PUSH_LIMIT;
use crate::ui::art::{Sprite, palette, points};
use crate::ui::gfx::Canvas;
use crate::ui::menu::{Figure, Menu, Row, back, menu, row};
use crate::ui::view::{Face, draw_piece};

pub fn page(adventure: &Adventure) -> Menu<Choice> {
    let (limit, balance) = (adventure.progress.push_limit, adventure.points());
    let offer = match adventure.next_push_limit_price() {
        Some(price) => {
            let label = format!("Push {} pieces at once", limit + 1);
            row(label, points(price), Choice::Adjust(Command::BuyPushLimit))
                .enabled_if(price <= balance)
        }
        None => Row::disabled("Your push limit is at the top", ""),
    };
    let blurb = format!(
        "A higher push limit moves longer rows of tiles in the overworld. You have {}.",
        points(balance)
    );
    let blurb = blurb
        + if adventure.journey.is_some() { " A chart puts a whole land on your map." } else { "" };
    let rows = [offer].into_iter().chain(chart(adventure)).chain([back()]).collect();
    menu("Shop", blurb, rows).with_figure(PushLimit(limit))
}

fn chart(adventure: &Adventure) -> Option<Row<Choice>> {
    let player = adventure.overworld.world.player_pos();
    let land = adventure.journey.as_ref()?.terrain.land_at(player)?;
    let label = format!("Chart of the {}", adventure.land_name(player)?);
    Some(match adventure.chart_price(land) {
        Some(price) => row(label, points(price), Choice::Adjust(Command::BuyChart(land)))
            .enabled_if(price <= adventure.points()),
        None => Row::disabled(label, "On your map"),
    })
}

/// The player, with as many tiles ahead as it can push.
struct PushLimit(u8);

impl Figure for PushLimit {
    fn size(&self, _: Vec2) -> Vec2 {
        vec2(460.0, 70.0)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let side = area.w / f32::from(MAX_PUSH_LIMIT + 1);
        draw_piece(
            canvas,
            Piece::Player(Value::TWO),
            Face::default(),
            area.point() + side / 2.0,
            Vec2::splat(side),
        );
        let mut stamp = |sprite, place: u8, tint| {
            let centre = area.point() + vec2(f32::from(place) + 0.5, 0.5) * side;
            canvas.sprite(sprite, centre, Vec2::splat(side), tint);
        };

        for place in 1..=MAX_PUSH_LIMIT {
            if place <= self.0 {
                stamp(Sprite::Tile(Value::clamped(i32::from(place) + 2)), place, palette::WHITE);
            } else {
                stamp(Sprite::Ring, place, palette::KEYCAP);
            }
        }
    }
}
