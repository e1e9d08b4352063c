//! The solve job's messages in words.

use crate::cube::solver::Activity;
use crate::jobs::cube::solve::Refusal;

/// A heading, without its closing dots.
pub fn activity(activity: Activity) -> &'static str {
    match activity {
        Activity::Searching => "Searching",
        Activity::TryingShortcut => "Looking for a short way",
        Activity::BuildingTables => "Building tables",
        Activity::Reducing => "Solving the centres and pairing the edges",
        Activity::FinishingAsThree => "Finishing as a 3×3",
        Activity::GatheringCentres => "Gathering the centres",
        Activity::SolvingCorners => "Solving the corners",
        Activity::PlacingLastPieces => "Placing the edges and the last centres",
        Activity::Checking => "Checking",
    }
}

/// A whole sentence.
pub fn refusal(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Impossible => "No moves can solve this cube.",
        Refusal::Unverified => "The solver’s answer failed its check. Please report this cube.",
    }
}
