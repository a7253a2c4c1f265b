//! The `mazediff` command.

fn main() -> std::process::ExitCode {
    mazediff::cli::main()
}
