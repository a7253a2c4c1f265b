//! One self-contained page, with a route to step through.

mod board;
mod document;
mod evidence;
#[cfg(feature = "cli")]
mod index;
mod input;
mod player;
mod tokens;

use document::document;
#[cfg(feature = "cli")]
pub(crate) use index::index;
pub(crate) use input::Offer;
use maud::{Markup, PreEscaped, html};

use super::patch::{PATCH_FILE, Repaired};
use super::{Paint, Reported, diagnosis, one_line, prose};
use crate::explain::Blockage;
use crate::harness::Finding;
use crate::maze::{Maze, Spacing, answer_text};
use crate::proof::Proved;

/// One maze of a page.
pub(crate) struct Exhibit {
    pub title: String,
    pub maze: Maze,
    pub proved: Proved,
    /// Solvers' names, and what each said.
    pub replies: Vec<(String, String)>,
    pub offer: Offer,
}

pub(crate) fn finding_page(reported: &Reported) -> String {
    page(Some(reported), &[])
}

/// Where any input will do, none is shown, unless it takes messy lines.
pub(crate) fn shows_counterexample(finding: &Finding) -> bool {
    !finding.fails_every_input || finding.spacing != Spacing::Clean
}

/// The finding, and then the exhibits.
pub(crate) fn page(reported: Option<&Reported>, exhibits: &[Exhibit]) -> String {
    let title = reported.map_or("Proved answer".to_owned(), |Reported { finding, .. }| {
        one_line(&format!("{}: {}", finding.solver, prose::title(finding)))
    });
    let body = html! {
        @if let Some(reported) = reported {
            (verdict(reported)) (diagnosis(&reported.finding))
            @if let Some(patch) = &reported.patch { (repair(patch)) }
            @if shows_counterexample(&reported.finding) { (counterexample(&reported.finding)) }
        }
        @for (index, exhibit) in exhibits.iter().enumerate() { (section(&format!("maze-{}", index + 1), exhibit)) }
        @if let Some(reported) = reported { (details(reported)) }
        script { (PreEscaped(concat!(include_str!("player.js"), include_str!("page.js")))) }
    };
    document(&title, body)
}

fn verdict(Reported { finding, .. }: &Reported) -> Markup {
    html! {
        p.headline { (prose::headline(finding)) }
        @for remark in prose::remarks(finding) { p { (remark) } }
        @if !finding.standard_error.is_empty() { pre { (super::errors::excerpt(&finding.standard_error).join("\n")) } }
    }
}

fn diagnosis(finding: &Finding) -> Markup {
    let advice = diagnosis::advice(&finding.diagnosis);
    html! {
        @if !advice.is_empty() { dl.advice { @for (label, text) in advice { dt { (label) } dd { (text) } } } }
        @if finding.smallest.mazes.len() > 1 { (input::sequence(finding)) }
        @if let Some(route) = &finding.diagnosis.model_route { (evidence::parting(finding, route)) }
        (evidence::twins(finding))
    }
}

fn repair(patch: &Repaired) -> Markup {
    html! {
        h2 { "Repair" }
        pre { (patch.text(Paint(false))) }
        @if patch.diff.is_some() { p { "The patch is " a href=(PATCH_FILE) { (PATCH_FILE) } ", beside this page." } }
    }
}

fn details(Reported { finding, replay, .. }: &Reported) -> Markup {
    html! {
        h2 { "Details" }
        dl {
            @for (label, text) in diagnosis::counts(&finding.diagnosis) { dt { (label) } dd { (text) } }
            dt { "Source" } dd { (prose::provenance(finding)) }
            dt { "Replay" } dd { code { (one_line(replay)) } }
        }
    }
}

fn counterexample(finding: &Finding) -> Markup {
    let place = format!("{} of the sequence", finding.position + 1);
    let exhibit = Exhibit {
        title: match finding.smallest.mazes.len() {
            1 => "Smallest counterexample".to_owned(),
            _ if finding.is_whole_file => format!("Maze {place}"),
            _ => format!("The failing maze, {place}"),
        },
        maze: finding.maze().clone(),
        proved: finding.proved.clone(),
        replies: [(finding.solver.clone(), finding.verdict.reply())]
            .into_iter()
            .chain(finding.others.clone())
            .collect(),
        offer: Offer::failing(&finding.smallest, finding.spacing),
    };
    section("counterexample", &exhibit)
}

fn section(id: &str, Exhibit { title, maze, proved, replies, offer }: &Exhibit) -> Markup {
    let right = answer_text(proved.answer());
    html! {
        section.exhibit id=(id) {
            h2 { (title) " (" (maze.size()) "×" (maze.size()) ", M = " (maze.key_kinds()) ")" }
            table.answers {
                tr { th { "Proved answer" } td { (right) } td {} }
                @for (name, reply) in replies {
                    tr { th { (one_line(name)) } td { (reply) } td { @if *reply == right { "✓ right" } @else { span.wrong { "✗ wrong" } } } }
                }
            }
            div.stage {
                figure { (board::board(id, maze, proved)) }
                div.panel {
                    @if proved.answer().is_some() {
                        (player::player(id, maze, proved.steps()))
                    } @else {
                        p { "Impossible: " (Blockage::of(maze).reasons.join("; ")) "." }
                    }
                    (board::legend(maze, proved))
                    (offer.markup())
                }
            }
        }
    }
}
