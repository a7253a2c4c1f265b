//! `mazediff list`.

use super::console;
use super::exit::Exit;
use crate::generate::Family;
use crate::report::Paint;
use crate::report::summary::aligned;
use crate::solvers::BUILT_INS;
use crate::solvers::faults::{CONTROLS, PROGRAM_FAULTS, catalogue};

pub(super) fn run() -> anyhow::Result<Exit> {
    let row = |name: &str, description: &str| vec![format!("  {name}"), description.to_owned()];
    let sections = [
        ("Solvers", BUILT_INS.iter().map(|solver| row(solver.name, solver.description)).collect()),
        (
            "Families",
            Family::ALL.map(Family::name_and_description).map(|(name, description)| row(name, description)).into(),
        ),
        (
            "Faults: solvers that are wrong on purpose",
            catalogue().map(|fault| row(&format!("fault:{}", fault.name), fault.mistake)).collect(),
        ),
        (
            "Faults that only a program can have",
            PROGRAM_FAULTS.iter().map(|fault| row(fault.name, fault.mistake)).collect(),
        ),
        (
            "Controls: right solvers that look wrong",
            CONTROLS.iter().map(|control| row(&format!("control:{}", control.name), control.mistake)).collect(),
        ),
    ];
    let paint = console::paint();
    console::print(
        &sections
            .map(|(title, table)| format!("{}\n{}", paint.with(Paint::HEADING, title), aligned(&table)))
            .join("\n"),
    )?;
    Ok(Exit::Clean)
}
