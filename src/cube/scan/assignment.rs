//! The cheapest way to give each of n places its own one of n things.

/// For each place, its thing. This is the Hungarian method in its shortest-path form.
pub fn cheapest(n: usize, cost: impl Fn(usize, usize) -> f32) -> Vec<usize> {
    let costs: Vec<f32> = (0..n * n).map(|cell| cost(cell / n, cell % n)).collect();
    let (mut place_price, mut thing_price) = (vec![0.0; n], vec![0.0; n + 1]);
    // Thing `n` is a spare, which holds each new place until a path has been found for it.
    let mut holder: Vec<Option<usize>> = vec![None; n + 1];
    for new_place in 0..n {
        holder[n] = Some(new_place);
        let (mut distance, mut before) = (vec![f32::INFINITY; n], vec![n; n]);
        let (mut reached, mut thing) = (vec![false; n + 1], n);
        while let Some(place) = holder[thing] {
            reached[thing] = true;
            let mut nearest: Option<usize> = None;
            for other in (0..n).filter(|&other| !reached[other]) {
                let reduced = costs[place * n + other] - place_price[place] - thing_price[other];
                if reduced < distance[other] {
                    (distance[other], before[other]) = (reduced, thing);
                }
                if nearest.is_none_or(|nearest| distance[other] < distance[nearest]) {
                    nearest = Some(other);
                }
            }
            let Some(nearest) = nearest else { break };
            let step = distance[nearest];
            for other in 0..=n {
                match holder[other].filter(|_| reached[other]) {
                    Some(place) => {
                        place_price[place] += step;
                        thing_price[other] -= step;
                    }
                    None => distance[other] -= step,
                }
            }
            thing = nearest;
        }
        while thing != n {
            holder[thing] = holder[before[thing]];
            thing = before[thing];
        }
    }
    let mut things = vec![0; n];
    for (thing, place) in holder[..n].iter().enumerate() {
        things[place.unwrap_or(thing)] = thing;
    }
    things
}

/// Every order of six things, the unchanged one first.
pub fn orders_of_six() -> impl Iterator<Item = [usize; 6]> {
    (0..720).map(|mut code| {
        let mut order = [0, 1, 2, 3, 4, 5];
        for place in 0..6 {
            order.swap(place, place + code % (6 - place));
            code /= 6 - place;
        }
        order
    })
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    #[test]
    fn no_order_is_cheaper() {
        let mut generator = crate::random::seeded(1);
        for _ in 0..50 {
            let costs = [[(); 6]; 6].map(|row| row.map(|()| generator.random_range(-9..9) as f32));
            let total = |order: &[usize]| (0..6).map(|i| costs[i][order[i]]).sum::<f32>();
            let least = orders_of_six().map(|order| total(&order)).fold(f32::MAX, f32::min);
            let found = cheapest(6, |place, thing| costs[place][thing]);
            assert!(orders_of_six().any(|order| order[..] == found));
            assert_eq!(total(&found), least);
        }
    }
}
