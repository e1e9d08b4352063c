//! Making a cube of pasted text: facelets, a scramble or a link.

use super::painting::Painting;
use crate::app::route::Route;
use crate::app::words::{self, Worded, t};
use crate::cube::notation::link::{self, Link};
use crate::cube::notation::{self, Lowercase, Sequence};
use crate::cube::solver::{is_facelets, undone};
use crate::cube::{Cube, FaceletError, Move, Size, invert};
use crate::text::line_and_column;

pub struct Reading {
    pub painting: Painting,
    /// Tells the user what the text was taken for.
    pub note: String,
    /// The moves that take the text's own back, if it has any.
    pub undone: Vec<Move>,
}

/// A scramble is made on a cube of `size`; facelets and links bring their own.
pub fn read(text: &str, size: Size) -> Result<Reading, String> {
    let own_link = text.find('#').and_then(|at| text[at..].trim_end().parse::<Route>().ok());
    if let Some(facelets) = own_link.as_ref().and_then(|route| route.get("facelets")) {
        return read_facelets(facelets);
    }
    match link::read(text) {
        Some(Ok(link)) => read_link(&link),
        Some(Err(error)) => Err(placed(text, error.span().start, &error)),
        None if is_facelets(text) => read_facelets(text),
        None => read_scramble(text, size),
    }
}

/// Whether `text` describes a cube by itself, so that it cannot be added to other text.
pub fn is_whole_cube(text: &str) -> bool {
    text.contains("facelets=") || link::read(text).is_some() || is_facelets(text)
}

pub fn read_facelets(text: &str) -> Result<Reading, String> {
    let painting = Painting::read(text).map_err(|error| match error {
        FaceletError::NotAFace { at, .. } | FaceletError::NotAColour { at, .. } => {
            placed(text, at, &error)
        }
        _ => t!("solve-facelets-error", error = error.words()),
    })?;
    let note = t!("solve-read-facelets", size = painting.size.to_string());
    Ok(Reading { painting, note, undone: Vec::new() })
}

fn parse(text: &str, size: Size, lowercase: Lowercase) -> Result<Sequence, String> {
    notation::parse_with(text, size, lowercase)
        .map_err(|error| placed(text, error.span().start, &error))
}

/// `reading`, and then what the parser has to say of the sequences.
fn with_notes(reading: String, sequences: &[&Sequence]) -> String {
    let notes = sequences.iter().flat_map(|sequence| sequence.notes()).map(Worded::words);
    words::sentences([reading].into_iter().chain(notes).map(Some))
}

fn read_scramble(text: &str, size: Size) -> Result<Reading, String> {
    let scramble = parse(text, size, Lowercase::Wide)?;
    let reading =
        t!("solve-read-scramble", count = scramble.moves().len(), size = size.to_string());
    let note = with_notes(reading, &[&scramble]);
    Ok(made_by(scramble.moves(), size, note))
}

fn made_by(moves: &[Move], size: Size, note: String) -> Reading {
    let painting = Painting::of(&Cube::solved(size).after(moves));
    Reading { painting, note, undone: undone(moves) }
}

/// The cube that the link shows at its step, or else at its end.
fn read_link(link: &Link) -> Result<Reading, String> {
    let size = link.size;
    let lowercase = if link.lowercase_is_inner { Lowercase::InnerLayer } else { Lowercase::Wide };
    let setup = parse(&link.setup.text, size, lowercase)?;
    let sequence = parse(&link.moves.text, size, lowercase)?;
    let moves = sequence.moves();
    let (made, left) = moves.split_at(link.step.map_or(moves.len(), |step| step.min(moves.len())));
    let after_setup = if link.ends_at_setup { invert(left) } else { made.to_vec() };
    let reading = match left {
        [] => t!("solve-read-link-end", size = size.to_string()),
        _ => t!("solve-read-link-step", size = size.to_string(), count = made.len()),
    };
    let note = with_notes(reading, &[&setup, &sequence]);
    Ok(made_by(&[setup.moves(), &after_setup].concat(), size, note))
}

fn placed(text: &str, offset: usize, error: &dyn Worded) -> String {
    let (line, column) = line_and_column(text, offset);
    t!("solve-error-at", line, column, error = error.words())
}

#[cfg(test)]
mod tests {
    use super::*;

    const AFTER_U: &str = "UUUUUUUUUBBBRRRRRRRRRFFFFFFDDDDDDDDDFFFLLLLLLLLLBBBBBB";

    fn facelets(text: &str) -> Result<String, String> {
        read(text, Size::THREE).map(|reading| reading.painting.facelets())
    }

    #[test]
    fn every_form_of_one_cube_reads_alike() {
        let spaced: String = AFTER_U.chars().flat_map(|c| [c, ' ']).collect();
        let forms = [
            AFTER_U.to_owned(),
            format!("\u{feff}{}\r\n", AFTER_U.to_lowercase()),
            spaced,
            "U".into(),
            "U2 U' // a scramble with a comment that has a great many letters in it".into(),
            "https://alg.cubing.net/?setup=U2&alg=U-".into(),
            "https://example.org/#/cube?moves=U+R+F&step=1".into(),
            format!("https://example.org/#/cube/solve?facelets={AFTER_U}"),
        ];
        for form in forms {
            assert_eq!(facelets(&form).as_deref(), Ok(AFTER_U), "{form}");
        }
    }

    #[test]
    fn facelets_with_a_slip_are_not_played_as_moves() {
        assert!(facelets(&AFTER_U[1..]).unwrap_err().contains("this has 53"));
        assert!(facelets("UUUURRRRFFFFDDDDLLLLBBB").unwrap_err().contains("this has 23"));
        let error = facelets(&AFTER_U.replacen('B', "2", 1)).unwrap_err();
        assert!(error.starts_with("Line 1, column 10: “2”"), "{error}");
    }

    #[test]
    fn twenty_four_plain_turns_are_a_scramble_unless_they_spell_a_real_cube() {
        assert_eq!(facelets(&"R U ".repeat(12)).unwrap().len(), 54);
        assert_eq!(facelets("UU UU RR RR FF FF DD DD LL LL BB BB").unwrap().len(), 24);
    }

    #[test]
    fn blanks_are_kept() {
        let half_done = AFTER_U.replace('R', "-");
        let in_colours =
            half_done.replace('U', "W").replace('F', "G").replace('D', "Y").replace('L', "O");
        assert_eq!(facelets(&in_colours).as_ref(), Ok(&half_done));
        assert_eq!(facelets(&half_done), Ok(half_done));
    }
}
