//! Makes the relative paths in a shell command absolute, leaving everything else as it was typed.

use std::path::Path;

use regex_lite::{Captures, Regex};

use super::Redirects;

/// An output redirection with its target, a separator of commands, or a word with its quotes.
const TOKEN: &str = r#"(?xs)
    (?<separator> [;&|(\n] )
    | (?<redirection> \d* >[>&|]? [\ \t]* )?
      (?<word> (?: \\. | '[^']*' | "(?:\\.|[^"\\])*" | [^\s;&|<>()'"\\] )+ )
"#;

/// Words after which the name of a command is still to come.
const COMMAND_PREFIXES: [&str; 5] = ["env", "exec", "nice", "time", "{"];

pub(super) fn with_absolute_paths(line: &str, folder: &Path, redirects: &Redirects) -> String {
    let paths = Paths { folder, redirects };
    let mut expects_command = true;
    let rewrite = |token: &Captures| {
        let typed = &token[0];
        if token.name("word").is_none() || token.name("redirection").is_some() {
            expects_command |= token.name("separator").is_some();
            return typed.to_owned();
        }
        let is_command = expects_command && !typed.contains('=');
        expects_command &= !is_command || COMMAND_PREFIXES.contains(&typed);
        // A folder named `java` must not hide the command.
        if is_command && !typed.contains('/') && which::which(typed).is_ok() {
            return typed.to_owned();
        }
        paths.rewrite_word(typed).unwrap_or_else(|| typed.to_owned())
    };
    let tokens = Regex::new(TOKEN).expect("a valid pattern");
    tokens.replace_all(line, rewrite).into_owned()
}

struct Paths<'a> {
    folder: &'a Path,
    redirects: &'a Redirects,
}

impl Paths<'_> {
    /// Handles `path`, `NAME=path` and `--option=path`.
    fn rewrite_word(&self, typed: &str) -> Option<String> {
        self.rewrite_list(typed).or_else(|| {
            let (name, value) = typed.split_once('=')?;
            Some(format!("{name}={}", self.rewrite_list(value)?))
        })
    }

    /// Handles one path, or a search path such as `.:lib`.
    fn rewrite_list(&self, typed: &str) -> Option<String> {
        let [list] = shlex::split(typed)?.try_into().ok()?;
        let absolute: Vec<_> = list.split(':').map(|path| self.absolute(path)).collect::<Option<_>>()?;
        let absolute = absolute.join(":");
        if absolute == list {
            return None;
        }
        Some(shlex::try_quote(&absolute).ok()?.into_owned())
    }

    fn absolute(&self, path: &str) -> Option<String> {
        let name = path.trim_start_matches("./");
        let is_redirect = self.redirects.names().any(|redirect| redirect == name);
        let absolute = self.folder.join(path);
        if path.is_empty() || is_redirect || !absolute.exists() {
            return None;
        }
        absolute.into_os_string().into_string().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The rewritten line, with `@` for the folder and without the quotes that its name may need.
    fn rewrite(line: &str) -> String {
        let folder = tempfile::tempdir().unwrap();
        for name in ["a.out", "sol.py", "it's 迷宫.py", "input.txt", "lib", "sh", "1", "2"] {
            std::fs::write(folder.path().join(name), "").unwrap();
        }
        let redirects = Redirects { input_file: Some("input.txt".to_owned()), output_file: None };
        let rewritten = with_absolute_paths(line, folder.path(), &redirects);
        shlex::split(&rewritten).unwrap().join(" ").replace(folder.path().to_str().unwrap(), "@")
    }

    #[test]
    fn existing_paths_become_absolute() {
        assert_eq!(rewrite("./a.out"), "@/./a.out");
        assert_eq!(rewrite("a.out missing"), "@/a.out missing");
        assert_eq!(rewrite("python3 \"it's 迷宫.py\""), "python3 @/it's 迷宫.py");
        assert_eq!(rewrite("java -cp .:lib Main"), "java -cp @/.:@/lib Main");
        assert_eq!(rewrite("X=lib run --from=sol.py"), "X=@/lib run --from=@/sol.py");
        assert_eq!(rewrite("cat|./a.out;cat<lib"), "cat|@/./a.out;cat<@/lib");
    }

    #[test]
    fn a_file_does_not_hide_a_command() {
        assert_eq!(rewrite("X=y sh sh | env sh"), "X=y sh @/sh | env sh");
    }

    #[test]
    fn everything_else_is_left_alone() {
        for line in ["run <input.txt ./input.txt", "run 2>&1 > sol.py", "run $HOME *.py /bin X="] {
            assert_eq!(rewrite(line), line);
        }
        let quoted = r#"echo '' "a  $b" 'x . y' \;"#;
        assert_eq!(with_absolute_paths(quoted, Path::new("/"), &Redirects::default()), quoted);
    }
}
