//! What became of a move, in words that need no notation.

use crate::app::learn::Verdict;
use crate::app::words::{self, Worded, t};
use crate::chess::lessons::{Failure, Quest, Ruling};
use crate::chess::notation::Illegal;
use crate::chess::{Move, Position, Square};

pub fn tapped(square: Square, wanted: Square) -> Verdict {
    if square == wanted {
        return Verdict::Right(t!("learn-well-done").into());
    }
    let (file, rank) = (wanted.file_char().to_string(), wanted.rank_char().to_string());
    Verdict::Wrong(t!("course-other-square", square = square.to_string(), file, rank))
}

pub fn refused(why: Illegal) -> Verdict {
    Verdict::Wrong(t!("board-refusal-illegal", reason = why.words()))
}

/// `after` is the position after the learner's move.
pub fn ruling(quest: Quest, after: &Position, ruling: Ruling) -> Verdict {
    match ruling {
        Ruling::Achieved if after.is_checkmate() => Verdict::Right(t!("course-right-mate").into()),
        Ruling::Achieved if after.is_stalemate() => {
            Verdict::Right(t!("course-right-stalemate").into())
        }
        Ruling::Achieved => Verdict::Right(t!("learn-well-done").into()),
        Ruling::Continues(it) => Verdict::Hint(words::sentences([
            Some(reply(after, it)),
            Some(t!("course-go-on").into()),
        ])),
        Ruling::Fails(why, it) => Verdict::Wrong(words::sentences([
            it.map(|it| reply(after, it)),
            Some(failure(quest, why)),
        ])),
    }
}

fn reply(position: &Position, reply: Move) -> String {
    let role = position.role_at(reply.from()).map_or("", |role| role.name());
    let square = reply.to().to_string();
    match position.captured(reply) {
        Some(taken) => t!("course-reply-takes", role = taken.name(), square),
        None => t!("course-reply", role, square),
    }
}

fn failure(quest: Quest, failure: Failure) -> String {
    match (failure, quest) {
        (Failure::WinsLess(points), _) => return t!("course-fails-wins-less", points),
        (Failure::OtherMove, Quest::Make(..)) => t!("course-fails-other-move"),
        (Failure::OtherMove, Quest::Check) => t!("course-fails-no-check"),
        (Failure::OtherMove, Quest::Stalemate) => t!("course-fails-no-stalemate"),
        (Failure::OtherMove, Quest::Castle) => t!("course-fails-no-castling"),
        (Failure::OtherMove, Quest::EnPassant) => t!("course-fails-no-en-passant"),
        (Failure::OtherMove, Quest::Promote) => t!("course-fails-no-promotion"),
        (Failure::OtherMove, Quest::Centre) => t!("course-fails-no-centre"),
        (Failure::OtherMove, _) => t!("course-fails-no-development"),
        (Failure::Stalemates, _) => t!("course-fails-stalemates"),
        (Failure::IsMated, _) => t!("course-fails-mated"),
        (Failure::WillBeMated, _) => t!("course-fails-will-be-mated"),
        (Failure::OnlyChecks, _) => t!("course-fails-only-checks"),
        (Failure::NoMate, _) => t!("course-fails-no-mate"),
        (Failure::NoMateNext, _) => t!("course-fails-no-mate-next"),
        (Failure::Loses, _) => t!("course-fails-loses"),
        (Failure::DoesNotCollect, _) => t!("course-fails-does-not-collect"),
        (Failure::WinsNothing, _) => t!("course-fails-wins-nothing"),
    }
    .into()
}
