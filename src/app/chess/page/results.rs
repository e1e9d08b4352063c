//! The user's results against the computer. The next opponent is worked out from these rows alone,
//! so that whatever merges the rows merges the suggestion.

use serde::{Deserialize, Serialize};

use super::own_games;
use crate::app::chess::study::{GameState, Strength};
use crate::app::model::{Context, Effect};
use crate::app::saved::{Row, RowId, Rows, Table};
use crate::chess::game::Outcome;
use crate::chess::training::identity::identity;
use crate::sorting::Sorting;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Finish {
    Won,
    WonWithHelp,
    Drawn,
    Lost,
}

/// A row's id is its game's identity, so a game that is finished another way counts once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    /// The opponent's; `None` at full strength.
    rating: Option<u16>,
    finish: Finish,
    /// Milliseconds since 1970.
    ended: u64,
}

impl Row for GameResult {
    const TABLE: &'static str = "chess-results";
    const VERSION: u32 = 1;
}

/// Whether the game has a result that counts. One from a position that was set up says nothing of
/// the players.
pub fn counts(state: &GameState) -> bool {
    own_games::has_joined(state)
        && state.has_even_start()
        && state.opponent.is_some_and(|opponent| opponent.strength().is_some())
}

/// The earliest first.
#[derive(Default)]
pub struct Results(Vec<(RowId, GameResult)>);

impl Results {
    pub fn table() -> Table {
        Table::of::<GameResult>("all")
    }

    pub fn take(&mut self, Rows { mut rows, .. }: Rows<GameResult>) {
        rows.order_by(|one, other| one.1.ended.cmp(&other.1.ended));
        self.0 = rows;
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn record_if_ended<A: 'static>(
        &mut self,
        before: &GameState,
        state: &GameState,
        context: &Context,
    ) -> Option<Effect<A>> {
        let opponent = state.opponent?;
        if !own_games::has_just_ended(before, state) || !counts(state) {
            return None;
        }
        let finish = match state.outcome()? {
            Outcome::Draw => Finish::Drawn,
            outcome if outcome == Outcome::win_for(opponent.color()) => Finish::Lost,
            _ if opponent.was_helped => Finish::WonWithHelp,
            _ => Finish::Won,
        };
        // A clock that was set back must not put it before the others.
        let ended = self.0.last().map_or(0, |(_, last)| last.ended.saturating_add(1));
        let ended = ended.max(context.now);
        let result = GameResult { rating: opponent.strength()?.rating(), finish, ended };
        let id = identity(&state.game, None);
        self.0.retain(|&(other, _)| other != id);
        self.0.push((id, result));
        Some(Effect::replace_row(Self::table(), id, &result))
    }

    /// Beating a weaker opponent than the suggested one, or losing to a stronger, changes nothing.
    pub fn suggestion(&self) -> Strength {
        let first = self.0.first().map(|(_, result)| Strength::of(result.rating));
        let mut suggested = first.unwrap_or(Strength::FIRST_GUESS).min(Strength::FIRST_GUESS);
        let mut previous = None;
        for &(_, GameResult { rating, finish, .. }) in &self.0 {
            let opponent = Strength::of(rating);
            let steps = if previous == Some(finish) { 2 } else { 1 };
            suggested = match finish {
                Finish::Won if opponent >= suggested => opponent.stepped(steps),
                Finish::Lost if opponent <= suggested => suggested.stepped(-steps),
                Finish::Won | Finish::Lost => continue,
                Finish::WonWithHelp | Finish::Drawn => {
                    opponent.clamp(suggested.stepped(-1), suggested.stepped(1))
                }
            };
            previous = Some(finish);
        }
        suggested
    }
}

#[cfg(test)]
mod tests {
    use super::Finish::*;
    use super::*;

    fn suggested_after(games: &[(u16, Finish)]) -> Option<u16> {
        let row = |&(rating, finish)| (0, GameResult { rating: Some(rating), finish, ended: 0 });
        Results(games.iter().map(row).collect()).suggestion().rating()
    }

    #[test]
    fn the_suggestion_follows_the_results_and_a_run_doubles_its_step() {
        for (games, expected) in [
            (&[][..], Some(800)),
            (&[(400, Won)], Some(500)),
            (&[(400, Won), (500, Won)], Some(700)),
            (&[(400, Won), (500, Won), (700, Lost)], Some(600)),
            (&[(800, Lost), (700, Lost)], Some(500)),
            (&[(400, Lost)], Some(400)),
            (&[(1800, Won)], Some(1900)),
            (&[(2200, Won)], None),
        ] {
            assert_eq!(suggested_after(games), expected, "{games:?}");
        }
    }

    #[test]
    fn help_a_draw_and_an_uneven_game_move_it_little() {
        for (games, expected) in [
            (&[(400, WonWithHelp)][..], 400),
            (&[(2000, WonWithHelp)], 900),
            (&[(1500, Won), (400, Drawn)], 1500),
            (&[(1500, Won), (400, Won)], 1600),
            (&[(2200, Lost)], 800),
        ] {
            assert_eq!(suggested_after(games), Some(expected), "{games:?}");
        }
    }
}
