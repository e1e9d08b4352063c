use super::*;
use crate::app::library::Library;
use crate::app::model::harness::Harness;
use crate::app::model::{self, Model};
use crate::app::saved::{Id, Place, Row};
use crate::chess::training::review::ENGINE_VERSION;

/// A chess page that passes requests on, and keeps what it hears and reads.
#[derive(Default)]
struct Listener {
    news: Vec<News>,
    stored: Vec<(u64, Review)>,
}

impl Model for Listener {
    type Action = Rows<Review>;

    fn start(_: Id, _: &Place, _: &Route, _: &Context) -> (Self, model::Effects<Self>) {
        (Self::default(), vec![Effect::Review(Request::Ask)])
    }

    fn update(&mut self, rows: Rows<Review>, _: &Context) -> model::Effects<Self> {
        assert!(rows.is_whole);
        self.stored = rows.rows;
        Vec::new()
    }

    fn take_review_news(&mut self, news: &News, _: &Context) -> model::Effects<Self> {
        self.news.push(news.clone());
        Vec::new()
    }
}

type Tab = Harness<Listener>;

const BOARD: &str = "#/chess";

fn game(id: u64) -> GameText {
    GameText { id, text: "1. f3 e5 2. g4 Qh4#".into() }
}

fn ask(tab: &mut Tab, request: Request) {
    tab.run(vec![Effect::Review(request)]);
}

fn queue(tab: &mut Tab, ids: impl IntoIterator<Item = u64>) {
    ask(tab, Request::Queue(ids.into_iter().map(game).collect()));
}

fn ask_now(tab: &mut Tab, id: u64) {
    let link = Route::to(Page::Chess).with("ply", &3);
    ask(tab, Request::Now { game: game(id), players: "Ana – Bo".into(), link });
}

fn by(engine: u32) -> Review {
    Review { engine, ..Review::default() }
}

fn store(tab: &mut Tab, id: u64, review: &impl Row) {
    tab.run(vec![Effect::replace_row(reviews::table(), id, review)]);
}

fn stored(tab: &mut Tab) -> Vec<(u64, Review)> {
    tab.run(vec![Effect::read_rows(reviews::table(), |rows| rows)]);
    tab.model.stored.clone()
}

fn finish_one<M: Model>(tab: &mut Harness<M>) -> Option<u64> {
    let id = *tab.in_review().first()?;
    tab.finish_review(|_| by(ENGINE_VERSION));
    Some(id)
}

fn finish_all<M: Model>(tab: &mut Harness<M>) -> Vec<u64> {
    std::iter::from_fn(|| finish_one(tab)).collect()
}

#[test]
fn a_worker_reports_its_progress_and_then_the_review_that_is_stored() {
    let mut tab = Tab::open(BOARD);
    ask_now(&mut tab, 7);
    tab.finish_jobs();
    let [.., News::Reviewed(7, review), News::Waiting(0)] = &tab.model.news.clone()[..] else {
        panic!("{:?}", tab.model.news)
    };
    assert_eq!(stored(&mut tab), [(7, Review::clone(review))]);
    assert_eq!(review.finding_at(3).unwrap().played, "g2g4 d8h4");
    let is_partial =
        |news: &News| matches!(news, News::Progress { scores, .. } if scores.contains(&None));
    assert!(tab.model.news.iter().any(is_partial));
    assert!(tab.notices.is_empty() && tab.running().is_empty());
}

#[test]
fn a_game_that_the_user_waits_for_goes_first_and_old_reviews_last() {
    let mut tab = Tab::open(BOARD);
    store(&mut tab, 1, &by(ENGINE_VERSION - 1));
    store(&mut tab, 2, &by(ENGINE_VERSION));
    store(&mut tab, 3, &by(ENGINE_VERSION + 1));
    queue(&mut tab, [1, 2, 3, 4, 5, 4, 6]);
    assert_eq!(tab.in_review(), [4]);
    assert!(tab.model.news.contains(&News::Reviewed(3, by(ENGINE_VERSION + 1).into())));
    assert_eq!(tab.model.news.last(), Some(&News::Waiting(4)));
    ask_now(&mut tab, 6);
    assert_eq!(finish_all(&mut tab), [6, 4, 5, 1]);
    assert!(stored(&mut tab).iter().all(|(_, review)| review.is_current()));
}

#[test]
fn it_goes_on_with_one_worker_on_another_page_and_says_when_it_has_ended() {
    let mut tab = Tab::open(BOARD);
    tab.cores = 16;
    ask_now(&mut tab, 9);
    queue(&mut tab, 1..9);
    assert_eq!(tab.in_review(), [9, 1, 2, 3]);

    let mut library = tab.go::<Library>("#/library");
    finish_one(&mut library);
    assert_eq!(library.notices, ["The review of Ana – Bo has ended."]);
    library.press("Show");
    assert_eq!(library.followed, Some("#/chess?ply=3".parse().unwrap()));
    for worker in 1..4 {
        library.reply(Slot(SLOT, worker), &ReviewReply::Reviewed(by(ENGINE_VERSION)));
    }
    assert_eq!(library.running(), [Slot(SLOT, 0)]);

    let mut tab = library.go::<Listener>(BOARD);
    assert_eq!((tab.in_review(), stored(&mut tab).len()), (vec![4, 5, 6, 7], 4));
    assert_eq!(tab.model.news, [News::Waiting(5)]);
}

