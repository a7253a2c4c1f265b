//! A JUnit XML report, with one case for each solver.

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::{Paint, Reported, one_line, prose, summary, terminal};
use crate::harness::{Status, Summary};

pub(crate) fn report(summary: &Summary, seed: u64, findings: &[Reported]) -> String {
    let mut suite = TestSuite::new("mazediff");
    suite.set_time(summary.elapsed).add_property(("seed", seed.to_string().as_str()));
    suite.set_system_out(summary::text(Paint(false), summary, seed, findings));
    for solver in &summary.solvers {
        let own: Vec<_> = findings.iter().filter(|reported| reported.finding.solver == solver.name).collect();
        let status = match own.first() {
            Some(Reported { finding, .. }) => {
                let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
                let description: Vec<_> =
                    own.iter().map(|reported| terminal::finding(Paint(false), reported)).collect();
                status
                    .set_message(prose::headline(finding))
                    .set_type(finding.verdict.kind())
                    .set_description(description.join("\n"));
                status
            }
            None if solver.status == Status::Passed => TestCaseStatus::success(),
            None => {
                let mut status = TestCaseStatus::non_success(NonSuccessKind::Error);
                status.set_message(one_line(&summary::why_no_verdict(summary, solver))).set_type(solver.status.name());
                status
            }
        };
        let mut case = TestCase::new(one_line(&solver.name), status);
        case.set_classname("mazediff").set_time(summary.elapsed / summary.solvers.len() as u32);
        suite.add_test_case(case);
    }
    let mut report = Report::new("mazediff");
    report.set_time(summary.elapsed).add_test_suite(suite);
    report.to_string().expect("writing to memory cannot fail")
}
