//! The fuzz targets' checks and mutators, driven by seeds instead of libFuzzer.

use std::collections::BTreeSet;
use std::panic::{self, AssertUnwindSafe};

use arbitrary::{Arbitrary, Unstructured};
use mazediff::fuzz::{Panel, check, check_parser, crossover, mazes, mutate};
use mazediff::{Maze, MazeReader, solve, to_judge_input};
use pretty_assertions::assert_eq;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

const SAMPLE: &[u8] = include_bytes!("../corpus/sample.in");
/// libFuzzer's default `max_len`.
const MAX_LEN: usize = 4096;
const SMALLEST_FILE: &str = "2 0\nKT\n..\n0 0\n";

/// Calls the mutator as libfuzzer-sys does: with a buffer that holds both the input and the result.
fn mutated(input: &[u8], max_size: usize, seed: u32) -> Vec<u8> {
    let mut data = input.to_vec();
    data.resize(input.len().max(max_size), 0);
    let length = mutate(&mut data, input.len(), max_size, seed);
    data[..length].to_vec()
}

fn crossed(first: &[u8], second: &[u8], max_size: usize, seed: u32) -> Vec<u8> {
    let mut out = vec![0; max_size];
    let length = crossover(first, second, &mut out, seed);
    out[..length].to_vec()
}

/// Inputs from nothing, each a mutation or a crossover of the one before.
fn chain(max_size: usize, length: u32) -> impl Iterator<Item = Vec<u8>> {
    (0..length).scan((Vec::new(), Vec::new()), move |(last, donor), seed| {
        *last = if seed % 2 == 0 { mutated(last, max_size, seed) } else { crossed(last, donor, max_size, seed) };
        if seed % 16 == 0 {
            donor.clone_from(last);
        }
        Some(last.clone())
    })
}

fn noise(seed: u32, length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    Xoshiro256PlusPlus::seed_from_u64(seed.into()).fill_bytes(&mut bytes);
    bytes
}

#[track_caller]
fn assert_legal(input: &[u8], max_size: usize) {
    let text = String::from_utf8_lossy(input);
    let read: Vec<_> =
        MazeReader::new(input).collect::<Result<_, _>>().unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert!(input.len() <= max_size && !read.is_empty() && !read.iter().any(Maze::has_spare_key), "{text}");
    assert_eq!(to_judge_input(&read), text);
}

fn panic_message(work: impl FnOnce()) -> Option<String> {
    panic::catch_unwind(AssertUnwindSafe(work)).err().map(|message| *message.downcast().expect("a formatted message"))
}

#[test]
fn chains_stay_legal_and_within_max_size() {
    for max_size in [SMALLEST_FILE.len(), 20, 37, 64, 150, MAX_LEN] {
        chain(max_size, 1500).for_each(|input| assert_legal(&input, max_size));
    }
}

#[test]
fn chains_depend_on_their_seeds_alone() {
    assert!(chain(MAX_LEN, 200).eq(chain(MAX_LEN, 200)));
}

#[test]
fn chains_reach_every_small_size_every_count_of_keys_and_sequences() {
    let inputs: Vec<_> = chain(MAX_LEN, 10_000).map(|input| mazes(&input)).collect();
    let seen = |measure: fn(&Maze) -> usize| inputs.iter().flatten().map(measure).collect::<BTreeSet<_>>();
    assert!(seen(Maze::size).is_superset(&(2..=10).collect()));
    assert_eq!(seen(|maze| maze.key_kinds().into()), (0..=9).collect());
    assert_eq!(inputs.iter().map(Vec::len).collect::<BTreeSet<_>>(), (1..=3).collect());
}

#[test]
fn mazes_reach_the_largest_size_when_there_is_room() {
    assert!(chain(10_200, 300_000).any(|input| input.starts_with(b"100 ")));
}

#[test]
fn a_large_parent_seldom_has_large_children() {
    let mut cells = vec![b'.'; 100 * 100];
    cells[..16].copy_from_slice(b"KSSSSS123456789T");
    let parent = to_judge_input([&Maze::new(100, 9, cells).unwrap()]).into_bytes();
    let children = (0..500).flat_map(|seed| [mutated(&parent, 20_000, seed), crossed(&parent, &parent, 20_000, seed)]);
    assert!(children.filter(|child| child.len() > MAX_LEN).count() <= 2);
}

#[test]
fn a_parent_longer_than_max_size_is_replaced_not_cut_off() {
    for max_size in SMALLEST_FILE.len()..SAMPLE.len() {
        for seed in 0..20 {
            assert_legal(&mutated(SAMPLE, max_size, seed), max_size);
            assert_legal(&crossed(SAMPLE, SAMPLE, max_size, seed), max_size);
        }
    }
}

