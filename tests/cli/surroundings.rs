//! Trouble with the cache, the machine or the user's settings is never blamed on the program.

use std::fs;

use pretty_assertions::assert_eq;

use crate::support::*;

const JAVA: &str = "class A {
    static int descend(int depth) { return depth == 0 ? 1 : descend(depth - 1); }
    public static void main(String[] words) { System.out.println(descend(500000)); }
}";

#[track_caller]
fn assert_solves(folder: &Folder, line: &str, answers: &str) {
    assert_eq!(folder.paste(line).exits(0).output, answers, "{line}");
}

fn with_mazes(count: usize) -> Folder {
    let folder = Folder::new();
    folder.write("mazes.in", TINY_MAZE.repeat(count));
    folder
}

#[test]
fn a_damaged_cache_entry_is_built_again() {
    require!("gcc");
    let folder = with_mazes(1);
    folder.c_program(RIGHT);
    let solve = "mazediff solve mazes.in --solver program.c";
    assert_solves(&folder, solve, "1\n");
    for (file, damage) in [
        ("files/program", "cp /bin/false"),
        ("files/program", "rm"),
        ("files/program", "chmod -x"),
        ("manifest", "tee"),
    ] {
        assert_solves(&folder, &format!("{damage} \"$MAZEDIFF_CACHE\"/*/*/{file} && {solve}"), "1\n");
    }
}

