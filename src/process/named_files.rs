//! Finds the files that a program may open in place of its standard streams, as with `freopen`.
//!
//! A guess only decides which files and folders a run is given. Standard input holds the input too, and
//! where the answers are is seen afterwards. So code that is switched off needs no telling apart.

use std::path::{Component, Path};
use std::sync::LazyLock;

use regex_lite::Regex;

use super::MIB;
use super::build::decode;

/// Each input file costs a copy in every run.
const MAX_FILES: usize = 16;
/// No solver is larger, and an interpreter holds many names that mean nothing here.
const MAX_SCANNED_BYTES: u64 = 8 * MIB;

macro_rules! patterns {
    ($($name:ident = $pattern:literal;)+) => {
        $(static $name: LazyLock<Regex> = LazyLock::new(|| Regex::new($pattern).expect("a valid pattern"));)+
    };
}

patterns! {
    LITERAL = r#""((?:\\.|[^"\\])*)"|'((?:\\.|[^'\\])*)'|//.*"#;
    NOT_CODE = r"^\s*(?:/?\*|#\s*include|#(?:$|[^d]))";
    OPENING_CALL = r"(?:open|fstream(?:\s+\w+)?|File\w*(?:::\w+)?|read_to_string|Paths?(?:\.\w+)?|Print[WS]\w+)\s*[({]\s*r?$";
    DATA_NAME = r"(?i)^[^%{}<>|*]*\.(?:txt|in|inp|out|ans|dat)$";
    STEM = r"^[\w-]{2,30}$";
    INPUT_NAME = r"(?i)\.inp?$|(?:^|[^a-z])(?:in|input|data|test|sample|maze)[^a-z/]*(?:\.txt|\.dat)?$";
    OUTPUT_NAME = r"(?i)\.(?:out|ans)$|(?:out|output|ans|answer|result)s?[^a-z/]*(?:\.txt|\.dat)?$";
    READ_MODE = r#"^\s*,\s*["']r[bt]?["']"#;
    READS = r#"ifstream|Reader|InputStream|stdin|read"#;
    WRITES = r#"ofstream|Writer|PrintStream|OutputStream|::create|::write|write_text|writeFile|Files\.write|::out|::app|O_WRONLY|setOut|["'][wax][bt+]*["']"#;
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NamedFile {
    pub name: String,
    /// `file:line`, if it was found in a source.
    pub place: Option<String>,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Input,
    /// It may hold the answers, or a log.
    Written,
}

impl NamedFile {
    /// False if a scratch folder cannot hold it, as with an absolute path.
    pub fn can_be_served(&self) -> bool {
        climb(&self.name).is_some()
    }

    /// Whether people give this name to the judge's input or output, and hardly to anything else.
    pub fn is_conventional(&self) -> bool {
        match self.role {
            Role::Input => INPUT_NAME.is_match(&self.name),
            Role::Written => OUTPUT_NAME.is_match(&self.name),
        }
    }
}

/// How many folders a name climbs. `None` if it cannot be served, as an absolute path cannot.
pub(super) fn climb(name: &str) -> Option<usize> {
    const MAX_NAME_BYTES: usize = 200;
    let parts: Vec<_> = Path::new(name).components().filter(|part| *part != Component::CurDir).collect();
    let climbed = parts.iter().take_while(|part| **part == Component::ParentDir).count();
    let descends = climbed < parts.len() && parts[climbed..].iter().all(|part| matches!(part, Component::Normal(_)));
    let is_legal = name.len() <= MAX_NAME_BYTES && !name.contains('\0') && !name.ends_with(['/', '.']);
    (descends && is_legal).then_some(climbed)
}

/// Reads a source in any language, or a binary.
pub(super) fn in_file(path: &Path) -> Vec<NamedFile> {
    let is_small = path.metadata().is_ok_and(|file| file.is_file() && file.len() <= MAX_SCANNED_BYTES);
    let bytes = is_small.then(|| std::fs::read(path).ok()).flatten().unwrap_or_default();
    let is_binary = bytes.contains(&0) && encoding_rs::Encoding::for_bom(&bytes).is_none();
    if is_binary { in_binary(&bytes) } else { in_source(path, &decode(&bytes)) }
}

fn in_binary(bytes: &[u8]) -> Vec<NamedFile> {
    let strings = bytes.split(|&byte| byte == 0).filter(|string| string.len() < 100 && string.contains(&b'.'));
    let names = strings.filter_map(|string| str::from_utf8(string).ok());
    let names = names.filter(|name| DATA_NAME.is_match(name) && !name.contains(char::is_control));
    let file = |name: &str| NamedFile { name: name.to_owned(), place: None, role: role(name, "", "") };
    distinct(names.map(file).filter(NamedFile::is_conventional).collect())
}

pub(super) fn in_source(path: &Path, text: &str) -> Vec<NamedFile> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| line.contains(['"', '\'']) && !NOT_CODE.is_match(line));
    let literals: Vec<_> = lines.flat_map(|(number, line)| literals(number, line)).collect();
    let stems = literals.iter().map(|literal| literal.text.as_str()).filter(|text| STEM.is_match(text));
    let mut files = Vec::new();
    for literal in literals.iter().filter(|literal| literal.is_file_name()) {
        // As in `freopen((task + ".in").c_str(), ...)`.
        let is_suffix = literal.text.starts_with('.') && !literal.text.contains(['/', '\\']);
        let stems = if is_suffix { stems.clone().collect() } else { vec![""] };
        files.extend(stems.into_iter().map(|stem| NamedFile {
            name: format!("{stem}{}", literal.text),
            place: Some(format!("{}:{}", path.display(), literal.line)),
            role: role(&literal.text, literal.before, literal.after),
        }));
    }
    distinct(files)
}

