//! Builds Java, whatever its file, class and package are called.

use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

use super::Build;
use super::cache::{self, Product};
use super::tool::{self, Tool};
use crate::process::executable::Runtime;
use crate::process::protocol::Launch;
use crate::process::{Error, Executable};

const COMPILER: Tool = Tool {
    variable: None,
    names: &["javac"],
    install: "a Java development kit (on Debian or Ubuntu: apt install default-jdk-headless)",
};

const RUN_FLAGS: [&str; 6] = [
    // Parallel collectors spend CPU time on every core.
    "-XX:+UseSerialGC",
    // Its files go to /tmp whatever `TMPDIR` says, and stay there after a kill.
    "-XX:-UsePerfData",
    "-XX:+ExitOnOutOfMemoryError",
    "-XX:+DisplayVMOutputToStderr",
    "-Djava.io.tmpdir=.",
    "-DONLINE_JUDGE=true",
];
const TOOL_FLAGS: [&str; 3] = ["-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1"];
const CLASSES_FOLDER: &str = "classes";

pub(super) fn prepare(build: &Build) -> Result<Executable, Error> {
    let compiler = COMPILER.find()?;
    let entry = cache::find_or_build(&build.source, &tool::stamp(&compiler)?, |folder| {
        compile(build, &compiler, folder)?;
        Ok(Product { entry_point: find_main_class(build, &compiler, folder)?, ..Product::default() })
    })?;
    let launch = kit_program(&compiler, "java")?
        .arguments(RUN_FLAGS)
        .arguments(["-cp"])
        .arguments([entry.folder.join(CLASSES_FOLDER)])
        .arguments([&entry.product.entry_point]);
    Ok(entry.into_executable(launch, Runtime::Java))
}

/// A program of the compiler's own kit, since an older `java` on the path may refuse its classes.
fn kit_program(compiler: &Launch, name: &str) -> Result<Launch, Error> {
    let mut program = Path::new(&compiler.program).canonicalize()?.with_file_name(name);
    if !program.is_file() {
        program = Path::new(&compiler.program).with_file_name(name);
    }
    // In the C locale Java can open only ASCII paths.
    Ok(Launch::new(program).variable("LC_ALL", "C.UTF-8"))
}

fn run_tool(build: &Build, tool: Launch, folder: &Path) -> Result<String, Error> {
    build.run(Launch { working_folder: Some(folder.into()), ..tool.arguments(TOOL_FLAGS) })
}

/// Compiles a copy, as the file must be named after its public class.
fn compile(build: &Build, compiler: &Launch, folder: &Path) -> Result<(), Error> {
    let copy = format!("{}.java", public_type(&build.source.text).unwrap_or_else(|| "Main".to_owned()));
    fs::write(folder.join(&copy), &build.source.text)?;
    fs::create_dir(folder.join(CLASSES_FOLDER))?;
    let flags = ["-encoding", "UTF-8", "-nowarn", "-cp", CLASSES_FOLDER, "-d", CLASSES_FOLDER, &copy];
    match run_tool(build, kit_program(compiler, "javac")?.arguments(flags), folder) {
        Err(Error::BuildFailed { path, message }) => {
            let message = message.replace(&format!("{copy}:"), &format!("{}:", path.display()));
            Err(Error::BuildFailed { path, message })
        }
        result => result.map(drop),
    }
}

/// The name of the public type at the top level.
fn public_type(text: &str) -> Option<String> {
    // Comments and literals are matched so that nothing inside them is.
    const TOKEN: &str = r#"(?xs)
        //[^\n]* | /\*.*?\*/ | """.*?""" | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' | [{}]
        | \bpublic\s+(?:\w+\s+)*?(?:class|enum|interface|record)\s+(?<name>[^\s{<(/]+)
    "#;
    let mut depth = 0;
    for token in Regex::new(TOKEN).expect("a valid pattern").captures_iter(text) {
        match (&token[0], token.name("name")) {
            ("{", _) => depth += 1,
            ("}", _) => depth -= 1,
            (_, Some(name)) if depth == 0 => return Some(name.as_str().to_owned()),
            _ => {}
        }
    }
    None
}

fn find_main_class(build: &Build, compiler: &Launch, folder: &Path) -> Result<String, Error> {
    let mut class_files = files_under(&folder.join(CLASSES_FOLDER))?;
    class_files.sort();
    let no_main = || build.failure("no class has a `public static void main(String[])`".to_owned());
    if class_files.is_empty() {
        return Err(no_main());
    }
    let listing = run_tool(build, kit_program(compiler, "javap")?.arguments(class_files), folder)?;
    main_class(&listing).map(str::to_owned).ok_or_else(no_main)
}

/// Of the classes with a `main` in a listing by `javap`: the public one, else `Main`, else any.
fn main_class(listing: &str) -> Option<&str> {
    const CLASS_WITH_MAIN: &str = r"(?xm)
        ^(public\s)? (?:\w+\s)*? (?:class|interface)\s ([^\s<]+) [^}]*
        \sstatic\s (?:\w+\s)* void\smain \( java\.lang\.String (?:\[\]|\.\.\.) \)
    ";
    let declaration = Regex::new(CLASS_WITH_MAIN).expect("a valid pattern");
    let classes = declaration.captures_iter(listing);
    let classes = classes.filter_map(|class| Some((class.get(1).is_some(), class.get(2)?.as_str())));
    let best = classes
        .min_by_key(|&(is_public, name)| (name.contains('$'), !is_public, name.rsplit('.').next() != Some("Main")));
    best.map(|(_, name)| name)
}

fn files_under(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(files_under(&path)?);
        } else {
            files.push(path);
        }
    }
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_real_top_level_type_names_the_file() {
        let text = r#"// public class A
            /* public class B */
            class C { char c = '}'; String s = "\"} public class D"; public static class E {} }
            public final class 迷宫<T> {}"#;
        assert_eq!(public_type(text).unwrap(), "迷宫");
        assert_eq!(public_type("class Main { public class Inner {} }"), None);
    }

    #[test]
    fn the_public_class_with_a_main_is_preferred() {
        let main = "  public static void main(java.lang.String...) throws java.io.IOException;\n";
        let others = format!("public class a.Idle {{\n}}\nclass a.A {{\n{main}}}\nclass a.Main {{\n{main}}}\n");
        assert_eq!(main_class(&others), Some("a.Main"));
        assert_eq!(main_class(&format!("{others}public final class a.Z<T> {{\n{main}}}\n")), Some("a.Z"));
        assert_eq!(main_class("class Main {\n  void run();\n}\n"), None);
    }
}
