//! The page that lists the solvers of a run by cause.

use maud::{Markup, html};

use crate::harness::Status;
use crate::report::patch::PATCH_FILE;
use crate::report::table::{self, Row};
use crate::report::text::{grouped, printable};
use crate::report::{counted, one_line, prose};

/// It lies beside the findings' folders.
pub(crate) fn index(rows: &[Row], coverage: &str) -> String {
    let body = html! {
        p { (coverage) }
        @for group in table::groups(rows) {
            h2 { (table::group_title(&group)) }
            @if let Some(fault) = group[0].findings.first().and_then(|first| first.finding.diagnosis.resembles.as_ref()) {
                p { (fault.mistake) }
            }
            table.solvers {
                thead { tr { th { "Solver" } th { "Result" } th { "Mazes" } th { "Large mazes" } th { "Details" } } }
                @for row in group {
                    tr {
                        th scope="row" { (one_line(&row.solver.name)) }
                        td { span.wrong[row.solver.status != Status::Passed] { (row.result) } }
                        td data-label="Mazes" { (grouped(row.solver.record.mazes)) }
                        td data-label="Large mazes" { (row.relative_time_text()) }
                        td { (details(row)) }
                    }
                }
            }
        }
        p.hint { "Large mazes: the time on one file of them, the same for all, relative to the fastest solver." }
    };
    super::document(&counted(rows.len() as u64, "solver"), body)
}

fn details(row: &Row) -> Markup {
    html! {
        @for reported in &row.findings {
            @let message = one_line(&reported.finding.verdict.to_string());
            @match reported.folder.as_ref().and_then(|folder| folder.file_name()) {
                Some(folder) => div { a href={ (folder.display()) "/report.html" } { (message) } },
                None => div { (message) },
            }
        }
        @if let Some(folder) = row.patched().and_then(|reported| reported.folder.as_ref()?.file_name()) {
            div { a href={ (folder.display()) "/" (PATCH_FILE) } { "Patch" } }
        }
        @for risk in &row.solver.record.risks { div { (prose::risk(risk)) } }
        @if let Some(error) = &row.solver.record.error { details { summary { (row.cause) } pre { (printable(&error.to_string())) } } }
    }
}
