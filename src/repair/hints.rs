//! Which edits are worth showing when there is no fix.

use rayon::prelude::*;

use super::branch::Promising;
use super::builder::Builder;
use super::edit::Edit;
use super::lead::{LEAST_MENDED, Lead};
use super::sieve::{Benefit, Sieve};
use super::source::line_number;
use crate::harness::Stop;

const MAX_HINTS: usize = 3;
/// A hint mends at least one failing maze in so many.
const LEAST_SHARE: usize = 2;

/// The edits that help most, each on another line.
pub(super) fn choose(builder: Builder, lead: &Lead) -> Result<Promising, Stop> {
    let (revision, inputs) = (&lead.branch.revision, &lead.branch.inputs);
    let line = |edit: &Edit| line_number(&revision.text, edit.span().start);
    let helps =
        |benefit: &Benefit| benefit.mended >= LEAST_MENDED && benefit.mended * LEAST_SHARE >= benefit.wrong_before();
    let mut hints = Promising::new();
    for (edit, benefit) in lead.helpful.iter().filter(|(_, benefit)| helps(benefit)) {
        if hints.len() < MAX_HINTS && hints.iter().all(|(other, _)| line(other) != line(edit)) {
            hints.push((edit.clone(), *benefit));
        }
    }
    if hints.is_empty() || revision.sites.is_none() {
        return Ok(hints);
    }
    let is_clean = |text: String| -> Result<bool, Stop> {
        let sieve = Sieve::alone(Builder { sanitize: true, ..builder }, &text, &inputs[0])?;
        let mut rungs = inputs[..inputs.len() - 1].iter();
        sieve.map_or(Ok(false), |sieve| {
            rungs.try_fold(true, |so_far, input| Ok(so_far && sieve.unedited(input)?.ended_well))
        })
    };
    let texts: Vec<_> = hints.iter().map(|(edit, _)| revision.text_with(edit)).collect();
    let are_clean = texts.into_par_iter().map(is_clean).collect::<Result<Vec<_>, _>>()?;
    // Sanitizers that object to the program as it is say nothing of an edit.
    if are_clean.contains(&false) && is_clean(revision.text.clone())? {
        hints = hints.into_iter().zip(are_clean).filter_map(|(hint, is_clean)| is_clean.then_some(hint)).collect();
    }
    Ok(hints)
}
