//! The page on which each side of a versus match is given to a person or an AI.

use strum::VariantArray;

use super::screen::VersusScreen;
use super::seat::Seat;
use crate::ui::menu::{Menu, back, dial, menu, row, stepped};
use crate::ui::stack::{Context, HasPages, Pages, Screen, Shared, Transition, pages_getters};

pub struct VersusSetupScreen {
    seats: Shared<[Seat; 2]>,
    pages: Pages<()>,
}

pub enum Choice {
    Start,
    TurnSeat { player: usize, by: isize },
}

impl VersusSetupScreen {
    pub fn new(seats: Shared<[Seat; 2]>) -> VersusSetupScreen {
        VersusSetupScreen { seats, pages: Pages::overlay(()) }
    }
}

impl Screen for VersusSetupScreen {}

impl HasPages for VersusSetupScreen {
    type Page = ();
    type Choice = Choice;
    pages_getters!();

    fn menu(&self, (): (), cx: &Context) -> Menu<Choice> {
        let seat = |player: usize, label| {
            let name = match self.seats.get()[player] {
                Seat::Person => cx.legend().moves[player].clone(),
                ai => say!("versus-seat", seat = ai.to_string()),
            };
            dial(label, name, |by| Choice::TurnSeat { player, by })
        };
        let rows = vec![
            row(say!("versus-start"), "", Choice::Start),
            seat(0, say!("versus-left-board")),
            seat(1, say!("versus-right-board")),
            back(),
        ];
        menu(say!("versus-title"), say!("versus-rules"), rows)
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) -> Transition {
        let mut seats = self.seats.get_mut();
        match choice {
            Choice::Start => Transition::replace(VersusScreen::new(*seats, [0; 3], cx)),
            Choice::TurnSeat { player, by } => {
                seats[player] = stepped(Seat::VARIANTS, seats[player], by);
                Transition::Stay
            }
        }
    }
}
