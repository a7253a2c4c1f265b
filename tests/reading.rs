//! Maze files as people really save them, and broken ones.

use mazediff::{InvalidMaze, Maze, MazeReader, ReadError, to_judge_input};
use pretty_assertions::assert_eq;

const CLEAN: &str = "3 1\nK.S\n##1\n1#T\n2 0\nKS\n.T\n0 0\n";

fn read(bytes: impl AsRef<[u8]>) -> Result<String, ReadError> {
    Ok(to_judge_input(&MazeReader::new(bytes.as_ref()).collect::<Result<Vec<_>, _>>()?))
}

#[test]
fn untidy_files_read_as_the_clean_one() {
    let spaced: String = CLEAN.chars().flat_map(|character| [character, ' ']).collect();
    let variants = [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', " \t\n"),
        CLEAN.replace('\n', "\u{a0}\n").replace(' ', "\u{a0}"),
        CLEAN.replace('\n', "\n\n \n"),
        CLEAN.to_lowercase(),
        spaced,
        format!("\u{feff}{CLEAN}"),
        format!("Sample Input\n{CLEAN}"),
        format!("5025: 拯救唐僧\n# Sample Input 1\n------\n\n{CLEAN}"),
        format!("{CLEAN}Sample Output\n5\n2\n"),
        CLEAN.replace("0 0\n", ""),
        CLEAN.replace("\n0 0\n", ""),
    ];
    for text in variants {
        assert_eq!(read(&text).unwrap(), CLEAN, "{text:?}");
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let utf16: Vec<_> = format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect();
            assert_eq!(read(utf16).unwrap(), CLEAN, "UTF-16 of {text:?}");
        }
    }
}

#[test]
fn a_broken_file_names_its_line_its_column_and_the_rule() {
    let cases: [(&[u8], &str); 20] = [
        (b"", "line 1, column 1: no maze here"),
        (b"4000000000 1\n", "line 1, column 1: N must be from 2 to 100, not 4000000000"),
        (b"1 0\nK\n", "line 1, column 1: N must be from 2 to 100, not 1"),
        (b"\n 2 10\n", "line 2, column 4: M must be from 0 to 9, not 10"),
        (b"2 -1\n", "line 1, column 3: M must be from 0 to 9, not -1"),
        (b"3 0\r\nKSS\r\nSSS\r\nT S .\r\n", "line 4, column 3: a sixth snake"),
        (b"2 0\nKT\n.K\n", "line 3, column 2: a second K"),
        (b"2 0\nKT\n..\n2 0\nK.\n..\n", "line 4, column 1: this maze has no T"),
        (b"2 0\n.T\n..\n", "line 1, column 1: this maze has no K"),
        (b"2 0\nKT\n.0\n", "line 3, column 2: '0' is not a cell"),
        ("2 0\n\u{a0}K蛇\n".as_bytes(), "line 2, column 3: '蛇' is not a cell"),
        (b"2 0\nK\xa0T\n", "line 2, column 2: bytes that are not UTF-8"),
        (b"2 0\nKT.\n", "line 2, column 3: this row has 3 cells, but N is 2"),
        (b"3 0\nKT\n", "line 2, column 3: this row has 2 cells, but N is 3"),
        (b"3 0\nKT.\n", "line 2, column 1: the maze is cut off after 1 of its 3 rows"),
        (b"3 0\nKT.\n...\n0 0\n", "line 4, column 1: the maze is cut off after 2 of its 3 rows"),
        (b"2 O\nKT\n..\n2 0\nKT\n..\n", "line 2, column 1: expected a header `N M`, but this looks like a row"),
        (b"2\n2 0\nKT\n..\n", "line 1, column 1: expected a header of two numbers"),
        (b"2 0\nKT\n..\n0 0\n2 0\nKT\n..\n", "line 5, column 1: another maze follows `0 0`"),
        (b"2\0 \x000\0\n\0", "line 1, column 1: a NUL byte"),
    ];
    for (input, start) in cases {
        let message = read(input).unwrap_err().to_string();
        assert!(message.starts_with(start), "{:?}: {message}", input.escape_ascii().to_string());
    }
}

#[test]
fn endless_input_is_refused_without_being_read() {
    let error = MazeReader::new(std::io::repeat(b'.')).next().unwrap().unwrap_err();
    assert_eq!(error.to_string(), "line 1, column 1: a line is longer than 65536 bytes");
}

#[test]
fn a_maze_is_valid_by_construction() {
    assert_eq!(Maze::new(2, 0, b"KT.".to_vec()), Err(InvalidMaze::CellCount { size: 2, found: 3 }));
    assert_eq!(Maze::new(2, 0, b"KTT.".to_vec()), Err(InvalidMaze::Repeated('T')));
    assert_eq!(Maze::new(usize::MAX, 0, Vec::new()), Err(InvalidMaze::Size(usize::MAX as i128)));
    assert!(CLEAN.parse::<Maze>().is_err(), "two mazes are not one");
}
