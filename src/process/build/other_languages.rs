//! The next step for a source in a language that we do not build.

use std::path::Path;

/// An extension, its language, and the command that runs the file put after it.
const INTERPRETED: [(&str, &str, &str); 11] = [
    ("js", "JavaScript", "node"),
    ("mjs", "JavaScript", "node"),
    ("ts", "TypeScript", "deno run -A"),
    ("go", "Go", "go run"),
    ("rb", "Ruby", "ruby"),
    ("pl", "Perl", "perl"),
    ("php", "PHP", "php"),
    ("lua", "Lua", "lua"),
    ("jl", "Julia", "julia"),
    ("sh", "shell scripts", "sh"),
    ("jar", "Java archives", "java -jar"),
];

pub(super) fn advice(path: &Path) -> Option<String> {
    let extension = path.extension()?;
    let (_, language, program) = INTERPRETED.iter().find(|(known, ..)| extension.eq_ignore_ascii_case(known))?;
    let command = format!("{program} {}", shlex::try_quote(path.to_str()?).ok()?);
    Some(format!("mazediff does not know {language}; run it with --cmd {}", shlex::try_quote(&command).ok()?))
}
