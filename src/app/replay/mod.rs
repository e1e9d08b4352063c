//! State of the Replay page.