#[test]
fn a_buffer_too_small_for_any_maze_stays_empty() {
    for max_size in 0..SMALLEST_FILE.len() {
        assert_eq!((mutated(SAMPLE, max_size, 1), crossed(SAMPLE, SAMPLE, max_size, 1)), (vec![], vec![]));
    }
}

#[test]
fn garbage_is_replaced_by_mazes() {
    for seed in 0..300 {
        let garbage = noise(seed, seed as usize);
        assert_legal(&mutated(&garbage, MAX_LEN, seed), MAX_LEN);
        assert_legal(&crossed(&garbage, SAMPLE, MAX_LEN, seed), MAX_LEN);
        assert_legal(&crossed(SAMPLE, &garbage, MAX_LEN, seed), MAX_LEN);
    }
}

#[test]
fn only_wholly_legal_files_reach_a_solver() {
    let cut_off = &SAMPLE[..SAMPLE.len() - 8];
    for input in [b"", b"\n".as_slice(), cut_off, b"2 0\nKT\n..\n2 0\nK1\n#T\n", &noise(1, 99)] {
        check(input, |maze| panic!("was given {maze:?}"));
    }
}

#[test]
fn right_solvers_pass() {
    let panels = [Panel::built_ins(), Panel::textbook(), Panel::suspecting("control:marks-on-push").unwrap()];
    for input in chain(MAX_LEN, 3000) {
        check(&input, solve);
        panels.iter().for_each(|panel| panel.check(&mazes(&input)));
    }
}

#[test]
fn a_wrong_answer_panics_with_a_shrunk_and_proved_finding() {
    let message = panic_message(|| check(SAMPLE, |_| None)).unwrap();
    assert!(message.starts_with("your solver: impossible  <- wrong\nproved answer: 1\n"), "{message}");
    assert!(message.contains("\n  2 0\n") && message.contains("Proved route, 1 minute"), "{message}");
}

#[test]
fn a_panicking_solver_is_reported_with_the_maze() {
    let message = panic_message(|| check(SMALLEST_FILE.as_bytes(), |_| panic!("out of tea"))).unwrap();
    assert!(["\n2 0\n", "out of tea", "<- wrong"].iter().all(|part| message.contains(part)), "{message}");
}

#[test]
fn chains_find_faults_of_every_kind() {
    for fault in ["seen-ignores-snakes", "ninth-key-overflows", "stops-at-no-keys", "board-not-cleared"] {
        let panel = Panel::suspecting(fault).unwrap();
        let message = chain(MAX_LEN, 50_000).find_map(|input| panic_message(|| panel.check(&mazes(&input))));
        let message = message.unwrap_or_else(|| panic!("{fault} survived"));
        assert!(message.lines().any(|line| line.contains(fault) && line.ends_with("<- wrong")), "{message}");
    }
}

#[test]
fn a_fault_is_named_with_or_without_its_prefix() {
    let is_known = ["plain-queue", "fault:plain-queue", "fifo", "fault:fifo", "plain", ""]
        .map(|name| Panel::suspecting(name).is_some());
    assert_eq!(is_known, [true, true, true, false, false, false]);
}

#[test]
fn the_parser_check_passes_on_mangled_inputs() {
    let splinters: [&[u8]; 12] =
        [b"", b"\0", b"\r", b"\n", b" ", b"0 0\n", b"-1", b"K", b"S", b"\xff\xfe", b"\xef\xbb\xbf", "迷".as_bytes()];
    for (seed, mut input) in (0..).zip(chain(MAX_LEN, 3000)) {
        for roll in noise(seed, 9).chunks(3) {
            let start = usize::from(roll[0]) % (input.len() + 1);
            let end = input.len().min(start + usize::from(roll[1] % 3));
            input.splice(start..end, splinters[usize::from(roll[2]) % splinters.len()].iter().copied());
            check_parser(&input);
        }
        check_parser(&noise(seed, seed as usize % 64));
    }
}

#[test]
fn arbitrary_mazes_are_legal_on_empty_and_exhausted_bytes() {
    let sources = (0..300).flat_map(|length| [vec![0; length], vec![0xff; length], noise(length as u32, length)]);
    for source in sources {
        let mut bytes = Unstructured::new(&source);
        for _ in 0..4 {
            let maze = Maze::arbitrary(&mut bytes).unwrap();
            assert_legal(to_judge_input([&maze]).as_bytes(), MAX_LEN);
        }
    }
}
