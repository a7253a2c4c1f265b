//! Annotations and job summaries for GitHub Actions.

use std::path::Path;

use maud::html;

use super::{Paint, Reported, diagnosis, errors, one_line, prose, summary, terminal};
use crate::harness::Summary;

/// GitHub drops a step's summary above 1 MiB.
const MAX_SUMMARY_BYTES: usize = 900_000;

/// A workflow command, on one line.
pub(crate) fn annotation(Reported { finding, replay, .. }: &Reported) -> String {
    let data = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
    let property = |text: &str| data(&one_line(text)).replace(':', "%3A").replace(',', "%2C");
    let mut properties = format!("title={}", property(&format!("mazediff: {}", finding.verdict.title())));
    // The runner takes a relative path from the top of the repository, not from the step's folder.
    if let Some(file) = Path::new(&finding.solver).canonicalize().ok().filter(|file| file.is_file()) {
        properties += &format!(",file={}", property(&file.to_string_lossy()));
        let location = finding.memory_error.as_ref().and_then(|error| error.location.as_ref()?.rsplit_once(':'));
        if let Some((_, line)) =
            location.filter(|(file, _)| Path::new(file).file_name() == Path::new(&finding.solver).file_name())
        {
            properties += &format!(",line={}", property(line));
        }
    }
    let mut lines = vec![prose::headline(finding)];
    lines.extend(prose::remarks(finding));
    lines.extend(errors::excerpt(&finding.standard_error));
    if !finding.fails_every_input {
        lines.push(terminal::small_input(Paint(false), finding.maze()).trim_end().to_owned());
    }
    lines.extend(
        diagnosis::lines(&finding.diagnosis).into_iter().take(2).map(|(label, text)| format!("{label}: {text}")),
    );
    lines.push(format!("Replay: {}", one_line(replay)));
    format!("::error {properties}::{}\n", data(&lines.join("\n")))
}

/// As HTML blocks, inside which Markdown leaves a solver's name and output alone.
pub(crate) fn job_summary(summary: &Summary, seed: u64, findings: &[Reported]) -> String {
    let table = summary::solvers(Paint(false), &super::table::rows(summary, findings));
    let head = html! {
        table {
            tr { @for heading in &table[0] { th { (heading) } } }
            @for row in &table[1..] { tr { @for cell in row { td { (cell) } } } }
        }
    };
    let mut text =
        format!("## mazediff\n\n{}\n\n{}\n\n", head.into_string(), summary::coverage_sentence(summary, seed));
    let risks = summary::risks(Paint(false), summary);
    if !risks.is_empty() {
        text += &(html! { pre { (risks.trim()) } }.into_string() + "\n\n");
    }
    for reported in findings {
        let block = html! { pre { (terminal::finding(Paint(false), reported)) } }.into_string() + "\n\n";
        if text.len() + block.len() <= MAX_SUMMARY_BYTES {
            text += &block;
        }
    }
    text
}
