//! Where a FEN starts and ends among other text.

use crate::text::{is_blank, leading_digits};

const LONGEST: usize = 200;

/// Whether a board of several ranks starts here, however malformed.
pub fn starts(text: &str) -> bool {
    let is_in_board = |byte: &u8| byte.is_ascii_graphic() && !b"{(;:-+=.".contains(byte);
    let board = text.bytes().take(40).take_while(is_in_board);
    board.filter(|&byte| byte == b'/').count() >= 2
}

/// A FEN's fields reach to the end of its line, or to the first move or EPD operation.
pub fn length(text: &str) -> usize {
    let text = &text[..text.floor_char_boundary(LONGEST)];
    let line = text.split(['\n', '\r', '{', '"', '`', ';', ']']).next().unwrap_or(text);
    let has_operations = text[line.len()..].starts_with(';');
    let fields: Vec<_> = line.split(is_blank).filter(|field| !field.is_empty()).collect();
    let is_number = |field: &str| field.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
    let is_counter = |field: &str| leading_digits(field) == field;
    let ends_in_counters = matches!(fields[..], [.., a, b] if is_counter(a) && is_counter(b));
    let mut length = 0;
    for (index, &field) in fields.iter().enumerate() {
        let is_field = match index {
            0 => true,
            _ if field == "moves" || field.contains('.') => false,
            2 if ends_in_counters && fields.len() <= 5 => true,
            1 | 2 => !field.contains(|c: char| c.is_ascii_digit()),
            3 => true,
            // A faulty counter is still the FEN's, where the other one shows it to be a counter.
            4 => {
                is_number(field) || (!has_operations && matches!(fields[5..], [b] if is_counter(b)))
            }
            5 => is_number(field) || fields.len() == 6,
            _ => fields.len() == 7 && is_counter(field),
        };
        if !is_field {
            break;
        }
        length += line[length..].find(field).unwrap_or(0) + field.len();
    }
    length
}
