//! A store that holds nothing, for screens that must neither read nor change the player's files.

use std::io::{self, ErrorKind};
use std::sync::Arc;

use super::{Disk, Store};

struct Nowhere;

impl Store {
    pub fn nowhere() -> Store {
        Store::on(Arc::new(Nowhere))
    }
}

impl Disk for Nowhere {
    fn location(&self, name: &str) -> String {
        name.into()
    }

    fn length(&self, _: &str) -> io::Result<Option<u64>> {
        Ok(None)
    }

    fn last_changed(&self, _: &str) -> Option<chrono::NaiveDateTime> {
        None
    }

    fn read(&self, _: &str, _: u64) -> io::Result<Vec<u8>> {
        Err(ErrorKind::NotFound.into())
    }

    fn write(&self, _: &str, _: u64, _: &[u8]) -> io::Result<()> {
        Err(ErrorKind::Unsupported.into())
    }

    fn rename(&self, _: &str, _: &str) -> io::Result<()> {
        Err(ErrorKind::NotFound.into())
    }

    fn remove(&self, _: &str) -> io::Result<()> {
        Err(ErrorKind::NotFound.into())
    }

    fn list(&self, _: &str) -> Vec<String> {
        Vec::new()
    }

    fn lock(&self) -> io::Result<()> {
        Ok(())
    }
}
