//! Sizes, faces, and where each sticker lies in space.

use std::fmt;

/// Layers along one edge of a cube.
///
/// ```
/// use cubemate::cube::Size;
///
/// assert_eq!(Size::new(3), Some(Size::THREE));
/// assert!(Size::new(1).is_none());
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(try_from = "u8", into = "u8")]
pub struct Size(u8);

impl Size {
    /// The classic cube.
    pub const THREE: Self = Self(3);
    /// Every size, smallest first.
    pub const ALL: [Self; 6] = [Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// The size with that many layers, if it is 2 to 7.
    pub const fn new(layers: u8) -> Option<Self> {
        if matches!(layers, 2..=7) { Some(Self(layers)) } else { None }
    }

    /// The number of layers.
    pub const fn layers(self) -> u8 {
        self.0
    }

    pub(crate) const fn stickers_per_face(self) -> usize {
        (self.0 * self.0) as usize
    }

    pub(crate) const fn stickers(self) -> usize {
        6 * self.stickers_per_face()
    }

    /// Position in [`Size::ALL`].
    pub(crate) const fn index(self) -> usize {
        self.0 as usize - 2
    }

    pub(crate) fn face_of(self, sticker: usize) -> Face {
        Face::ALL[sticker / self.stickers_per_face()]
    }

    /// A sticker's row and column on its face, as seen in the net.
    pub(crate) fn row_and_column(self, sticker: usize) -> (usize, usize) {
        let (within, n) = (sticker % self.stickers_per_face(), usize::from(self.0));
        (within / n, within % n)
    }

    pub(crate) fn point_of(self, sticker: usize) -> Point {
        let n = self.0 as i8;
        let (row, column) = self.row_and_column(sticker);
        let (down, across) = (2 * row as i8 + 1 - n, 2 * column as i8 + 1 - n);
        let face = self.face_of(sticker);
        let (rightward, downward) = face.net_directions();
        [0, 1, 2].map(|i| n * face.normal()[i] + across * rightward[i] + down * downward[i])
    }

    /// The inverse of [`Size::point_of`].
    pub(crate) fn sticker_at(self, point: Point) -> usize {
        let n = self.0 as i8;
        let face = Face::toward(point);
        let (rightward, downward) = face.net_directions();
        let cell = |direction| ((dot(point, direction) + n - 1) / 2) as usize;
        face as usize * self.stickers_per_face() + cell(downward) * n as usize + cell(rightward)
    }

    /// The layer that holds `point`, from 0 at the axis's own face (R, U or F).
    pub(crate) fn layer_of(self, point: Point, axis: Axis) -> u8 {
        let outermost = self.0 as i8 - 1;
        ((outermost - point[axis as usize].clamp(-outermost, outermost)) / 2) as u8
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.0)
    }
}

const SIZE_RANGE: &str = "a cube's size is a number from 2 to 7";

impl TryFrom<u8> for Size {
    type Error = &'static str;

    fn try_from(layers: u8) -> Result<Self, Self::Error> {
        Self::new(layers).ok_or(SIZE_RANGE)
    }
}

impl From<Size> for u8 {
    fn from(size: Size) -> Self {
        size.0
    }
}

impl std::str::FromStr for Size {
    type Err = &'static str;

    /// Reads `4`, `4x4`, `4×4` or `4x4x4`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let edges: Vec<&str> = text.trim().split(['x', '×']).collect();
        if edges.len() > 3 || edges.iter().any(|edge| *edge != edges[0]) {
            return Err(SIZE_RANGE);
        }
        edges[0].parse::<u8>().map_err(|_| SIZE_RANGE)?.try_into()
    }
}

/// x points right, y up and z to the front. A piece is 2 wide, so that the centre of every
/// sticker has whole coordinates: ±N across its face, less along it.
pub(crate) type Point = [i8; 3];

pub(crate) fn dot(a: Point, b: Point) -> i8 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub(crate) fn cross(a: Point, b: Point) -> Point {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Axis {
    X,
    Y,
    Z,
}

impl Axis {
    pub const ALL: [Self; 3] = [Self::X, Self::Y, Self::Z];

    /// The face that the axis points through; its layers and turns are counted from there.
    pub const fn face(self) -> Face {
        [Face::R, Face::U, Face::F][self as usize]
    }
}

/// A face of the cube, and the colour of the stickers whose home it is.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub enum Face {
    /// Up.
    U,
    /// Right.
    R,
    /// Front.
    F,
    /// Down.
    D,
    /// Left.
    L,
    /// Back.
    B,
}

impl Face {
    /// The faces in facelet order.
    pub const ALL: [Self; 6] = [Self::U, Self::R, Self::F, Self::D, Self::L, Self::B];

    /// The face's capital letter.
    pub const fn letter(self) -> char {
        b"URFDLB"[self as usize] as char
    }

    #[inline(always)]
    pub(crate) const fn from_letter(letter: char) -> Option<Self> {
        Some(match letter {
            'U' => Self::U,
            'R' => Self::R,
            'F' => Self::F,
            'D' => Self::D,
            'L' => Self::L,
            'B' => Self::B,
            _ => return None,
        })
    }

    pub(crate) const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 3) % 6]
    }

    #[inline(always)]
    pub(crate) const fn axis(self) -> Axis {
        [Axis::Y, Axis::X, Axis::Z][self as usize % 3]
    }

    /// Whether this is U, R or F, the face that its axis points through.
    #[inline(always)]
    pub(crate) const fn is_positive(self) -> bool {
        (self as usize) < 3
    }

    pub(crate) const fn normal(self) -> Point {
        let mut normal = [0; 3];
        normal[self.axis() as usize] = if self.is_positive() { 1 } else { -1 };
        normal
    }

    /// The face that a direction, or a sticker's point, is nearest to.
    pub(crate) fn toward(point: Point) -> Self {
        Self::ALL.into_iter().max_by_key(|face| dot(face.normal(), point)).unwrap_or(Self::U)
    }

    /// The directions in space of "right" and "down" on this face in the net.
    pub(crate) fn net_directions(self) -> (Point, Point) {
        let below = match self {
            Self::U => Self::F,
            Self::D => Self::B,
            _ => Self::D,
        };
        (cross(self.normal(), below.normal()), below.normal())
    }

    /// The face's column and row in the cross-shaped net, which is 4 faces wide and 3 high.
    pub(crate) const fn net_cell(self) -> (usize, usize) {
        [(1, 0), (2, 1), (1, 1), (1, 2), (0, 1), (3, 1)][self as usize]
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Write::write_char(f, self.letter())
    }
}
