//! Every kind of SOLVER. The programs under `reference/` add C++, Python and Java.

use pretty_assertions::assert_eq;

use crate::support::*;

#[test]
fn c_passes_on_mazes_of_every_size() {
    require!("gcc");
    let folder = Folder::with_c_program(RIGHT);
    folder.run("test program.c --seed 1 --cases 200 --no-corpus --format json").passes();
}

#[test]
fn rust_passes() {
    require!("rustc");
    let folder = Folder::new();
    folder.write("my solution.v2.rs", include_str!("fixtures/right.rs"));
    folder.test("'my solution.v2.rs'").passes();
}

#[test]
fn a_java_class_need_not_be_called_main_or_like_its_file() {
    require!("javac");
    let folder = Folder::new();
    folder.write("题 5025.java", std::fs::read(reference("accepted/Wukong.java")).unwrap());
    folder.test_on(TINY_MAZE, "'题 5025.java'").passes();
}

#[test]
fn a_python_exception_is_a_crash_with_its_traceback() {
    require!("python3");
    let folder = Folder::new();
    folder.write("sol.py", "input()\nraise ValueError('no route')\n");
    folder.run_on(TINY_MAZE, "solve", "sol.py").breaks_down("ValueError: no route");
}

#[test]
fn an_executable_passes() {
    let folder = Folder::new();
    folder.script("solver", &right_command());
    folder.test("solver").passes();
}

#[test]
fn a_command_line_may_have_relative_paths_and_pipes() {
    let folder = Folder::new();
    folder.write("my solver.sh", right_command());
    folder.test(r#"--cmd "cat | sh 'my solver.sh'""#).passes();
}

#[test]
fn what_cannot_be_run_refuses_and_not_accused() {
    let folder = Folder::new();
    folder.write("notes.txt", "");
    folder.test("notes.txt").refuses("neither a source file");
    folder.test("absent.cpp").refuses("absent.cpp");
    folder.test("--cmd no-such-interpreter").refuses("no-such-interpreter");
}

#[test]
fn several_solvers_end_in_a_table() {
    require!("gcc");
    let folder = Folder::with_c_program(RIGHT);
    folder.write("wrong.c", c_source(WRONG));
    let output = folder.run(&format!("test program.c wrong.c dijkstra --cmd false {QUICK}")).exits(1).output;
    let table = output.lines().skip_while(|line| !line.starts_with("solver ")).take_while(|line| !line.is_empty());
    let rows: Vec<_> = table.map(|line| line.split_whitespace().take(2).collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(rows, ["solver result", "program.c passed", "wrong.c wrong", "dijkstra passed", "false crash"]);
}

#[test]
fn threads_start_under_any_memory_limit() {
    require!("gcc");
    let folder = Folder::new();
    let work = format!("#include <pthread.h>\nvoid *work(void *unused) {{ {RIGHT} return unused; }}");
    let main = "int main(void) { pthread_t t; return pthread_create(&t, 0, work, 0) || pthread_join(t, 0); }";
    folder.write(PROGRAM, format!("#include \"right.h\"\n{work}\n{main}"));
    folder.run_on(TINY_MAZE, "solve", "program.c --cflags -pthread --memory-limit 1000000").exits(0);
    folder.paste("ulimit -v 1500000; mazediff solve mazes.in --solver program.c --cflags -pthread").exits(0);
}

#[test]
fn a_command_line_runs_as_typed_in_the_users_folder() {
    require!("python3");
    let folder = Folder::new();
    folder.write("solver/__main__.py", "import sys; print(len(sys.argv[1]))");
    folder.write("x", "");
    assert_eq!(folder.run_command(TINY_MAZE, "'python3 -m solver x'").exits(0).output, "1\n");
}

fn cargo_project() -> Folder {
    let folder = Folder::new();
    let package = |name| format!("[package]\nname = '{name}'\nedition = '2021'\n");
    folder.write("monk/Cargo.toml", package("monk") + "[workspace]\n[dependencies]\none.path = 'one'");
    folder.write("monk/src/main.rs", "fn main() { println!(\"{}\", one::ONE) }");
    folder.write("monk/one/Cargo.toml", package("one"));
    folder.write("monk/one/src/lib.rs", "pub const ONE: u32 = 1;");
    folder
}

#[test]
fn a_cargo_project_is_a_solver_by_its_folder_or_its_source() {
    require!("cargo");
    let folder = cargo_project();
    for solver in ["monk", "monk/src/main.rs"] {
        assert_eq!(folder.run_on(TINY_MAZE, "solve", solver).exits(0).output, "1\n");
    }
    folder.write("monk/one/src/lib.rs", "pub const ONE: u32 = undeclared;");
    folder.run_on(TINY_MAZE, "solve", "monk").refuses("undeclared");
    folder.write("monk/src/bin/other.rs", "fn main() {}");
    folder.run_on(TINY_MAZE, "solve", "monk").refuses("it has 2 binaries");
}

#[test]
fn cargo_run_is_not_charged_for_its_first_build() {
    require!("cargo");
    let folder = cargo_project();
    folder.write("monk/build.rs", "fn main() { std::hint::black_box(vec![1_u8; 200 << 20]); }");
    let command = "'cd monk && cargo run --release -q' --memory-limit 128";
    assert_eq!(folder.run_command(TINY_MAZE, command).exits(0).output, "1\n");
    folder.write("monk/src/main.rs", "fn main() { undeclared }");
    folder.run_command(TINY_MAZE, command).refuses("undeclared");
}

#[test]
fn in_a_workspace_the_default_member_is_tested_with_its_warnings_however_many() {
    require!("cargo");
    let folder = Folder::new();
    let package = |name| format!("[package]\nname = '{name}'\nversion = '0.1.0'\nedition = '2021'\n");
    folder.write("all/Cargo.toml", package("tool") + "[workspace]\nmembers = ['monk']\ndefault-members = ['monk']");
    folder.write("all/src/main.rs", "fn main() { println!(\"not a solver\"); }");
    folder.write("all/monk/Cargo.toml", package("monk"));
    let unused: String = (0..1500).map(|number| format!("fn unused_{number}() {{}}\n")).collect();
    folder.write("all/monk/src/main.rs", format!("fn main() {{ let a = 7; a == 8; println!(\"{{a}}\"); }}\n{unused}"));
    let finding = folder.test_on(TINY_MAZE, "all --no-shrink").finds("wrong-answer");
    assert_eq!(finding["given"], 7);
    assert_eq!(fields(&finding["warnings"], "location"), ["monk/src/main.rs:1"]);
}
