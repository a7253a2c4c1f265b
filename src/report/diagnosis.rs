//! The diagnosis, as each form of report shows it.

use super::text::TEXT_WIDTH;
use super::{Paint, proof};
use crate::explain::Diagnosis;
use crate::harness::Finding;

const LABEL_WIDTH: usize = 14;

/// Labelled lines; none if the solver was not probed.
pub(super) fn lines(diagnosis: &Diagnosis) -> Vec<(&'static str, String)> {
    let mut lines = Vec::new();
    match &diagnosis.resembles {
        Some(fault) => lines.extend([
            ("Behaves like", format!("{}. {}", fault.name, fault.mistake)),
            ("Usual fix", fault.fix.to_owned()),
            ("Evidence", fault.evidence.clone()),
        ]),
        None if diagnosis.probes > 0 => {
            lines.push(("Behaves like", "no catalogued fault. These are the facts:".to_owned()))
        }
        None => {}
    }
    if diagnosis.probes > 0 {
        let ways: Vec<_> =
            diagnosis.directions.iter().map(|(direction, count)| format!("{count} {}", direction.text())).collect();
        let ways = if ways.is_empty() { String::new() } else { format!(": {}", ways.join(", ")) };
        lines.push(("Probes", format!("failed {} of {}{ways}", diagnosis.failures, diagnosis.probes)));
    }
    lines.extend(diagnosis.needs.iter().map(|evidence| ("Needs", evidence.to_string())));
    lines
}

/// The diagnosis first, since that is what the reader can act on.
pub(super) fn with_proof(paint: Paint, finding: &Finding) -> String {
    text(paint, finding) + &proof::text(paint, finding.maze(), &finding.proved)
}

pub(crate) fn text(paint: Paint, finding: &Finding) -> String {
    let mut text = String::new();
    for (label, value) in lines(&finding.diagnosis) {
        let value = textwrap::wrap(
            &value,
            textwrap::Options::new(TEXT_WIDTH - LABEL_WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation),
        );
        let label = paint.with(Paint::HEADING, format!("{:LABEL_WIDTH$}", format!("{label}:")));
        text += &format!("{label}{}\n", value.join(&format!("\n{:LABEL_WIDTH$}", "")));
    }
    if text.is_empty() { text } else { text + "\n" }
}

pub(super) fn json(diagnosis: &Diagnosis) -> serde_json::Value {
    use serde_json::{Value, json};

    use crate::explain::Need;

    let needs = diagnosis.needs.iter().map(|evidence| {
        let at_least = match evidence.need {
            Need::Size(size) => Some(size as u32),
            Need::LongRoute(minutes) => Some(minutes),
            _ => None,
        };
        json!({ "need": evidence.need.name(), "at_least": at_least, "probes_with": evidence.with, "probes_without": evidence.without })
    });
    json!({
        "fault": diagnosis.resembles.as_ref().map(|fault| {
            json!({ "name": fault.name, "mistake": fault.mistake, "fix": fault.fix, "evidence": fault.evidence })
        }),
        "probes": diagnosis.probes,
        "failures": diagnosis.failures,
        "directions": Value::from_iter(diagnosis.directions.iter().map(|&(direction, count)| (direction.name(), count))),
        "needs": Value::from_iter(needs),
    })
}
