//! Next step's settings.

/// The settings of the next-step rule. Start from `NextStep::default()` and set fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct NextStep {
    pub reading: Reading,
    pub tie: Tie,
    /// Reverse the wished direction before the corrector.
    pub flees: bool,
}

/// Which of the article's three printings of the rule to follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Reading {
    /// The correct one.
    #[default]
    Prose,
    /// Left and right are swapped.
    Listing,
    /// Up and down are swapped.
    Table,
}

/// Which axis to shrink when |Dx| = |Dy|.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Tie {
    #[default]
    Vertical,
    Horizontal,
    /// A seeded coin decides.
    Random,
}
