//! What the engine must see, under node limits so that every run is the same.

use cubemate::chess::engine::{Engine, Level, Limits, Search};
use cubemate::chess::{Color, Move, MoveKind, Position};

/// A game in progress.
struct Table {
    position: Position,
    earlier: Vec<u64>,
    engine: Engine,
}

impl Table {
    fn new(fen: &str, moves: &str) -> Self {
        let position = fen.parse().expect(fen);
        let mut table = Self { position, earlier: Vec::new(), engine: Engine::new(2) };
        for text in moves.split_whitespace() {
            table.play(table.position.parse_uci(text).expect(text));
        }
        table
    }

    fn play(&mut self, m: Move) {
        self.earlier.push(self.position.key());
        self.position = self.position.play(m).unwrap();
    }

    fn search(&mut self, limits: Limits) -> Search {
        self.run(Search::new(self.position, &self.earlier, limits))
    }

    fn choice_at(&mut self, level: u8, seed: u64) -> Move {
        let search = Search::new(self.position, &self.earlier, Limits::default());
        self.run(search.at_level(Level::new(level).unwrap(), seed)).best_move().unwrap()
    }

    fn run(&mut self, mut search: Search) -> Search {
        self.engine.finish(&mut search);
        search
    }

    fn best(&mut self, nodes: u64) -> (String, i32) {
        let search = self.search(Limits::nodes(nodes));
        let line = &search.lines()[0];
        (line.moves()[0].uci(self.position.variant()).to_string(), line.centipawns())
    }

    fn is_over(&self) -> bool {
        !self.position.has_legal_moves()
            || self.position.is_insufficient_material()
            || self.position.halfmoves() >= 100
            || self.earlier.iter().filter(|&&key| key == self.position.key()).count() >= 2
    }
}

/// By brute force, independently of the engine: can the mover force mate within so many moves?
fn mates_within(position: &Position, moves: i32) -> bool {
    moves > 0
        && position
            .legal_moves()
            .iter()
            .any(|&m| is_mated_within(&position.play(m).unwrap(), moves - 1))
}

fn is_mated_within(position: &Position, moves: i32) -> bool {
    if moves == 0 {
        return position.is_checkmate();
    }
    !position.is_stalemate()
        && position.legal_moves().iter().all(|&m| mates_within(&position.play(m).unwrap(), moves))
}

#[test]
fn it_finds_the_shortest_mate_in_one_to_four() {
    for (fen, moves) in [
        ("6k1/5ppp/8/8/8/8/8/R3K3 w", 1),
        ("6nr/5Ppk/6pp/8/8/8/8/K7 w", 1),
        ("kbK5/pp6/1P6/8/8/8/8/R7 w", 2),
        ("r2qkb1r/pp2nppp/3p4/2pNN1B1/2BnP3/3P4/PPP2PPP/R2bK2R w KQkq", 2),
        ("r1b1kb1r/pppp1ppp/5q2/4n3/3KP3/2N3PN/PPP4P/R1BQ1B1R b kq", 3),
        ("4k3/8/4K3/8/8/8/8/4R3 w", 3),
        ("r6k/6pp/8/6N1/2Q5/8/8/7K w", 4),
        ("k7/8/8/3K4/8/8/8/7R w", 3),
    ] {
        let mut table = Table::new(fen, "");
        let search = table.search(Limits::nodes(400_000));
        assert_eq!(search.lines()[0].mate(), Some(moves), "{fen}");
        assert!(!mates_within(&table.position, moves - 1), "{fen}");
        table.play(search.best_move().unwrap());
        assert!(is_mated_within(&table.position, moves - 1), "{fen}");
        if moves > 1 {
            assert_eq!(
                table.search(Limits::nodes(400_000)).lines()[0].mate(),
                Some(1 - moves),
                "{fen}"
            );
        }
    }
}

#[test]
fn it_wins_with_a_queen_or_a_rook_against_a_bare_king() {
    for fen in [
        "8/8/8/4k3/8/8/8/KQ6 w",
        "8/8/8/4k3/8/8/8/KR6 w",
        "7k/8/8/3K4/8/8/r7/8 w",
        "q6k/8/8/8/3K4/8/8/8 b",
    ] {
        let mut table = Table::new(fen, "");
        while !table.is_over() {
            let m = table.search(Limits::nodes(10_000)).best_move().unwrap();
            table.play(m);
        }
        assert!(table.position.is_checkmate(), "{fen} ended as {}", table.position);
    }
}

#[test]
fn it_avoids_stalemate_when_ahead() {
    // A new queen would stalemate; so would taking the knight.
    assert_eq!(Table::new("8/k1P5/2K5/8/8/8/8/8 w", "").best(20_000).0, "c7c8r");
    for nodes in [1, 20_000] {
        assert_ne!(Table::new("k7/8/1n6/8/3Q4/8/8/7K w", "").best(nodes).0, "d4b6");
    }
}

#[test]
fn it_avoids_repetition_when_ahead() {
    let fen = "7k/8/6p1/8/8/8/1R6/1K6 w";
    let (favourite, _) = Table::new(fen, "").best(20_000);
    let back = format!("{}{}", &favourite[2..], &favourite[..2]);
    let mut table = Table::new(fen, &format!("{favourite} h8g8 {back} g8h8 ").repeat(2));
    let (choice, value) = table.best(20_000);
    assert!(choice != favourite && value > 300, "{choice} {value}");
}

