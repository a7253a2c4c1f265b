//! Why a claim is not proved.

use super::rules::Situation;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ProofError {
    #[error("the route does not begin at K")]
    WrongStart,
    #[error("step {0} of the route is not a move to a neighbouring open cell")]
    IllegalStep(usize),
    #[error("the route does not end on T with every key")]
    Unfinished,
    #[error("the lower bound is not 0 at the start")]
    StartNotZero,
    #[error("a move from {from:?} improves the lower bound of {to:?}")]
    Improvable { from: Situation, to: Situation },
    #[error("the lower bound allows finishing in {0} minutes, which beats the claim")]
    BoundTooLow(u32),
}
