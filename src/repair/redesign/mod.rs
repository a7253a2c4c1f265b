//! Transformations alone and together, in the order in which to try them.

#[cfg(test)]
mod tests;

use super::edit::{Edit, apply, in_order, source_offset};
use super::slip::{Odds, Slip};
use super::source::line_number;
use super::{c, python};
use crate::generate::{Hardness, Stream};
use crate::harness::Finding;
use crate::process::Language;
use crate::verdict::Direction;

/// A patch has no more edits than this.
pub(super) const MAX_EDITS: usize = 4;
/// Later ones would take most of the time, and hardly ever hold the fix.
const MAX_REDESIGNS: usize = 15;
const LONG_ROUTE: u32 = 1_000;
/// A table is widened last, so that what the others write is widened too.
const PARTNERS: [Slip; 3] = [Slip::Sharing, Slip::Reset, Slip::Queue];

/// One or more transformations, to be tried as one.
#[derive(Clone)]
pub(super) struct Redesign {
    /// Of the source, with those that came before.
    pub edits: Vec<Edit>,
    /// Those of its own transformations.
    pub slips: Vec<Slip>,
    pub odds: Odds,
}

impl Redesign {
    pub fn text(&self, source: &str) -> String {
        apply(source, 0..source.len(), in_order(&self.edits))
    }

    fn and(&self, source: &str, edit: &Edit) -> Self {
        let slips = [&self.slips[..], &[edit.slip]].concat();
        Self { edits: edit.after(source, &self.edits), slips, odds: self.odds.max(edit.odds) }
    }

    /// As edits of its own text.
    fn transformations(&self, source: &str, language: Language) -> Vec<Edit> {
        let (text, line_of) = (self.text(source), |offset| line_number(source, source_offset(&self.edits, offset)));
        let mut edits = match language {
            Language::Python => python::transformations(&text, &line_of),
            _ => c::transformations(&text, language == Language::C, &line_of),
        };
        // A queue that has been mended may still look plain.
        edits.retain(|edit| edit.slip != Slip::Queue || self.edits.iter().all(|done| done.slip != Slip::Queue));
        edits
    }
}

/// What could follow these edits: moves of statements, which can share a build, and the rest.
///
/// Half of a fix often shows no gain. So all that the text suggests is first tried together.
pub(super) fn candidates(source: &str, edits: &[Edit], language: Language) -> (Vec<Edit>, Vec<Redesign>) {
    let start = Redesign { edits: edits.to_vec(), slips: Vec::new(), odds: Odds::Usual };
    let (moves, singles): (Vec<_>, Vec<_>) =
        start.transformations(source, language).into_iter().partition(|edit| edit.slip == Slip::Order);
    let (mut partners, mut following) = (start.clone(), singles.clone());
    let is_suggested = |edit: &Edit, slip| edit.slip == slip && edit.odds == Odds::Usual;
    let widens = singles.iter().any(|edit| is_suggested(edit, Slip::Table));
    if let Some(bounds) = moves.iter().find(|edit| widens && is_suggested(edit, Slip::Order)) {
        partners = partners.and(source, bounds);
        following = partners.transformations(source, language);
    }
    for slip in PARTNERS {
        if let Some(edit) = following.iter().find(|edit| is_suggested(edit, slip)) {
            partners = partners.and(source, edit);
            following = partners.transformations(source, language);
        }
    }
    let has_partners = !partners.slips.is_empty();
    let widened =
        following.iter().filter(|edit| has_partners && edit.slip == Slip::Table).map(|edit| partners.and(source, edit));
    let mut redesigns: Vec<_> = widened.chain((partners.slips.len() > 1).then(|| partners.clone())).collect();
    redesigns.extend(singles.iter().map(|edit| start.and(source, edit)));
    redesigns.retain(|redesign| redesign.edits.len() <= MAX_EDITS);
    redesigns.sort_by_key(|redesign| redesign.odds);
    redesigns.truncate(MAX_REDESIGNS);
    (moves, redesigns)
}

/// The kind of slip that a failure points to.
pub(super) fn suspect(finding: &Finding) -> Option<Slip> {
    let (mazes, maze) = (&finding.smallest.mazes, finding.maze());
    match finding.verdict.direction() {
        // A long route that is called impossible has met a low infinity, which is a small edit.
        Some(Direction::SaysImpossible) if finding.smallest.answers[finding.position] >= Some(LONG_ROUTE) => None,
        _ if Stream::of(mazes) == Stream::Large => Some(Slip::Size),
        _ if mazes.len() > 1 => Some(Slip::Reset),
        _ if maze.snake_count() == 0 => None,
        Some(Direction::TooHigh) if Hardness::of(maze).lateness > 0 => Some(Slip::Table),
        Some(Direction::TooHigh) => Some(Slip::Queue),
        Some(Direction::TooLow) => Some(Slip::Sharing),
        _ => None,
    }
}
