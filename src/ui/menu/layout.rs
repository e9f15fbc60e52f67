//! Where a menu's parts go. What is too long for the screen is shown a page at a time.

use macroquad::math::{Rect, Vec2, vec2};

use super::model::{Kind, Menu};
use crate::grid::Dir;
use crate::ui::art::palette;
use crate::ui::gfx::{Style, Viewport, centred};

pub const BLURB: Style = Style::medium(16.0, palette::MUTED_TEXT);
pub const LINE: f32 = 23.0;
/// A dial's value and its two arrows.
pub const DIAL_WIDTH: f32 = 190.0;
const PADDING: Vec2 = vec2(22.0, 26.0);
const MARGIN: f32 = 10.0;
const GALLERY_WIDTH: f32 = 1120.0;
const PAGER: f32 = 40.0;
const WAY_OUT: Vec2 = vec2(112.0, 38.0);

pub struct Layout {
    pub panel: Rect,
    pub title: Rect,
    pub blurb: Vec<String>,
    pub blurb_top: f32,
    pub figure: Rect,
    /// The rows on show, with their places in the whole list.
    pub rows: Vec<(usize, Rect)>,
    /// If there is more than one page: the strip that turns them, this page's index, and the count.
    pub pager: Option<(Rect, usize, usize)>,
    /// If there is more than one page: the row that closes the menu, as a button in that strip.
    pub way_out: Option<(usize, Rect)>,
    per_column: usize,
    per_page: usize,
}

impl<C> Menu<C> {
    /// The row that an arrow key selects. Up and down wrap round; left and right go by columns.
    pub fn stepped(&self, viewport: Viewport, selected: usize, dir: Dir) -> usize {
        let (way, per_column) = (dir.offset(), self.layout(viewport, selected).per_column);
        match way.x {
            0 => (selected as i32 + way.y).rem_euclid(self.rows.len() as i32) as usize,
            _ if per_column >= self.rows.len() => selected,
            across => self.scrolled(selected, across as isize * per_column as isize),
        }
    }

    /// The first row of the page `by` pages on, wrapping round.
    pub fn paged(&self, viewport: Viewport, selected: usize, by: isize) -> usize {
        let Layout { pager, per_page, .. } = self.layout(viewport, selected);
        pager.map_or(selected, |(_, page, pages)| {
            (page as isize + by).rem_euclid(pages as isize) as usize * per_page
        })
    }

    /// Also gives the way that a click there turns it, if it is a dial.
    pub fn row_at(&self, viewport: Viewport, selected: usize, at: Vec2) -> Option<(usize, isize)> {
        let (index, rect) =
            self.layout(viewport, selected).rows.into_iter().find(|(_, it)| it.contains(at))?;
        let is_on_left_arrow = (0.5..1.2).contains(&((rect.right() - at.x) / DIAL_WIDTH));
        Some((index, if is_on_left_arrow { -1 } else { 1 }))
    }

    /// The row that closes the menu, if a click there is on its button.
    pub fn way_out_at(&self, viewport: Viewport, selected: usize, at: Vec2) -> Option<usize> {
        let (row, button) = self.layout(viewport, selected).way_out?;
        button.contains(at).then_some(row)
    }

    /// The way that a click there turns the pages.
    pub fn pager_at(&self, viewport: Viewport, selected: usize, at: Vec2) -> Option<isize> {
        let (strip, ..) =
            self.layout(viewport, selected).pager.filter(|(it, ..)| it.contains(at))?;
        Some(if at.x < strip.center().x { -1 } else { 1 })
    }