#[test]
fn the_cache_may_be_deleted_during_a_run() {
    require!("gcc");
    let folder = with_mazes(3);
    folder.c_program(&format!(r#"if (system("rm -r \"$MAZEDIFF_CACHE\"")) return 1; {RIGHT}"#));
    assert_solves(&folder, "mazediff solve mazes.in --solver program.c --batch-size 1", "1\n1\n1\n");
}

#[test]
fn a_changed_library_is_linked_again() {
    require!("gcc", "ar");
    let folder = with_mazes(1);
    folder.c_program("int answer(void); print(answer());");
    for answer in [1, 2] {
        folder.write("answer.c", format!("int answer(void) {{ return {answer}; }}"));
        let solve = "mazediff solve mazes.in --solver program.c --cflags '-L. -lanswer'";
        assert_solves(
            &folder,
            &format!("gcc -c answer.c && ar rc libanswer.a answer.o && {solve}"),
            &format!("{answer}\n"),
        );
    }
}

#[test]
fn a_python_file_may_be_edited_during_a_run_and_its_modules_are_watched() {
    require!("python3");
    let folder = with_mazes(2);
    let solve = "mazediff solve mazes.in --solver a.py --batch-size 1";
    folder.write("a.py", "open(__file__, 'w').write('print(2)'); print(1)");
    assert_solves(&folder, solve, "1\n1\n");
    folder.write("a.py", "import b; open(b.__file__, 'w').write('x = 22'); print(b.x)");
    folder.write("b.py", "x = 1");
    folder.paste(solve).refuses("b.py changed while it was being tested");
}

#[test]
#[cfg(target_os = "linux")]
fn sanitizers_that_cannot_start_are_no_crash() {
    require!("gcc");
    let folder = Folder::with_c_program(RIGHT);
    let test = format!("ulimit -v 4000000; mazediff test program.c {QUICK}");
    folder.paste(&format!("{test} --sanitize")).refuses("the sanitizers cannot run here");
    folder.c_program(WRONG);
    let finding = folder.paste(&format!("{test} --format json")).finds("wrong-answer");
    assert!(finding["sanitizer"].is_null(), "{finding:#}");
}

#[test]
fn java_runs_under_the_users_limits_and_options() {
    require!("javac");
    let folder = with_mazes(1);
    folder.write("a.java", JAVA);
    let solve = "mazediff solve mazes.in --solver a.java";
    if cfg!(target_os = "linux") {
        assert_solves(&folder, &format!("ulimit -v 2000000; {solve}"), "1\n");
    }
    // The second makes it warn where there are no large pages, and the third always makes it log.
    let options = "-XX:+UseParallelGC -XX:+UseLargePages -Xlog:gc";
    assert_solves(&folder, &format!("JAVA_TOOL_OPTIONS='{options}' {solve}"), "1\n");
    folder.paste(&format!("JAVA_TOOL_OPTIONS='-XX:+UseG1GC -XX:+UseSerialGC' {solve}")).refuses("Multiple garbage");
    folder.paste(&format!("JDK_JAVA_OPTIONS=-Xms3g {solve}")).refuses("heap size");
}

#[test]
fn java_is_the_kit_behind_a_shim() {
    require!("javac");
    let folder = with_mazes(1);
    folder.write("a.java", JAVA);
    fs::create_dir(folder.path("shims")).unwrap();
    folder.script("shims/javac", &format!("exec {} \"$@\"", quoted(which::which("javac").unwrap())));
    folder.script("shims/java", "echo UnsupportedClassVersionError >&2; exit 1");
    assert_solves(&folder, "PATH=$PWD/shims:$PATH mazediff solve mazes.in --solver a.java", "1\n");
}

#[test]
fn an_annotation_names_its_file_from_any_folder() {
    let folder = Folder::new();
    folder.script("solver", "echo wrong");
    let output = folder.paste(&format!("GITHUB_ACTIONS=true mazediff test solver {QUICK}")).exits(1).output;
    assert_contains(&output, &format!(",file={}::", folder.path("solver").canonicalize().unwrap().display()));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_scratch_disk_is_an_error_and_no_finding() {
    require!("gcc");
    let folder =
        Folder::with_c_program(&format!(r#"freopen("in.txt", "r", stdin); freopen("out.txt", "w", stdout); {RIGHT}"#));
    folder.test(PROGRAM).passes();
    for kibibytes in [4, 8] {
        let line = format!("TMPDIR=$PWD/small mazediff test program.c {QUICK} --jobs 1 --no-risks");
        let Some(outcome) = folder.with_small_disk(kibibytes, &line) else { return };
        let errors = outcome.exits(2).errors;
        assert!(errors.contains("small is full") || errors.contains("small: No space left"), "{errors}");
    }
    assert_eq!(folder.names_in("mazediff-out"), [""; 0]);
}

#[test]
fn the_users_limit_on_files_is_no_finding() {
    let folder = with_mazes(1);
    folder.script("solver", "head -c 99999 /dev/zero >notes && echo 1");
    folder.paste("ulimit -f 20; mazediff solve mazes.in --solver solver").refuses("`ulimit -f` stopped a file");
}

#[test]
fn python_files_in_the_current_folder_are_not_imported() {
    require!("python3");
    let folder = with_mazes(1);
    for module in ["enum", "operator", "ast", "warnings"] {
        folder.write(&format!("{module}.py"), "open('imported', 'w'); raise SystemExit('not a library')");
    }
    folder.write("class/a.py", "print(1)");
    assert_solves(&folder, "mazediff solve mazes.in --solver class/a.py", "1\n");
    assert!(!folder.path("imported").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn a_compiler_that_speaks_german_still_warns_and_advises() {
    require!("gcc");
    let folder = Folder::with_c_program(&format!("if (size); {WRONG}"));
    folder.write("windows.c", "#include <windows.h>");
    let german = "LOCPATH=$PWD LC_ALL=de LANGUAGE=de";
    let complaint = folder.paste(&format!("localedef -i de_DE -f UTF-8 ./de; {german} gcc windows.c")).errors;
    if is_available("gcc's German messages", complaint.contains("Fehler")) {
        let finding = folder.paste(&format!("{german} mazediff test program.c {QUICK} --format json"));
        assert_eq!(fields(&finding.finds("wrong-answer")["warnings"], "location"), ["program.c:3"]);
        folder.paste(&format!("{german} mazediff test windows.c")).refuses("remove the #include");
    }
}
