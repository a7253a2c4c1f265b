//! What the judges accept builds. Anything else gets one line with the next step.

use pretty_assertions::assert_eq;

use crate::support::*;

#[test]
fn what_the_judges_accept_builds() {
    require!("gcc", "g++");
    let folder = Folder::new();
    folder.write("wide.h", "typedef unsigned __int64 wide;\n");
    for (file, start, main) in [
        ("gets.cpp", "", "char line[9]; auto read = gets(line); if (read[0] != '2') return 1;"),
        ("gets.c", "", "char line[9]; if (gets(line)[0] != '2') return 1;"),
        ("own-gets.c", "static int gets(void) { return 0; }", "gets();"),
        ("int64.cpp", "#include \"wide.h\"", "static_assert(sizeof(wide) == 8, \"\");"),
        ("own-int64.cpp", "typedef long long __int64;", "__int64 unused = 0;"),
        ("stdafx.cpp", "#include \"stdafx.h\"", "_TCHAR letter = 0;"),
        ("odd-case.Cpp", "#include <cstddef>", ""),
    ] {
        folder.write(file, format!("{start}\n#include <stdio.h>\nint main() {{ {main} puts(\"1\"); return 0; }}"));
        let outcome = folder.run_on(TINY_MAZE, "solve", file).exits(0);
        assert_eq!((outcome.output.as_str(), outcome.errors.as_str()), ("1\n", ""), "{file}");
    }
}

#[test]
fn other_dialects_crates_and_languages_get_one_line() {
    let folder = Folder::new();
    for (tool, file, source, advice) in [
        ("g++", "a.cpp", "#include <stdio.h>\nint main() { scanf_s(\"\"); }", "line 2 uses scanf_s"),
        ("gcc", "a.c", "int scanf_s(const char *); int main() { scanf_s(\"\"); }", "drop the `_s`"),
        ("gcc", "b.c", "#include <windows.h>", "remove the #include"),
        ("g++", "b.cpp", "void main() {}", "write `int main`"),
        ("rustc", "a.rs", "fn main() { proconio::input! {} }", "crate proconio"),
        ("rustc", "b.rs", "use proconio::input;\nfn main() {}", "Cargo project"),
        ("python3", "a.py", "print 1", "PYTHON=python2"),
        ("sh", "a.js", "", "--cmd 'node a.js'"),
        ("sh", "a.kt", "", "--cmd"),
    ] {
        if is_installed(tool) {
            folder.write(file, source);
            let errors = folder.run_on(TINY_MAZE, "solve", file).exits(2).errors;
            assert_contains(&errors, advice);
            assert_eq!(errors.lines().count(), 1, "{errors}");
        }
    }
}

#[test]
fn a_forgotten_import_is_no_missing_crate() {
    require!("rustc");
    let folder = Folder::new();
    folder.write("a.rs", "fn main() { io::stdin(); }");
    folder.run_on(TINY_MAZE, "solve", "a.rs").refuses("use std::io;");
}

#[test]
fn clang_builds_under_werror_and_with_its_own_library() {
    require!("clang++");
    let folder = Folder::new();
    folder.write("mazes.in", TINY_MAZE);
    folder.write("a.cpp", "#include <bits/stdc++.h>\nint main() { int unused; std::cout << std::set<int>{7}.size(); }");
    let mut command = folder.mazediff("solve mazes.in --solver a.cpp --cflags '-Werror -stdlib=libc++'");
    assert_eq!(Outcome::of(command.env("CXX", "clang++")).exits(0).output, "1\n");
}

#[test]
fn the_short_forms_of_main_run_where_java_has_them() {
    require!("javac");
    let folder = Folder::new();
    let version = folder.paste("javac -version").output;
    let version: u32 = version.split([' ', '.', '-', '\n']).nth(1).unwrap().parse().unwrap();
    let main = "void main() { System.out.println(1); }";
    for source in [format!("class Main {{}} {main}"), format!("class Monk {{ {main} }}")] {
        folder.write("a.java", source);
        let outcome = folder.run_on(TINY_MAZE, "solve", "a.java");
        if version >= 21 {
            assert_eq!(outcome.exits(0).output, "1\n");
        } else {
            outcome.refuses("put Java 25 on the path");
        }
    }
}
