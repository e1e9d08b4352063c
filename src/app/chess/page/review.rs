//! A review from start to end. It goes on while another game is on the board.

use std::rc::Rc;

use crate::app::chess::analysis::EngineEvent;
use crate::app::chess::analysis::review::Run;
use crate::app::chess::desk::Desk;
use crate::app::chess::study::{self, Edit};
use crate::app::model::{Context, Effect, JobEvent};
use crate::app::saved::Id;
use crate::app::words::t;
use crate::chess::game::Game;
use crate::jobs::chess::engine::EngineJob;

const SLOT: &str = "review";

type Effects = Vec<Effect<Action>>;

#[derive(Clone, Debug)]
pub enum Action {
    Start,
    /// Keeps what has been found.
    Stop,
    Engine(EngineEvent),
}

struct Running {
    game: Id,
    run: Rc<Run>,
    /// The last state of the game that was seen to have the moves under review.
    checked: Rc<Game>,
}

#[derive(Default)]
pub struct Review(Option<Running>);

impl Review {
    pub fn run(&self) -> Option<Rc<Run>> {
        self.0.as_ref().map(|running| running.run.clone())
    }

    pub fn game(&self) -> Option<&Id> {
        self.0.as_ref().map(|running| &running.game)
    }

    /// The players of the game under review, if another one is on the board.
    pub fn elsewhere(&self, desk: &Desk) -> Option<String> {
        let id = self.game().filter(|&id| *id != desk.game().id)?;
        Some(desk.find(id)?.study.state.players())
    }

    pub fn update(&mut self, action: Action, desk: &mut Desk, context: &Context) -> Effects {
        match (action, &mut self.0) {
            (Action::Start, None) => {
                let checked = desk.state().game.clone();
                let run = Rc::new(Run::new(&checked));
                let start = Effect::start_job::<EngineJob>(SLOT, &run.request, Action::Engine);
                self.0 = Some(Running { game: desk.game().id.clone(), run, checked });
                vec![start]
            }
            (Action::Start, Some(_)) | (_, None) => Vec::new(),
            (Action::Stop, Some(_)) => vec![self.stop(desk, context)],
            (Action::Engine(JobEvent::Reply(reply)), Some(running)) => {
                Rc::make_mut(&mut running.run).take(reply);
                Vec::new()
            }
            (Action::Engine(_), Some(_)) => {
                let word = match self.elsewhere(desk) {
                    Some(players) => Effect::notify(t!("files-review-ended-elsewhere", players)),
                    None => Effect::Announce(t!("files-review-ended").into()),
                };
                vec![self.stop(desk, context), word]
            }
        }
    }

    fn stop(&mut self, desk: &mut Desk, context: &Context) -> Effect<Action> {
        self.write_findings(desk, context);
        self.0 = None;
        Effect::stop_job(SLOT)
    }

    pub fn write_findings(&self, desk: &mut Desk, context: &Context) {
        let Some(Running { game: id, run, .. }) = &self.0 else { return };
        let Some(game) = desk.find(id).map(|game| &game.study.state.game) else { return };
        if let Some(annotated) = run.annotate(game).filter(|annotated| annotated != &**game) {
            desk.apply_to(id, study::Action::Edit(Edit::Annotated(Rc::new(annotated))), context);
        }
    }

    /// Findings about other moves than the game now has are of no use.
    pub fn follow(&mut self, desk: &Desk) -> Effects {
        let Some(Running { game, run, checked }) = &mut self.0 else { return Vec::new() };
        let present = desk.find(game).map(|game| &game.study.state.game);
        if let Some(present) = present.filter(|it| Rc::ptr_eq(it, checked) || run.fits(it)) {
            *checked = present.clone();
            return Vec::new();
        }
        self.0 = None;
        vec![Effect::stop_job(SLOT), Effect::notify(t!("files-review-outdated"))]
    }
}
