//! A solver's output, read as a judge reads it: word by word.

use crate::verdict::{Given, Verdict};

/// How much of a stray token a verdict keeps.
const TOKEN_CHARACTERS: usize = 60;

/// The answers as far as they can be read, and what is wrong with the rest.
pub(crate) fn read_output(output: &[u8], mazes: usize) -> (Vec<Given>, Option<Verdict>) {
    let shown = |token: &[u8]| {
        let text = token
            .utf8_chunks()
            .flat_map(|chunk| [chunk.valid().to_owned(), chunk.invalid().escape_ascii().to_string()]);
        text.collect::<String>().chars().take(TOKEN_CHARACTERS).collect()
    };
    let mut answers = Vec::with_capacity(mazes);
    for token in output.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty()) {
        let text = str::from_utf8(token);
        // Judges compare text, so `05` and `+5` are not 5.
        let number = text.ok().and_then(|text| text.parse::<i64>().ok().filter(|number| number.to_string() == text));
        if answers.len() == mazes && text.is_ok() {
            return (answers, Some(Verdict::ExtraOutput { token: shown(token) }));
        }
        if number.is_none() && token != b"impossible" {
            return (answers, Some(Verdict::MalformedOutput { token: shown(token) }));
        }
        answers.push(number);
    }
    let trouble = (answers.len() < mazes).then_some(Verdict::MissingOutput);
    (answers, trouble)
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn output_is_compared_by_tokens() {
        assert_eq!(read_output(b"\r\n5 \r\n\n\timpossible\n-1", 3), (vec![Some(5), None, Some(-1)], None));
    }

    #[test]
    fn anything_else_is_named() {
        let malformed = |token: &str| Some(Verdict::MalformedOutput { token: token.to_owned() });
        assert_eq!(read_output(b"5", 2), (vec![Some(5)], Some(Verdict::MissingOutput)));
        assert_eq!(read_output(b"5 done", 1), (vec![Some(5)], Some(Verdict::ExtraOutput { token: "done".to_owned() })));
        assert_eq!(read_output(b"Impossible", 1).1, malformed("Impossible"));
        assert_eq!(read_output(b"05", 1).1, malformed("05"));
        assert_eq!(read_output(b"5\n\xff", 1).1, malformed("\\xff"));
    }
}
