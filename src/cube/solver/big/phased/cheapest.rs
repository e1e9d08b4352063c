//! Keeping the cheapest few of many things.

/// Of those that cost the same, the earliest are kept.
pub struct Cheapest<T> {
    /// The last list is never empty.
    by_cost: Vec<Vec<T>>,
    room: usize,
}

impl<T> Cheapest<T> {
    pub fn new(capacity: usize) -> Self {
        Self { by_cost: Vec::new(), room: capacity }
    }

    /// Whether a thing of this cost would be kept, for now.
    pub fn wants(&self, cost: u16) -> bool {
        usize::from(cost) + 1 < self.by_cost.len() || self.room > 0
    }

    pub fn add(&mut self, cost: u16, thing: T) {
        let cost = usize::from(cost);
        if self.by_cost.len() <= cost {
            self.by_cost.resize_with(cost + 1, Vec::new);
        }
        self.by_cost[cost].push(thing);
        if self.room > 0 {
            self.room -= 1;
            return;
        }
        if let Some(dearest) = self.by_cost.last_mut() {
            dearest.pop();
        }
        while self.by_cost.last().is_some_and(Vec::is_empty) {
            self.by_cost.pop();
        }
    }

    /// Each with its cost, the cheapest first.
    pub fn into_sorted(self) -> impl Iterator<Item = (u16, T)> {
        let lists = self.by_cost.into_iter().enumerate();
        lists.flat_map(|(cost, things)| things.into_iter().map(move |thing| (cost as u16, thing)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_keeps_what_a_stable_sort_puts_first() {
        let mut things: Vec<(u16, u16)> = (0..500).map(|n| (n * 37 % 101, n)).collect();
        let mut cheapest = Cheapest::new(42);
        for &(cost, thing) in &things {
            if cheapest.wants(cost) {
                cheapest.add(cost, thing);
            }
        }
        things.sort_by_key(|&(cost, _)| cost);
        assert_eq!(cheapest.into_sorted().collect::<Vec<_>>(), things[..42]);
    }
}
