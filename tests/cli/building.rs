//! Compilers, their flags and the cache.

use pretty_assertions::assert_eq;

use crate::support::*;

/// Its last character, 誠, ends in the byte of a backslash, which would swallow the next line.
const GBK_COMMENT: &[u8] = b"\xc3\xd4\xb9\xac\xd5\x5c\n";
const PRINTS_ANSWER: &str = "#include <stdio.h>\nint main(void) { printf(\"%d\\n\", ANSWER); return 0; }\n";

fn solve_command(folder: &Folder, arguments: &str) -> std::process::Command {
    folder.write("mazes.in", TINY_MAZE);
    folder.mazediff(&format!("solve mazes.in --solver {arguments}"))
}

#[track_caller]
fn answer(folder: &Folder, arguments: &str) -> String {
    Outcome::of(&mut solve_command(folder, arguments)).exits(0).output
}

#[test]
fn a_failed_build_shows_the_compilers_message() {
    let folder = Folder::new();
    for (tool, file, source) in [
        ("gcc", "bad.c", "int main(void) { return undeclared; }"),
        ("g++", "bad.cpp", "int main() { return undeclared; }"),
        ("rustc", "bad.rs", "fn main() { undeclared }"),
        ("python3", "bad.py", "def undeclared(:"),
        ("javac", "bad.java", "class Bad { int field = undeclared; }"),
    ] {
        if is_installed(tool) {
            folder.write(file, source);
            folder.test(file).refuses("undeclared");
        }
    }
}

#[test]
fn a_missing_compiler_says_what_to_install() {
    let folder = Folder::new();
    for file in ["a.c", "a.cpp", "a.rs", "a.py", "a.java"] {
        folder.write(file, "");
        Outcome::of(solve_command(&folder, file).env("PATH", folder.temporary())).refuses("install");
    }
}

#[test]
fn builds_are_optimised_and_honour_cc_cxx_and_cflags() {
    require!("gcc", "g++");
    let folder = Folder::new();
    for (file, variable, compiler) in [("a.c", "CC", "gcc"), ("a.cpp", "CXX", "g++")] {
        folder.write(file, PRINTS_ANSWER);
        let mut command = solve_command(&folder, &format!("{file} --cflags '-DTENS=20 -DANSWER=TENS+UNITS'"));
        command.env(variable, format!("{compiler} -DUNITS=__OPTIMIZE__"));
        assert_eq!(Outcome::of(&mut command).exits(0).output, "21\n");
    }
}

#[test]
fn a_build_is_reused_until_its_source_header_flags_or_compiler_change() {
    require!("gcc");
    let folder = Folder::new();
    let counting = r#"[ "$1" = --version ] || echo 1 >>"$FIXTURE_LOG"; exec gcc "$@""#;
    folder.script("cc", counting);
    folder.write("a.c", format!("#include \"inner/answer.h\"\n{PRINTS_ANSWER}"));
    folder.write("inner/answer.h", "#define ANSWER 1\n");
    let answer_and_builds = |flags: &str| {
        let outcome = Outcome::of(solve_command(&folder, &format!("a.c {flags}")).env("CC", "./cc")).exits(0);
        (outcome.output.trim().parse::<u32>().unwrap(), folder.log().len())
    };
    assert_eq!(answer_and_builds(""), (1, 1));
    assert_eq!(answer_and_builds(""), (1, 1));
    folder.write("inner/answer.h", "#define ANSWER 2\n");
    assert_eq!(answer_and_builds(""), (2, 2));
    folder.write("a.c", format!("#define ANSWER 3\n{PRINTS_ANSWER}"));
    assert_eq!(answer_and_builds(""), (3, 3));
    assert_eq!(answer_and_builds("--cflags -O1"), (3, 4));
    folder.script("cc", &format!("{counting} -g"));
    assert_eq!(answer_and_builds(""), (3, 5));
}

#[test]
fn a_source_that_needs_an_old_standard_builds() {
    require!("g++");
    let folder = Folder::new();
    folder.write("old.cpp", format!("int constexpr = 4;\n#define ANSWER constexpr\n{PRINTS_ANSWER}"));
    assert_eq!(answer(&folder, "old.cpp"), "4\n");
}

#[test]
fn gbk_comments_work() {
    let folder = Folder::new();
    let java = "class A { public static void main(String[] words) { System.out.println(1); } }";
    for (tool, file, comment, source) in [
        ("gcc", "gbk.c", "// ", c_source(RIGHT).as_str()),
        ("python3", "gbk.py", "# ", "print(1)"),
        ("javac", "gbk.java", "// ", java),
    ] {
        if is_installed(tool) {
            folder.write(file, [comment.as_bytes(), GBK_COMMENT, source.as_bytes()].concat());
            assert_eq!(answer(&folder, file), "1\n");
        }
    }
}

#[test]
fn paths_may_have_spaces_quotes_and_chinese() {
    require!("gcc", "python3");
    let folder = Folder::new();
    let stem = "孙悟空's \"best\" $HOME/解 #1";
    folder.write(&format!("{stem}.py"), "print(1)");
    assert_eq!(answer(&folder, &quoted(format!("{stem}.py"))), "1\n");
    folder.write(&format!("{stem}.c"), format!("#include \"解 #1.h\"\n{PRINTS_ANSWER}"));
    for number in [2, 3] {
        folder.write(&format!("{stem}.h"), format!("#define ANSWER {number}\n"));
        assert_eq!(answer(&folder, &quoted(format!("{stem}.c"))), format!("{number}\n"));
    }
}
