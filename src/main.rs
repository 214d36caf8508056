//! The `tj` program.

fn main() -> std::process::ExitCode {
    tomjerry::main()
}
