//! Ordinary programs that could trip up the build of all edits, or its server.

use super::planting::*;
use crate::support::*;

#[test]
fn c_may_use_the_servers_names_the_keywords_of_c_plus_plus_and_a_plain_inline() {
    require!("gcc", "patch");
    let extras = "int open, fork;\nvoid write(int x) { printf(\"%d\\n\", x); }\ninline int same(int x) { return x; }\nint search(";
    let right = planted(C, &[("printf(\"%d\\n\", answer)", "write(same(answer))"), ("int search(", extras)]);
    let right = right.replace("State u =", "State new =").replace("u.", "new.");
    assert_undone("a.c", &right, &[("new.keys == m", "new.keys != m")]);
}

#[test]
fn a_table_may_lie_in_a_macro_of_a_file_with_a_strange_name() {
    require!("gcc");
    let folder = Folder::new();
    let table = ("#define SETS", "#define DY {1, 0, 0, 0}\n#define SETS");
    let source = planted(C, &[(", dy[] = {1, -1, 0, 0}", ""), ("int d;", "int d, dy[] = DY;"), table]);
    folder.write("a\nb.c", source);
    assert_contains(&folder.run(&format!("repair 'a\nb.c' {SMALL}")).exits(0).output, "+#define DY {1, -1, 0, 0}");
}

#[test]
fn c_plus_plus_may_spell_its_operators() {
    require!("g++", "patch");
    assert_undone("a.cpp", &CPP.replace("'T' &&", "'T' and"), &[("'T' and", "'T' or")]);
}

#[test]
fn python_may_write_its_output_as_it_exits() {
    require!("python3", "patch");
    let buffering = "import atexit, io, sys\nkept = io.StringIO()\nsys.stdout = kept\natexit.register(lambda: sys.__stdout__.write(kept.getvalue()))\n";
    let right = format!("{buffering}{PYTHON}");
    let source = planted(&right, &[("keys == m", "keys != m")]);
    pretty_assertions::assert_eq!(repaired("a.py", &source, "--seed 1 --max-size 3 --time 600").0, right);
}

#[test]
fn edits_that_could_not_run_are_an_error_and_not_a_count() {
    require!("gcc");
    let folder = Folder::new();
    folder.script("cc", "case \"$*\" in *MAZEDIFF_EDITS*) echo 'error: no room' >&2; exit 1;; esac; exec gcc \"$@\"");
    folder.write("a.c", planted(C, &[STEP_PAST_A_WALL]));
    let mut command = folder.mazediff(&format!("repair a.c {SMALL}"));
    Outcome::of(command.env("CC", folder.path("cc"))).refuses("no edit of a.c could be tried: error: no room");
}

#[test]
fn a_python_that_cannot_read_the_server_is_refused() {
    require!("python3");
    let folder = Folder::new();
    // Like Python 3.6, it does not know this import.
    let checking = "case \"$*\" in *ast.walk*) sed 's/import annotations/import unknown/' | python3 \"$@\";; *) exec python3 \"$@\";; esac";
    folder.script("python", checking);
    folder.write("a.py", planted(PYTHON, &[("keys == m", "keys != m")]));
    let mut command = folder.mazediff("repair a.py --seed 1 --max-size 3 --time 600");
    Outcome::of(command.env("PYTHON", folder.path("python"))).refuses("Python 3.7 or later");
}
