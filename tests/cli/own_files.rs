//! The user's files are theirs, and ours are whole and current.

use std::fs;

use pretty_assertions::assert_eq;

use crate::support::*;

const TWO_SOLVERS: &str = "test fast fault:snakes-are-free --seed 1 --cases 0 --max-size 4";

#[test]
fn the_temporary_folder_is_empty_and_holds_nothing_of_the_users() {
    let folder = Folder::new();
    folder.write("build/kept", "mine");
    folder
        .script("tidy", r#"[ -z "$(ls -A "$TMPDIR")" ] && rm -rf "$TMPDIR"/build/* "$TMPDIR"/* && head -c1 input.txt"#);
    for solver in ["--cmd ./tidy", "--solver tidy"] {
        folder.write("mazes.in", TINY_MAZE);
        assert_eq!(folder.run(&format!("solve mazes.in {solver} --input-file input.txt")).exits(0).output, "2\n");
    }
    assert_eq!(folder.read("build/kept"), "mine");
}

#[test]
fn a_report_that_somebody_has_changed_is_kept_and_ours_goes_beside_it() {
    let folder = Folder::new();
    let run = || folder.run(&format!("{TWO_SOLVERS} --out out --junit out/report.xml")).exits(1).errors;
    let reports = || folder.names_in("out").into_iter().filter(|name| name.rfind('.') > Some(0)).collect::<Vec<_>>();
    run();
    assert_contains(&run(), "The table is also in out/index.html and out/index.csv.");
    assert_eq!(reports(), ["index.csv", "index.html", "report.xml"]);

    let edited = reports().into_iter().map(|name| format!("out/{name}"));
    let edited: Vec<_> = edited.map(|name| (folder.read(&name).replacen("fast", "fast: grade A", 1), name)).collect();
    edited.iter().for_each(|(text, name)| folder.write(name, text));
    run();
    let errors = run();
    assert_contains(&errors, "The table is also in out/index-2.html and out/index-2.csv.");
    assert_contains(&errors, "The new report is out/report-2.xml");
    edited.iter().for_each(|(text, name)| assert_eq!(folder.read(name), *text));
    assert_eq!(reports().len(), 6);
}

#[test]
fn another_tools_junit_report_is_kept() {
    let (folder, theirs) = (Folder::new(), "<testsuite name=\"mine\"/>");
    folder.write("report.xml", theirs);
    folder.run("test fast --cases 0 --max-size 3 --junit report.xml").exits(0);
    assert_eq!(folder.read("report.xml"), theirs);
    assert_contains(&folder.read("report-2.xml"), "<testcase name=\"fast\"");
}

#[test]
fn a_report_may_go_through_a_link_or_to_a_descriptor() {
    let folder = Folder::new();
    let test = "mazediff test fast --cases 0 --max-size 3 --junit";
    folder.paste(&format!(": >real.xml; ln -s real.xml link.xml; {test} link.xml && {test} /dev/stdout >log")).exits(0);
    assert!(folder.path("link.xml").is_symlink());
    assert_contains(&folder.read("real.xml"), "<testcase");
    assert!(
        folder.read("log").contains("<testcase") && folder.read("log").starts_with("source"),
        "{}",
        folder.read("log")
    );
}

#[test]
fn a_report_that_cannot_be_written_leaves_the_last_one_whole() {
    let folder = Folder::new();
    let test = "mazediff test fast fifo dijkstra --cases 0 --max-size 3 --junit report.xml";
    folder.paste(test).exits(0);
    let (whole, names) = (folder.read("report.xml"), folder.names_in(""));
    folder.paste(&format!("ulimit -f 1; {test}")).refuses("cannot write report.xml");
    assert_eq!((folder.read("report.xml"), folder.names_in("")), (whole, names));
}

#[test]
fn an_export_that_cannot_be_written_leaves_its_folder_empty() {
    let folder = Folder::new();
    fs::create_dir(folder.path("package")).unwrap();
    folder.paste("ulimit -f 100; mazediff export package").refuses("cannot write package");
    assert_eq!(folder.names_in("package"), [""; 0]);
}

#[test]
fn a_findings_folder_shows_this_run_unless_somebody_has_changed_it() {
    let folder = Folder::new();
    let run = |version: &str, flags: &str| {
        folder.script("solver", &format!("echo {version} >&2; exit 3"));
        text(&folder.test_on(TINY_MAZE, &format!("solver {flags}")).finds("crash")["folder"]).to_owned()
    };
    let saved = run("first", "--no-shrink");
    assert_eq!(run("second", "--no-shrink"), saved);
    assert_eq!(folder.read(&format!("{saved}/stderr.txt")), "second\n");
    assert!(!folder.read(&format!("{saved}/report.html")).contains("<pre>first"));

    folder.write(&format!("{saved}/notes.txt"), "mine");
    assert_eq!(run("third", "--no-shrink"), format!("{saved}-2"));
    assert_eq!(folder.read(&format!("{saved}/stderr.txt")), "second\n");
    assert_eq!(folder.read(&format!("{saved}-2/stderr.txt")), "third\n");
}

#[test]
fn a_full_run_replaces_the_folder_of_one_that_did_not_shrink() {
    let folder = Folder::new();
    let saved = folder.test("fault:snakes-are-free").finds("wrong-answer");
    let (input, saved) = (smallest_input(&saved), text(&saved["folder"]));
    for (flags, is_diagnosed) in [("--no-shrink", false), ("", true)] {
        let finding = folder.test_on(input, &format!("fault:snakes-are-free {flags}")).finds("wrong-answer");
        assert_eq!(finding["folder"], saved);
        assert_eq!(folder.read(&format!("{saved}/report.txt")).contains("Behaves like"), is_diagnosed);
    }
}

#[test]
fn a_named_pipe_is_no_source() {
    require!("python3");
    let folder = Folder::new();
    folder.write("class/a.py", "if not input():\n    import b\nprint(1)");
    folder.paste("mkfifo class/x.c class/b.py").exits(0);
    let outcome = folder.test_on(TINY_MAZE, "class --no-risks --batch-size 1");
    assert_contains(&outcome.errors, "class/b.py, class/x.c");
    assert_eq!(fields(&outcome.passes()["solvers"], "name"), ["class/a.py"]);
    folder.run("test class/x.c").refuses("not a regular file");
}