#[test]
fn it_takes_a_repetition_when_lost() {
    let fen = "6k1/8/8/8/8/1r6/q7/6NK b";
    assert!(Table::new(fen, "g8h8 g1h3 h8g8").best(20_000).1 < -500);
    let mut table = Table::new(fen, "g8h8 g1h3 h8g8 h3g1 g8h8 g1h3 h8g8");
    assert_eq!(table.best(20_000), ("h3g1".into(), 0));
}

#[test]
fn it_finds_a_perpetual_check_when_lost() {
    assert_eq!(Table::new("6k1/6p1/8/7Q/8/rr6/q5PP/7K w", "").best(50_000), ("h5e8".into(), 0));
}

#[test]
fn it_knows_the_fifty_move_rule() {
    assert_eq!(Table::new("8/8/8/4k3/8/8/8/KR6 w - - 95 90", "").best(20_000).1, 0);
    assert!(Table::new("8/8/8/4k3/8/8/7P/KR6 w - - 99 90", "").best(20_000).0.starts_with("h2"));
    assert_eq!(Table::new("k7/8/1K6/8/8/8/8/7R w - - 99 90", "").best(20_000).0, "h1h8");
}

#[test]
fn it_mates_by_castling_in_chess960() {
    let search = Table::new("2rkr3/2p1p3/8/8/8/8/8/RK6 w A", "").search(Limits::nodes(5000));
    assert_eq!(search.best_move().unwrap().kind(), MoveKind::Castling);
    assert_eq!(search.lines()[0].mate(), Some(1));
}

#[test]
fn several_lines_are_distinct_ordered_and_legal_wherever_the_search_is_cut() {
    let mut table =
        Table::new("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq", "");
    for nodes in (1..60_000).step_by(2999) {
        let mut limits = Limits::nodes(nodes);
        limits.lines = 3;
        let search = table.search(limits);
        let [a, b, c] = search.lines() else { panic!("{:?}", search.lines()) };
        assert!(a.centipawns() >= b.centipawns() && b.centipawns() >= c.centipawns(), "{nodes}");
        assert!(
            a.moves()[0] != b.moves()[0]
                && b.moves()[0] != c.moves()[0]
                && a.moves()[0] != c.moves()[0]
        );
        for line in search.lines() {
            line.moves().iter().try_fold(table.position, |position, &m| position.play(m)).unwrap();
        }
    }
}

#[test]
fn a_search_in_small_slices_gets_about_as_deep_as_one_in_a_piece() {
    // One search's depth swings by a few plies with any change, so several are added up.
    let openings = ["", "e2e4 e7e5", "e2e4 c7c5", "d2d4 d7d5", "d2d4 g8f6", "c2c4 e7e5"];
    let depths = |slice| -> u32 {
        let depth = |moves| {
            let Table { position, mut engine, .. } = Table::new(&Position::start().fen(), moves);
            let mut search = Search::new(position, &[], Limits::nodes(300_000));
            while engine.advance(&mut search, slice).is_continue() {}
            assert_eq!(search.nodes(), 300_000);
            search.lines()[0].depth()
        };
        openings.map(depth).iter().sum()
    };
    let (sliced, whole) = (depths(2_000), depths(u64::MAX));
    assert!(sliced + 3 >= whole, "{sliced} against {whole}");
}

#[test]
fn a_finished_game_has_no_move() {
    assert_eq!(
        Table::new("k7/2Q5/1K6/8/8/8/8/8 b", "").search(Limits::default()).best_move(),
        None
    );
}

#[test]
fn the_lowest_level_overlooks_threats_but_takes_what_is_offered() {
    let start = Position::start().fen();
    let times_chosen = |moves, level, is_sound: fn(&str) -> bool| {
        let mut table = Table::new(&start, moves);
        let variant = table.position.variant();
        (0..40)
            .filter(|&seed| is_sound(&table.choice_at(level, seed).uci(variant).to_string()))
            .count()
    };
    // Black's queen is attacked by a knight.
    let (threat, saves_queen) = ("e2e4 d7d5 e4d5 d8d5 b1c3", |m: &str| m.starts_with("d5"));
    assert!((5..38).contains(&times_chosen(threat, 1, saves_queen)));
    assert_eq!(times_chosen(threat, 6, saves_queen), 40);
    assert_eq!(times_chosen("e2e4 d7d5 d1g4", 1, |m| m == "c8g4"), 40);
}

#[test]
fn the_lower_levels_each_beat_the_one_below() {
    for level in 2..=4 {
        let mut half_points = 0;
        for game in 0..60 {
            let stronger = Color::ALL[game as usize % 2];
            let mut table = Table::new(&Position::start().fen(), "");
            while !table.is_over() {
                let playing = level - u8::from(table.position.turn() != stronger);
                let m = table.choice_at(playing, 1000 * game + table.earlier.len() as u64);
                table.play(m);
            }
            let won = table.position.turn() != stronger;
            half_points += if table.position.is_checkmate() { 2 * u32::from(won) } else { 1 };
        }
        assert!(half_points >= 78, "level {level} scored {half_points} of 120");
    }
}
