use super::*;
use crate::app::chess::analysis::{Analysis, AnalysisStatus, Exact};
use crate::app::model::JobEvent;

fn analysing(fen: &str) -> Browser {
    let mut browser = Browser::open(&Route::to(Page::Chess).with("fen", &fen).to_string());
    browser.send(Action::Computer(computer::Action::Analyse(true)));
    browser
}

fn analysis(browser: &Browser) -> &Analysis {
    &browser.model.computer.analysis
}

/// The status, the bar, and the label of each line.
fn verdict(browser: &mut Browser) -> (AnalysisStatus, i32, String) {
    assert!(!browser.is_running("analysis"));
    browser.finish_jobs();
    let analysis = analysis(browser);
    let labels: Vec<_> = (0..3).filter_map(|it| Some(analysis.standing_after(it)?.label)).collect();
    (analysis.status(), analysis.standing().unwrap().chance, labels.join(" "))
}

#[test]
fn the_analysis_of_a_small_ending_is_exact_for_either_side() {
    let mut browser = analysing("8/8/3kp3/8/8/4K3/8/8 b");
    assert_eq!(
        verdict(&mut browser),
        (AnalysisStatus::Exact(Exact::Mate(19)), 0, "#−19 = =".into())
    );
    assert_eq!(analysis(&browser).best_move(), read_move(&browser.state().position(), "Ke5").ok());
    browser.play("Kd5");
    assert_eq!(
        verdict(&mut browser),
        (AnalysisStatus::Exact(Exact::Draw), 500, "= #−18 #−17".into())
    );
}

#[test]
fn near_the_fiftieth_move_no_distance_is_claimed() {
    let (status, _, labels) = verdict(&mut analysing("4k3/8/4K3/4P3/8/8/8/8 w - - 90 80"));
    assert_eq!((status, &*labels), (AnalysisStatus::Exact(Exact::Win), "+− +− ="));
    let (status, ..) = verdict(&mut analysing("8/8/8/4k3/8/8/8/R3K3 w - - 90 80"));
    assert_eq!(status, AnalysisStatus::Exact(Exact::FiftyMoves));
}

#[test]
fn the_engine_has_a_right_to_castle_and_stands_in_for_tables_that_fail() {
    assert!(analysing("4k3/8/8/8/8/8/8/R3K3 w Q").is_running("analysis"));
    let mut browser = analysing("4k3/8/8/8/8/8/8/R3K3 w");
    while analysis(&browser).status() == AnalysisStatus::Thinking {
        browser.advance("tables");
    }
    assert!(matches!(analysis(&browser).status(), AnalysisStatus::MakingTables(1..100)));
    (0..2).for_each(|_| browser.end_job("tables", JobEvent::Failed));
    assert!(browser.is_running("analysis") && !browser.is_running("tables"));
}
