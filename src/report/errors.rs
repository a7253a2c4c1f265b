//! The part of a program's standard error that is worth showing.

use super::one_line;

/// The start often says what the program was doing, and the end why it stopped.
const FIRST_LINES: usize = 8;
const LAST_LINES: usize = 12;
const MAX_LINE_CHARACTERS: usize = 300;

/// Printable lines. Java puts the error at the head of its trace, so that is kept wherever it is.
pub(super) fn excerpt(standard_error: &str) -> Vec<String> {
    let lines: Vec<_> = standard_error.trim_end().lines().collect();
    let is_frame = |line: &str| line.starts_with("\tat ");
    let trace = lines.windows(2).position(|pair| !is_frame(pair[0]) && is_frame(pair[1]));
    let first = trace.map_or(0..FIRST_LINES, |head| head..head + FIRST_LINES);
    let is_kept = |index| {
        lines.len() <= FIRST_LINES + LAST_LINES + 1 || first.contains(&index) || index + LAST_LINES >= lines.len()
    };
    let numbered: Vec<_> = lines.iter().enumerate().map(|(index, line)| (is_kept(index), line)).collect();
    let parts = numbered.chunk_by(|first, second| !first.0 && !second.0);
    parts
        .map(|part| match part {
            [(true, line)] => {
                one_line(&line.replace('\t', "    ").chars().take(MAX_LINE_CHARACTERS).collect::<String>())
            }
            left_out => format!("[{} left out]", super::counted(left_out.len() as u64, "line")),
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::excerpt;

    #[test]
    fn the_head_of_a_java_trace_is_kept_among_other_lines() {
        let text = "debug\n".repeat(50) + "java.lang.StackOverflowError\n" + &"\tat A.go(A.java:3)\n".repeat(1024);
        let lines = excerpt(&text);
        assert_eq!(lines[..3], ["[50 lines left out]", "java.lang.StackOverflowError", "    at A.go(A.java:3)"]);
        assert_eq!((lines[9].as_str(), lines.len()), ("[1,005 lines left out]", 22));
    }
}
