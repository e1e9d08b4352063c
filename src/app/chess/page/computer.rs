//! The engine at the board: as opponent, as coach, for a hint and for running analysis.

use crate::app::chess::analysis::coach::{Coach, Tip};
use crate::app::chess::analysis::{Analysis, EngineEvent, Hint, Opponent, OpponentEvent};
use crate::app::chess::board::Gesture;
use crate::app::chess::desk::Desk;
use crate::app::chess::study::{self, GameState};
use crate::app::model::{Context, Effect, map_effects};
use crate::chess::Move;

const LINES_SETTING: &str = "chess-analysis-lines";

type Effects = Vec<Effect<Action>>;

#[derive(Clone, Debug)]
pub enum Action {
    /// Claims a draw, agrees one with a friend, or offers one to the computer.
    OfferDraw,
    RetryOpponent,
    AskHint,
    AnswerCoach(Answer),
    Analyse(bool),
    SetLines(u8),
    Opponent(OpponentEvent),
    CoachChecked(EngineEvent),
    CoachHinted(EngineEvent),
    Hinted(EngineEvent),
    Analysed(EngineEvent),
}

/// To the coach's question about the last move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    TakeBack,
    PlayOn,
    /// Plays on, and has no coach for the rest of the game.
    TurnOff,
}

pub struct Computer {
    pub opponent: Opponent,
    pub coach: Coach,
    pub hint: Hint,
    pub analysis: Analysis,
}

impl Computer {
    pub fn new(context: &Context) -> Self {
        let analysis = Analysis::new(context.setting(LINES_SETTING));
        Self {
            opponent: Opponent::default(),
            coach: Coach::default(),
            hint: Hint::default(),
            analysis,
        }
    }

    pub fn is_hinting(&self) -> bool {
        self.hint.is_busy() || self.coach.is_hinting()
    }

    /// The move that a hint or the analysis draws on the board.
    pub fn advised_move(&self) -> Option<Move> {
        let hinted = self.coach.tip().and_then(Tip::shown_move).or(self.hint.best_move());
        hinted.or(self.analysis.best_move())
    }

    pub fn update(&mut self, action: Action, desk: &mut Desk, context: &Context) -> Effects {
        let effects = self.handle(action, desk, context);
        if let Some(reply) = self.opponent.due_move().filter(|_| !self.coach.holds_reply()) {
            desk.apply(study::Action::ComputerMove(reply), context);
        }
        let state = desk.state();
        let is_advising = self.advised_move().is_some() || self.coach.tip().is_some();
        if is_advising && state.is_in_play() && state.opponent.is_some_and(|it| !it.was_helped) {
            desk.apply(study::Action::NoteHelp, context);
        }
        effects
    }

    fn handle(&mut self, action: Action, desk: &mut Desk, context: &Context) -> Effects {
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
            Action::CoachChecked(event) => {
                let was_asking = self.coach.warning().is_some();
                let effects = self.coach.take_check(event, state);
                if !was_asking && self.coach.warning().is_some() {
                    halt_game(desk, context);
                }
                map_effects(effects, Action::CoachChecked)
            }
            Action::CoachHinted(event) => {
                map_effects(self.coach.take_hint(event, state), Action::CoachHinted)
            }
            Action::AnswerCoach(answer) => {
                self.answer_coach(answer, desk, context);
                Vec::new()
            }
            Action::AskHint if state.awaits_coached_move() => {
                map_effects(self.coach.ask_hint(state), Action::CoachHinted)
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

    fn answer_coach(&mut self, answer: Answer, desk: &mut Desk, context: &Context) {
        if self.coach.warning().is_none() {
            return;
        }
        self.coach.let_stand();
        // The user may have stepped back to look.
        desk.apply(study::Action::BackToGame, context);
        match answer {
            Answer::TakeBack => desk.apply(study::Action::TakeBack, context),
            Answer::TurnOff => desk.apply(study::Action::TurnCoachOff, context),
            Answer::PlayOn => {}
        }
        if desk.state().is_paused() {
            desk.apply(study::Action::TogglePause, context);
        }
    }

    pub fn forget_game(&mut self) -> Effects {
        let mut effects = map_effects(self.opponent.reset(), Action::Opponent);
        effects.extend(map_effects(self.coach.reset(), Action::CoachChecked));
        effects
    }

    pub fn follow(&mut self, state: &GameState, context: &Context) -> Effects {
        let (game, cursor) = (&state.game, state.cursor);
        let mut effects = map_effects(self.opponent.follow(state, context), Action::Opponent);
        effects.extend(map_effects(self.coach.follow(state), Action::CoachChecked));
        effects.extend(map_effects(self.hint.follow(game, cursor), Action::Hinted));
        effects.extend(map_effects(self.analysis.follow(game, cursor), Action::Analysed));
        effects
    }
}

/// While the coach asks, the clock stands still and no premove waits.
fn halt_game(desk: &mut Desk, context: &Context) {
    desk.apply(study::Action::Gesture(Gesture::Cancel), context);
    if desk.state().is_clock_running() {
        desk.apply(study::Action::TogglePause, context);
    }
}
