//! What the puzzle's judges build and today's compilers do not, and advice on what neither builds.

use std::ffi::OsString;
use std::path::Path;
use std::{fs, io};

use regex_lite::Regex;

const VISUAL_STUDIO_PRELUDE: &str = "#include <stdio.h>\n#include <tchar.h>\n";
/// Searched last, so that a real header of the same name wins.
const HEADERS: [(&str, &str); 7] = [
    ("stdafx.h", VISUAL_STUDIO_PRELUDE),
    ("StdAfx.h", VISUAL_STUDIO_PRELUDE),
    ("pch.h", ""),
    ("SDKDDKVer.h", ""),
    ("tchar.h", "#pragma once\ntypedef char _TCHAR;\n#define _tmain main\n"),
    ("malloc.h", "#include <stdlib.h>\n"),
    ("bits/stdc++.h", include_str!("stdc++.h")),
];
/// C libraries still have the function, but no longer declare it.
const GETS: &str = "#ifdef __cplusplus\nextern \"C\"\n#endif\nchar *gets(char *);\n";

/// A word in an error, and the next step.
const FOREIGN_WORDS: [(&str, &str); 5] = [
    (r"(?:[fs]?scanf|gets|s?printf|strn?cpy|strcat|f(?:re)?open|memcpy)_s", "only Visual C++ has it: drop the `_s`"),
    (r"(?i:windows|conio|io|direct|process|intrin|crtdbg)\.h", "only Windows has it: remove the #include"),
    (r"(?:iostream|fstream|iomanip)\.h", "only compilers before C++98 have it: drop the `.h`, and use namespace std"),
    (r"_?itoa|_?strrev|_?getch|_?stricmp|_?strlwr|_?strupr", "only Windows has it: use a standard function"),
    (r"__int(?:8|16|32)|_int64", "only Visual C++ has it: use a standard type"),
];

/// The names that need declaring, since the text uses them without doing so itself.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Needs {
    gets: bool,
    int64: bool,
}

impl Needs {
    pub fn of(text: &str) -> Self {
        let needs = |name: &str, used: &str, defined: &str| {
            let has = |pattern| Regex::new(pattern).expect("a valid pattern").is_match(text);
            text.contains(name) && has(used) && !has(defined)
        };
        Self {
            gets: needs("gets", r"\bgets\s*\(", r"(?:\*|void|int|bool|char|define)\s*gets\b"),
            int64: needs("__int64", r"\b__int64\b", r"typedef\s[^;]*\s__int64\s*;|(?:define|using)\s+__int64\b"),
        }
    }

    pub fn and(self, other: Self) -> Self {
        Self { gets: self.gets || other.gets, int64: self.int64 || other.int64 }
    }

    /// Writes the headers into `folder`, and returns the compiler's flags.
    pub fn provide(self, folder: &Path) -> io::Result<Vec<OsString>> {
        fs::create_dir_all(folder.join("bits"))?;
        HEADERS.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))?;
        let mut flags = vec!["-idirafter".into(), folder.into()];
        if self.gets {
            fs::write(folder.join("gets.h"), GETS)?;
            flags.extend(["-include".into(), folder.join("gets.h").into()]);
        }
        flags.extend(self.int64.then(|| "-D__int64=long long".into()));
        Ok(flags)
    }
}

/// One line in place of the compiler's message, if its first error comes of another dialect.
pub(super) fn advice(message: &str) -> Option<String> {
    let error = Regex::new(r"(?m)^.*?:(\d+):\d+: (?:fatal )?error: (.*)|(undefined reference .*)");
    let error = error.expect("a valid pattern").captures(message)?;
    let (line, error) = (error.get(1), error.get(2).or(error.get(3))?.as_str());
    let subject = line.map_or("it".to_owned(), |line| format!("line {}", line.as_str()));
    if error.contains("main") && error.contains("must return") {
        return Some(format!("{subject} has `void main`, which only Visual C++ allows: write `int main`"));
    }
    let is_unknown = ["not declared", "undeclared", "implicit decl", "No such file", "not found", "undefined", "type"];
    // What follows the semicolon is the compiler's guess at another name.
    let error = error.split(';').next().filter(|error| is_unknown.iter().any(|sign| error.contains(sign)))?;
    FOREIGN_WORDS.iter().find_map(|(pattern, step)| {
        let word = Regex::new(&format!(r"\b(?:{pattern})\b")).expect("a valid pattern").find(error)?.as_str();
        Some(format!("{subject} uses {word}, and {step}"))
    })
}
