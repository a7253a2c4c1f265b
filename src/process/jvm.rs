//! Starting a Java virtual machine, and telling its own troubles from the program's.

use super::error::excerpt;
use super::protocol::{Launch, Outcome, Request};
use super::{Ending, Error, Limits, MIB, stack};

/// The virtual machine's own code, compiler and tables, on top of the heap.
const ALLOWANCE_BYTES: u64 = 256 * MIB;
/// The status that `-XX:+ExitOnOutOfMemoryError` gives.
const OUT_OF_MEMORY: Ending = Ending::Exited(3);
/// The range in which the virtual machine starts.
const HEAP_MIB: std::ops::RangeInclusive<u64> = 8..=1 << 20;
/// Under `ulimit -v`, the rest is for stacks, code and classes.
const HEAPS_PER_ADDRESS_SPACE: u64 = 3;
/// The virtual machine starts about ten threads of its own, each with a stack of this size.
const THREAD_STACKS_PER_ADDRESS_SPACE: u64 = 256;

const OPTION_VARIABLES: [&str; 3] = ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"];
const START_FAILURES: [&str; 3] = [
    "Error occurred during initialization of VM",
    "Could not create the Java Virtual Machine",
    "There is insufficient memory for the Java Runtime Environment",
];

/// For programs and for the compiler alike.
pub(super) fn flags() -> Vec<&'static str> {
    let mut flags = vec![
        // Its files go to /tmp whatever `TMPDIR` says, and stay there after a kill.
        "-XX:-UsePerfData",
        "-XX:+DisplayVMOutputToStderr",
        // By default these two reserve 1.2 GiB, which `ulimit -v` counts.
        "-XX:CompressedClassSpaceSize=64m",
        "-XX:ReservedCodeCacheSize=64m",
    ];
    let options = OPTION_VARIABLES.map(|variable| std::env::var(variable).unwrap_or_default()).join(" ");
    let chooses_collector =
        |option: &str| option.contains("-XX:+Use") && option.trim_end_matches(['"', '\'']).ends_with("GC");
    // Parallel collectors spend CPU time on every core, but choosing two is an error.
    if !options.split_whitespace().any(chooses_collector) {
        flags.push("-XX:+UseSerialGC");
    }
    flags
}

pub(super) fn with_environment(launch: Launch) -> Launch {
    // In the C locale Java can open only ASCII paths. Each arena reserves 64 MiB.
    launch.variable("LC_ALL", "C.UTF-8").variable("MALLOC_ARENA_MAX", "2")
}

/// The lines with which it announces the user's options, each paired with nothing to show instead.
pub(super) fn greetings() -> Vec<(String, String)> {
    let set = OPTION_VARIABLES.iter().filter_map(|variable| Some((variable, std::env::var(variable).ok()?)));
    let lines = set.flat_map(|(name, value)| ["NOTE: ", ""].map(|start| format!("{start}Picked up {name}: {value}\n")));
    lines.map(|line| (line, String::new())).collect()
}

pub(super) fn adapt(request: &mut Request) {
    let thread_stack_bytes = request.stack_bytes.min(stack::address_space_bytes() / THREAD_STACKS_PER_ADDRESS_SPACE);
    let sizes = [
        format!("-Xmx{}m", heap_mib(request.limits).min(room_for_heap_mib())),
        // The launcher sizes the main thread by the first; the second then serves all others.
        format!("-Xss{}m", request.stack_bytes / MIB),
        format!("-XX:ThreadStackSize={}", thread_stack_bytes / super::KIB),
    ];
    request.launch.arguments.splice(..0, sizes.map(Into::into));
    request.stack_bytes = stack::USUAL_STACK_BYTES;
    request.limits.memory_bytes = request.limits.memory_bytes.saturating_add(ALLOWANCE_BYTES);
}

fn heap_mib(limits: Limits) -> u64 {
    (limits.memory_bytes / MIB).clamp(*HEAP_MIB.start(), *HEAP_MIB.end())
}

fn room_for_heap_mib() -> u64 {
    stack::address_space_bytes() / HEAPS_PER_ADDRESS_SPACE / MIB
}

pub(super) fn ending(outcome: &Outcome, errors: &str, limits: Limits) -> Result<Ending, Error> {
    let cannot_start = |reason| Err(Error::CannotStart { program: "Java".to_owned(), reason });
    if outcome.ending == OUT_OF_MEMORY && errors.contains("java.lang.OutOfMemoryError") {
        return match room_for_heap_mib() {
            room if room < heap_mib(limits) => {
                cannot_start(format!("`ulimit -v` leaves room for a heap of only {room} MiB, which is too little"))
            }
            _ => Ok(Ending::MemoryLimit),
        };
    }
    if outcome.ending != Ending::Exited(0) {
        // Some of its complaints come before it has read the flag that sends them to standard error.
        let said = format!("{errors}{}", String::from_utf8_lossy(&outcome.output));
        if START_FAILURES.iter().any(|failure| said.contains(failure)) {
            return cannot_start(excerpt(&said));
        }
    }
    Ok(outcome.ending)
}
