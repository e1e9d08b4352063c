//! How much of their time a player had left at each move.

use crate::chess::game::Game;

/// With a day or more for a move, the clock says nothing of haste.
const DAY_SECONDS: u64 = 86_400;

/// The share of the time that a player began with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeLeft {
    OverHalf,
    OverFifth,
    Short,
}

impl TimeLeft {
    pub const ALL: [Self; 3] = [Self::OverHalf, Self::OverFifth, Self::Short];

    /// Reads one move of what [`by_move`] gives.
    pub fn of_letter(letter: u8) -> Option<Self> {
        Self::ALL.get(usize::from(letter.wrapping_sub(b'0'))).copied()
    }
}

/// A letter for each move of the main line, or nothing if the game has no clocks.
pub fn by_move(game: &Game) -> String {
    let clocks = || game.main_line().map(|node| game.annotations(node).clock);
    let Some(first) = clocks().flatten().next() else { return String::new() };
    let start = game.tag("TimeControl").and_then(first_period).unwrap_or(first.as_secs());
    if !(1..DAY_SECONDS).contains(&start) {
        return String::new();
    }
    let letter = |left: u64| match left.saturating_mul(10) / start {
        5.. => '0',
        2.. => '1',
        _ => '2',
    };
    clocks().map(|clock| clock.map_or('-', |left| letter(left.as_secs()))).collect()
}

/// The seconds of `300+3`, or of `40/7200:1800`.
fn first_period(control: &str) -> Option<u64> {
    control.split([':', '+']).next()?.rsplit('/').next()?.trim().parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::notation::read_game;

    #[test]
    fn time_left_is_a_share_of_the_time_control_or_else_of_the_first_clock() {
        let moves = "e4 {[%clk 0:05:00]} e5 {[%clk 0:02:29]} Nf3 Nc6 {[%clk 0:00:59]}";
        for (control, expected) in [
            ("300+3", "01-2"),
            ("?", "01-2"),
            ("40/900:300+30", "12-2"),
            ("1/86400", ""),
            ("0+1", ""),
        ] {
            let game = read_game(&format!("[TimeControl \"{control}\"] {moves}")).game;
            assert_eq!(by_move(&game), expected, "{control}");
        }
        assert_eq!(by_move(&read_game("[TimeControl \"300\"] e4 e5").game), "");
    }
}
