//! Running under AddressSanitizer and UBSan, and reading their reports.

use regex_lite::Regex;

use super::error::excerpt;
use super::protocol::{Outcome, Request};
use super::{Ending, Error, MIB};
use crate::diagnostic::SanitizerReport;

pub(super) const COMPILER_FLAGS: [&str; 7] = [
    // At -O2 a bad access may be optimised away before it is checked.
    "-O1",
    // Line numbers are all that a report needs, and they compile faster.
    "-g1",
    "-fsanitize=address,undefined",
    // These make the build half as long again. The bad accesses among them are AddressSanitizer's to report.
    "-fno-sanitize=null,alignment,vptr,pointer-overflow,object-size,nonnull-attribute,returns-nonnull-attribute",
    // Whether it does go on after a report is chosen for each run.
    "-fsanitize-recover=address",
    "-fno-omit-frame-pointer",
    "-D_GLIBCXX_ASSERTIONS",
];

/// Handling `abort` gives a failed library assertion a stack trace. The order of libraries is not
/// checked, since any `LD_PRELOAD` would fail it.
const ADDRESS_OPTIONS: &str =
    "verify_asan_link_order=0:detect_leaks=0:handle_abort=1:print_legend=0:quarantine_size_mb=64:color=never";
const UNDEFINED_OPTIONS: &str = "print_stacktrace=1:color=never";

/// What the runtime says when it cannot start, or has itself run out of room.
const BREAKDOWNS: [&str; 8] = [
    "ReserveShadowMemoryRange failed",
    "Shadow memory range interleaves",
    "ASan runtime does not come first",
    "Sanitizer failed to allocate",
    "Sanitizer: out of memory",
    "Sanitizer: allocator is out of memory",
    "Sanitizer: CHECK failed",
    "LeakSanitizer has encountered a fatal error",
];

pub(super) fn adapt(request: &mut Request, halts: bool) {
    let options = |own| format!("{own}:halt_on_error={}", u8::from(halts));
    request.launch = std::mem::take(&mut request.launch)
        .variable("ASAN_OPTIONS", &options(ADDRESS_OPTIONS))
        .variable("UBSAN_OPTIONS", &options(UNDEFINED_OPTIONS));
    // Older runtimes crash at random on kernels that randomise 32 bits of an address.
    request.launch.fixed_addresses = true;
    // Shadow memory, red zones and the quarantine are not the program's fault.
    let memory_bytes = &mut request.limits.memory_bytes;
    *memory_bytes = memory_bytes.saturating_mul(2).saturating_add(256 * MIB);
    // The cause comes first, followed by up to three traces of 256 frames.
    request.error_bytes = request.error_bytes.max(MIB);
}

/// This goes for any program, since the user may have built it with a sanitizer.
pub(super) fn check_that_it_ran(errors: &str) -> Result<(), Error> {
    match errors.lines().rfind(|line| BREAKDOWNS.iter().any(|breakdown| line.contains(breakdown))) {
        Some(line) => Err(Error::SanitizerBroke(excerpt(line))),
        None => Ok(()),
    }
}

/// Each once, in the order in which they came.
pub(super) fn reports(outcome: &Outcome, errors: &str, own_files: &[String]) -> Result<Vec<SanitizerReport>, Error> {
    let reports = parse_reports(errors, own_files);
    let is_located = reports.iter().any(|report| report.location.is_some());
    let has_died = matches!(outcome.ending, Ending::Exited(1..) | Ending::Signalled(_));
    // Nothing shows that any of the program's own code ran.
    if has_died && !is_located && outcome.read_input == Some(false) {
        return Err(Error::SanitizerBroke(excerpt(format!("It ended before it read any input.\n{errors}").as_str())));
    }
    Ok(reports)
}

