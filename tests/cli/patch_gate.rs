//! A patch passes the gate of `test`, and mends a failure that repeats.

use pretty_assertions::assert_eq;

use crate::support::*;

/// Its only edits are of the 1 in `run(1)`, and only 0 mends it. `body` is what `run` does with `wrong`.
fn with_one_slip(body: &str) -> Folder {
    let folder = Folder::new();
    folder.write("run.h", format!("#include \"right.h\"\nstatic int run(int wrong) {{\n{body}\nreturn 0; }}"));
    folder.write(PROGRAM, "#include \"run.h\"\nint main(void) { return run(1); }\n");
    folder
}

#[track_caller]
fn repair(folder: &Folder, max_size: usize) -> Outcome {
    folder.run(&format!("repair program.c --seed 1 --max-size {max_size} --time 600"))
}

#[test]
fn an_edit_that_is_wrong_at_one_middling_size_is_no_patch() {
    require!("gcc");
    let folder = with_one_slip("while (read_maze()) print(solve() + (wrong || size == 23));");
    assert_contains(&repair(&folder, 22).exits(0).output, "run(0)");
    assert_contains(&repair(&folder, 30).exits(1).errors, "On a 23×23 maze");
}

#[test]
fn a_failure_that_comes_now_and_then_gets_no_patch_and_says_why() {
    require!("gcc");
    let folder = with_one_slip(
        r#"wrong = wrong && fgetc(fopen("/dev/urandom", "r")) < 64; while (read_maze()) print(solve() + wrong);"#,
    );
    let outcome = folder.run("repair program.c --seed 1 --max-size 4 --batch-size 1 --time 600").exits(1);
    assert_eq!(outcome.output, "");
    assert_contains(&outcome.errors, "does not repeat every time");
}

#[test]
fn a_patch_that_breaks_the_sanitizers_or_only_moves_garbage_is_refused() {
    require!("gcc");
    for under_sanitizers in ["if (!wrong) return 9;", "wrong = 1;"] {
        let body = format!(
            "#ifdef __SANITIZE_ADDRESS__\n{under_sanitizers}\n#endif\nwhile (read_maze()) print(solve() + wrong);"
        );
        assert_contains(&repair(&with_one_slip(&body), 4).exits(1).errors, "Checking a patch");
    }
}

#[test]
fn a_python_patch_cannot_earn_the_waiver_by_being_slow() {
    require!("python3");
    let folder = Folder::new();
    let module = format!(
        "import subprocess, sys, time
def run(wrong):
    text = sys.stdin.read()
    answers = subprocess.run([{BINARY:?}, 'solve'], input=text, capture_output=True, text=True).stdout
    while not wrong and text.count('.') > 200 and text.count('\\n') < 30 and time.process_time() < 0.9:
        pass
    print(answers.replace('impossible', '-1') if wrong else answers)
"
    );
    folder.write("runner.py", module);
    folder.write("a.py", "from runner import run\nrun(1)\n");
    let result = folder.run("repair a.py --seed 1 --max-size 50 --time 600 --format json").exits(0).json();
    assert_eq!(result["passed"]["whole_floor"], true);
}
