//! Runs the real binary.

use std::process::{Command, Output};

use serde_json::Value;

pub fn powerwalk(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_powerwalk"));
    command.args(args).env_remove("DISPLAY");
    command
}

/// The exit code and the printed object.
pub fn json(args: &[&str]) -> (i32, Value) {
    let Output { status, stdout, .. } = powerwalk(args).arg("--json").output().unwrap();
    (status.code().unwrap(), serde_json::from_slice(&stdout).unwrap())
}
