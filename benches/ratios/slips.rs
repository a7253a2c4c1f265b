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

#[derive(Clone)]
pub struct Slip {
    pub kind: &'static str,
    pub line: usize,
    /// `< for <=`.
    pub change: String,
    /// The whole program, with the slip.
    pub source: String,
}

/// Every slip of a program, in an order that the seed decides. Some will not build, or change nothing.
pub fn slips(source: &str, seed: u64) -> Vec<Slip> {
    let tokens = Regex::new(TOKEN).expect("a valid pattern");
    let is_used = |name: &str| tokens.find_iter(source).any(|token| token.as_str() == name);
    let slip = |place: Range<usize>, kind, wrong: String| Slip {
        kind,
        line: source[..place.start].matches('\n').count() + 1,
        change: format!("{wrong} for {}", &source[place.clone()]),
        source: [&source[..place.start], &wrong, &source[place.end..]].concat(),
    };
    let mut slips = Vec::new();
    for token in tokens.find_iter(source) {
        let wrong = replacements(token.as_str()).into_iter().filter(|(kind, wrong)| *kind != "name" || is_used(wrong));
        slips.extend(wrong.map(|(kind, wrong)| slip(token.range(), kind, wrong)));
    }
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
