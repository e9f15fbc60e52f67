//! A file that people may edit. It has no backup, and is replaced whole.

use std::io;

use super::store::FileBytes;
use super::writer::{Bytes, Destination};
use super::{Fault, Store};
use crate::room::MAX_BYTES;

pub(super) struct TextFile {
    store: Store,
    name: &'static str,
    /// What was there, if it could not be used. A file that someone has mended since is not kept aside.
    damaged: Option<FileBytes>,
}

impl TextFile {
    /// Also gives what `parse` made of the file, or `None` if there is no file.
    pub fn open<T>(
        store: &Store,
        name: &'static str,
        parse: impl FnOnce(&[u8]) -> Result<T, Fault>,
    ) -> (TextFile, Result<Option<T>, Fault>) {
        let found = store.read(name, MAX_BYTES);
        let parsed = found.clone().and_then(|bytes| bytes.as_deref().map(parse).transpose());
        (TextFile { store: store.clone(), name, damaged: parsed.is_err().then_some(found) }, parsed)
    }

    /// The name that a damaged file will be kept under.
    pub fn spare_name(&self) -> String {
        self.store.spare_name(self.name, "damaged")
    }
}

impl Destination for TextFile {
    fn write(&mut self, (Bytes::Whole(bytes) | Bytes::More(bytes)): Bytes) -> io::Result<()> {
        let is_damaged =
            self.damaged.as_ref().is_some_and(|it| *it == self.store.read(self.name, MAX_BYTES));
        self.store.replace(self.name, &bytes, is_damaged.then_some("damaged"))
    }
}
