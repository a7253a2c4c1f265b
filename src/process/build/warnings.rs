//! The warnings that point at real mistakes. Matters of style are left out.

use regex_lite::Regex;

use crate::diagnostic::Warning;

/// More would bury the finding.
const MAX_WARNINGS: usize = 5;

/// The starts of the names of GCC's and Clang's warnings.
const C_MISTAKES: [&str; 32] = [
    "aggressive-loop-optimizations",
    "array-bounds",
    "bool-compare",
    "bool-operation",
    "constant-conversion",
    "div-by-zero",
    "division-by-zero",
    "empty-body",
    "format-extra-args",
    "format-insufficient-args",
    "fortify-source",
    "infinite-recursion",
    "integer-overflow",
    "logical-not-parentheses",
    "maybe-uninitialized",
    "memset-",
    "multichar",
    "overflow",
    "return-local-addr",
    "return-stack-address",
    "return-type",
    "self-assign",
    "sequence-point",
    "shift-count-",
    "sizeof-",
    "sometimes-uninitialized",
    "stringop-overflow",
    "tautological-",
    "uninitialized",
    "unsequenced",
    "unused-comparison",
    "unused-value",
];
/// Words that mark a mistake among warnings whose name also covers style, or that have none.
const MISTAKE_WORDS: [&str; 13] = [
    "assignment used as truth value",
    "result of an assignment as a condition",
    "comparison in operand of",
    "has lower precedence than ==",
    "has lower precedence than !=",
    "do not have their mathematical meaning",
    "expects argument of type",
    "expects a matching",
    "format specifies type",
    "unused comparison",
    "comparison is useless",
    "cannot return without recursing",
    "SyntaxWarning",
];

/// Reads what GCC, Clang, rustc or Python printed, and keeps what is about `own_files`.
pub(super) fn parse(printed: &str, own_files: &[String]) -> Vec<Warning> {
    const FORMS: [&str; 3] = [
        r"(?m)^(?<file>.+?):(?<line>\d+):\d+: [^:\n]+: (?<message>.*) \[-W(?<name>[^\]]*)\]$",
        r"(?m)^warning: (?<message>.*)\n\s*--> (?<file>.+):(?<line>\d+):\d+$",
        r#"(?m)^(?<file>.+?):(?<line>\d+): (?<message>SyntaxWarning: [^i].*)"#,
    ];
    let mut warnings: Vec<Warning> = Vec::new();
    for form in FORMS.iter().filter(|_| !printed.is_empty()) {
        for found in Regex::new(form).expect("a valid pattern").captures_iter(printed) {
            let (file, message) = (&found["file"], &found["message"]);
            let name = found.name("name").map_or("", |name| name.as_str());
            let is_mistake = C_MISTAKES.iter().any(|mistake| name.starts_with(mistake))
                || MISTAKE_WORDS.iter().any(|words| message.contains(words));
            let is_own = own_files.iter().any(|own| own.trim_start_matches("./") == file.trim_start_matches("./"));
            let location = format!("{file}:{}", &found["line"]);
            if is_mistake && is_own && warnings.iter().all(|known| known.location != location) {
                warnings.push(Warning { location, message: message.to_owned() });
            }
        }
    }
    // A guess of the optimiser's comes after what is certain.
    warnings.sort_by_key(|warning| warning.message.contains("may be used"));
    warnings.truncate(MAX_WARNINGS);
    warnings
}
