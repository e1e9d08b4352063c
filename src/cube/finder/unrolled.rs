//! A loop for the few places where its own overhead counts.

/// `fold`, four items to a turn of the loop. The compiler does this itself for a processor, but not
/// for wasm, where each turn also checks the stack.
pub fn fold<'a, T, A>(items: &'a [T], start: A, mut step: impl FnMut(A, &'a T) -> A) -> A {
    let (fours, rest) = items.as_chunks::<4>();
    let so_far = fours.iter().fold(start, |so_far, four| four.iter().fold(so_far, &mut step));
    rest.iter().fold(so_far, step)
}
