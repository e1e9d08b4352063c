//! The command line under the board.

use super::letters;
use super::typing::Typist;
use super::wording::{role_name, side_key};
use crate::app::words::{self, Worded, t};
use crate::chess::notation::{MoveError, San};
use crate::chess::{Move, MoveKind, Position, Role, Square};

/// What the command line asks of the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Play(Move),
    /// Select the piece on this square.
    Show(Square),
    Start,
    End,
    Resign,
}

/// A pawn's move that waits for its piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Question {
    position: Position,
    from: Square,
    to: Square,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answer {
    pub command: Option<Command>,
    pub text: String,
    /// Terms and their meanings, to list under the text.
    pub list: Vec<(String, String)>,
    pub is_error: bool,
    pub question: Option<Question>,
}

fn help() -> Answer {
    let moves = letters::Lettering::on_keyboard().write("Nf3, g1f3, O-O");
    let terms = [
        (moves.as_str(), t!("board-command-help-play")),
        ("move g1", t!("board-command-help-show")),
        ("move g1 f3", t!("board-command-help-move")),
        ("start", t!("board-command-help-start")),
        ("end", t!("board-command-help-end")),
        ("resign", t!("board-command-help-resign")),
        ("help", t!("board-command-help-help")),
    ];
    let list = terms.iter().map(|&(term, meaning)| (term.into(), meaning.into())).collect();
    Answer { list, ..Answer::saying(t!("board-command-help")) }
}

impl Answer {
    /// Whether it only confirms what the board shows, and so fits beside the field.
    pub fn is_brief(&self) -> bool {
        !matches!(self.command, None | Some(Command::Show(_)))
    }

    /// What stays on show once the field is left: only a question that still waits.
    pub fn after_leaving(self) -> Self {
        if self.question.is_some() { self } else { Self::default() }
    }

    /// Whether it asks about a position that is no longer on show.
    pub fn is_outdated(&self, position: &Position) -> bool {
        self.question.is_some_and(|question| question.position != *position)
    }

    fn saying(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    fn error(text: impl Into<String>) -> Self {
        Self { is_error: true, ..Self::saying(text) }
    }

    fn doing(command: Command, text: impl Into<String>) -> Self {
        Self { command: Some(command), ..Self::saying(text) }
    }
}

/// Answers a typed line. `locked` says why no move may be made now, and `question` comes from
/// the answer before.
pub fn answer(
    line: &str,
    position: &Position,
    locked: Option<&str>,
    question: Option<Question>,
    typist: &mut Typist,
) -> Answer {
    let line = line.trim_ascii().trim_start_matches(['>', ' ']);
    let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
    let (word, rest) = (word.to_ascii_lowercase(), rest.trim_ascii());
    let question = question.filter(|question| question.position == *position);
    match (word.as_str(), rest, locked) {
        ("help" | "?", ..) => help(),
        ("start", "", _) => Answer::doing(Command::Start, t!("board-command-started")),
        ("end", "", _) => Answer::doing(Command::End, ""),
        ("resign", "", _) => Answer::doing(Command::Resign, ""),
        ("move", "", _) => Answer::error(t!("board-command-needs-square")),
        (.., Some(reason)) => Answer::error(reason),
        ("move", ..) => match rest.to_ascii_lowercase().parse() {
            Ok(square) => destinations(position, square),
            Err(_) => play(position, rest, None, typist),
        },
        _ => play(position, line, question, typist),
    }
}

fn destinations(position: &Position, square: Square) -> Answer {
    let name = square.to_string();
    let Some(piece) = position.piece_at(square) else {
        return Answer::error(t!("board-command-empty-square", square = name));
    };
    let (side, role) = (side_key(piece.color), piece.role.name());
    if piece.color != position.turn() {
        return Answer::error(t!("board-command-other-side", side, role, square = name));
    }
    let mut list = Vec::new();
    for played in position.legal_moves_from(square) {
        if played.promotion().is_none_or(|role| role == Role::Queen) {
            // As UCI has it, since that is what `move` takes: in Chess960, the rook's square.
            let to = played.uci(position.variant()).to_string()[2..4].to_owned();
            list.push((to, kind(played).into()));
        }
    }
    let text = match (list.is_empty(), position.pinned().contains(square)) {
        (false, _) => t!("board-command-destinations", role, square = name),
        (true, true) => t!("board-command-pinned", role, square = name),
        (true, false) if position.is_check() => t!("board-command-in-check", role, square = name),
        (true, false) => t!("board-command-stuck", role, square = name),
    };
    Answer { list, ..Answer::doing(Command::Show(square), text) }
}

fn kind(played: Move) -> &'static str {
    match played.kind() {
        MoveKind::Ordinary | MoveKind::Null => t!("board-kind-ordinary"),
        MoveKind::Capture => t!("board-kind-capture"),
        MoveKind::Castling => t!("board-kind-castling"),
        MoveKind::EnPassant => t!("board-kind-en-passant"),
        MoveKind::Promotion if played.is_capture() => t!("board-kind-promotion-capture"),
        MoveKind::Promotion => t!("board-kind-promotion"),
    }
}

