//! The diagnosis, as each form of report shows it.

use super::text::labelled;
use super::{Paint, parting, proof, twin};
use crate::explain::{Diagnosis, Need, NeedEvidence};
use crate::harness::Finding;

/// What to do, as labelled lines. None without a name or shared advice.
pub(super) fn advice(diagnosis: &Diagnosis) -> Vec<(&'static str, String)> {
    let mut lines = Vec::new();
    if let Some(fault) = &diagnosis.resembles {
        lines.push(("Behaves like", format!("{}. {}", fault.name, fault.mistake)));
        lines.push(("Usual fix", fault.fix.to_owned()));
        lines.extend(diagnosis.shared.as_ref().map(|shared| ("Otherwise", shared.advice.check.to_owned())));
    } else if let Some(shared) = &diagnosis.shared {
        lines.push(("Symptom", shared.advice.symptom.to_owned()));
        lines.push(("Check", shared.advice.check.to_owned()));
        lines.extend((!shared.alike.is_empty()).then(|| ("Fits alike", shared.alike.join(", "))));
    }
    lines
}

/// How many probes it failed, and how. `None` if it was not probed.
fn tally(diagnosis: &Diagnosis) -> Option<String> {
    let ways = match &diagnosis.directions[..] {
        [] => String::new(),
        [(direction, _)] => format!(", always {}", direction.text()),
        ways => {
            let ways: Vec<_> = ways.iter().map(|(direction, count)| format!("{count} {}", direction.text())).collect();
            format!(": {}", ways.join(", "))
        }
    };
    let unnamed = if advice(diagnosis).is_empty() { "; no catalogued fault fits" } else { "" };
    (diagnosis.probes > 0).then(|| format!("failed {} of {}{ways}{unnamed}", diagnosis.failures, diagnosis.probes))
}

/// The diagnosis in brief, the most helpful lines first. None if the solver was not probed.
pub(super) fn lines(diagnosis: &Diagnosis) -> Vec<(&'static str, String)> {
    let needs = || diagnosis.needs.iter().map(|&NeedEvidence { need, .. }| need);
    let needs: Vec<_> =
        needs().filter(|&need| !needs().any(|other| other.implies(need))).map(|need| need.to_string()).collect();
    let mut lines = advice(diagnosis);
    lines.extend((!needs.is_empty()).then(|| ("Needs", needs.join("; "))));
    lines.extend(tally(diagnosis).map(|tally| ("Probes", tally)));
    lines
}

/// The counts behind the diagnosis, as labelled lines.
pub(super) fn counts(diagnosis: &Diagnosis) -> Vec<(&'static str, String)> {
    let evidence = diagnosis.resembles.as_ref().map(|fault| &fault.evidence);
    let evidence = evidence.or(diagnosis.shared.as_ref().map(|shared| &shared.evidence));
    let mut lines = Vec::from_iter(evidence.map(|evidence| ("Evidence", evidence.clone())));
    lines.extend(tally(diagnosis).map(|tally| ("Probes", tally)));
    lines.extend(diagnosis.needs.iter().map(|evidence| ("Needs", evidence.to_string())));
    lines
}

/// The advice, then where the routes part, then the twins.
pub(crate) fn text(paint: Paint, finding: &Finding) -> String {
    let mut text: String =
        lines(&finding.diagnosis).iter().map(|(label, value)| labelled(paint, label, value)).collect();
    if !text.is_empty() {
        text.push('\n');
    }
    text.extend(finding.diagnosis.model_route.as_ref().map(|route| parting::text(paint, finding, route)));
    text + &twin::text(paint, finding)
}

/// Whether the best route bears on the failure. It does not on a crash or a leak, unless its length is the cause.
fn route_matters(finding: &Finding) -> bool {
    let needs_length = finding.diagnosis.needs.iter().any(|evidence| matches!(evidence.need, Need::LongRoute(_)));
    needs_length || (finding.verdict.direction().is_some() && !finding.leaks_state)
}

/// The diagnosis first, since that is what the reader can act on.
pub(super) fn with_proof(paint: Paint, finding: &Finding) -> String {
    let (maze, proved) = (finding.maze(), &finding.proved);
    let proof = if route_matters(finding) {
        proof::brief(paint, maze, proved, finding.diagnosis.model_route.is_some())
    } else {
        proof::answer_only(proved)
    };
    text(paint, finding) + &proof
}
