fn main() -> std::process::ExitCode {
    dice_tui::cli::main()
}
