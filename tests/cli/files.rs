//! Programs that open files in place of their standard streams.

use std::fs;

use pretty_assertions::assert_eq;

use crate::support::*;

const OPENS_INPUT: &str = r#"freopen("input.txt", "r", stdin);"#;
const OPENS_OUTPUT: &str = r#"freopen("output.txt", "w", stdout);"#;

/// Its names cannot be seen in its source.
const HIDES_NAMES: &str =
    r#"char name[] = "a"; name[0]++; freopen(name, "r", stdin); name[0]++; freopen(name, "w", stdout);"#;

#[test]
fn named_files_are_recognised() {
    require!("gcc");
    let folder = Folder::new();
    for (input, output) in [("input.txt", "output.txt"), ("../data/1", r"D:\\my code\\2")] {
        folder.c_program(&format!(r#"freopen("{input}", "r", stdin); freopen("{output}", "w", stdout); {RIGHT}"#));
        folder.test(PROGRAM).passes();
        assert!(!folder.path(input).exists() && fs::read_dir(folder.temporary()).unwrap().next().is_none());
    }
}

#[test]
fn flags_name_the_files_that_cannot_be_recognised() {
    require!("gcc");
    let folder = Folder::with_c_program(&format!("{HIDES_NAMES} {RIGHT}"));
    assert_remarks(&folder.test(PROGRAM).finds("missing-output"), "--input-file");
    folder.run_on(TINY_MAZE, "solve", PROGRAM).breaks_down("--input-file");
    folder.test("program.c --input-file b --output-file c").passes();
}

#[test]
fn a_command_line_leaves_the_users_files_of_those_names_alone() {
    require!("gcc");
    let folder = Folder::with_c_program(&format!("{OPENS_INPUT} {OPENS_OUTPUT} {RIGHT}"));
    folder.write("hidden.c", c_source(&format!("{HIDES_NAMES} {RIGHT}")));
    folder.paste("gcc program.c -o plain && gcc hidden.c -o ../hidden").exits(0);
    let names = ["input.txt", "output.txt", "b", "c"];
    names.iter().for_each(|name| folder.write(name, "mine"));
    for command in ["./plain", "../hidden --input-file b --output-file c"] {
        assert_eq!(folder.run_command(TINY_MAZE, command).exits(0).output, "1\n");
    }
    assert_eq!(names.map(|name| fs::read_to_string(folder.path(name)).unwrap()), ["mine"; 4]);
}

#[test]
fn a_program_that_read_its_input_gets_none() {
    for command in ["'cat >/dev/null'", "'cat /dev/stdin >/dev/null'"] {
        let finding = Folder::new().test(&format!("--cmd {command}")).finds("missing-output");
        assert!(!finding["remarks"].to_string().contains("--input-file"), "{finding:#}");
    }
}

#[test]
fn a_name_may_not_lead_out_of_the_scratch_folder() {
    Folder::new().test("--cmd true --input-file ../input.txt").refuses("not a plain file name");
}

#[test]
fn answers_in_a_file_count_beside_chatter_on_standard_output() {
    require!("python3");
    let folder = Folder::new();
    folder.write("a.py", "print('working')\nwith open('a.txt') as f, open('b.txt', 'w') as g: g.write(f.read()[0])");
    assert_eq!(folder.run_on(TINY_MAZE, "solve", "a.py").exits(0).output, "2\n");
}

#[test]
fn an_absolute_path_is_named_with_its_line() {
    require!("gcc");
    let folder = Folder::with_c_program(&format!(r#"freopen("/no/such/in.txt", "r", stdin); {RIGHT}"#));
    folder.run_on(TINY_MAZE, "solve", PROGRAM).breaks_down("program.c:3 names /no/such/in.txt");
}

#[test]
fn a_file_that_holds_no_answers_is_mentioned_and_not_taken_for_the_output() {
    let folder = Folder::new();
    folder.script("solver", "cat >copy");
    let outcome = folder.run_on(TINY_MAZE, "solve", "solver");
    outcome
        .breaks_down("without printing an answer. `mazediff explain --solver` finds out why.\nIt wrote the file copy.");
}

#[test]
fn the_answers_are_where_the_program_puts_them_whatever_the_names() {
    require!("python3");
    let folder = Folder::new();
    for source in [
        "import contextlib\nwith contextlib.redirect_stdout(open('debug.txt', 'w')): print('x')\nprint(1)",
        "import sys\nreal, sys.stdout = sys.stdout, open('out.txt', 'w')\nprint(7)\nprint(1, file=real)",
        "import sys\nsys.stdout = open('debug.log', 'w')\nprint(1)",
        "NAME = 'z.txt'\nopen('z.txt').close()\nopen(NAME, 'w').write('1')",
        "open('a', 'w').write('so far so good')\nopen('../b', 'w').write('1')",
    ] {
        folder.write("a.py", source);
        assert_eq!(folder.run_on(TINY_MAZE, "solve", "a.py").exits(0).output, "1\n", "{source}");
    }
}

#[test]
fn wrong_output_is_judged_where_it_is() {
    let folder = Folder::new();
    for (script, verdict) in [
        (r"printf 'Case 1\nCase 1\nCase 1\n' >out", "malformed-output"),
        (r"printf '1\n1\n1\n1\n' >out", "extra-output"),
        (r"printf '1\n1\n1\n' >log; printf '1\n1\none\n'", "malformed-output"),
    ] {
        folder.script("solver", script);
        folder.write("mazes.in", TINY_MAZE.repeat(3));
        let output = folder.run("score mazes.in --solver solver --format json").json();
        assert_eq!(output["solvers"][0]["fails"][0]["verdict"], verdict, "{script}");
    }
}

#[test]
fn explain_and_shrink_also_give_a_file_with_its_own_line_ends() {
    let folder = Folder::new();
    folder.script("solver", &format!("tee copy | {}; ! grep -q '[[:space:]]$' copy", right_command()));
    folder.run_on(TINY_MAZE, "explain", "solver").exits(0);
    for (line_end, cause) in [("\r\n", "CRLF line ends"), (" \n", "trailing spaces")] {
        let mazes = TINY_MAZE.replace('\n', line_end);
        let result = folder.run_on(&mazes, "explain", "solver --format json").exits(1).json();
        assert_eq!(result["finding"]["messy_input"], cause);
        folder.run_on(&mazes, "shrink", "solver").exits(0);
        folder.run_on(&mazes, "explain", "fast").exits(0);
    }
}
