//! Builds Java, whatever its file, class and package are called.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

use super::cache::{self, Product};
use super::tool::{self, Tool};
use super::{BUILD_LIMITS, Build, Printed};
use crate::process::executable::Runtime;
use crate::process::protocol::Launch;
use crate::process::{Error, Executable, jvm};

const COMPILER: Tool = Tool {
    variable: None,
    names: &["javac"],
    install: "a Java development kit (on Debian or Ubuntu: apt install default-jdk-headless)",
};

const RUN_FLAGS: [&str; 3] = ["-XX:+ExitOnOutOfMemoryError", "-Djava.io.tmpdir=.", "-DONLINE_JUDGE=true"];
const FLAGS_SINCE_9: [&str; 3] = [
    // Otherwise throwing a `StackOverflowError` takes five times the stack's size, and passes the memory limit.
    "-XX:StackReservedPages=0",
    // The virtual machine's own warnings would pass for the program's output.
    "-Xlog:all=off:stdout",
    "-Xlog:all=warning:stderr",
];
const CLASSES_FOLDER: &str = "classes";
/// From this version, `main` may lack a class, `static`, `public` and its parameter.
const SHORT_MAIN_VERSION: u32 = 25;
/// These have the same as a preview.
const SHORT_MAIN_PREVIEWS: std::ops::Range<u32> = 21..SHORT_MAIN_VERSION;

pub(super) fn prepare(build: &Build) -> Result<Executable, Error> {
    let kit = Kit::find(build)?;
    let outline = Outline::of(&build.source.text);
    let copy = format!("{}.java", outline.type_name());
    let settings = format!("{} {}", tool::stamp(&kit.program("javac"))?, kit.version);
    let entry = cache::find_or_build(&build.source, &settings, |folder| {
        kit.compile(&outline, &copy, folder)?;
        Ok(Product { entry_point: kit.find_main_class(folder)?, ..Product::default() })
    })?;
    let launch = kit
        .program("java")
        .arguments(jvm::flags())
        .arguments(RUN_FLAGS)
        .arguments(FLAGS_SINCE_9.into_iter().filter(|_| kit.version > 8))
        .arguments(kit.needs_preview().then_some("--enable-preview"))
        .arguments(["-cp"])
        .arguments([entry.files.folder.join(CLASSES_FOLDER)])
        .arguments([&entry.product.entry_point]);
    let mut renamings = jvm::greetings();
    renamings.push((format!("({copy}:"), format!("({}:", build.source.name())));
    Ok(Executable { renamings, ..Executable::of_build(entry, launch, Runtime::Java) })
}

/// The development kit that `javac` stands for now. A version manager's shim may later stand for
/// another, and the `java` on the path may be too old for its classes.
struct Kit<'a> {
    build: &'a Build<'a>,
    programs: PathBuf,
    version: u32,
}

impl<'a> Kit<'a> {
    fn find(build: &'a Build) -> Result<Self, Error> {
        let compiler = jvm::with_environment(COMPILER.find()?);
        let settings = run_tool(build, compiler, ["-J-XshowSettings:properties", "-J-version"])?.errors;
        let property =
            |name: &str| settings.lines().find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "));
        let version = property("java.specification.version").and_then(|it| it.trim_start_matches("1.").parse().ok());
        // In Java 8 the home is a folder inside the kit.
        let homes = property("java.home").into_iter().flat_map(|home| Path::new(home).ancestors().take(2));
        match (homes.map(|home| home.join("bin")).find(|programs| programs.join("javac").is_file()), version) {
            (Some(programs), Some(version)) => Ok(Self { build, programs, version }),
            _ => Err(build.failure(format!("javac does not tell where its kit is:\n{settings}"))),
        }
    }

    fn program(&self, name: &str) -> Launch {
        jvm::with_environment(Launch::new(self.programs.join(name)))
    }

    fn needs_preview(&self) -> bool {
        SHORT_MAIN_PREVIEWS.contains(&self.version)
    }

    fn too_old(&self) -> Error {
        let advice =
            format!("put Java {SHORT_MAIN_VERSION} on the path, or write `public static void main(String[] args)`");
        self.build.unsupported(format!("its form of `main` is too new for Java {}: {advice}", self.version))
    }

    /// Compiles a copy, as the file must be named after its public class.
    fn compile(&self, outline: &Outline, copy: &str, folder: &Path) -> Result<(), Error> {
        if outline.has_bare_main && self.version < SHORT_MAIN_PREVIEWS.start {
            return Err(self.too_old());
        }
        fs::write(folder.join(copy), &self.build.source.text)?;
        fs::create_dir(folder.join(CLASSES_FOLDER))?;
        let version = self.version.to_string();
        let mut flags = vec!["-encoding", "UTF-8", "-nowarn", "-cp", CLASSES_FOLDER, "-d", CLASSES_FOLDER, copy];
        if self.needs_preview() {
            flags.extend(["--enable-preview", "-source", &version]);
        }
        match run_tool(self.build, Launch { working_folder: Some(folder.into()), ..self.program("javac") }, flags) {
            Err(Error::BuildFailed { path, message }) => {
                let message = message.replace(&format!("{copy}:"), &format!("{}:", path.display()));
                Err(Error::BuildFailed { path, message })
            }
            result => result.map(drop),
        }
    }

