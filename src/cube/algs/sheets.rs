//! The cases, read from `static/data/algorithms.txt`.
//!
//! It has a paragraph for each stage, in the order of [`Stage::ALL`]. After its heading, a line
//! holds a name, a nickname, a group and the algorithms, between `|`. Saved work refers to a case
//! by its place in the paragraph, so lines are never reordered.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::Stage;
use crate::cube::{Move, Size, notation};
use crate::data::Data;

/// A position that one algorithm takes through a stage.
#[derive(Debug)]
pub struct Case {
    pub id: CaseId,
    /// As cubers write it: `OLL 27`, `Ua`.
    pub name: &'static str,
    /// Such as `Sune`; empty where there is none.
    pub nickname: &'static str,
    pub group: &'static str,
    /// At least one, the most usual first. The others may start from another angle.
    pub algorithms: Vec<&'static str>,
    moves: Vec<Move>,
}

impl Case {
    /// The most usual algorithm, as cubers write it.
    pub fn algorithm(&self) -> &'static str {
        self.algorithms[0]
    }

    /// The moves of [`Self::algorithm`].
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    fn from_line(id: CaseId, line: &'static str) -> Self {
        let mut fields = line.split('|').map(str::trim);
        let [name, nickname, group] = [(); 3].map(|()| fields.next().unwrap_or_default());
        let algorithms: Vec<&str> = fields.collect();
        let sequence = notation::parse(algorithms[0], Size::THREE).expect("the sheets are tested");
        Self { id, name, nickname, group, algorithms, moves: sequence.moves().to_vec() }
    }
}

impl PartialEq for Case {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// Names a case in messages and saved work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "(Stage, u8)", into = "(Stage, u8)")]
pub struct CaseId {
    stage: Stage,
    number: u8,
}

impl CaseId {
    /// The case with that number, counted from 1, if the stage has so many.
    pub fn new(stage: Stage, number: u8) -> Option<Self> {
        (1..=stage.case_count()).contains(&number).then_some(Self { stage, number })
    }

    pub fn stage(self) -> Stage {
        self.stage
    }

    pub fn number(self) -> u8 {
        self.number
    }

    pub fn case(self) -> &'static Case {
        &self.stage.cases()[usize::from(self.number) - 1]
    }
}

impl TryFrom<(Stage, u8)> for CaseId {
    type Error = &'static str;

    fn try_from((stage, number): (Stage, u8)) -> Result<Self, Self::Error> {
        Self::new(stage, number).ok_or("there is no case with this number")
    }
}

impl From<CaseId> for (Stage, u8) {
    fn from(id: CaseId) -> Self {
        (id.stage, id.number)
    }
}

impl Stage {
    /// Known without the sheets, so that saved work can be read on a page that has not fetched them.
    fn case_count(self) -> u8 {
        match self {
            Self::F2l => 41,
            Self::Oll => 57,
            Self::Pll => 21,
            Self::EdgeOrientation => 3,
            Self::CornerPermutation => 2,
        }
    }

    /// Every case of the stage, by number. The site has none until [`Data::Algorithms`] is supplied.
    pub fn cases(self) -> &'static [Case] {
        static CASES: [OnceLock<Vec<Case>>; 5] = [const { OnceLock::new() }; 5];
        let Some(sheets) = Data::Algorithms.bytes() else { return &[] };
        CASES[self as usize].get_or_init(|| {
            let sheets = str::from_utf8(sheets).unwrap_or_default();
            let sheet = sheets.split("\n\n").nth(self as usize).unwrap_or_default();
            let case = |(line, number)| Case::from_line(CaseId { stage: self, number }, line);
            sheet.lines().skip(1).zip(1..).map(case).collect()
        })
    }
}

/// Cases that are learnt together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Set {
    F2l,
    Oll,
    Pll,
    TwoLookOll,
    TwoLookPll,
}

impl Set {
    /// A two-look set lists its first look, then the cases of the full set that can follow it.
    pub fn cases(self) -> Vec<&'static Case> {
        let two_looks = |first: Stage, full: Stage| {
            let follows = |case: &&Case| first.is_done(&case.state());
            first.cases().iter().chain(full.cases().iter().filter(follows)).collect()
        };
        match self {
            Self::F2l => Stage::F2l.cases().iter().collect(),
            Self::Oll => Stage::Oll.cases().iter().collect(),
            Self::Pll => Stage::Pll.cases().iter().collect(),
            Self::TwoLookOll => two_looks(Stage::EdgeOrientation, Stage::Oll),
            Self::TwoLookPll => two_looks(Stage::CornerPermutation, Stage::Pll),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_stage_has_as_many_cases_as_its_ids_allow() {
        for stage in Stage::ALL {
            assert_eq!(stage.cases().len(), usize::from(stage.case_count()), "{stage:?}");
        }
    }
}
