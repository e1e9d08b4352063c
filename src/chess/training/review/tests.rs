use std::ops::ControlFlow;

use super::*;
use crate::chess::engine::Engine;
use crate::chess::notation::read_game;

/// A review with a two-hundredth of the searching, which sees mates and pieces that hang.
pub fn hasty_review(text: &str) -> Review {
    let mut engine = Engine::new(1);
    let mut reviewer = Reviewer::in_haste(&read_game(text).game, &mut engine, 200);
    loop {
        if let ControlFlow::Break(review) = reviewer.advance(&mut engine) {
            return review;
        }
    }
}
