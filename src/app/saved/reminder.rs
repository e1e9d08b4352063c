//! When to ask the browser to keep our storage, and the user to export it.

use serde::{Deserialize, Serialize};

/// What a changed document and a new row add to the measure of unexported work.
pub(super) const DOCUMENT: u32 = 10;
pub(super) const ROW: u32 = 1;
const MUCH_WORK: u32 = 20 * DOCUMENT;
const WEEK: u64 = 7 * 24 * 60 * 60 * 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reminder {
    unexported: u32,
    pub exported: Option<u64>,
    reminded: Option<u64>,
    asked_to_persist: Option<u64>,
}

impl Reminder {
    pub fn add_work(&mut self, amount: u32) {
        self.unexported = self.unexported.saturating_add(amount);
    }

    pub fn mark_exported(&mut self, now: u64) {
        (self.unexported, self.exported) = (0, Some(now));
    }

    pub fn has_much_unexported(&self) -> bool {
        self.unexported >= MUCH_WORK
    }

    /// Whether to remind the user now.
    pub fn take_reminder(&mut self, now: u64) -> bool {
        self.has_much_unexported() && take_weekly(&mut self.reminded, now)
    }

    /// Whether to ask the browser now. Firefox puts the question to the user, so it is rare.
    pub fn take_request_to_persist(&mut self, now: u64) -> bool {
        take_weekly(&mut self.asked_to_persist, now)
    }
}

fn take_weekly(last: &mut Option<u64>, now: u64) -> bool {
    let is_due = last.is_none_or(|last| now.abs_diff(last) >= WEEK);
    if is_due {
        *last = Some(now);
    }
    is_due
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn much_work_is_mentioned_weekly_until_it_is_exported() {
        let mut reminder = Reminder::default();
        reminder.add_work(MUCH_WORK - 1);
        assert!(!reminder.take_reminder(0));
        reminder.add_work(ROW);
        let reminded = [1, WEEK, WEEK + 1].map(|now| reminder.take_reminder(now));
        assert_eq!(reminded, [true, false, true]);
        reminder.mark_exported(WEEK + 2);
        assert!(!reminder.take_reminder(9 * WEEK));
    }
}