fn play(
    position: &Position,
    text: &str,
    question: Option<Question>,
    typist: &mut Typist,
) -> Answer {
    let chosen = question.and_then(|q| position.find_move(q.from, q.to, Some(choice(text)?)));
    match (chosen.map_or_else(|| typist.read_move(position, text), Ok), question) {
        (Ok(played), _) => announce(position, played),
        (Err(MoveError::MissingPromotion { from, to }), _)
        | (Err(MoveError::Unreadable), Some(Question { from, to, .. })) => Answer {
            question: Some(Question { position: *position, from, to }),
            ..Answer::saying(t!("board-command-which-piece"))
        },
        (Err(MoveError::Unreadable), None) => Answer::error(t!("board-command-unreadable")),
        (Err(error), _) => {
            let refusal = match error {
                MoveError::Ambiguous(_) => t!("board-command-ambiguous", reason = error.words()),
                _ => t!("board-command-illegal", reason = error.words()),
            };
            let remark = Some(typist.remark(text)).filter(|remark| !remark.is_empty());
            Answer::error(words::sentences([Some(refusal.as_str()), remark]))
        }
    }
}

/// A piece to promote to, by its number, letter or name.
fn choice(text: &str) -> Option<Role> {
    let sign = text.parse::<char>().ok();
    let is_named = |role: Role| {
        [role.name(), role_name(role)].iter().any(|name| text.eq_ignore_ascii_case(name))
    };
    let mut choices = ('1'..).zip(Role::PROMOTIONS);
    let found = choices.find(|&(digit, role)| sign == Some(digit) || is_named(role));
    found.map(|(_, role)| role).or(sign.and_then(letters::promotion))
}

fn announce(position: &Position, played: Move) -> Answer {
    let after = position.after(played);
    let (number, dots) = (position.fullmoves(), position.turn().fold(".", "..."));
    let written = format!("{number}{dots} {}", letters::san(San::new(position, played)));
    let text = match (after.is_check(), after.has_legal_moves()) {
        (true, true) => t!("board-command-check", played = written),
        (true, false) => t!("board-command-checkmate", played = written),
        (false, false) => t!("board-command-stalemate", played = written),
        (false, true) => written,
    };
    Answer::doing(Command::Play(played), text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::notation::Letters;

    fn answer(
        line: &str,
        position: &Position,
        locked: Option<&str>,
        question: Option<Question>,
    ) -> Answer {
        super::answer(line, position, locked, question, &mut Typist::with(Letters::English))
    }

    fn position() -> Position {
        Position::from_fen("r3k3/1P6/8/3pP3/8/8/7p/4K2R w K d6 0 9").unwrap()
    }

    fn ask(line: &str) -> Answer {
        answer(line, &position(), None, None)
    }

    fn listed(line: &str) -> Vec<String> {
        ask(line).list.iter().map(|(to, kind)| format!("{to} {kind}")).collect()
    }

    #[test]
    fn a_square_alone_lists_each_destination_with_its_kind() {
        assert_eq!(listed("move e5"), ["e6 ordinary", "d6 en passant"]);
        assert_eq!(listed("MOVE B7"), ["b8 promotion", "a8 promotion, capture"]);
        assert_eq!(listed("move h1"), ["f1 ordinary", "g1 ordinary", "h2 capture"]);
        assert_eq!(ask("move e1").command, Some(Command::Show(Square::E1)));
        assert_eq!(ask("move a8").text, "The rook on a8 is Black's, and it is White's move.");
        assert_eq!(ask("move a1").text, "There is no piece on a1.");

        let castling = Position::from_fen("4k3/8/8/8/8/8/8/4K2R w K").unwrap();
        assert!(
            answer("move e1", &castling, None, None)
                .list
                .contains(&("g1".into(), "castling".into()))
        );
    }

    #[test]
    fn a_move_is_played_in_any_notation_and_check_is_announced() {
        let capture = Command::Play(position().parse_uci("h1h2").unwrap());
        for line in ["move h1 h2", "> move h1h2", "rxh2", " h1 h2 ", "9. Th2"] {
            assert_eq!(ask(line), Answer::doing(capture, "9. Rxh2"), "{line}");
        }
        assert_eq!(ask("b8=R").text, "9. b8=R+ Check!");
        assert_eq!(ask("--").command, Some(Command::Play(Move::NULL)));
    }

    #[test]
    fn a_promotion_without_its_piece_asks_until_it_is_answered() {
        let question = ask("move b7 a8").question;
        let reply = |line| answer(line, &position(), None, question);
        assert_eq!([reply("4").text, reply("Rook").text], ["9. bxa8=N", "9. bxa8=R+ Check!"]);
        assert_eq!((reply("5").command, reply("5").question), (None, question));
        assert_eq!((reply("e6").text.as_str(), reply("e6").question), ("9. e6", None));
        assert!(answer("1", &Position::start(), None, question).is_error);
    }

    #[test]
    fn in_italian_a_promotion_is_chosen_and_confirmed_in_italian() {
        crate::app::words::use_language("it");
        let question = ask("move b7 a8").question;
        let reply = |line| answer(line, &position(), None, question).text;
        assert_eq!(
            ["c", "Torre", "A"].map(reply),
            ["9. bxa8=C", "9. bxa8=T+ Scacco!", "9. bxa8=A"]
        );
    }

    #[test]
    fn refusals_say_why_and_commands_work_while_moves_are_locked() {
        assert_eq!(ask("O-O").text, "Illegal: the king would be in check on g1.");
        assert!(ask("hello").is_error && ask("move").is_error && ask("help").list.len() > 5);
        let locked = |line| answer(line, &position(), Some("The game is over."), None);
        assert_eq!(locked("e6"), Answer::error("The game is over."));
        assert_eq!(locked("Start").command, Some(Command::Start));
    }
}
