//! The repertoire of "Try an example".

use crate::app::words::t;
use crate::chess::Color;
use crate::chess::notation::read_game;
use crate::chess::training::repertoire::Repertoire;

pub fn pgn() -> String {
    format!(
        "[Event \"{name}\"]

1. e4 {{{e4}}} e5
(1... c5 2. c3 {{{alapin}}} d5 (2... Nf6 3. e5 Nd5 4. d4) 3. exd5 Qxd5 4. d4)
(1... e6 2. d4 d5 3. e5 {{{advance}}} c5 4. c3 {{{chain}}})
(1... c6 2. d4 d5 3. e5 Bf5 4. Nf3)
2. Nf3 {{{knight}}} Nc6 (2... Nf6 3. Nxe5 d6 4. Nf3 Nxe4 5. d4)
3. Bc4 {{{bishop}}} Bc5
(3... Nf6 4. d3 {{{d3}}} Bc5 5. c3)
4. c3 {{{c3}}} Nf6 5. d3 d6 6. O-O *
",
        name = t!("training-example-name"),
        e4 = t!("training-example-e4"),
        alapin = t!("training-example-alapin"),
        advance = t!("training-example-advance"),
        chain = t!("training-example-chain"),
        knight = t!("training-example-knight"),
        bishop = t!("training-example-bishop"),
        d3 = t!("training-example-d3"),
        c3 = t!("training-example-c3"),
    )
}

/// Only the moves tell, since the comments are in whichever language it was added in.
pub fn is_example(repertoire: &Repertoire, color: Color) -> bool {
    let mut example = Repertoire::default();
    example.add(&read_game(&pgn()).game, color);
    example.has_same_moves(repertoire)
}
