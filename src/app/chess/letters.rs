//! The letters or figurines in which moves are shown.

/// The name of the setting.
pub const SETTING: &str = "piece-letters";

/// Takes up the stored text of the setting.
pub fn adopt(_stored_setting: Option<&str>) {}

/// A move or a line in standard letters, as the user wants to read it.
pub fn shown(moves: &str) -> String {
    moves.into()
}
