//! One self-contained page, with a route to step through.

mod board;
mod evidence;
#[cfg(feature = "cli")]
mod index;

#[cfg(feature = "cli")]
pub(crate) use index::index;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Reported, diagnosis, one_line, prose};
use crate::harness::Finding;
use crate::maze::{Maze, answer_text, to_judge_input};
use crate::proof::Proved;

/// One maze of a page.
pub(crate) struct Exhibit<'a> {
    pub title: String,
    pub maze: &'a Maze,
    pub proved: Proved,
    /// Solvers' names, and what each said.
    pub replies: Vec<(String, String)>,
    /// The text to copy, if it is more than this maze.
    pub input: Option<String>,
}

pub(crate) fn finding_page(reported: &Reported) -> String {
    page(Some(reported), Vec::new())
}

/// The exhibits, and then the finding's own maze unless it is among them.
pub(crate) fn page<'a>(reported: Option<&'a Reported>, mut exhibits: Vec<Exhibit<'a>>) -> String {
    if let Some(Reported { finding, .. }) = reported
        && !finding.fails_every_input
        && !exhibits.iter().any(|exhibit| exhibit.maze == finding.maze())
    {
        exhibits.push(Exhibit {
            title: "Smallest counterexample".to_owned(),
            maze: finding.maze(),
            proved: finding.proved.clone(),
            replies: [(finding.solver.clone(), finding.verdict.reply())]
                .into_iter()
                .chain(finding.others.clone())
                .collect(),
            input: Some(finding.spacing.input(&finding.smallest.mazes)),
        });
    }
    let title = reported.map_or("Proved answer".to_owned(), |Reported { finding, .. }| {
        one_line(&format!("{}: {}", finding.solver, prose::title(finding)))
    });
    let body = html! {
        @if let Some(reported) = reported { (verdict(reported)) (diagnosis(&reported.finding)) }
        @for (number, exhibit) in exhibits.iter().enumerate() { (section(number, exhibit)) }
        @if let Some(reported) = reported { (details(reported)) }
        script { (PreEscaped(include_str!("page.js"))) }
    };
    document(&title, body)
}

fn document(title: &str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
                title { (title) " · mazediff" }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body { h1 { (title) } (body) }
        }
    };
    page.into_string()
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
        @if let Some(route) = &finding.diagnosis.model_route { (evidence::parting(finding, route)) }
        (evidence::twins(finding))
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

fn section(number: usize, Exhibit { title, maze, proved, replies, input }: &Exhibit) -> Markup {
    let right = answer_text(proved.answer());
    let input = input.clone().unwrap_or_else(|| to_judge_input([*maze]));
    html! {
        h2 { (title) " (" (maze.size()) "×" (maze.size()) ", M = " (maze.key_kinds()) ")" }
        section.exhibit {
            (board::figure(number, maze, proved))
            div.panel {
                table {
                    tr { th { "Proved answer" } td { (right) } td {} }
                    @for (name, reply) in replies {
                        tr { th { (one_line(name)) } td { (reply) } td { @if *reply == right { "✓ right" } @else { span.wrong { "✗ wrong" } } } }
                    }
                }
                (board::controls(number, maze, proved))
                textarea readonly wrap="off" aria-label="Input" rows=(input.lines().count().min(8)) { (input) }
                button.copy type="button" { "Copy the input" }
            }
        }
    }
}
