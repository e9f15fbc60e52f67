fn main() -> std::process::ExitCode {
    powerwalk::run()
}
