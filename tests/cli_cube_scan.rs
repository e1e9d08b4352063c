//! `cube scan`.

mod common;

use std::collections::HashMap;

use common::cubemate;
use serde_json::{Value, json};

const SCRAMBLED: &str = "UUFUUFLLFUUURRRRRRFFRFFDFFDRRBDDBDDBLLDLLDLLDLBBUBBUBB";

fn measured(facelets: &str) -> String {
    let rgb = |letter| match letter {
        'U' => [200.5, 205.0, 215.0],
        'R' => [150.0, 20.0, 25.0],
        'F' => [20.0, 130.0, 70.0],
        'D' => [190.0, 185.0, 40.0],
        'L' => [210.0, 80.0, 20.0],
        _ => [15.0, 55.0, 160.0],
    };
    json!({"rgb": facelets.chars().map(rgb).collect::<Vec<_>>()}).to_string()
}

#[test]
fn measured_colours_give_facelets() {
    let run = cubemate(&["cube", "scan", "--json"], measured(SCRAMBLED));
    assert_eq!(run.json(), [json!({"facelets": SCRAMBLED, "doubtful": []})]);
    assert_eq!(cubemate(&["cube", "scan"], measured(SCRAMBLED)).stdout.trim(), SCRAMBLED);
}

#[test]
fn each_bad_line_is_refused_with_its_cause_and_the_rest_are_read() {
    let upside_down: String = SCRAMBLED[..9].chars().rev().chain(SCRAMBLED[9..].chars()).collect();
    let lines = [
        ("[1, 2".into(), "not a cube's colours"),
        (measured(&SCRAMBLED[1..]), "this has 53"),
        (measured(SCRAMBLED).replacen("205.0", "300", 1), "sticker 0"),
        (measured(&"U".repeat(54)), "cannot be told apart"),
        (measured(&upside_down), SCRAMBLED),
    ];
    let input: String = lines.iter().map(|(line, _)| format!("{line}\r\n")).collect();
    let run = cubemate(&["cube", "scan", "--json"], input + &measured(SCRAMBLED));
    let answers = run.json();
    for (index, (_, cause)) in lines.iter().enumerate() {
        assert_eq!(answers[index]["line"], index + 1);
        assert!(answers[index]["error"].as_str().unwrap().contains(cause), "{}", answers[index]);
    }
    assert_eq!((run.status, &answers[5]["facelets"]), (1, &json!(SCRAMBLED)));
    assert_eq!(cubemate(&["cube", "scan"], "\n").status, 1);
}

#[test]
fn one_face_given_twice_is_refused_but_two_faces_with_the_same_colours_are_read() {
    let upside_down: String = SCRAMBLED[9..18].chars().rev().collect();
    let repeats = [
        (format!("{}{upside_down}", &SCRAMBLED[..45]), "faces R and B"),
        ("UUFFUBRRUUFFDBDBFDLLLLUB".into(), "faces U and F"),
    ];
    for (facelets, faces) in repeats {
        let run = cubemate(&["cube", "scan", "--json"], measured(&facelets));
        let answer = &run.json()[0];
        assert_eq!((run.status, &answer["cause"]), (1, &json!("repeated-face")), "{answer}");
        assert!(answer["error"].as_str().unwrap().contains(faces), "{answer}");
    }
    let after_r2 = "UDUDRRRRFBFBDUDULLLLFBFB";
    let run = cubemate(&["cube", "scan", "--json"], measured(after_r2));
    assert_eq!(run.json(), [json!({"facelets": after_r2, "doubtful": []})]);
}

/// The stickers whose colour is not the one that their letter mostly stands for.
fn misread(read: &str, truth: &str) -> Vec<usize> {
    let mut meetings = HashMap::new();
    read.chars().zip(truth.chars()).for_each(|pair| *meetings.entry(pair).or_insert(0) += 1);
    let is_rare = |pair| 12 * meetings[&pair] <= truth.len();
    read.chars()
        .zip(truth.chars())
        .enumerate()
        .filter(|(_, p)| is_rare(*p))
        .map(|(i, _)| i)
        .collect()
}

#[test]
#[ignore = "needs the corpus"]
fn the_corpus_of_real_scans_is_read() {
    let cases = common::corpus_cases("cube/scan/colours.jsonl");
    let input: String = cases.iter().map(|case| format!("{case}\n")).collect();
    let answers = cubemate(&["cube", "scan", "--json"], input).json();
    let is_exact = |(case, answer): &(&Value, &Value)| {
        let Some(read) = answer["facelets"].as_str() else { return false };
        let wrong = misread(read, case["facelets"].as_str().unwrap());
        let doubtful = answer["doubtful"].as_array().unwrap();
        assert!(wrong.iter().all(|&sticker| doubtful.contains(&json!(sticker))), "{}", case["id"]);
        wrong.is_empty()
    };
    let exact = cases.iter().zip(&answers).filter(is_exact).count();
    println!("read exactly: {exact}");
    assert!(exact >= 28, "{exact} of {}", cases.len());
}
