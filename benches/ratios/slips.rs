//! One-token slips, planted by their text alone.

use std::ops::Range;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use regex_lite::Regex;

/// Comments, literals and lines that import are matched so that nothing inside them is.
const TOKEN: &str = r#"(?xm)
    //.*$ | (?s:/\*.*?\*/) | \#\ .*$ | ^(?:\#include|import|from)\b.*$ | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*'
    | \w+ | -> | << | >> | && | \|\| | \+\+ | -- | [-+*/|&^<>=!]= | \S
"#;

/// A kind of slip, and pairs of tokens that are mistaken for each other.
const MIX_UPS: [(&str, &str); 5] = [
    ("comparison", "< <=, > >=, == !=, < >, == >="),
    ("operator", "+ -, * +, / %, && ||, and or, & |, | ^, << >>, ++ --, min max"),
    ("assignment", "|= =, += =, |= ^="),
    (
        "name",
        "x y, n m, i j, r c, u v, nx ny, dx dy, DX DY, sx sy, row col, row column, keys dead, key dead, head tail",
    ),
    ("control", "break continue, true false, True False"),
];

/// A kind of slip, where it can be made, and what is written there instead.
const OMISSIONS: [(&str, &str, &str); 5] = [
    ("brackets", r"(?:[-+*/%&|^!~]|<<|>>) ?(?<slip>\((?<inner>[^(),]*[-+*/%&|^<>=][^(),]*)\))", "$inner"),
    ("brackets", r"[^\w\]] ?(?<slip>\((?<inner>[^(),]*[-+*/%&|^<>=][^(),]*)\)) ?(?:[-+*/%&|^]|<<|>>)", "$inner"),
    ("mask", r"(?<slip>& ?\d+)\b", ""),
    (
        "reset",
        r"(?m)^\s+(?<slip>(?:memset\(|(?:std::)?fill\(|\w+\.clear\(|while ?\(!\w+\.empty.*pop|(?:[\w\[\]]+ ?= ?)+(?:0|-1|INF)\b).*)$",
        "",
    ),
    ("size", r"(?<slip>0x3f3f3f3f|1e9|10 ?\*\* ?\d+|1 ?<< ?[23]\d|INT_MAX|float\(.inf.\))", "1000"),
];

#[derive(Clone)]
pub struct Slip {
    pub kind: &'static str,
    pub line: usize,
    /// `< for <=`.
    pub change: String,
    /// The whole program, with the slip.
    pub source: String,
}

impl Slip {
    fn new(source: &str, place: Range<usize>, kind: &'static str, wrong: &str) -> Self {
        Self {
            kind,
            line: source[..place.start].matches('\n').count() + 1,
            change: format!("{} for {}", if wrong.is_empty() { "nothing" } else { wrong }, &source[place.clone()]),
            source: [&source[..place.start], wrong, &source[place.end..]].concat(),
        }
    }
}

/// Every slip of a program, in an order that the seed decides. Some will not build, or change nothing.
pub fn slips(source: &str, seed: u64) -> Vec<Slip> {
    let tokens = Regex::new(TOKEN).expect("a valid pattern");
    let is_used = |name: &str| tokens.find_iter(source).any(|token| token.as_str() == name);
    let mut slips = Vec::new();
    for token in tokens.find_iter(source) {
        let wrong = replacements(token.as_str()).into_iter().filter(|(kind, wrong)| *kind != "name" || is_used(wrong));
        slips.extend(wrong.map(|(kind, wrong)| Slip::new(source, token.range(), kind, &wrong)));
    }
    shuffled(slips, seed)
}

/// Slips that leave something out, or make an infinity too small, in the same kind of order.
pub fn omissions(source: &str, seed: u64) -> Vec<Slip> {
    let tokens: Vec<_> = Regex::new(TOKEN).expect("a valid pattern").find_iter(source).collect();
    let starts_a_token = |offset| tokens.iter().any(|token| token.start() == offset);
    let mut slips = Vec::new();
    for (kind, pattern, wrong) in OMISSIONS {
        for found in Regex::new(pattern).expect("a valid pattern").captures_iter(source) {
            let (place, mut text) = (found.name("slip").expect("every pattern has it"), String::new());
            found.expand(wrong, &mut text);
            slips.extend(starts_a_token(place.start()).then(|| Slip::new(source, place.range(), kind, &text)));
        }
    }
    shuffled(slips, seed)
}

fn shuffled(mut slips: Vec<Slip>, seed: u64) -> Vec<Slip> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    slips.sort_by_cached_key(|_| random.next_u64());
    slips
}

fn replacements(token: &str) -> Vec<(&'static str, String)> {
    if let Ok(number) = token.parse::<u64>() {
        let neighbours = [number.checked_sub(1), Some(number + 1)].into_iter().flatten().map(|near| ("constant", near));
        let smaller = [number / 2, number / 10].into_iter().filter(|_| number >= 100).map(|less| ("size", less));
        return neighbours.chain(smaller).map(|(kind, wrong)| (kind, wrong.to_string())).collect();
    }
    let pairs = MIX_UPS.iter().flat_map(|&(kind, pairs)| pairs.split(", ").map(move |pair| (kind, pair)));
    let mistaken = |(kind, pair): (&'static str, &str)| match pair.split_once(' ')? {
        (first, second) if token == first => Some((kind, second.to_owned())),
        // Nobody types `|=` for a plain `=`.
        (first, second) if token == second && kind != "assignment" => Some((kind, first.to_owned())),
        _ => None,
    };
    pairs.filter_map(mistaken).collect()
}