#[test]
fn after_a_reload_it_goes_on_once_a_chess_page_is_open_until_it_is_stopped() {
    let mut tab = Tab::open(BOARD);
    queue(&mut tab, 1..4);
    finish_one(&mut tab);
    ask_now(&mut tab, 9);
    let library = tab.go::<Library>("#/library").reload().reload();
    assert_eq!(library.running(), []);

    let mut tab = library.go::<Listener>(BOARD);
    assert!(matches!(tab.model.news[0], News::Progress { id: 9, done: 0, .. }));
    assert_eq!(tab.in_review(), [9]);
    ask(&mut tab, Request::Stop(9));
    assert_eq!(tab.in_review(), [2]);
    ask(&mut tab, Request::StopAll);
    assert_eq!((tab.running(), tab.model.news.last()), (vec![], Some(&News::Waiting(0))));
    assert_eq!(tab.reload().running(), []);
}

#[test]
fn a_failure_ends_all_work_until_the_user_tries_again() {
    let mut tab = Tab::open(BOARD);
    tab.cores = 2;
    queue(&mut tab, 1..4);
    tab.end_job(SLOT, JobEvent::Failed);
    assert!(tab.model.news.ends_with(&[News::Failed(2), News::Failed(1), News::Waiting(0)]));
    tab.wait(60_000);
    assert_eq!((tab.running(), tab.notices.len()), (vec![], 1));
    tab.cores = 1;
    tab.press("Try again");
    assert_eq!(finish_all(&mut tab), [2, 3, 1]);
}

#[test]
fn two_tabs_with_one_queue_soon_part() {
    let mut tabs = vec![Tab::open(BOARD)];
    tabs.push(Tab::open_in(&tabs[0].profile(), BOARD));
    tabs.iter_mut().for_each(|tab| queue(tab, 0..100));
    let mut searched = 0;
    while tabs.iter().any(|tab| !tab.in_review().is_empty()) {
        for (own, other) in [(0, 1), (1, 0)] {
            if finish_one(&mut tabs[own]).is_some() {
                searched += 1;
                tabs[other].hear_of(Topic::Rows(reviews::table()));
                // As Train does.
                let done = stored(&mut tabs[other]);
                queue(&mut tabs[other], (0..100).filter(|id| done.iter().all(|it| it.0 != *id)));
            }
            tabs[own].wait(2000);
        }
    }
    assert_eq!(stored(&mut tabs[0]).len(), 100);
    assert!(searched < 115, "{searched}");
}

/// A row as the first releases wrote it.
#[derive(serde::Serialize, serde::Deserialize)]
struct Released(serde_json::Value);

impl Row for Released {
    const TABLE: &'static str = Review::TABLE;
    const VERSION: u32 = 1;
}

fn released() -> Released {
    let side = serde_json::json!({"accuracy": 61, "blunders": 1, "mistakes": [1, 0, 0], "moves": [2, 0, 0]});
    Released(serde_json::json!({
        "sides": [side, side],
        "opening": {"eco": "C20", "name": "King's Pawn Game"},
        "exercises": [{
            "ply": 3,
            "mover": "white",
            "fen": "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2",
            "played": "f1a6 b8a6 g1f3 d7d6",
            "best": "g1f3",
            "chance": 540,
        }],
    }))
}

#[test]
fn a_released_review_is_read_whole_and_made_again_when_it_is_asked_for() {
    let mut tab = Tab::open(BOARD);
    store(&mut tab, 1, &released());
    let (_, review) = stored(&mut tab).remove(0);
    assert_eq!((review.is_current(), review.sides[1].accuracy), (false, Some(61)));
    assert_eq!(review.opening.as_ref().unwrap().eco, "C20");
    let exercise = review.exercises().next().unwrap();
    assert_eq!((exercise.engine, exercise.chance, exercise.reason().is_some()), (0, 540, true));
    assert_eq!(review.key_moments(None), [exercise]);
    ask_now(&mut tab, 1);
    assert_eq!(finish_all(&mut tab), [1]);
    assert_eq!(stored(&mut tab), [(1, by(ENGINE_VERSION))]);
}

#[test]
fn a_device_with_an_earlier_engine_cannot_undo_a_later_review() {
    let mut later = Tab::open(BOARD);
    store(&mut later, 1, &by(ENGINE_VERSION + 1));
    // Neither has seen any other's row, and each writes after the last.
    for step in 0..2 {
        later.wait(1000);
        let mut earlier = Tab::open_in(&later.profile(), BOARD);
        match step {
            0 => store(&mut earlier, 1, &by(ENGINE_VERSION)),
            _ => store(&mut earlier, 1, &released()),
        }
        assert_eq!(stored(&mut later), [(1, by(ENGINE_VERSION + 1))]);
    }
}
