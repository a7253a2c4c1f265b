//! Exit codes.

use std::io;
use std::process::ExitCode;

use super::{console, signals};
use crate::certify::Unproved;
use crate::corpus::DataError;
use crate::harness::Stop;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Exit {
    Clean = 0,
    Finding = 1,
    BadInput = 2,
    Unproved = 3,
}

impl Exit {
    pub fn finding_if(is_finding: bool) -> Self {
        if is_finding { Self::Finding } else { Self::Clean }
    }

    fn of(error: &anyhow::Error) -> Self {
        let is_unproved = error.is::<Unproved>()
            || matches!(error.downcast_ref(), Some(Stop::Unproved(_)))
            || matches!(error.downcast_ref(), Some(DataError::Unproved(_)));
        if is_unproved { Self::Unproved } else { Self::BadInput }
    }
}

pub(super) fn conclude(result: anyhow::Result<Exit>) -> ExitCode {
    let exit = result.unwrap_or_else(|error| {
        // Whoever was reading has all that they want.
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            return Exit::Clean;
        }
        if !signals::interrupted() {
            console::error(&error);
        }
        Exit::of(&error)
    });
    signals::end_by_any_received();
    ExitCode::from(exit as u8)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::proof::ProofError;

    #[test]
    fn a_missing_proof_is_exit_3_however_it_arrives() {
        let unproved = || Unproved { maze: "2 0\nKT\n..".parse().unwrap(), cause: ProofError::Unfinished };
        for error in
            [unproved().into(), Stop::from(unproved()).into(), anyhow::Error::from(DataError::from(unproved()))]
        {
            assert_eq!(Exit::of(&error), Exit::Unproved);
        }
        assert_eq!(Exit::of(&Stop::CannotRun(String::new()).into()), Exit::BadInput);
    }
}
