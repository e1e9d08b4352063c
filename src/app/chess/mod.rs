//! State of the chess page.
