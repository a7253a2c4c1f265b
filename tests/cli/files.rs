//! Programs that open files in place of their standard streams.

use crate::support::*;

const OPENS_INPUT: &str = r#"freopen("input.txt", "r", stdin);"#;
const OPENS_OUTPUT: &str = r#"freopen("output.txt", "w", stdout);"#;

#[test]
fn named_files_serve_a_program_that_reopens_its_streams() {
    require!("gcc");
    let folder = Folder::with_c_program(&format!("{OPENS_INPUT} {OPENS_OUTPUT} {RIGHT}"));
    folder.test("program.c --input-file input.txt --output-file output.txt").passes();
    assert!(!folder.path("input.txt").exists() && !folder.path("output.txt").exists());
}

#[test]
fn a_program_that_never_read_its_input_gets_a_hint() {
    require!("gcc");
    let folder = Folder::with_c_program(&format!("{OPENS_INPUT} {RIGHT}"));
    assert_remarks(&folder.test(PROGRAM).finds("missing-output"), "--input-file");
    folder.run_on(TINY_MAZE, "solve", PROGRAM).breaks_down("--input-file");
}

#[test]
fn a_program_that_read_its_input_gets_none() {
    let finding = Folder::new().test("--cmd 'cat >/dev/null'").finds("missing-output");
    assert!(!finding["remarks"].to_string().contains("--input-file"), "{finding:#}");
}

#[test]
fn a_name_may_not_lead_out_of_the_scratch_folder() {
    Folder::new().test("--cmd true --input-file ../input.txt").refuses("not a plain file name");
}