/// `own_files` are spelled as the compiler spelled them.
fn parse_reports(errors: &str, own_files: &[String]) -> Vec<SanitizerReport> {
    if !errors.contains(": runtime error: ") && !errors.contains("==ERROR: ") {
        return Vec::new();
    }
    let headline =
        r"(?m)^.*:\d+(?::\d+)?: runtime error: (?<undefined>.*)|==\d+==ERROR: (?<address>AddressSanitizer: .*)";
    let mut reports: Vec<SanitizerReport> = Vec::new();
    for found in Regex::new(headline).expect("a valid pattern").captures_iter(errors) {
        let (before, report) = errors.split_at(found.get(0).map_or(0, |whole| whole.start()));
        let message = match found.name("undefined") {
            Some(undefined) => undefined.as_str(),
            None => address_message(&found["address"], before),
        };
        // Later paragraphs tell where the memory came from, not where it was misused.
        let mut first_paragraph = report.lines().take_while(|line| !line.is_empty());
        let location = first_paragraph.find_map(|line| own_location(line, own_files));
        if reports.iter().all(|known| known.location != location || known.message != message) {
            reports.push(SanitizerReport { message: message.to_owned(), location });
        }
    }
    reports
}

/// The headline without its addresses, which differ from run to run.
fn address_message<'text>(headline: &'text str, before: &'text str) -> &'text str {
    let endings = [" on address", " on unknown address", " on 0x", ": memory ranges"];
    let length = endings.iter().filter_map(|ending| headline.find(ending)).min();
    let summary = &headline[..length.unwrap_or(headline.len())];
    if !summary.ends_with("ABRT") {
        return summary;
    }
    // The reason for an abort is printed just before it.
    let mut last_lines = before.lines().rev().take(4);
    let reason = last_lines.find(|line| line.contains("Assertion") || line.starts_with("terminate called"));
    reason.map_or(summary, |line| &line[line.find("Assertion").unwrap_or(0)..])
}

fn own_location(line: &str, own_files: &[String]) -> Option<String> {
    own_files.iter().find_map(|file| {
        let file = file.trim_start_matches("./");
        let (before, after) = line.rsplit_once(&format!("{file}:"))?;
        let number = after.split(|character: char| !character.is_ascii_digit()).next()?;
        let is_whole_name = before.is_empty() || before.ends_with([' ', '/']);
        (is_whole_name && !number.is_empty()).then(|| format!("{file}:{number}"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(errors: &str) -> (String, Option<String>) {
        let own_files = ["./my maze.cpp".to_owned(), "grid.h".to_owned()];
        let report = parse_reports(errors, &own_files).remove(0);
        (report.message, report.location)
    }

    #[test]
    fn undefined_behaviour_is_located_by_its_headline() {
        let (message, location) = parse("debug\nmy maze.cpp:71:22: runtime error: index -1 out of bounds\n");
        assert_eq!(message, "index -1 out of bounds");
        assert_eq!(location.unwrap(), "my maze.cpp:71");
    }

    #[test]
    fn system_headers_are_passed_over() {
        let (message, location) = parse(
            "==7==ERROR: AddressSanitizer: heap-use-after-free on address 0x60 at pc 0x55\n\
             READ of size 4 at 0x60 thread T0\n\
             #0 0x55 in std::get(int, int) /usr/include/c++/12/bits/stl_grid.h:98\n\
             #1 0x56 in at(int) /home/me/grid.h:12:3\n\
             #2 0x57 in main /home/me/my maze.cpp:30\n",
        );
        assert_eq!(message, "AddressSanitizer: heap-use-after-free");
        assert_eq!(location.unwrap(), "grid.h:12");
    }

    #[test]
    fn the_place_of_allocation_is_not_the_location() {
        let (_, location) = parse(
            "==7==ERROR: AddressSanitizer: SEGV on unknown address 0x0\n\
             #0 0x55 (/lib/libc.so.6+0x1)\n\nallocated here:\n#0 0x57 in main my maze.cpp:30\n",
        );
        assert_eq!(location, None);
    }

    #[test]
    fn an_abort_is_explained_by_its_assertion() {
        let (message, _) = parse(
            "stl_vector.h:1123: operator[]: Assertion '__n < this->size()' failed.\n\
             AddressSanitizer:DEADLYSIGNAL\n=====\n\
             ==7==ERROR: AddressSanitizer: ABRT on unknown address 0x7\n",
        );
        assert_eq!(message, "Assertion '__n < this->size()' failed.");
    }

    #[test]
    fn ordinary_errors_are_no_report() {
        assert!(parse_reports("ERROR: no route\n", &[]).is_empty());
    }
}
