//! The mistakes that people make, and how often.

/// The mistake that an edit undoes. Of two fixes with equal odds, the earlier kind reads better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Slip {
    Reset,
    Mask,
    Brackets,
    OffByOne,
    Comparison,
    Size,
    Constant,
    Operator,
    Name,
    Statement,
    Table,
    Queue,
    Sharing,
    Order,
}

impl Slip {
    pub fn name(self) -> &'static str {
        match self {
            Self::Reset => "reset",
            Self::Mask => "mask",
            Self::Brackets => "brackets",
            Self::Comparison => "comparison",
            Self::Size => "size",
            Self::Constant => "constant",
            Self::Operator => "operator",
            Self::Name => "name",
            Self::Statement => "statement",
            Self::OffByOne => "off-by-one",
            Self::Table => "table",
            Self::Queue => "queue",
            Self::Sharing => "sharing",
            Self::Order => "order",
        }
    }

    pub fn text(self) -> &'static str {
        match self {
            Self::Reset => "a variable that is not reset",
            Self::Mask => "a missing mask",
            Self::Brackets => "missing or misplaced brackets",
            Self::Comparison => "a wrong comparison",
            Self::Size => "a size or an infinity that is too small",
            Self::Constant => "a wrong constant",
            Self::Operator => "a wrong operator",
            Self::Name => "a wrong name",
            Self::Statement => "a wrong statement",
            Self::OffByOne => "off by one",
            Self::Table => "a table that merges different states",
            Self::Queue => "a queue that is not in order of time",
            Self::Sharing => "a change to what other states share",
            Self::Order => "a statement in the wrong place",
        }
    }
}

/// How often people make a slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Odds {
    Usual,
    Occasional,
    Rare,
}
