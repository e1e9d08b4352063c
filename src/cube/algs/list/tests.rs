use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;

const SUNE: &str = "(R U R' U) R U2 R'";
const F_PERM: &str = "R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R";

/// Each case as `name = algorithm / alternative`, or the error.
fn cases_as(text: &str, choices: Choices) -> Result<Vec<String>, String> {
    let list = read(text, choices);
    let count = list.cases.len();
    let case = |(place, case): (usize, &OwnCase)| {
        let name = case.name(count).map_or_else(|| format!("No. {}", place + 1), String::from);
        format!("{name} = {}", case.algorithms.join(" / "))
    };
    match list.error {
        Some(error) => {
            let (line, column) = crate::text::line_and_column(text, error.at.start);
            Err(format!("Line {line}, column {column}: {}.", error.kind))
        }
        None => Ok(list.cases.iter().enumerate().map(case).collect()),
    }
}

#[track_caller]
fn assert_cases(text: &str, expected: &[&str]) {
    let expected = expected.iter().map(|case| case.to_string()).collect();
    assert_eq!(cases_as(text, Choices::default()), Ok(expected), "{text}");
}

#[test]
fn a_name_is_found_however_it_is_written() {
    let forms = [
        "N: A",
        "N = A",
        "N\tA",
        "A\tN",
        "N - A",
        "N,A",
        "N;A",
        "A,N",
        "| N | A |",
        "7\tN\tA\tx",
        "7,N,A,learnt",
        "My algs\n\ngroup;name;setup;alg\nOLL;N;F R F';A",
        "\"N\",\"A\"",
        "A // N",
        "A # N",
        "3. N: A",
        "- N: A",
        "// N\nA",
        "\u{feff}name,algorithm\r\n\r\nN,A\r\n",
    ];
    let mut misread = Vec::new();
    for (name, text) in [("Sune", SUNE), ("My best one", SUNE), ("Рыбка", SUNE), ("F", F_PERM)]
    {
        for form in forms {
            let list = form.replace('A', text).replace('N', name);
            let found = cases_as(&list, Choices::default());
            if found != Ok(vec![format!("{name} = {text}")]) {
                misread.push((list, found));
            }
        }
    }
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn a_setup_or_a_commutator_is_no_name() {
    for text in ["U: [R, D]", "[R U R', D]", "[F: [R, U]]", "(R U)3"] {
        let case = read(text, Choices::default()).cases.remove(0);
        assert_eq!((case.name(101), &*case.algorithms[0]), (None, text));
    }
}

#[test]
fn a_bad_line_is_refused_at_its_place() {
    for (list, message) in [
        ("R U\nMine one: R K", "Line 2, column 13: “K” is not a move."),
        ("R U K, F", "Line 1, column 5: “K” is not a move."),
        ("R U\n\nR R' y", "Line 3, column 1: these moves leave the cube solved."),
        ("A\tR U R'\nB\tR K R' U", "Line 2, column 5: “K” is not a move."),
        (
            "A\tR U R'\nB\tR U2 R'\nC\t\tF R F'\nD\tR F\tno\nE\tR D\tno",
            "Line 3, column 4: these moves are not in the column of the algorithms.",
        ),
        (
            "\tB\nA\t[R, U]\t[R, D]",
            "Line 2, column 10: this cell of the grid has no letter above it or beside it.",
        ),
        ("(R U)101", "Line 1, column 1: an algorithm has at most 200 moves."),
    ] {
        assert_eq!(cases_as(list, Choices::default()), Err(message.into()));
    }
    assert_eq!(
        read(&"R\n".repeat(1001), Choices::default()).error.unwrap().kind,
        ListErrorKind::TooMany
    );
}

#[test]
fn each_of_the_552_letter_pairs_is_a_name() {
    let commutator = "[R' D' R, U2]";
    let letters = || 'A'..='X';
    for pair in
        letters().flat_map(|a| letters().filter(move |b| a != *b).map(move |b| format!("{a}{b}")))
    {
        for separator in [": ", "\t", ",", " = "] {
            assert_cases(
                &format!("{pair}{separator}{commutator}"),
                &[&format!("{pair} = {commutator}")],
            );
        }
    }
}

#[test]
fn where_some_lines_have_a_name_the_others_have_one_too() {
    assert_cases("UBL RDF: [R U R', D]", &["UBL RDF = [R U R', D]"]);
    assert_cases("Mine: U: [R U R', D]", &["Mine = U: [R U R', D]"]);
    assert_cases("BD: R' D' R, U2", &["BD = [R' D' R, U2]"]);
    let list = "A: [R U R', D]\nB: [R U R', D2]\nR' U: [R' D R, U]";
    assert_cases(list, &["A = [R U R', D]", "B = [R U R', D2]", "No. 3 = R' U: [R' D R, U]"]);
    let as_moves = Choices { has_names: Some(false), ..Choices::default() };
    assert_eq!(cases_as("UD: [R U R', D]", as_moves).unwrap(), ["No. 1 = UD: [R U R', D]"]);
}

#[test]
fn columns_are_never_joined() {
    let row = "Sune\tR U2 R' U' R U' R'\tR U R' U R U2 R'";
    for sign in ["\t", ",", ";", " | "] {
        let (row, header) = (row.replace('\t', sign), ["Name", "Setup", "Alg"].join(sign));
        assert_cases(&format!("{header}\n{row}\n{header}"), &["Sune = R U R' U R U2 R'"]);
        assert_eq!(read(&row, Choices::default()).error.unwrap().kind, ListErrorKind::WhichColumn);
        let third = Choices { algorithm_column: Some(2), ..Choices::default() };
        assert_eq!(cases_as(&row, third).unwrap(), ["Sune = R U R' U R U2 R'"]);
    }
    let list = read("Case\tAlg\tLearnt\nPair\tR U R'\tx\nOther\t\t", Choices::default());
    assert_eq!((&*list.cases[0].algorithms[0], list.rows_without_algorithm), ("R U R'", 1));
    assert_cases("R, U, R'", &["F2L 4 = R, U, R'"]);
}

#[test]
fn a_grid_has_a_case_in_each_cell_named_by_row_and_column() {
    let expected = ["AB = [R' D' R, U2]", "AD = [R U R', D]", "CB = [R' D R, U]"];
    let rows = "\nA\t[R' D' R, U2]\t[R U R', D]\nC\t[R' D R, U]\t-";
    for header in ["\tB\tD", "B\tD", "Corners\nUFR\tB (UBR)\tD (UFL)"] {
        for sign in ["\t", ",", ";"] {
            assert_cases(&(header.to_owned() + rows).replace('\t', sign), &expected);
        }
    }
    assert_cases("\tRDF\nUBL\t[R U R', D]", &["UBL RDF = [R U R', D]"]);
}

#[test]
fn turns_of_the_top_make_no_new_case_but_in_a_blindfold_list() {
    let list = "[U] R U R' U R U2 R'\nSune: R U R' U R U2 R'\nR U R' U R U2 R' U2";
    assert_cases(list, &["Sune = [U] R U R' U R U2 R' / R U R' U R U2 R' / R U R' U R U2 R' U2"]);
    let fixed = Choices { is_top_free: Some(false), ..Choices::default() };
    assert_eq!(cases_as(list, fixed).unwrap().len(), 3);
    // One cycle of three top corners, from two sides.
    let cycles = "AB: R' F R' B2 R F' R' B2 R2\nBD: U R' F R' B2 R F' R' B2 R2 U'";
    assert_eq!(cases_as(cycles, Choices::default()).unwrap().len(), 2);
}

#[test]
fn a_slash_outside_brackets_parts_alternatives() {
    assert_cases("Pair: L' U' L/F' L F L' // a/b", &["Pair = L' U' L / F' L F L'"]);
    assert_cases("OLL 33/45: [M'/U]", &["OLL 33/45 = [M'/U]"]);
    assert_cases("Pair\t\"L' U' L\nF' L F L'\"", &["Pair = L' U' L / F' L F L'"]);
}

#[test]
fn no_text_causes_a_panic() {
    let generator = &mut crate::random::seeded(23);
    let pieces = [
        "R U", "F'", "\t", "\n", ",", ";", ":", "/", "[", "]", "\"", "é", "A", "BD", "Alg", " ",
        "|",
    ];
    for _ in 0..3000 {
        let length = generator.random_range(0..14);
        let text: String = (0..length).map(|_| *pieces.choose(generator).unwrap()).collect();
        let list = read(&text, Choices::default());
        assert!(list.error.is_none_or(|error| text.get(error.at).is_some()), "{text:?}");
    }
}

#[test]
fn a_semicolon_in_a_commutator_is_not_passed_over() {
    let error = cases_as("BD: [R' D' R; U2]", Choices::default()).unwrap_err();
    assert!(error.starts_with("Line 1, column 13: write a comma"), "{error}");
}

#[test]
fn a_column_of_ticks_names_no_case() {
    assert_cases(&format!("Alg\tLearnt\n{SUNE}\tx"), &[&format!("OLL 27 = {SUNE}")]);
}
