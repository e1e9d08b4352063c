//! The symbols and meanings of the glyphs: those of the PGN standard, and the usual additions.

/// The standard gives glyphs 14 to 139 in pairs, White's and then Black's.
const FIRST_PAIRED: u8 = 14;

macro_rules! for_each_side {
    ($($symbol:expr, $words:literal;)*) => {
        [$(($symbol, [concat!("White ", $words), concat!("Black ", $words)]),)*]
    };
}

/// A symbol that is given once serves both sides. Print has none for the rest.
const PAIRS: [(&[&str], [&str; 2]); 63] = for_each_side![
    &["⩲", "⩱"], "is slightly better";
    &["±", "∓"], "is better";
    &["+−", "−+"], "is winning";
    &["+−", "−+"], "has a crushing advantage";
    &["⨀"], "is in zugzwang";
    &["○"], "has a little more space";
    &["○"], "has more space";
    &["○"], "has far more space";
    &["⟳"], "leads slightly in development";
    &["⟳"], "leads in development";
    &["⟳"], "leads decisively in development";
    &["↑"], "has the initiative";
    &["↑"], "has a lasting initiative";
    &["→"], "has an attack";
    &[], "has too little for the material";
    &["=∞"], "has compensation";
    &["=∞"], "has more than enough compensation";
    &[], "has slightly more control of the centre";
    &[], "has more control of the centre";
    &[], "dominates the centre";
    &[], "has slightly more control of the kingside";
    &[], "has more control of the kingside";
    &[], "dominates the kingside";
    &[], "has slightly more control of the queenside";
    &[], "has more control of the queenside";
    &[], "dominates the queenside";
    &[], "has a weak back rank";
    &[], "has a well guarded back rank";
    &[], "has a poorly protected king";
    &[], "has a well protected king";
    &[], "has a poorly placed king";
    &[], "has a well placed king";
    &[], "has a very weak pawn structure";
    &[], "has a weak pawn structure";
    &[], "has a strong pawn structure";
    &[], "has a very strong pawn structure";
    &[], "has a poorly placed knight";
    &[], "has a well placed knight";
    &[], "has a poorly placed bishop";
    &[], "has a well placed bishop";
    &[], "has a poorly placed rook";
    &[], "has a well placed rook";
    &[], "has a poorly placed queen";
    &[], "has a well placed queen";
    &[], "has poorly coordinated pieces";
    &[], "has well coordinated pieces";
    &[], "has played the opening very poorly";
    &[], "has played the opening poorly";
    &[], "has played the opening well";
    &[], "has played the opening very well";
    &[], "has played the middlegame very poorly";
    &[], "has played the middlegame poorly";
    &[], "has played the middlegame well";
    &[], "has played the middlegame very well";
    &[], "has played the ending very poorly";
    &[], "has played the ending poorly";
    &[], "has played the ending well";
    &[], "has played the ending very well";
    &["⇆"], "has slight counterplay";
    &["⇆"], "has counterplay";
    &["⇆"], "has decisive counterplay";
    &["⊕"], "is short of time";
    &["⊕"], "is in time trouble";
];

/// A glyph's symbol, if print has one, and its meaning.
pub fn look_up(code: u8) -> Option<(Option<&'static str>, &'static str)> {
    let (symbol, meaning) = match code {
        1 => ("!", "Good move"),
        2 => ("?", "Mistake"),
        3 => ("!!", "Brilliant move"),
        4 => ("??", "Blunder"),
        5 => ("!?", "Interesting move"),
        6 => ("?!", "Dubious move"),
        7 => ("□", "Only move"),
        8 => ("□", "Only reasonable move"),
        9 => return Some((None, "The worst move")),
        10 => ("=", "Equal position"),
        11 => ("=", "Equal and quiet position"),
        12 => ("=", "Equal and active position"),
        13 => ("∞", "Unclear position"),
        FIRST_PAIRED..=139 => {
            let place = usize::from(code - FIRST_PAIRED);
            let ((symbols, meanings), side) = (PAIRS[place / 2], place % 2);
            return Some((symbols.get(side).or(symbols.first()).copied(), meanings[side]));
        }
        140 => ("∆", "With the idea"),
        141 => ("∇", "Aimed against"),
        142 => ("⌓", "Better is"),
        143 => ("≤", "Worse is"),
        144 => return Some((None, "An equally good move")),
        145 => ("RR", "Editor’s remark"),
        146 => ("N", "Novelty"),
        201 | 220 | 221 => ("(D)", "Diagram"),
        _ => return None,
    };
    Some((Some(symbol), meaning))
}