/// A string in the source, with the part of its statement that tells what it is for.
struct Literal<'a> {
    text: String,
    line: usize,
    before: &'a str,
    after: &'a str,
}

impl Literal<'_> {
    fn is_file_name(&self) -> bool {
        let is_device = self.text.starts_with("/dev/") || self.text.starts_with("/proc/");
        let is_opened = OPENING_CALL.is_match(self.before) && !self.text.is_empty() && !self.after.starts_with(" +");
        (is_opened || DATA_NAME.is_match(&self.text)) && !is_device
    }
}

fn literals(line: usize, text: &str) -> impl Iterator<Item = Literal<'_>> {
    let mut previous_end = 0;
    LITERAL.captures_iter(text).filter_map(move |found| {
        let (whole, inside) = (found.get(0)?, found.get(1).or(found.get(2))?);
        let before = text[std::mem::replace(&mut previous_end, whole.end())..whole.start()].rsplit(';').next()?;
        let statement = text[whole.end()..].split(';').next()?;
        // The call goes on past a method, as in `Path("out").write_text(...)` and `(...).c_str(), "w"`.
        let ends_call = |&(at, _): &(usize, _)| {
            !statement[at + 1..].starts_with(['.', ',']) || statement[at..].starts_with("), new")
        };
        let after = statement.match_indices(')').find(ends_call).map_or(statement, |(at, _)| &statement[..at]);
        let after = after.split("open(").next()?;
        Some(Literal { text: inside.as_str().replace(r"\\", r"\"), line, before, after })
    })
}

/// By the code on either side of the name, and failing that by the name.
fn role(name: &str, before: &str, after: &str) -> Role {
    let context = format!("{before}{after}");
    let is_written = WRITES.is_match(&context);
    if READ_MODE.is_match(after) || (INPUT_NAME.is_match(name) && !is_written) {
        Role::Input
    } else if is_written || (OUTPUT_NAME.is_match(name) && !READS.is_match(&context)) {
        Role::Written
    } else {
        Role::Input
    }
}

/// Each name once. A file that the program writes itself is not its input.
pub(super) fn distinct(files: Vec<NamedFile>) -> Vec<NamedFile> {
    let mut kept: Vec<NamedFile> = Vec::new();
    for file in files {
        match kept.iter_mut().find(|known| known.name == file.name) {
            Some(known) if known.role == Role::Input && file.role != Role::Input => *known = file,
            Some(_) => {}
            None => kept.push(file),
        }
    }
    kept.truncate(MAX_FILES);
    kept
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    /// Inputs as `<name`, and written files as `+name`.
    fn found(source: &str) -> String {
        let sign = |role| match role {
            Role::Input => '<',
            Role::Written => '+',
        };
        let files = in_source(Path::new("a"), source);
        files.iter().map(|file| format!("{}{}", sign(file.role), file.name)).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn names_are_found_in_every_language() {
        for (source, files) in [
            (r#"freopen("a.txt","r",stdin);freopen("b.txt","w",stdout);"#, "<a.txt +b.txt"),
            (r#"freopen("a", "r", stdin), freopen("b", "w", stdout);"#, "<a +b"),
            (r#"ifstream fin("data/5025"); ofstream fout{"b"};"#, "<data/5025 +b"),
            (r#"FILE *f = fopen("D:\\my code\\1.txt", "rt");"#, r"<D:\my code\1.txt"),
            ("#define IN \"x.txt\"\nconst char *OUT = \"output.txt\";", "<x.txt +output.txt"),
            ("#define TASK \"monk\"\nfreopen(TASK \".in\", \"r\", stdin);", "<monk.in"),
            ("io(\"monk\");\nfreopen((s + \".o.txt\").c_str(), \"w\", stdout);", "+monk.o.txt"),
            ("with open('a.txt') as f, open('b.txt', mode='w') as g:", "<a.txt +b.txt"),
            ("sys.stdout = open('b', 'w')\nPath('c').write_text(x)", "+b +c"),
            ("sys.stdin, sys.stdout = open('in.txt'), open('b', 'w')", "<in.txt +b"),
            (r#"FILE *in = fopen("a", "r"), *out = stdout;"#, "<a"),
            (r#"go(new FileReader("a"), new PrintWriter(new File("b")));"#, "<a +b"),
            (r#"let a = fs::read_to_string("a")?; File::create("b")?;"#, "<a +b"),
        ] {
            assert_eq!(found(source), files, "{source}");
        }
    }

    #[test]
    fn only_names_that_stay_in_a_scratch_folder_are_served() {
        assert_eq!(["./in", "D:/a/in", "../../a/in"].map(climb), [Some(0), Some(0), Some(2)]);
        assert_eq!(["/in", "a/../../in", "..", "", "data/"].map(climb), [None; 5]);
    }

    #[test]
    fn other_strings_are_no_input() {
        for source in [
            r#"// freopen("in.txt", "r", stdin);"#,
            "# open('in.txt')",
            r#"open("/dev/stdin"); puts("impossible"); stringstream s("1 2");"#,
        ] {
            assert_eq!(found(source), "", "{source}");
        }
        assert_eq!(found("open('t.txt')\nopen('t.txt', 'w')"), "+t.txt");
    }
}
