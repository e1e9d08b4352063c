//! Live analysis of the position on show: the evaluation bar and the best lines.

use std::rc::Rc;

use yew::prelude::*;

use super::answer::use_answer;
use crate::app::chess::analysis::question::{Advice, Answer, Question};
use crate::app::chess::analysis::score::{self, Standing};
use crate::chess::game::{Game, NodeId};
use crate::chess::{Move, Position};
use crate::jobs::chess::engine::Task;
use crate::ui::storage::use_setting;
use crate::ui::widgets::{button, checkbox, group, paragraph, segmented};

const LINE_COUNTS: [&str; 3] = ["1", "2", "3"];
/// More than a row can show.
const PLIES_SHOWN: usize = 12;

#[derive(Clone, PartialEq)]
pub struct Analysis {
    is_on: bool,
    switch: Callback<bool>,
    lines: u8,
    set_lines: Callback<u8>,
    position: Position,
    answer: Option<Rc<Answer>>,
    /// Stays while the next position is being searched, so that the bar does not jump.
    standing: Option<Standing>,
    has_moves: bool,
}

impl Analysis {
    pub fn best_move(&self) -> Option<Move> {
        self.answer.as_ref()?.best_move()
    }

    fn status(&self) -> String {
        match self.answer.as_deref() {
            _ if !self.has_moves => "Game over".into(),
            None => "Thinking…".into(),
            Some(answer) => answer
                .lines
                .first()
                .map_or("Stopped".into(), |best| format!("Depth {}", best.depth)),
        }
    }
}

#[hook]
pub fn use_analysis(game: Rc<Game>, node: NodeId) -> Analysis {
    let is_on = use_state(|| false);
    let (lines, set_lines) = use_setting::<Option<u8>>("chess-analysis-lines");
    let most = LINE_COUNTS.len() as u8;
    let lines = lines.unwrap_or(most).clamp(1, most);
    let result = is_on.then(|| Standing::final_at(&game, node)).flatten();
    let question = (*is_on && result.is_none())
        .then(|| Question::new(&game, node, Task::Analyse { lines }))
        .flatten();
    let has_moves = question.is_some();
    let answer = use_answer(question);

    let last_standing = use_mut_ref(|| None);
    let found = answer.as_ref().and_then(|answer| Some(Standing::of(answer.lines.first()?.score)));
    let standing = result.or(found).or(last_standing.take()).filter(|_| *is_on);
    last_standing.replace(standing.clone());
    Analysis {
        is_on: *is_on,
        switch: Callback::from(move |on| is_on.set(on)),
        lines,
        set_lines: set_lines.reform(Some),
        position: game.position(node),
        answer,
        standing,
        has_moves,
    }
}

#[derive(PartialEq, Properties)]
pub struct EvalBarProps {
    pub analysis: Analysis,
    pub flipped: bool,
}

#[component]
pub fn EvalBar(props: &EvalBarProps) -> Html {
    if !props.analysis.is_on {
        return Html::default();
    }
    let (chance, label) = props
        .analysis
        .standing
        .as_ref()
        .map_or((500, "none yet"), |standing| (standing.chance, &standing.label));
    html! {
        <svg class={if props.flipped { "eval-bar flipped" } else { "eval-bar" }} data-testid="eval-bar"
            viewBox="0 0 2 1000" preserveAspectRatio="none" role="img" aria-label={format!("Evaluation: {label}")}>
            <path class="eval-white" d="M0 0h2v1000H0z" transform={format!("translate(0 {})", 1000 - chance)} />
            <path class="eval-level" d="M0 500h2" />
        </svg>
    }
}

#[derive(PartialEq, Properties)]
pub struct AnalysisPanelProps {
    pub analysis: Analysis,
    /// Plays these moves from the position on show.
    pub on_play: Callback<Vec<Move>>,
}

#[component]
pub fn AnalysisPanel(props: &AnalysisPanelProps) -> Html {
    let analysis = &props.analysis;
    let mut head = vec![checkbox("Analysis", analysis.is_on, analysis.switch.clone())];
    let mut rows = Vec::new();
    if analysis.is_on {
        let is_current = analysis.answer.is_some() || !analysis.has_moves;
        let label = analysis
            .standing
            .as_ref()
            .filter(|_| is_current)
            .map(|standing| standing.label.clone());
        let on_select = analysis.set_lines.reform(|index: usize| index as u8 + 1);
        head.extend([
            paragraph("analysis-score", label.unwrap_or_default()),
            paragraph("analysis-status muted", analysis.status()),
            paragraph("label", "Lines"),
            segmented("Lines shown", &LINE_COUNTS, usize::from(analysis.lines) - 1, on_select),
        ]);
        // Empty rows hold their place, so that the move list below keeps still.
        for index in 0..usize::from(analysis.lines) {
            let advice = analysis.answer.as_ref().and_then(|answer| answer.lines.get(index));
            let cells = advice.map(|advice| line(advice, &analysis.position, &props.on_play));
            rows.push(group("analysis-line", cells.unwrap_or_default()));
        }
    }
    rows.insert(0, group("analysis-head", head));
    group("analysis", rows)
}

/// A line's score, then a button for each move that plays the line up to there.
fn line(advice: &Advice, start: &Position, on_play: &Callback<Vec<Move>>) -> Vec<Html> {
    let mut cells = vec![paragraph("line-score", score::label(advice.score))];
    for (last, text) in advice.written(start).into_iter().take(PLIES_SHOWN).enumerate() {
        let moves = advice.moves[..=last].to_vec();
        cells.push(button(text).class("quiet").on(on_play.reform(move |()| moves.clone())));
    }
    cells
}
