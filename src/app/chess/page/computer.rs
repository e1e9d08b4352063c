//! The engine at the board: as opponent, for a hint and for running analysis.

use crate::app::chess::analysis::{Analysis, EngineEvent, Hint, Opponent, OpponentEvent};
use crate::app::chess::desk::Desk;
use crate::app::chess::study::{self, GameState};
use crate::app::model::{Context, Effect, map_effects};

const LINES_SETTING: &str = "chess-analysis-lines";

type Effects = Vec<Effect<Action>>;

#[derive(Clone, Debug)]
pub enum Action {
    /// Claims a draw, agrees one with a friend, or offers one to the computer.
    OfferDraw,
    RetryOpponent,
    AskHint,
    Analyse(bool),
    SetLines(u8),
    Opponent(OpponentEvent),
    Hinted(EngineEvent),
    Analysed(EngineEvent),
}

pub struct Computer {
    pub opponent: Opponent,
    pub hint: Hint,
    pub analysis: Analysis,
}

impl Computer {
    pub fn new(context: &Context) -> Self {
        let analysis = Analysis::new(context.setting(LINES_SETTING));
        Self { opponent: Opponent::default(), hint: Hint::default(), analysis }
    }

    pub fn update(&mut self, action: Action, desk: &mut Desk, context: &Context) -> Effects {
        let state = desk.state();
        match action {
            Action::OfferDraw
                if state.opponent.is_some() && state.is_in_play() && !state.can_claim_draw() =>
            {
                let effects = self.opponent.offer_draw(state);
                desk.clear_message();
                map_effects(effects, Action::Opponent)
            }
            Action::OfferDraw => {
                desk.apply(study::Action::Draw, context);
                Vec::new()
            }
            Action::RetryOpponent => {
                if state.is_paused() {
                    desk.apply(study::Action::TogglePause, context);
                }
                self.forget_game()
            }
            Action::Opponent(event) => {
                let (effects, answer) = self.opponent.receive(event, state, context);
                if let Some(answer) = answer {
                    desk.apply(answer, context);
                }
                map_effects(effects, Action::Opponent)
            }
            Action::AskHint => {
                map_effects(self.hint.ask(&state.game, state.cursor), Action::Hinted)
            }
            Action::Hinted(event) => map_effects(self.hint.receive(event), Action::Hinted),
            Action::Analyse(is_on) => map_effects(self.analysis.switch(is_on), Action::Analysed),
            Action::Analysed(event) => map_effects(self.analysis.receive(event), Action::Analysed),
            Action::SetLines(count) => {
                self.analysis.line_count = count;
                vec![Effect::set_setting(LINES_SETTING, &count)]
            }
        }
    }

    pub fn forget_game(&mut self) -> Effects {
        map_effects(self.opponent.reset(), Action::Opponent)
    }

    pub fn follow(&mut self, state: &GameState, context: &Context) -> Effects {
        let (game, cursor) = (&state.game, state.cursor);
        let mut effects = map_effects(self.opponent.follow(state, context), Action::Opponent);
        effects.extend(map_effects(self.hint.follow(game, cursor), Action::Hinted));
        effects.extend(map_effects(self.analysis.follow(game, cursor), Action::Analysed));
        effects
    }
}
