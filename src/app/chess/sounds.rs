//! The page's sounds, and which of them a change on the board makes.

use crate::app::chess::study::GameState;
use crate::app::model::Tone;
use crate::chess::{Move, Position};

pub const MUTED_SETTING: &str = "chess-muted";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Move,
    Capture,
    Check,
    LowTime,
    GameOver,
}

const fn tone(hertz: u16, start_ms: u16, length_ms: u16, volume: u8) -> Tone {
    Tone { hertz, start_ms, length_ms, volume }
}

impl Sound {
    pub fn of_move(played: Move, after: &Position) -> Self {
        match played.is_capture() {
            _ if after.is_check() => Self::Check,
            true => Self::Capture,
            false => Self::Move,
        }
    }

    /// Very short tones at odd intervals sound like wood; longer ones like a bell.
    pub fn tones(self) -> &'static [Tone] {
        const MOVE: &[Tone] = &[tone(190, 0, 70, 50), tone(470, 0, 35, 28), tone(1130, 0, 15, 12)];
        const CAPTURE: &[Tone] = &[
            tone(760, 0, 25, 30),
            tone(1650, 0, 15, 16),
            tone(160, 45, 90, 60),
            tone(410, 45, 40, 32),
        ];
        const CHECK: &[Tone] =
            &[tone(190, 0, 70, 50), tone(470, 0, 35, 28), tone(988, 30, 260, 20)];
        const LOW_TIME: &[Tone] =
            &[tone(880, 0, 110, 28), tone(880, 170, 110, 28), tone(880, 340, 110, 28)];
        const GAME_OVER: &[Tone] =
            &[tone(190, 0, 70, 50), tone(659, 40, 250, 20), tone(440, 200, 500, 22)];
        match self {
            Self::Move => MOVE,
            Self::Capture => CAPTURE,
            Self::Check => CHECK,
            Self::LowTime => LOW_TIME,
            Self::GameOver => GAME_OVER,
        }
    }
}

/// A move sounds when it is played or stepped onto. Going back and jumping are silent.
pub fn of_change(before: &GameState, after: &GameState) -> Option<Sound> {
    let game = &after.game;
    if before.is_in_play() && !after.is_in_play() {
        return Some(Sound::GameOver);
    }
    // The computer's move is heard even while another one is on show.
    let has_gone_on = after.is_in_play() && game.ply(after.tip()) > before.game.ply(before.tip());
    let has_stepped = game.parent(after.cursor) == Some(before.cursor);
    let node = if has_gone_on { after.tip() } else { has_stepped.then_some(after.cursor)? };
    Some(Sound::of_move(game.move_at(node)?, &game.position(node)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::notation::read_game;

    #[test]
    fn a_step_forward_sounds_as_its_move_and_a_jump_or_a_step_back_is_silent() {
        let at = |ply| GameState::new(read_game("1. e4 d5 2. exd5 e6 3. Bb5+").game).at_ply(ply);
        let sounds = [(0, 1), (2, 3), (4, 5), (0, 3), (3, 2), (3, 3)]
            .map(|(before, after)| of_change(&at(before), &at(after)));
        assert_eq!(
            sounds,
            [Some(Sound::Move), Some(Sound::Capture), Some(Sound::Check), None, None, None]
        );
    }
}
