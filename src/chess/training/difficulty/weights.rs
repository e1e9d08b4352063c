//! Written by `examples/puzzles`, from ratings of the lichess puzzle database (CC0).

/// In points of rating.
#[rustfmt::skip]
pub const WEIGHTS: [f32; 20] = [
    1144.2, // any puzzle
      64.6, // moves
      17.7, // pieces on the board
    -178.2, // a back-rank mate
    -391.8, // size of the win
     219.3, // what a beginner overlooks
      28.4, // moves that a short search misses
     363.8, // share of quiet moves
     126.2, // share of retreats
     -88.5, // share of moves by one piece
      21.5, // sacrifices
      90.7, // a pawn's move
     -29.1, // what the moves win at once
     -72.0, // targets of the first move
      31.4, // replies to reckon with
     179.3, // other safe checks at first
     100.8, // other checks
      97.0, // other safe captures
      57.9, // other ways to take as much
      23.2, // material to be declined
];
