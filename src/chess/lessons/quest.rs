//! What a task asks for, and whether a move does it against every reply.

use super::material::{best_of, is_mate};
use crate::chess::explain::captures::lead;
use crate::chess::{Bitboard, Move, Position, Role, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quest {
    /// Any legal move, in a position where finding one is the point.
    Escape,
    /// The one move from here to there.
    Make(Square, Square),
    Check,
    Stalemate,
    Castle,
    EnPassant,
    Promote,
    /// In so many moves at most.
    Mate(u8),
    /// At least so many points, in so many moves at most. Mate does as well.
    Win {
        points: i32,
        moves: u8,
    },
    /// Lose nothing.
    Survive,
    /// These two must lose nothing either. A pawn to one of the four middle squares.
    Centre,
    /// A knight or bishop off the first rank, and not to the edge.
    Develop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Achieved,
    /// On the way, with the most stubborn reply.
    Continues(Move),
    /// With the reply that shows it, where one does.
    Fails(Failure, Option<Move>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// It is not the kind of move that was asked for.
    OtherMove,
    Stalemates,
    IsMated,
    /// The reply starts a mate.
    WillBeMated,
    OnlyChecks,
    NoMate,
    NoMateNext,
    Loses,
    /// The last move was to collect what the earlier ones had prepared.
    DoesNotCollect,
    WinsNothing,
    WinsLess(i32),
}

impl Quest {
    pub fn moves(self) -> u8 {
        match self {
            Self::Mate(moves) | Self::Win { moves, .. } => moves,
            _ => 1,
        }
    }

    /// Of `played` in `position`, which is `made` of the learner's moves after `start`.
    pub fn judge(self, start: &Position, position: &Position, made: u8, played: Move) -> Ruling {
        let referee = Referee { quest: self, start, left: self.moves().saturating_sub(made + 1) };
        if referee.achieves(position, played) {
            return Ruling::Achieved;
        }
        let after = position.after(played);
        let replies = after.legal_moves();
        let refutes = |reply: &Move| !referee.can_finish(&after.after(*reply));
        match (
            best_of(&after, replies.iter().copied().filter(refutes)),
            best_of(&after, replies.iter().copied()),
        ) {
            (None, Some((reply, _))) => Ruling::Continues(reply),
            (reply, _) => referee.failure(position, played, reply),
        }
    }

    /// Every right move, those that finish at once first.
    pub fn answers(self, start: &Position, position: &Position, made: u8) -> Vec<Move> {
        let moves = position.legal_moves();
        let ruled =
            Vec::from_iter(moves.iter().map(|&it| (it, self.judge(start, position, made, it))));
        let finishing = ruled.iter().filter(|(_, ruling)| *ruling == Ruling::Achieved);
        let others = ruled.iter().filter(|(_, ruling)| matches!(ruling, Ruling::Continues(_)));
        finishing.chain(others).map(|(it, _)| *it).collect()
    }

    fn is_of_its_kind(self, position: &Position, played: Move) -> bool {
        let (after, role) = (position.after(played), position.role_at(played.from()));
        let edges = Bitboard::file(0) | Bitboard::file(7);
        match self {
            Self::Make(from, to) => (played.from(), played.to()) == (from, to),
            Self::Check => after.is_check(),
            Self::Stalemate => after.is_stalemate(),
            Self::Castle => played.castling_side().is_some(),
            Self::EnPassant => played.is_en_passant(),
            Self::Promote => played.promotion().is_some(),
            Self::Centre => {
                let centre = [Square::D4, Square::E4, Square::D5, Square::E5];
                role == Some(Role::Pawn) && centre.contains(&played.to())
            }
            Self::Develop => {
                matches!(role, Some(Role::Knight | Role::Bishop))
                    && played.from().rank() == position.turn().back_rank()
                    && !edges.contains(played.to())
            }
            Self::Escape | Self::Mate(_) | Self::Win { .. } | Self::Survive => true,
        }
    }

    /// The least that must be won, if material matters.
    fn points(self) -> Option<i32> {
        match self {
            Self::Win { points, .. } => Some(points),
            Self::Survive | Self::Centre | Self::Develop => Some(0),
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
struct Referee<'a> {
    quest: Quest,
    start: &'a Position,
    /// The learner's moves after the one that is judged.
    left: u8,
}

impl Referee<'_> {
    fn gain(&self, lead_now: i32) -> i32 {
        lead_now - lead(self.start, self.start.turn())
    }

    fn achieves(&self, position: &Position, played: Move) -> bool {
        let after = position.after(played);
        match (self.quest, self.quest.points()) {
            (quest, _) if !quest.is_of_its_kind(position, played) => false,
            (Quest::Mate(_), _) => after.is_checkmate(),
            (_, None) => true,
            (_, Some(points)) => {
                let keeps = || {
                    let reply = best_of(&after, after.legal_moves().into_iter());
                    reply.is_some_and(|(_, their_lead)| self.gain(-their_lead) >= points)
                };
                after.is_checkmate()
                    || (self.gain(lead(&after, position.turn())) >= points && keeps())
            }
        }
    }

    /// Whether the learner, to move, gets there with the moves that are left.
    fn can_finish(&self, position: &Position) -> bool {
        let Some(left) = self.left.checked_sub(1) else { return false };
        let then = Self { left, ..*self };
        position.legal_moves().into_iter().any(|played| {
            let after = position.after(played);
            let forces = || {
                let replies = after.legal_moves();
                !replies.is_empty()
                    && replies.into_iter().all(|it| then.can_finish(&after.after(it)))
            };
            then.achieves(position, played) || (left > 0 && forces())
        })
    }

    fn failure(&self, position: &Position, played: Move, reply: Option<(Move, i32)>) -> Ruling {
        if !self.quest.is_of_its_kind(position, played) {
            // Where the task is about what the opponent can still do, a reply shows it.
            let shows = matches!(self.quest, Quest::Check | Quest::Stalemate);
            return Ruling::Fails(Failure::OtherMove, reply.filter(|_| shows).map(|(it, _)| it));
        }
        let Some((reply, their_lead)) = reply else {
            return Ruling::Fails(Failure::Stalemates, None);
        };
        let after = position.after(played);
        let failure = match (self.quest, self.gain(-their_lead)) {
            _ if after.after(reply).is_checkmate() => Failure::IsMated,
            _ if is_mate(their_lead) && their_lead > 0 => Failure::WillBeMated,
            (Quest::Mate(_), _) if self.left > 0 => Failure::NoMateNext,
            (Quest::Mate(_), _) if after.is_check() => Failure::OnlyChecks,
            (Quest::Mate(_), _) => Failure::NoMate,
            (_, ..=-1) => Failure::Loses,
            (quest, gain @ 1..) if Some(gain) < quest.points() => Failure::WinsLess(gain),
            _ if position != self.start => Failure::DoesNotCollect,
            _ => Failure::WinsNothing,
        };
        Ruling::Fails(failure, Some(reply))
    }
}
