/// What is done to a row that holds one of several values.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Previous,
    Next,
    /// A press of Space or a click, which is like `Next` but always goes round.
    Cycle,
}

impl Step {
    /// The value beside `current`, round the ends. From an unlisted one, the first.
    pub fn among<T: Clone + PartialEq>(self, values: &[T], current: &T) -> T {
        let shift = if self == Self::Previous { values.len() - 1 } else { 1 };
        let index = values.iter().position(|value| value == current);
        values[index.map_or(0, |index| (index + shift) % values.len())].clone()
    }

    /// The next larger or smaller of some ascending values. The arrows stop at the ends.
    pub fn along<T: Copy + Ord>(self, values: &[T], current: T) -> T {
        let smaller = values.iter().copied().rfind(|&value| value < current);
        let larger = values.iter().copied().find(|&value| value > current);

        match self {
            Self::Previous => smaller.unwrap_or(current),
            Self::Next => larger.unwrap_or(current),
            Self::Cycle => larger.unwrap_or(values[0]),
        }
    }
}
