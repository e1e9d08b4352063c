//! State of the Play page.
