//! What a finding shows beside its counterexample, in the terminal, on the page and in JSON.

use std::fs;

use pretty_assertions::assert_eq;
use serde_json::json;

use crate::support::*;

#[test]
fn the_snake_revisit_is_shown_in_every_form() {
    let folder = Folder::new();
    let finding = folder.test("fault:seen-ignores-snakes").finds("wrong-answer");
    assert_eq!(smallest_input(&finding), "3 1\n##T\n#KS\n#S1\n0 0\n");
    let route = &finding["diagnosis"]["model_route"];
    assert_eq!((&route["answer"], &route["route"]), (&json!(6), &json!("SENN")));
    assert_eq!(
        route["parting"]["arrival"],
        json!({ "minute": 3, "keys": 1, "dead_snakes": [{ "row": 2, "column": 3 }] })
    );
    assert_eq!(
        route["parting"]["rival"],
        json!({ "minute": 3, "keys": 1, "dead_snakes": [{ "row": 3, "column": 2 }] })
    );

    let saved = |name| fs::read_to_string(folder.path(text(&finding["folder"])).join(name)).unwrap();
    let (report, page) = (saved("report.txt"), saved("report.html"));
    assert_contains(&report, "   #  S *1         #  S  1↑       #  S→*1         #  S  1↑\n");
    assert_contains(&report, "   #[S]1        #[.]1");
    let places = ["Usual fix:", "Routes part:", "Twin:", "Proved route"].map(|part| report.find(part).unwrap());
    assert!(places.is_sorted(), "{report}");
    assert_eq!(report.matches("robes").count(), 1, "{report}");
    assert_contains(&page, text(&route["parting"]["text"]));
    assert_contains(&page, text(&finding["diagnosis"]["twins"][0]["difference"]));
    assert_contains(&page, text(&finding["diagnosis"]["fault"]["evidence"]));
}

#[test]
fn a_program_passes_its_twins() {
    require!("gcc");
    let folder = Folder::with_c_program(WRONG);
    let finding = folder.test(PROGRAM).finds("wrong-answer");
    let twin = &finding["diagnosis"]["twins"][0];
    assert_eq!((&twin["cell"]["was"], &twin["cell"]["now"]), (&json!("S"), &json!(".")));
    let answer = folder.run_on(text(&twin["input"]), "solve", PROGRAM).exits(0).output;
    assert_eq!(answer.trim(), twin["answer"].to_string());
}

#[test]
fn a_stale_map_of_snakes_is_not_taken_for_a_counter() {
    require!("gcc");
    // Each cell that has ever held a snake costs a minute, if K or T is on it now.
    let folder = Folder::with_c_program(
        "static char was_snake[100][100];
        while (read_maze()) {
            int toll = 0;
            for (int cell = 0; cell < size * size; cell++) {
                char now = cells[cell], *was = &was_snake[cell / size][cell % size];
                toll |= *was && now == 'T';
                *was |= now == 'S';
            }
            int minutes = solve();
            print(minutes < 0 ? minutes : minutes + toll);
        }",
    );
    let diagnosis = &folder.test(PROGRAM).finds("wrong-answer")["diagnosis"];
    assert_eq!((&diagnosis["fault"], &diagnosis["shared"]["topic"]), (&json!(null), &json!("leftover-snakes")));
    assert_eq!(diagnosis["twins"][0]["changed_maze"], 1);
}

#[test]
fn a_long_route_is_summed_up_and_one_beside_the_point_is_left_out() {
    let report = |fault| Folder::new().run(&format!("test fault:{fault} --seed 1 --cases 0")).exits(1).output;
    let long = report("small-infinity");
    assert_contains(&long, "takes 9 keys");
    assert!(!long.contains("    minute "), "{long}");
    for fault in ["ninth-key-overflows", "best-not-reset"] {
        let report = report(fault);
        assert_contains(&report, "The right answer is ");
        assert!(!report.contains("Proved route"), "{report}");
    }
}
