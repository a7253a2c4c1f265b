//! Small pieces of text: colour, numbers, and making other people's text harmless.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};

pub(super) const TEXT_WIDTH: usize = 80;
const LABEL_WIDTH: usize = 14;

/// Whether to use colour. Nothing is ever said by colour alone.
#[derive(Clone, Copy)]
pub(crate) struct Paint(pub bool);

impl Paint {
    pub const BAD: Style = AnsiColor::Red.on_default().bold();
    pub const GOOD: Style = AnsiColor::Green.on_default().bold();
    pub const HEADING: Style = Style::new().bold();

    pub fn with(self, style: Style, text: impl Display) -> String {
        if self.0 { format!("{style}{text}{style:#}") } else { text.to_string() }
    }
}

/// Text with every character that could steer a terminal, or break XML, spelled out. Line breaks stay.
pub(crate) fn printable(text: &str) -> String {
    let is_harmful = |character: char| {
        let reorders = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        (character.is_control() && character != '\n') || reorders || matches!(character, '\u{fffe}' | '\u{ffff}')
    };
    let mut result = String::with_capacity(text.len());
    for character in text.chars() {
        if is_harmful(character) {
            result.extend(character.escape_default());
        } else {
            result.push(character);
        }
    }
    // A CI runner takes these for commands of its own.
    result.replace("##[", "## [").replace("##vso[", "## vso[")
}

/// Like [`printable`], without line breaks.
pub(crate) fn one_line(text: &str) -> String {
    let line = printable(text).replace('\n', "\\n");
    if line.trim_start().starts_with("::") { line.replacen(':', "\\:", 1) } else { line }
}

pub(super) fn labelled(paint: Paint, label: &str, value: &str) -> String {
    let options = textwrap::Options::new(TEXT_WIDTH - LABEL_WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
    // A cell such as (2, 3) stays on one line.
    let glued = ('0'..='9')
        .fold(value.to_owned(), |text, digit| text.replace(&format!(", {digit}"), &format!(",\u{a0}{digit}")));
    let value = textwrap::wrap(&glued, options).join(&format!("\n{:LABEL_WIDTH$}", "")).replace('\u{a0}', " ");
    format!("{}{value}\n", paint.with(Paint::HEADING, format!("{:LABEL_WIDTH$}", format!("{label}:"))))
}

/// With commas between the thousands.
pub(super) fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `1 maze`, `1,024 mazes`.
pub(crate) fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn control_characters_are_spelled_out() {
        assert_eq!(printable("\x1b[2J\u{9b}a\r\n蛇\u{202e}"), "\\u{1b}[2J\\u{9b}a\\r\n蛇\\u{202e}");
        assert_eq!(one_line("::error::a\n##[error]b"), "\\::error::a\\n## [error]b");
    }

    #[test]
    fn counts_read_naturally() {
        assert_eq!([1, 0, 1_002_030].map(|number| counted(number, "maze")), ["1 maze", "0 mazes", "1,002,030 mazes"]);
    }
}
