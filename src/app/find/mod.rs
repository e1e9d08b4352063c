//! State of the find page.
