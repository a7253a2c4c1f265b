//! Which programs and failures are within reach.

use std::path::Path;

use super::redesign;
use super::slip::Slip;
use super::source::SourceFile;
use crate::generate::Stream;
use crate::harness::Finding;
use crate::maze::Spacing;
use crate::process::Language;

/// No solution comes near it, and the number of edits grows faster than the text.
pub(crate) const MAX_SOURCE_BYTES: u64 = 64 * 1024;
/// Catalogued faults that are nearly always how the whole search is built.
const NEW_DESIGNS: [&str; 4] =
    ["nearest-key-only", "one-copy-of-each-key", "tries-every-key-combination", "snakes-die-for-everyone"];

pub(crate) fn can_repair(path: &Path) -> bool {
    matches!(Language::of(path), Some(Language::C | Language::CPlusPlus | Language::Python))
}

/// Whether it ran out of time or memory on large mazes, and so may just be slow.
pub(super) fn is_slowness(finding: &Finding) -> bool {
    finding.verdict.is_overrun() && Stream::of(&finding.smallest.mazes) == Stream::Large
}

/// Whether a finding should recommend a repair of this source.
pub(crate) fn could_help(path: &Path, finding: &Finding) -> bool {
    let is_small = path.metadata().is_ok_and(|file| file.is_file() && file.len() <= MAX_SOURCE_BYTES);
    let needs_design = finding.diagnosis.resembles.as_ref().is_some_and(|fault| NEW_DESIGNS.contains(&fault.name));
    // A list that states share behaves like a board that they share.
    let has_redesign = || {
        let (Ok(bytes), Some(language)) = (std::fs::read(path), Language::of(path)) else { return false };
        redesign::candidates(&SourceFile::new(bytes).text, &[], language)
            .1
            .iter()
            .any(|it| it.slips.contains(&Slip::Sharing))
    };
    let is_steady = finding.failure_rate.is_none() && finding.spacing == Spacing::Clean;
    can_repair(path) && is_small && is_steady && !is_slowness(finding) && (!needs_design || has_redesign())
}