    pub(super) fn layout(&self, viewport: Viewport, selected: usize) -> Layout {
        let is_logo = self.kind == Kind::Logo;
        let (frame, logo) =
            if is_logo { beside_logo(viewport) } else { (viewport.rect(), Rect::default()) };
        let space = frame.size() - 2.0 * (PADDING + MARGIN);
        let title_height = if is_logo { 0.0 } else { 48.0 };
        let (width, figure_height) = match (&self.figure, self.kind) {
            (Some(figure), _) => figure.size(space).into(),
            (None, Kind::Logo) => (420.0, 0.0),
            (None, Kind::Table) if !viewport.is_narrow() => (860.0, 0.0),
            (None, Kind::Gallery) => {
                (if space.x < GALLERY_WIDTH { 620.0 } else { GALLERY_WIDTH }, 0.0)
            }
            (None, _) => (460.0, 0.0),
        };
        let width = space.x.min(width);
        let blurb: Vec<_> =
            self.blurb.lines().flat_map(|it| BLURB.wrapped(it, width, 8)).take(8).collect();
        let head =
            title_height + blurb.len() as f32 * LINE + if blurb.is_empty() { 0.0 } else { 14.0 };
        let columns = if width > 700.0 { 2 } else { 1 };
        let (lowest, tallest) = match self.kind {
            Kind::Gallery => (46.0, 60.0),
            Kind::Logo => (37.0, 46.0),
            _ => (if columns > 1 { 30.0 } else { 37.0 }, 46.0),
        };
        let (room, needed) = (space.y - head - figure_height, self.rows.len().div_ceil(columns));
        let is_paged = needed as f32 * lowest > room;
        let room = room - if is_paged { PAGER } else { 0.0 };
        let per_column = if is_paged { ((room / (lowest + 5.0)) as usize).max(1) } else { needed };
        let row = vec2(width / columns as f32, (room / per_column as f32).min(tallest));
        let height =
            head + figure_height + per_column as f32 * row.y + if is_paged { PAGER } else { 0.0 };
        let mut inner = centred(frame.center(), vec2(width, height));
        if is_logo && viewport.is_narrow() {
            // The scene shows between the logo and the panel.
            inner.y += (space.y - height) / 2.0;
        }
        let figure = Rect { y: inner.y + head, h: figure_height, ..inner };
        let (per_page, corner) = (per_column * columns, vec2(inner.x, figure.bottom()));
        let row_area = |index: usize| {
            let at = corner
                + row * vec2((index % per_page / per_column) as f32, (index % per_column) as f32);
            (index, Rect::new(at.x, at.y, row.x, row.y))
        };
        let strip = Rect { y: inner.bottom() - PAGER, h: PAGER + PADDING.y, ..inner };
        let button = centred(vec2(strip.right() - WAY_OUT.x / 2.0, strip.center().y), WAY_OUT);
        let way_out = self.rows.iter().rposition(|row| row.is_way_out).filter(|_| is_paged);
        // As the last row it is left out of the list, where it might have a page to itself.
        let listed = self.rows.len()
            - usize::from(way_out.is_some_and(|it| it > 0 && it + 1 == self.rows.len()));
        let page = selected.min(listed.saturating_sub(1)) / per_page;
        Layout {
            panel: centred(inner.center(), inner.size() + 2.0 * PADDING),
            title: if is_logo { logo } else { Rect { h: title_height, ..inner } },
            blurb,
            blurb_top: inner.y + title_height,
            figure,
            rows: (page * per_page..listed).take(per_page).map(row_area).collect(),
            pager: is_paged.then_some((strip, page, listed.div_ceil(per_page))),
            way_out: way_out.map(|row| (row, button)),
            per_column,
            per_page,
        }
    }
}

/// The part of the view that is left for the panel, and the place of the logo.
fn beside_logo(viewport: Viewport) -> (Rect, Rect) {
    let size = viewport.size;
    if viewport.is_narrow() {
        let width = (size.x - 44.0).min(0.9 * size.y);
        let logo =
            centred(vec2(size.x / 2.0, 0.1 * width + 0.02 * size.y), vec2(width, width / 9.0));
        let top = logo.bottom() + 12.0;
        return (Rect::new(0.0, top, size.x, size.y - top), logo);
    }
    let left = size.x - 440.0;
    let width = (0.88 * left).min(900.0);
    (
        Rect::new(left, 0.0, 425.0, size.y),
        centred(vec2(left / 2.0, 0.22 * size.y), vec2(width, width / 9.0)),
    )
}
