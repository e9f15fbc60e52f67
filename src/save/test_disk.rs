//! A disk in memory that fails when a test tells it to.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard};

use crate::save::{Disk, Store};

#[derive(Default)]
pub struct TestDisk(Mutex<State>);

#[derive(Clone, Default)]
pub struct State {
    pub files: BTreeMap<String, Vec<u8>>,
    /// After this many more steps the process is dead. Each byte written is a step.
    pub steps_left: Option<usize>,
    pub capacity: Option<usize>,
    pub is_read_only: bool,
    pub panics_once: bool,
}

pub fn empty_store() -> Store {
    TestDisk::with(State::default()).1
}

impl TestDisk {
    pub fn with(state: State) -> (Arc<TestDisk>, Store) {
        let disk = Arc::new(TestDisk(Mutex::new(state)));
        (disk.clone(), Store::on(disk))
    }

    pub fn snapshot(&self) -> State {
        self.state().clone()
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }
}

impl State {
    fn step(&mut self) -> io::Result<()> {
        match &mut self.steps_left {
            _ if self.is_read_only => return Err(ErrorKind::ReadOnlyFilesystem.into()),
            Some(0) => return Err(ErrorKind::Interrupted.into()),
            Some(left) => *left -= 1,
            None => {}
        }
        Ok(())
    }
}

impl Disk for TestDisk {
    fn location(&self, name: &str) -> String {
        name.into()
    }

    fn length(&self, name: &str) -> io::Result<Option<u64>> {
        Ok(self.state().files.get(name).map(|bytes| bytes.len() as u64))
    }

    fn last_changed(&self, _: &str) -> Option<chrono::NaiveDateTime> {
        chrono::NaiveDate::from_ymd_opt(2027, 1, 4)?.and_hms_opt(9, 30, 0)
    }

    fn read(&self, name: &str, most: u64) -> io::Result<Vec<u8>> {
        let state = self.state();
        let bytes = state.files.get(name).ok_or(ErrorKind::NotFound)?;
        Ok(bytes[..bytes.len().min(most as usize)].into())
    }

    fn write(&self, name: &str, start: u64, bytes: &[u8]) -> io::Result<()> {
        let panics = std::mem::take(&mut self.state().panics_once);
        assert!(!panics, "the disk is on fire");
        let mut state = self.state();
        state.step()?;
        state.files.entry(name.into()).or_default().resize(start as usize, 0);
        let used: usize = state.files.values().map(Vec::len).sum();
        let room = state.capacity.map_or(usize::MAX, |capacity| capacity.saturating_sub(used));
        let fitting = bytes.iter().take(room).take_while(|_| state.step().is_ok()).count();
        state.files.entry(name.into()).or_default().extend(&bytes[..fitting]);
        if fitting < bytes.len() { Err(ErrorKind::StorageFull.into()) } else { Ok(()) }
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let mut state = self.state();
        state.step()?;
        let bytes = state.files.remove(from).ok_or(ErrorKind::NotFound)?;
        state.files.insert(to.into(), bytes);
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        let mut state = self.state();
        state.step()?;
        state.files.remove(name).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let start = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        let within = |name: &String| Some(name.strip_prefix(&start)?.into());
        self.state().files.keys().filter_map(within).collect()
    }

    fn lock(&self) -> io::Result<()> {
        Ok(())
    }
}
