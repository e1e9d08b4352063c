//! Cube sequences as sheets, reconstructions, timers and programs write them.

use cubemate::cube::Size;
use cubemate::cube::notation::{self, Notation};

/// Each text must give the moves beside it.
fn assert_reads(layers: u8, cases: &[(&str, &str)]) {
    let misread: Vec<String> = cases
        .iter()
        .filter_map(|&(text, expected)| {
            let read = notation::parse(text, Size::new(layers).unwrap());
            let read = read.map(|sequence| notation::write(sequence.moves(), Notation::Standard));
            (read.as_deref() != Ok(expected)).then(|| format!("{text:?} gave {read:?}"))
        })
        .collect();
    assert!(misread.is_empty(), "{misread:#?}");
}

/// Each text must be refused at that place, with those words.
fn assert_refuses(cases: &[(&str, &str, &str)]) {
    let wrong: Vec<String> = cases
        .iter()
        .filter_map(|&(text, place, cause)| match notation::parse(text, Size::THREE) {
            Ok(read) => Some(format!("{text:?} gave {:?}", read.moves())),
            Err(error) if &text[error.span()] == place && error.to_string().contains(cause) => None,
            Err(error) => Some(format!("{text:?} at {:?}: {error}", &text[error.span()])),
        })
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_repeat_is_read_however_a_sheet_writes_it() {
    let thrice =
        ["x3", " x3", "X3", " x 3", "3x", " 3x", " (x3)", "(3x)", " (×3)", " 3 times", "×3"];
    for repeat in thrice {
        assert_reads(3, &[(&format!("F (R U){repeat} F'"), "F R U R U R U F'")]);
    }
    assert_reads(
        3,
        &[
            ("(R U)x2", "R U R U"),
            ("(R U) (x2) F", "R U R U F"),
            ("(R U)'x2", "U' R' U' R'"),
            ("[R, U]x2", "R U R' U' R U R' U'"),
            ("((R)x2 U)2x", "R R U R R U"),
            ("F\nR U (x3) D", "F R U R U R U D"),
            ("Sune: R U (x2) // twice\nF", "R U R U F"),
            ("R U (3 times)", "R U R U R U"),
        ],
    );
}

#[test]
fn a_rotation_near_a_group_stays_a_rotation() {
    assert_reads(
        3,
        &[
            ("(R U) x2", "R U x2"),
            ("(R U)x F", "R U x F"),
            ("(R U)x2'", "R U x2"),
            ("(R U)2 x", "R U R U x"),
            ("(R U)2x'", "R U R U x'"),
            ("(R U) x 2R", "R U x M'"),
            ("(x2) R U", "x2 R U"),
            ("R (x2) U", "R x2 U"),
            ("(x2) R U (x2)", "x2 R U x2"),
            ("(R U) (x)", "R U x"),
        ],
    );
}

#[test]
fn older_notations_are_read() {
    assert_reads(
        4,
        &[
            ("(Rr)2 U (Ll)' (Uu) (fF)", "Rw2 U Lw' Uw Fw"),
            ("Rr2 Uu' (Rr U)", "Rw2 Uw' Rw U"),
            ("(Rr)x3", "Rw Rw Rw"),
            ("R r", "R Rw"),
        ],
    );
    assert_reads(
        3,
        &[
            ("(Rr)", "R Rw"),
            ("Rs F2s Us' D's Ls2", "R L' F2 B2 U' D D' U L2 R2"),
            ("(Rs U)2", "R L' U R L' U"),
            ("R s RsU", "R S R S U"),
        ],
    );
}

#[test]
fn blindfold_sheets_are_read() {
    assert_reads(
        3,
        &[
            ("U: [R, D]", "U R D R' D' U'"),
            ("U:[R,D]", "U R D R' D' U'"),
            ("R' F: R, D // AB\nL", "R' F R D R' D' F' R L"),
            ("UD': R, F", "U D' R F R' F' D U'"),
            ("DR: [U, F]", "D R U F U' F' R' D'"),
            ("U: F: [R, D]", "U F R D R' D' F' U'"),
            ("R:2U, F", "R E' F E F' R'"),
            ("M: (U M)2", "M U M U M M'"),
            ("U: [R, D] (6f)", "U R D R' D' U'"),
            ("\"U: [R, D]\",", "U R D R' D' U'"),
            ("AB: U: [R, D]\nUF-UB-DF: [M', U2]", "U R D R' D' U' M' U2 M U2"),
            ("AC\t[R, D]", "R D R' D'"),
            ("R U, D", "R U D"),
            ("[U/R]", "U R U2 R' U"),
            ("[U D / R]'", "D' U' R D' U' D' U' R' D' U'"),
            ("F: U'/R", "F U' R U2 R' U' F'"),
            ("[F: [U/R]]", "F U R U2 R' U F'"),
        ],
    );
    assert_refuses(&[
        ("F: (R' U' F') (R U)", ":", "put //"),
        ("U: R, D, F", ",", "third"),
        ("U: R, D]", "]", "closes nothing"),
        ("R U / F", "/", "square brackets"),
        (&format!("R{}", " (x1)".repeat(101)), "(x1)", "limit of 100"),
        ("R U (x999999)", "(x999999)", "1,000,000 moves"),
    ]);
}

#[test]
fn labels_and_comments_are_not_played() {
    let openings = [
        "Cross:",
        "cross (white):",
        "F2L 1:",
        "F2L #2 (FR):",
        "3rd pair:",
        "1st pair -",
        "LSE:",
        "FB:",
        "ZBLL:",
        "2x2x2:",
        "Ub:",
        "Ub\t",
        "Rb perm:",
        "F perm:",
        "T-Perm =",
        "Gd:",
        "H:",
        "Aa,",
        "OLL 27",
        "Ua perm",
        "Step 1:",
        "2. Sune –",
        "- X-Cross:",
        "Крест:",
        "十字：",
        "(F2L)",
        "[OLL]",
        "(Sune)",
        "\"OLL 21\",",
        "OLL\n",
        "F2L\n",
        "F2L 3 // easy\n",
        "PLL skip\n",
        "LL\n",
        "# My solve\n",
    ];
    for opening in openings {
        assert_reads(3, &[(&format!("D\n{opening} R U'"), "D R U'")]);
    }
    let closings = [
        "(F2L)",
        "(cross)",
        "(BLD)",
        "(4BLD)",
        "(F2L 2)",
        "(T perm)",
        "(sexy move)",
        "(LL)",
        "(2.31)",
        "# pair",
        "#pair",
        "\nOLL",
        "\n\nView at https://cubedb.net/?alg=R_U",
        "\nview at alg.cubing.net",
        "\n43 STM, 8.2 TPS",
    ];
    for closing in closings {
        assert_reads(3, &[(&format!("R U' {closing}\nD"), "R U' D")]);
    }
    assert_reads(
        3,
        &[
            ("R (cross) U (F2L) F (AUF) U", "R U F U"),
            ("U (AUF)", "U"),
            ("F2L", ""),
            ("F2L'U RF2L", "F2 L' U R F2 L"),
            ("LL", "L L"),
            ("Top: R:0 GR\nrest: U:0", "U' y' L'"),
            ("Top row: 0 64", "U' y'"),
        ],
    );
}

#[test]
fn a_slip_among_moves_is_not_taken_for_a_label() {
    assert_refuses(&[
        ("R U K: F", "K:", "not a move"),
        ("R (U K)", "K", "not a move"),
        ("R (K)", "K", "not a move"),
        ("Kw2\tU", "Kw2", "not a move"),
        ("F (Sune) F'", "Sune", "put //"),
        ("R U (twice)", "twice", "put //"),
        ("(sexy move)x3", "move", "put //"),
        ("R U F2L", "F2L", "put //"),
        ("F2L R U", "F2L", "put //"),
        ("R U OLL F", "OLL", "put //"),
        ("R U 1st pair", "1st", "put //"),
        ("My best solve\nR U", "best", "put //"),
        ("R U крест", "крест", "put //"),
        ("R U\nhttps://alg.cubing.net/?alg=R", "https://alg.cubing.net/?alg=R", "by itself"),
    ]);
}

#[test]
fn a_scramble_comes_before_the_solution() {
    assert_reads(
        3,
        &[
            ("Scramble: F R\nSolution: R' F'", "F R R' F'"),
            ("Solution:\nR'\nF'\n\nScramble:\nF R", "F R R' F'"),
            ("Cross: D\nScramble: F\nR\nOLL: U", "F R D U"),
        ],
    );
    assert_refuses(&[("Scramble: R\nScramble: U", "Scramble:", "second scramble")]);
}

#[test]
fn a_timers_text_gives_its_scramble() {
    let times = [
        "9.87",
        "(9.87)",
        "11.87+",
        "1:09.876",
        "DNF(9.87)",
        "(DNF(1:09.87))",
        "DNF",
        "9.87[PLL skip, R U]",
        "(9.87[lucky])",
        "9.87=2.10+7.77",
    ];
    for time in times {
        assert_reads(3, &[(&format!("12. {time}   F2 D' R"), "F2 D' R")]);
    }
    assert_reads(
        3,
        &[
            ("9.87 F2 R", "F2 R"),
            ("3. 9.87   F2 R   @2025-01-31 18:05:09", "F2 R"),
            (
                "Generated By csTimer on 2025-01-31\r\nsingle: 9.87\r\n\r\nTime List:\r\n1. 9.87   F2 R \r\n",
                "F2 R",
            ),
            ("由csTimer于2025-01-31生成\n单次: 9.87\n\n详细时间:\n1. 9.87   F2 R", "F2 R"),
            ("single: 9.87\nTime List:\n1. 9.87 F2 R\nR' // cross", "F2 R R'"),
            ("R@0 U'@184 F2@1020.5", "R U' F2"),
        ],
    );
    assert_refuses(&[
        ("1. 9.87 R U\n2. (8.10) F D", "(8.10)", "one solve at a time"),
        ("R@ U", "@", "not a move"),
    ]);
}

#[test]
fn a_programs_list_is_a_list_of_moves() {
    let lists = [
        r#"['F', "U'", 'R2']"#,
        r#"["F","U'","R2"]"#,
        r#"["F U'", "R2"]"#,
        "[\n  'F',\n  'U\\'',\n  'R2',\n]",
        "('F', 'U'', 'R2')",
        r#"['F' "U'" 'R2']"#,
        "[‘F’, “U’”, ‘R2’]",
    ];
    for list in lists {
        assert_reads(3, &[(list, "F U' R2")]);
    }
    assert_reads(3, &[("['R:0', 'GU']", "U' x"), ("['0', '96']", "U' x")]);
    assert_refuses(&[
        ("['F', 'K']", "K", "not a move"),
        ("['F', U]", "U", "quotes"),
        ("['F', 'U'", "[", "never closed"),
    ]);
}

#[test]
fn a_slip_in_codes_and_a_mix_of_notations_are_named() {
    assert_refuses(&[
        ("49 17 3e 17", "3e", "not a move code"),
        ("49 17 3o 17", "3o", "not a move code"),
        ("49, 17, 1k7", "1k7", "not a move code"),
        ("[49, 17, ?]", "?", "not a move code"),
        ("49 17 R U", "R", "notations are mixed"),
        ("49 17 R:0", "R:0", "notations are mixed"),
        ("R U 49", "49", "notations are mixed"),
        ("R U GR", "GR", "notations are mixed"),
        ("R:0 U2", "U2", "notations are mixed"),
        ("R:0 49", "49", "notations are mixed"),
        ("1\tR U\n2\tF K", "K", "not a move"),
    ]);
}
