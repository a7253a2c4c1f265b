//! Reads the Makefile rules in which compilers list the files that they read.

use regex_lite::Regex;

/// The prerequisites of every rule, in order.
pub(super) fn parse(rules: &str) -> Vec<String> {
    let word = Regex::new(r"(?:\\ |[^ ])+").expect("a valid pattern");
    let rules = rules.replace("\\\n", " ");
    let lines = rules.lines().filter(|line| !line.starts_with('#'));
    lines
        .filter_map(|line| line.split_once(": "))
        .flat_map(|(_target, files)| word.find_iter(files))
        .map(|file| file.as_str().replace("\\ ", " ").replace("\\#", "#").replace("$$", "$"))
        .collect()
}

/// The files in the trace that a linker prints for `-t`, where `libx.a(x.o)` stands for `libx.a`.
pub(super) fn linked(trace: &str) -> impl Iterator<Item = &str> {
    let candidates = trace.lines().flat_map(|line| [line].into_iter().chain(line.split(['(', ')'])));
    candidates.filter(|file| std::path::Path::new(file).is_file())
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn reads_the_rules_of_a_c_compiler() {
        let rules = "program: my\\ maze.cpp \\\n 迷宫/a\\#$$.h\nprogram: extra.cpp\n";
        assert_eq!(parse(rules), ["my maze.cpp", "迷宫/a#$.h", "extra.cpp"]);
    }

    #[test]
    fn reads_the_rules_of_rustc() {
        let rules = "/out/program: main.rs grid.rs\n\nmain.rs:\ngrid.rs:\n\n# env-dep:A=b: c\n";
        assert_eq!(parse(rules), ["main.rs", "grid.rs"]);
    }
}
