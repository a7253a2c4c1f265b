//! A finding's diagnosis.

use serde::Serialize;

use super::values::{Answer, Cell, OrderedMap};
use crate::explain::{self, NeedEvidence, Reason, TwinChange};
use crate::maze::to_judge_input;
use crate::proof::Situation;
use crate::report::{parting, route, twin};

#[derive(Serialize)]
pub(super) struct Diagnosis<'a> {
    fault: Option<Fault<'a>>,
    shared: Option<SharedAdvice<'a>>,
    model_route: Option<ModelRoute>,
    twins: Vec<Twin>,
    probes: usize,
    failures: usize,
    directions: OrderedMap<&'a str, usize>,
    needs: Vec<Need>,
}

#[derive(Serialize)]
struct Fault<'a> {
    name: &'a str,
    mistake: &'a str,
    fix: &'a str,
    evidence: &'a str,
}

#[derive(Serialize)]
struct SharedAdvice<'a> {
    topic: &'a str,
    symptom: &'a str,
    check: &'a str,
    alike: &'a [&'a str],
    evidence: &'a str,
}

#[derive(Serialize)]
struct ModelRoute {
    answer: Answer,
    route: Option<String>,
    parting: Parting,
}

#[derive(Serialize)]
struct Parting {
    reason: &'static str,
    #[serde(flatten)]
    cell: Cell,
    arrival: Arrival,
    rival: Option<Arrival>,
    text: String,
}

#[derive(Serialize)]
struct Arrival {
    minute: u32,
    keys: u8,
    dead_snakes: Vec<Cell>,
}

#[derive(Serialize)]
struct Twin {
    input: String,
    answer: Answer,
    changed_maze: usize,
    cell: Option<ChangedCell>,
    mirror: Option<String>,
    difference: String,
}

#[derive(Serialize)]
struct ChangedCell {
    #[serde(flatten)]
    cell: Cell,
    was: char,
    now: char,
}

#[derive(Serialize)]
struct Need {
    need: &'static str,
    at_least: Option<usize>,
    probes_with: usize,
    probes_without: usize,
}

pub(super) fn diagnosis(diagnosis: &explain::Diagnosis) -> Diagnosis<'_> {
    Diagnosis {
        fault: diagnosis.resembles.as_ref().map(|fault| Fault {
            name: fault.name,
            mistake: fault.mistake,
            fix: fault.fix,
            evidence: &fault.evidence,
        }),
        shared: diagnosis.shared.as_ref().map(|shared| SharedAdvice {
            topic: shared.advice.topic,
            symptom: shared.advice.symptom,
            check: shared.advice.check,
            alike: &shared.alike,
            evidence: &shared.evidence,
        }),
        model_route: diagnosis.model_route.as_ref().map(model_route),
        twins: diagnosis.twins.iter().map(twin).collect(),
        probes: diagnosis.probes,
        failures: diagnosis.failures,
        directions: OrderedMap(diagnosis.directions.iter().map(|&(way, count)| (way.name(), count)).collect()),
        needs: diagnosis.needs.iter().map(need).collect(),
    }
}

fn model_route(model: &explain::ModelRoute) -> ModelRoute {
    let arrival = |minute: u32, situation: Situation| Arrival {
        minute,
        keys: situation.keys,
        dead_snakes: parting::dead_snakes(&model.maze, situation).map(Cell::from).collect(),
    };
    let (reason, rival) = match model.parting.reason {
        Reason::Refused { minute, situation } => ("refused", Some(arrival(minute, situation))),
        Reason::Abandoned => ("abandoned", None),
        Reason::StepNotTried => ("step-not-tried", None),
        Reason::PaysAgain => ("pays-again", None),
        Reason::ForgetsKill(_) => ("forgets-kill", None),
        Reason::MiscountsKeys(_) => ("miscounts-keys", None),
        Reason::FreeFight => ("free-fight", None),
        Reason::EarlyKey => ("early-key", None),
        Reason::LeavesTheMaze => ("leaves-the-maze", None),
    };
    let (step, answer) = (model.parting.step, model.steps.last().map(|step| step.minute));
    ModelRoute {
        answer: answer.into(),
        route: answer.map(|_| route::letters(&model.steps).collect()),
        parting: Parting {
            reason,
            cell: step.situation.position.into(),
            arrival: arrival(step.minute, step.situation),
            rival,
            text: parting::sentence(model),
        },
    }
}

fn twin(twin: &explain::Twin) -> Twin {
    let size = twin.maze().size();
    let (cell, mirror) = match twin.change {
        TwinChange::Cell { index, was, now } => {
            (Some(ChangedCell { cell: (index / size, index % size).into(), was: was.into(), now: now.into() }), None)
        }
        TwinChange::Mirror(axis) => (None, Some(format!("{axis:?}").to_lowercase())),
    };
    Twin {
        input: to_judge_input(&twin.mazes),
        answer: twin.answer.into(),
        changed_maze: twin.member + 1,
        cell,
        mirror,
        difference: twin::difference(twin),
    }
}

fn need(evidence: &NeedEvidence) -> Need {
    let at_least = match evidence.need {
        explain::Need::Size(least) | explain::Need::Snakes(least) => Some(least),
        explain::Need::Keys(least) => Some(least.into()),
        explain::Need::LongRoute(minutes) => Some(minutes as usize),
        _ => None,
    };
    Need { need: evidence.need.name(), at_least, probes_with: evidence.with, probes_without: evidence.without }
}