    fn find_main_class(&self, folder: &Path) -> Result<String, Error> {
        let files = walkdir::WalkDir::new(folder.join(CLASSES_FOLDER)).sort_by_file_name().into_iter().flatten();
        let class_files: Vec<_> =
            files.filter(|file| file.file_type().is_file()).map(|file| file.into_path()).collect();
        let no_main = || self.build.failure("no class has a `main` method".to_owned());
        if class_files.is_empty() {
            return Err(no_main());
        }
        let listing = run_tool(self.build, self.program("javap"), class_files)?.output;
        match main_class(&listing).ok_or_else(no_main)? {
            (_, false) if self.version < SHORT_MAIN_PREVIEWS.start => Err(self.too_old()),
            (name, _) => Ok(name.to_owned()),
        }
    }
}

fn run_tool(build: &Build, tool: Launch, arguments: impl IntoIterator<Item: Into<OsString>>) -> Result<Printed, Error> {
    let flags = jvm::flags().into_iter().chain(["-XX:TieredStopAtLevel=1"]).map(|flag| format!("-J{flag}"));
    match build.attempt(tool.arguments(flags).arguments(arguments), Vec::new(), BUILD_LIMITS)? {
        (true, printed) => Ok(printed),
        // The virtual machine may give its reason on either stream.
        (false, printed) => Err(build.failure(printed.errors + &printed.output)),
    }
}

/// What stands at the top level of a source.
#[derive(Default)]
struct Outline {
    public_type: Option<String>,
    /// A `main` outside any class, which makes the whole file one.
    has_bare_main: bool,
}

impl Outline {
    fn of(text: &str) -> Self {
        // Comments and literals are matched so that nothing inside them is.
        const TOKEN: &str = r#"(?xs)
            //[^\n]* | /\*.*?\*/ | """.*?""" | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' | [{}]
            | \bpublic\s+(?:\w+\s+)*?(?:class|enum|interface|record)\s+(?<name>[^\s{<(/]+)
            | (?<main> \bvoid\s+main\s*\( )
        "#;
        let (mut outline, mut depth) = (Self::default(), 0);
        for token in Regex::new(TOKEN).expect("a valid pattern").captures_iter(text) {
            match (&token[0], token.name("name")) {
                ("{", _) => depth += 1,
                ("}", _) => depth -= 1,
                (_, Some(name)) if depth == 0 => outline.public_type = Some(name.as_str().to_owned()),
                _ => outline.has_bare_main |= depth == 0 && token.name("main").is_some(),
            }
        }
        outline
    }

    /// A file with a bare `main` gives its name to a class, which none of its own types may share.
    fn type_name(&self) -> &str {
        if self.has_bare_main { "CompactMain" } else { self.public_type.as_deref().unwrap_or("Main") }
    }
}

/// The best class with a `main` in a listing by `javap`, and whether that has the classic form.
fn main_class(listing: &str) -> Option<(&str, bool)> {
    const CLASS: &str = r"(?m)^(public )?(?:\w+ )*?(?:class|interface) ([^\s<]+)([^}]*)";
    const MAIN: &str = r"(public static )?(?:\w+ )*?void main\((java\.lang\.String(?:\[\]|\.\.\.))?\)";
    let [class, main] = [CLASS, MAIN].map(|pattern| Regex::new(pattern).expect("a valid pattern"));
    let classes = class.captures_iter(listing).filter_map(|class| {
        let is_classic = main.captures_iter(&class[3]).map(|main| main.get(1).and(main.get(2)).is_some()).max()?;
        Some((class.get(2)?.as_str(), is_classic, class.get(1).is_some()))
    });
    let best = classes.min_by_key(|&(name, is_classic, is_public)| {
        (name.contains('$'), !is_classic, !is_public, name.rsplit('.').next() != Some("Main"))
    });
    best.map(|(name, is_classic, _)| (name, is_classic))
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
        assert_eq!(Outline::of(text).type_name(), "迷宫");
        assert_eq!(Outline::of("class A { public class Inner {} void main() {} }").type_name(), "Main");
    }

    #[test]
    fn the_public_class_with_a_main_is_preferred() {
        let main = "  public static void main(java.lang.String...) throws java.io.IOException;\n";
        let others = format!("public class a.Idle {{\n}}\nclass a.A {{\n{main}}}\nclass a.Main {{\n{main}}}\n");
        assert_eq!(main_class(&others), Some(("a.Main", true)));
        assert_eq!(main_class(&format!("{others}public final class a.Z<T> {{\n{main}}}\n")), Some(("a.Z", true)));
        assert_eq!(main_class("class Main {\n  void run();\n}\n"), None);
        assert_eq!(main_class("final class A {\n  void main();\n}\n"), Some(("A", false)));
    }
}
