//! The `console` examples in the README and the manual, run as written.

#![cfg(feature = "cli")]

use std::path::Path;

#[test]
fn the_examples_run_as_written() {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    // A scratch folder, since some examples save findings.
    let scratch = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    for folder in ["corpus", "reference"] {
        std::os::unix::fs::symlink(project.join(folder), scratch.path().join(folder)).unwrap();
    }
    std::env::set_current_dir(&scratch).unwrap();

    let cases = trycmd::TestCases::new();
    cases.register_bin("mazediff", Path::new(env!("CARGO_BIN_EXE_mazediff")));
    cases.env("MAZEDIFF_CACHE", concat!(env!("CARGO_TARGET_TMPDIR"), "/builds")).env("GITHUB_ACTIONS", "false");
    cases.case(project.join("README.md")).case(project.join("docs/*.md"));
    if which::which("g++").is_err() && std::env::var("CI").as_deref() != Ok("true") {
        cases
            .skip(project.join("README.md"))
            .skip(project.join("docs/testing.md"))
            .skip(project.join("docs/repair.md"));
    }
    cases.run();
}
