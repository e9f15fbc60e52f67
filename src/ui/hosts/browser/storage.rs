//! Files in the page's memory, which `web/src/files.js` copies to IndexedDB as they change.

use std::io::{self, ErrorKind};

use chrono::{DateTime, NaiveDateTime};

use super::page;
use crate::save::Disk;

pub struct Storage;

impl Disk for Storage {
    fn location(&self, _: &str) -> String {
        say!("save-browser")
    }

    fn length(&self, name: &str) -> io::Result<Option<u64>> {
        Ok(page::ask_text("length", name).and_then(|length| length.parse().ok()))
    }

    fn last_changed(&self, name: &str) -> Option<NaiveDateTime> {
        let local_milliseconds = page::ask_text("last changed", name)?.parse().ok()?;
        Some(DateTime::from_timestamp_millis(local_milliseconds)?.naive_utc())
    }

    fn read(&self, name: &str, most: u64) -> io::Result<Vec<u8>> {
        page::ask("read", name, most as f64, &[]).ok_or(ErrorKind::NotFound.into())
    }

    fn write(&self, name: &str, start: u64, bytes: &[u8]) -> io::Result<()> {
        self.lock().map(|()| _ = page::ask("write", name, start as f64, bytes))
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.lock()?;
        page::ask("rename", from, 0.0, to.as_bytes()).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.lock().map(|()| page::tell("remove", name))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        page::ask_text("list", folder).unwrap_or_default().lines().map(String::from).collect()
    }

    fn lock(&self) -> io::Result<()> {
        let is_second = page::ask_text("second tab", "").is_some();
        if is_second {
            Err(io::Error::new(ErrorKind::WouldBlock, message!("save-other-tab")))
        } else {
            Ok(())
        }
    }

    fn is_settled(&self) -> bool {
        page::ask_text("unsettled", "").is_none()
    }

    fn trouble(&self) -> Option<String> {
        page::ask_text("trouble", "")
    }
}
