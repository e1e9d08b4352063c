//! State of the solve page.
