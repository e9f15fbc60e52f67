//! The crate's own source, parsed, for the tests that hold it to a rule.

use std::fs;
use std::path::{Path, PathBuf};

use syn::{Attribute, Item};

pub struct SourceFile {
    /// From `src/`, such as `ui/menu/mod.rs`.
    pub path: PathBuf,
    pub syntax: syn::File,
    /// It, or a module around it, is only built for tests and benchmarks.
    pub is_for_tests: bool,
}

/// Every file under `src/`, whatever system it is for.
pub fn files() -> Vec<SourceFile> {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |path: PathBuf| SourceFile {
        syntax: syn::parse_file(&fs::read_to_string(&path).unwrap()).unwrap(),
        path: path.strip_prefix(&src).unwrap().into(),
        is_for_tests: false,
    };
    let mut files: Vec<_> = paths_under(&src, "rs").into_iter().map(read).collect();
    let for_tests: Vec<_> = files.iter().flat_map(modules_for_tests).collect();
    for file in &mut files {
        file.is_for_tests = for_tests.iter().any(|it| file.path.with_extension("").starts_with(it));
    }
    files
}

/// The files with this extension, at any depth, in order.
pub fn paths_under(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            paths.extend(paths_under(&path, extension));
        } else if path.extension().is_some_and(|it| it == extension) {
            paths.push(path);
        }
    }
    paths.sort();
    paths
}

/// Whether these attributes keep an item out of the game itself.
pub fn is_for_tests(attributes: &[Attribute]) -> bool {
    let conditions = attributes.iter().filter(|it| it.path().is_ident("cfg"));
    conditions.filter_map(|it| it.meta.require_list().ok()).any(|list| {
        let condition = list.tokens.to_string().replace(' ', "");
        condition == "test"
            || condition.starts_with("all(test,")
            || condition.ends_with("feature=\"unstable-internals\")")
    })
}

/// The test modules that a file declares, as paths without an extension.
fn modules_for_tests(file: &SourceFile) -> Vec<PathBuf> {
    let is_root = file.path.ends_with("mod.rs") || file.path.ends_with("lib.rs");
    let folder = if is_root { file.path.with_file_name("") } else { file.path.with_extension("") };
    let declared = |item: &Item| match item {
        Item::Mod(it) if is_for_tests(&it.attrs) => Some(folder.join(it.ident.to_string())),
        _ => None,
    };
    file.syntax.items.iter().filter_map(declared).collect()
}
