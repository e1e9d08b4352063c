//! Has another program judge positions from the engine's games.

use std::collections::HashSet;
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};

use cubemate::chess::engine::tuning::Network;
use cubemate::chess::{Move, Position};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::game::{self, Effort, Player};
use crate::sample::Sample;
use crate::{Generator, Outcome, openings};

/// Prints packed samples. `program` must speak UCI.
pub fn run(program: &str, games: u32, nodes: u64, seed: u64) -> Outcome {
    let mut judge = Command::new(program)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .map_err(|error| format!("cannot start {program}: {error}"))?;
    let (questions, answers) = judge.stdin.take().zip(judge.stdout.take()).ok_or("no pipes")?;
    let (asked, to_answer) = mpsc::channel();
    let mut player = Player::new(Network::tuned(), None, Effort::Practice(nodes));
    // The questions run ahead of the answers, so that neither program waits for the other.
    let asker = std::thread::spawn(move || {
        let mut questions = BufWriter::new(questions);
        let mut random = Generator::seed_from_u64(seed);
        // The same start leads to the same game, which would teach nothing new.
        let mut starts = HashSet::new();
        while starts.len() < games as usize {
            let start = openings::for_practice(&mut player.engine, &mut random);
            if !starts.insert(start.key()) {
                continue;
            }
            let moves = game::play(start, &mut [&mut player], &mut random).moves;
            ask(&moves, &mut random, &mut questions, &asked)?;
        }
        // The end of its input stops a search, so the last one is waited for by another.
        writeln!(questions, "ucinewgame")?;
        questions.flush()
    });
    print_answers(BufReader::new(answers), &to_answer)?;
    asker.join().map_err(|_| "the games could not be played")??;
    judge.wait()?;
    Ok(())
}

/// At depth 1 each line runs through the captures to a quiet position, whose evaluation it has.
fn ask(
    moves: &[(Position, Move)],
    random: &mut Generator,
    questions: &mut impl Write,
    asked: &Sender<Position>,
) -> io::Result<()> {
    for &(position, played) in moves {
        // A search meets bad moves more often than good ones.
        let any = position.legal_moves().choose(random).copied();
        let m = any.filter(|_| random.random_ratio(3, 5)).unwrap_or(played);
        asked.send(position).map_err(io::Error::other)?;
        writeln!(questions, "position fen {position}")?;
        writeln!(questions, "go depth 1 searchmoves {}", m.uci(position.variant()))?;
    }
    Ok(())
}

fn print_answers(answers: impl BufRead, asked: &Receiver<Position>) -> Outcome {
    let (mut output, mut lines) = (BufWriter::new(io::stdout()), Vec::new());
    for line in answers.lines() {
        let line = line?;
        if line.contains(" score cp ") {
            lines.push(line);
        } else if line.starts_with("bestmove") {
            let position = asked.recv()?;
            for line in lines.drain(..) {
                if let Some(sample) = end_of_line(position, &line)? {
                    output.write_all(&sample.pack())?;
                }
            }
        }
    }
    Ok(output.flush()?)
}

/// The position that an `info` line leads to, unless the engine would never evaluate it.
fn end_of_line(mut position: Position, info: &str) -> Outcome<Option<Sample>> {
    let after = |word| info.split_once(word).map(|(_, rest)| rest.split(' '));
    let (mut score, moves) =
        after(" score cp ").zip(after(" pv ")).ok_or_else(|| format!("no line in {info:?}"))?;
    let mut value: i16 = score.next().unwrap_or_default().parse()?;
    for text in moves {
        (position, value) = (position.play(position.parse_uci(text)?)?, -value);
    }
    Ok((!position.is_check()).then_some(Sample { position, value }))
}
