//! Time adds up over a batch, memory does not, and neither accuses a right program.

use crate::support::*;

#[test]
fn time_that_adds_up_over_a_batch_is_no_failure() {
    require!("gcc");
    let folder = Folder::with_c_program("while (read_maze()) { use_cpu(10); print(solve()); }");
    folder.run_on(&TINY_MAZE.repeat(30), "explain", "program.c --time-limit 0.2").exits(0);
}

#[test]
fn memory_that_is_never_freed_is_a_failure() {
    require!("gcc");
    let folder = Folder::with_c_program("use_memory(10); while (read_maze()) { use_memory(4); print(solve()); }");
    let finding =
        folder.test_on(&TINY_MAZE.repeat(10), "program.c --memory-limit 32 --no-shrink").finds("memory-limit");
    assert_eq!((sequence_length(&finding), &finding["leaks_state"]), (6, &true.into()));
}

#[test]
fn a_batch_that_passes_the_time_limit_is_still_run_whole() {
    require!("gcc");
    let folder = Folder::with_c_program(
        "for (int maze = 1; read_maze(); maze++) { use_cpu(10); print(solve() + (maze == 60)); }",
    );
    let answers = folder.run_on(&TINY_MAZE.repeat(60), "solve", "program.c --time-limit 0.1").exits(0).output;
    assert_eq!(answers, "1\n".repeat(59) + "2\n");
}

#[test]
fn the_time_limit_holds_for_a_file_of_the_users_as_a_whole() {
    require!("gcc");
    let folder = Folder::with_c_program("while (read_maze()) { use_cpu(10); print(solve()); }");
    let finding = folder.test_on(&TINY_MAZE.repeat(30), "program.c --time-limit 0.2").finds("time-limit");
    assert_remarks(&finding, "this file as a whole");
    folder.paste(text(&finding["replay"])).exits(1);
}

#[test]
fn pauses_that_add_up_over_a_batch_are_no_failure() {
    require!("gcc");
    let folder = Folder::with_c_program("while (read_maze()) { usleep(35000); print(solve()); }");
    folder.run_on(&TINY_MAZE.repeat(20), "explain", "program.c --time-limit 0.2").exits(0);
}

#[test]
fn the_stack_is_as_large_as_the_memory_limit() {
    require!("gcc");
    let folder = Folder::new();
    // About 100 MiB, where 8 MiB is usual.
    let descend = "int descend(int depth) { volatile char frame[1000]; frame[0] = frame[depth % 1000] = 0; return depth ? descend(depth - 1) + frame[0] : 0; }";
    folder
        .write(PROGRAM, format!("{descend}\n{}", c_source(&format!("volatile int bottom = descend(100000); {RIGHT}"))));
    folder.run_on(TINY_MAZE, "solve", PROGRAM).exits(0);
    folder.run_on(TINY_MAZE, "solve", "program.c --memory-limit 256").exits(0);
    folder.run_on(TINY_MAZE, "solve", "program.c --memory-limit 16").breaks_down("16 MiB of memory");
}

#[test]
fn the_summary_gives_the_slowest_maze_and_the_peak_memory() {
    require!("gcc");
    let folder = Folder::with_c_program(&format!("use_memory(20); {RIGHT}"));
    let standing = &folder.test_on(TINY_MAZE, PROGRAM).passes()["solvers"][0];
    assert!(standing["slowest_seconds"].is_number(), "{standing}");
    assert!((20..64).contains(&(standing["peak_memory_bytes"].as_u64().unwrap() >> 20)), "{standing}");
}
