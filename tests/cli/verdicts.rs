//! Each verdict, and what a judge would let pass.

use pretty_assertions::assert_eq;

use crate::support::*;

#[test]
fn a_wrong_answer_is_shrunk_and_saved() {
    require!("gcc");
    let folder = Folder::with_c_program(WRONG);
    let finding = folder.test(PROGRAM).finds("wrong-answer");
    assert!(smallest_input(&finding).starts_with("2 "), "{finding:#}");
    assert_eq!((&finding["leaks_state"], finding["failure_rate"].is_null()), (&false.into(), true));
    let saved = std::fs::read_to_string(folder.path(text(&finding["folder"])).join("maze.in")).unwrap();
    assert_eq!(saved, smallest_input(&finding));
}

#[test]
fn malformed_output_is_quoted() {
    let finding = Folder::new().test_on(TINY_MAZE, "--cmd 'echo Impossible'").finds("malformed-output");
    assert_contains(text(&finding["message"]), "\"Impossible\"");
}

#[test]
fn bytes_that_are_not_utf_8_are_malformed_output() {
    let finding = Folder::new().test_on(TINY_MAZE, r#"--cmd "printf '1\377'""#).finds("malformed-output");
    assert_contains(text(&finding["message"]), r"1\xff");
}

#[test]
fn silence_is_missing_output() {
    Folder::new().test("--cmd 'cat >/dev/null'").finds("missing-output");
}

#[test]
fn a_word_after_the_last_answer_is_extra_output() {
    require!("gcc");
    let folder = Folder::with_c_program(&format!(r#"{RIGHT} puts("done");"#));
    assert_eq!(sequence_length(&folder.test(PROGRAM).finds("extra-output")), 1);
}

#[test]
fn a_crash_shows_its_signal_and_the_end_of_standard_error() {
    require!("gcc");
    let folder = Folder::with_c_program(
        r#"read_maze(); for (int line = 1; line <= 99; line++) fprintf(stderr, "line %d\n", line); abort();"#,
    );
    let finding = folder.test(PROGRAM).finds("crash");
    assert_contains(text(&finding["message"]), "SIGABRT");
    assert!(text(&finding["error_tail"]).ends_with("line 98\nline 99"), "{finding:#}");
}

#[test]
fn right_answers_do_not_excuse_an_exit_code() {
    require!("gcc");
    let finding = Folder::with_c_program(&format!("{RIGHT} return 7;")).test(PROGRAM).finds("crash");
    assert_contains(text(&finding["message"]), "exit code 7");
}

#[test]
fn spinning_passes_the_time_limit() {
    require!("gcc");
    let folder = Folder::with_c_program("read_maze(); spin();");
    let finding = folder.test("program.c --time-limit 0.2").finds("time-limit");
    assert_contains(text(&finding["message"]), "CPU time");
}

#[test]
fn sleeping_passes_the_time_limit() {
    let finding = Folder::new().test("--cmd 'sleep 600' --time-limit 0.1").finds("time-limit");
    assert_contains(text(&finding["message"]), "waiting");
}

#[test]
fn greed_passes_the_memory_limit() {
    require!("gcc");
    let folder = Folder::with_c_program(&format!("use_memory(40); {RIGHT}"));
    let finding = folder.test("program.c --memory-limit 32").finds("memory-limit");
    assert_contains(text(&finding["message"]), "32 MiB");
}

#[test]
fn a_flood_passes_the_output_limit() {
    Folder::new().test("--cmd 'yes 1'").finds("output-limit");
}

#[test]
fn crlf_blank_lines_and_debugging_on_standard_error_pass() {
    require!("gcc");
    let folder = Folder::with_c_program(
        r#"while (read_maze()) {
            const int answer = solve();
            printf(answer == IMPOSSIBLE ? "\r\n impossible \r\n" : "\r\n\t%d\r\n", answer);
            fputs(cells, stderr);
        }"#,
    );
    folder.test(PROGRAM).passes();
}

#[test]
fn a_right_program_passes_messy_input() {
    require!("gcc");
    Folder::with_c_program(RIGHT).test("program.c --messy-input").passes();
}

#[test]
fn messy_input_is_not_blamed_for_a_plain_mistake() {
    require!("gcc");
    let finding = Folder::with_c_program(WRONG).test("program.c --messy-input").finds("wrong-answer");
    assert!(finding["messy_input"].is_null(), "{finding:#}");
}

#[test]
fn escape_codes_never_reach_the_terminal() {
    let folder = Folder::new();
    folder.write("mazes.in", TINY_MAZE);
    let print = r"printf '\033[2Jloud\007\302\233\r\010'";
    folder.script("on-output", print);
    folder.script("on-errors", &format!("{print} >&2; exit 1"));
    folder.script("cannot-start", &format!("{print} >&2; exit 127"));
    for program in ["on-output", "on-errors", "cannot-start"] {
        for command in ["test --seed 1 --cases 1", "solve mazes.in --solver", "explain mazes.in --solver"] {
            let Outcome { output, errors, .. } = folder.run(&format!("{command} {program}"));
            let shown = output + &errors;
            assert!(!shown.contains(|letter: char| letter.is_control() && letter != '\n'), "{shown:?}");
            assert_contains(&shown, "loud");
        }
    }
}
