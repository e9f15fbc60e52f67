//! The shop, which sells a higher push limit, and the chart of the land that the player is in.

use macroquad::math::{Rect, Vec2, vec2};

use super::choice::{Choice, Page, Ware};
use crate::game::Adventure;
use crate::grid::{Piece, Playfield, Value};
use crate::rules::MAX_PUSH_LIMIT;
use crate::ui::art::{Sprite, palette, points};
use crate::ui::gfx::Canvas;
use crate::ui::menu::{Figure, Menu, Row, back, back_as, menu, row};
use crate::ui::view::{Face, draw_piece};
use crate::words::amount;

pub fn page(adventure: &Adventure) -> Menu<Choice> {
    let limit = adventure.progress().push_limit;
    let offer = |ware, if_sold| {
        let (label, price) = describe(adventure, ware);
        match price {
            Some(price) => row(label, points(price), Choice::Open(Page::Purchase(ware)))
                .enabled_if(price <= adventure.points()),
            None => Row::disabled(label, if_sold),
        }
    };
    let player = adventure.world().player_pos();
    let land = adventure
        .terrain()
        .land_at(player)
        .filter(|&it| adventure.court_portals(it).next().is_some());
    let chart = land.map(|land| offer(Ware::Chart(land), say!("shop-charted")));
    let rows =
        [offer(Ware::PushLimit, String::new())].into_iter().chain(chart).chain([back()]).collect();
    let points = amount(adventure.points());
    let blurb = match adventure.terrain().lands() {
        [] => say!("shop-about", points),
        _ => say!("shop-about-with-charts", points),
    };
    menu(say!("shop-title"), blurb, rows)
        .with_figure(PushLimit(limit, adventure.rules().top_push_limit()))
}

/// Declining comes first, so that the key that opened this page cannot also buy.
pub fn purchase(adventure: &Adventure, ware: Ware) -> Menu<Choice> {
    let (label, price) = describe(adventure, ware);
    let price = price.unwrap_or(0);
    let blurb = say!("shop-confirm", points = amount(adventure.points() - price));
    let buy = row(say!("shop-buy"), points(price), Choice::Buy(ware));
    menu(&label, blurb, vec![back_as(say!("not-now")), buy])
}

/// Its name, and its price if it is for sale.
fn describe(adventure: &Adventure, ware: Ware) -> (String, Option<i64>) {
    match (ware, adventure.next_push_limit_price()) {
        (Ware::PushLimit, None) => (say!("shop-top-limit"), None),
        (Ware::PushLimit, price) => {
            (say!("shop-push-limit", limit = adventure.progress().push_limit + 1), price)
        }
        (Ware::Chart(land), _) => {
            (say!("shop-chart", land = adventure.chapter_title(land)), adventure.chart_price(land))
        }
    }
}

/// The player, with as many tiles ahead as it can push, and outlines up to the most that is sold.
struct PushLimit(u8, u8);

impl Figure for PushLimit {
    fn size(&self, _: Vec2) -> Vec2 {
        vec2(460.0, 70.0)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let side = area.w / f32::from(MAX_PUSH_LIMIT + 1);
        let first = f32::from(MAX_PUSH_LIMIT - self.1) / 2.0 + 0.5;
        let centre = |place: u8| area.point() + vec2(first + f32::from(place), 0.5) * side;
        let size = Vec2::splat(side);
        draw_piece(canvas, Piece::Player(Value::TWO), Face::default(), centre(0), size);
        for place in 1..=self.1 {
            let tile = (Sprite::Tile(Value::clamped(i32::from(place) + 2)), palette::WHITE);
            let (sprite, tint) =
                if place <= self.0 { tile } else { (Sprite::Ring, palette::KEYCAP) };
            canvas.sprite(sprite, centre(place), size, tint);
        }
    }
}
