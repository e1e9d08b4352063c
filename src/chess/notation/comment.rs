//! Line breaks in comments. An export must wrap a long comment, and the reader must tell those
//! breaks from the writer's own. So a wrapped line ends in one space, as in flowed e-mail, and a
//! line that the writer ended after spaces gets one more. Other programs drop a line that starts
//! with `%`, so one that has only spaces before a `%` is likewise indented by one more.

/// PGN has no escape for a closing brace, so a full-width one stands in for it.
const BRACE: &str = "｝";

/// Starts a comment that keeps what the reader could not take in.
pub const UNREAD: &str = "Could not be read: ";

/// Keeps text that could not be read, in a form that no reader takes for commands.
pub fn of_unread(text: &str) -> String {
    format!("{UNREAD}{}", text.replace("[%", "[ %"))
}

/// Chessable's exports spell out their brackets.
pub const START_BRACKET: &str = "@@StartBracket@@";
pub const END_BRACKET: &str = "@@EndBracket@@";

/// A comment as it stands between its braces, before any wrapping.
pub fn escaped(comment: &str) -> String {
    let comment = comment.replace('}', BRACE).replace(" \n", "  \n");
    let lines = comment.split_inclusive('\n').enumerate();
    lines
        .flat_map(|(index, line)| [if index > 0 && could_be_escape(line) { " " } else { "" }, line])
        .collect()
}

fn could_be_escape(line: &str) -> bool {
    line.trim_start_matches(' ').starts_with('%')
}

/// A comment as it is kept; `None` if it is blank.
pub fn restored(written: &str) -> Option<String> {
    let written = Some(written.trim_ascii()).filter(|text| !text.is_empty())?;
    let mut comment = String::with_capacity(written.len());
    for line in written.replace("\r\n", "\n").replace('\r', "\n").split_inclusive('\n') {
        let line = line.strip_prefix(' ').filter(|line| could_be_escape(line)).unwrap_or(line);
        match line.strip_suffix(" \n") {
            Some(words) => comment.extend([words, if words.ends_with(' ') { "\n" } else { " " }]),
            None => comment.push_str(line),
        }
    }
    if comment.contains('@') {
        comment = comment.replace(START_BRACKET, "(").replace(END_BRACKET, ")");
    }
    Some(comment.replace(BRACE, "}"))
}

/// Cuts an [`escaped`] comment at each space after which a line may end, and drops that space.
pub fn words(escaped: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(escaped);
    std::iter::from_fn(move || {
        let text = rest?;
        let mut in_command = false;
        let gap = text.as_bytes().windows(3).position(|bytes| {
            in_command = bytes.starts_with(b"[%") || (in_command && bytes[0] != b']');
            // A line that starts with `%` is an escape, and one with `[` could be a tag.
            let is_plain = !bytes[0].is_ascii_whitespace() && !b" \n%".contains(&bytes[2]);
            bytes[1] == b' ' && is_plain && !in_command && (bytes[2] != b'[' || bytes[0] == b']')
        });
        rest = gap.map(|at| &text[at + 2..]);
        Some(gap.map_or(text, |at| &text[..=at]))
    })
}
