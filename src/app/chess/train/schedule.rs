//! When to ask a card again: FSRS, counted in the user's own days.

use chrono::{DateTime, TimeDelta, Utc};
use rs_fsrs::{FSRS, Rating, State};
use serde::{Deserialize, Serialize};

use crate::app::model::Context;

/// A card that waits so many days counts as known.
pub const KNOWN_DAYS: Day = 21;

/// Days since 1970, in local time.
pub type Day = i32;

pub fn today(context: &Context) -> Day {
    context.today().to_epoch_days()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// Also when the answer was shown.
    Wrong,
    Hinted,
    /// Right, in the session in which it was shown for the first time.
    Learnt,
    Right,
    /// A puzzle that was solved at first sight.
    Easy,
}

impl Grade {
    pub fn is_right(self) -> bool {
        matches!(self, Self::Learnt | Self::Right | Self::Easy)
    }
}

/// How well a card is remembered.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    pub due: Day,
    last: Day,
    stability: f64,
    difficulty: f64,
    /// It has not been answered rightly since it was new or missed.
    is_learning: bool,
}

impl Memory {
    pub fn is_known(&self) -> bool {
        self.due.saturating_sub(self.last) >= KNOWN_DAYS
    }

    /// A card stays due until it is answered rightly. Practice before its day moves it only if it
    /// is missed, or one could push a card away by repeating it.
    pub fn after(before: Option<Self>, grade: Grade, today: Day) -> Self {
        let rating = match (grade, before) {
            (Grade::Wrong, _) => Rating::Again,
            // It was not known, and has just been taught.
            (Grade::Learnt, None) => {
                let missed = Self::after(None, Grade::Wrong, today);
                return Self::after(Some(missed), Grade::Right, today);
            }
            (_, Some(before)) if before.due > today => return before,
            (Grade::Hinted, _) => Rating::Hard,
            (Grade::Learnt | Grade::Right, _) => Rating::Good,
            (Grade::Easy, _) => Rating::Easy,
        };
        let (scheduler, now) = (FSRS::default(), start_of(today));
        let card = before.map(|before| before.card(today)).unwrap_or_default();
        let mut card = scheduler.next(card, now, rating).card;
        // FSRS would ask a new card again in ten minutes, though it was known without being taught.
        if grade == Grade::Right && card.state == State::Learning {
            card = scheduler.next(card, now, rating).card;
        }
        Self {
            due: today.saturating_add(card.scheduled_days as Day),
            last: today,
            stability: card.stability,
            difficulty: card.difficulty,
            is_learning: card.state != State::Review,
        }
    }

    /// A clock that was set back, or a damaged row, must not put FSRS outside its range.
    fn card(self, today: Day) -> rs_fsrs::Card {
        rs_fsrs::Card {
            stability: self.stability.clamp(0.01, 1e5),
            difficulty: self.difficulty.clamp(1.0, 10.0),
            state: if self.is_learning { State::Relearning } else { State::Review },
            last_review: start_of(self.last.min(today)),
            ..rs_fsrs::Card::default()
        }
    }
}

fn start_of(day: Day) -> DateTime<Utc> {
    DateTime::UNIX_EPOCH + TimeDelta::days(day.clamp(0, 1_000_000).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: Day = 20_000;

    fn waits(grades: &[Grade]) -> Vec<Day> {
        let answer = |memory: &mut Option<Memory>, &grade| {
            let day = memory.map_or(START, |memory| memory.due);
            Some(memory.insert(Memory::after(*memory, grade, day)).due - day)
        };
        grades.iter().scan(None, answer).collect()
    }

    #[test]
    fn right_answers_space_a_card_further_and_further() {
        let waits = waits(&[Grade::Right; 5]);
        assert_eq!(waits[0], 4);
        assert!(waits.windows(2).all(|pair| pair[1] > 2 * pair[0]), "{waits:?}");
    }

    #[test]
    fn a_missed_card_stays_due_until_it_is_answered_and_then_comes_back_soon() {
        use Grade::{Easy, Hinted, Right, Wrong};
        assert_eq!(waits(&[Wrong, Hinted, Right]), [0, 0, 1]);
        let [.., known, missed, mended] = waits(&[Right, Right, Right, Wrong, Right])[..] else {
            panic!()
        };
        assert!(known >= KNOWN_DAYS && missed == 0 && (1..known / 4).contains(&mended));
        assert!(waits(&[Right, Hinted])[1] < waits(&[Right, Right])[1]);
        assert_eq!((waits(&[Easy]), waits(&[Grade::Learnt])), (vec![15], vec![1]));
    }

    #[test]
    fn early_practice_counts_only_when_it_goes_wrong() {
        let memory = Memory::after(None, Grade::Right, START);
        assert_eq!(Memory::after(Some(memory), Grade::Right, START + 1), memory);
        assert_eq!(Memory::after(Some(memory), Grade::Wrong, START + 1).due, START + 1);
    }

    #[test]
    fn a_clock_set_back_or_a_damaged_row_still_gives_a_schedule() {
        let damaged = Memory {
            due: Day::MIN,
            last: Day::MAX,
            stability: -1.0,
            difficulty: 1e300,
            is_learning: false,
        };
        let memory = Memory::after(Some(damaged), Grade::Right, START);
        assert!(memory.due > START && memory.stability.is_finite());
    }

    #[test]
    fn the_day_turns_at_local_midnight() {
        let day = |hour: u64, offset| {
            let mut context = Context::new(hour * 3_600_000, 0, |_| None);
            context.zone = crate::zone::Zone::Fixed(offset);
            today(&context)
        };
        assert_eq!([day(23, 0), day(24, 0), day(23, 60), day(25, -120)], [0, 1, 1, 0]);
    }
}
