//! Holds the modules to their layers, and fails on any import circle between sibling modules.
//!
//! It reads the paths in the source, leaves out what is only for tests, and follows re-exports to
//! the module that defines each item.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// A parent module, and its children in rows. A child may use only the rows before its own.
type Layers = (&'static str, &'static [&'static [&'static str]]);

const LAYERS: &[Layers] = &[
    (
        "",
        &[
            &["slices", "words"],
            &["grid"],
            &["rules", "classic", "sound"],
            &["room"],
            &["world"],
            &["draft", "content"],
            &["search"],
            &["solver", "hunt"],
            &["generator"],
            &["game"],
            &["worker", "testing"],
            &["save"],
            &["session"],
            &["ui"],
            &["cli", "internals"],
        ],
    ),
    (
        "ui",
        &[
            &["geometry", "host", "art"],
            &["input"],
            &["gfx"],
            &["view"],
            &["menu"],
            &["stack"],
            &["screens"],
            &["app", "meter"],
            &["window", "driver"],
            &["hosts"],
        ],
    ),
];

/// The segments of a path, such as `["ui", "menu"]`. The crate's root is empty.
type Segments = Vec<String>;

#[derive(Default)]
struct Module {
    children: Vec<String>,
    /// Every path that it names, as written.
    paths: Vec<Segments>,
    /// The names that its `use` items bind, with their paths as written.
    imports: BTreeMap<String, Segments>,
}

struct Crate(BTreeMap<Segments, Module>);

impl Crate {
    /// `read` gives the text of a file under `src/`. Reading starts at `lib.rs`.
    fn read(read: impl Fn(&str) -> Option<String>) -> Crate {
        let mut modules = BTreeMap::new();
        let mut pending = vec![(Segments::new(), vec!["lib.rs".to_owned()])];
        while let Some((name, files)) = pending.pop() {
            let texts: Vec<_> = files.iter().filter_map(|file| read(file)).collect();
            assert!(!texts.is_empty(), "none of {files:?} exists");
            let text = texts.join("\n");
            let module = Module::parse(&without_test_items(&tokens(&text)));
            for child in &module.children {
                let child_name = [&name[..], std::slice::from_ref(child)].concat();
                let stem = child_name.join("/");
                let mut files = vec![format!("{stem}.rs"), format!("{stem}/mod.rs")];
                // A module with a file for each system names them in `path` attributes.
                let named = text.split("path = \"").skip(1).filter_map(|it| it.split('"').next());
                files.extend(
                    named
                        .filter(|it| it.starts_with(child))
                        .map(|it| format!("{}/{it}", name.join("/"))),
                );
                pending.push((child_name, files));
            }
            modules.insert(name, module);
        }
        Crate(modules)
    }

    /// The module that defines what this path names. `None` if it is not one of the crate's.
    fn resolve(&self, from: &[String], path: &[String]) -> Option<Segments> {
        let mut at = from.to_vec();
        for (index, segment) in path.iter().enumerate() {
            let module = &self.0[&at];
            match (segment.as_str(), module.imports.get(segment)) {
                ("crate", _) => at.clear(),
                ("super", _) => _ = at.pop(),
                ("self", _) => {}
                _ if module.children.contains(segment) => at.push(segment.clone()),
                (_, Some(import)) if import[0] != *segment => {
                    return self.resolve(&at, &[import, &path[index + 1..]].concat());
                }
                _ => return (index > 0).then_some(at),
            }
        }
        Some(at)
    }

    /// For each parent, which of its children uses which, with one of the paths that does so.
    fn sibling_uses(&self) -> BTreeMap<Segments, BTreeMap<(String, String), String>> {
        let mut uses: BTreeMap<_, BTreeMap<_, _>> = BTreeMap::new();
        for (user, module) in &self.0 {
            for path in &module.paths {
                let Some(used) = self.resolve(user, path) else { continue };
                // A parent and its descendants never differ, so they are not siblings.
                let Some(fork) = user.iter().zip(&used).position(|(a, b)| a != b) else { continue };
                uses.entry(user[..fork].to_vec())
                    .or_default()
                    .entry((user[fork].clone(), used[fork].clone()))
                    .or_insert_with(|| format!("{} names {}", user.join("/"), path.join("::")));
            }
        }
        uses
    }

    fn layer_faults(&self, layers: &[Layers]) -> Vec<String> {
        let (uses, mut faults) = (self.sibling_uses(), Vec::new());
        for (parent, rows) in layers {
            let parent: Segments = parent.split_terminator('/').map(String::from).collect();
            let row_of = |child: &str| rows.iter().position(|row| row.contains(&child));
            let unlisted = self.0[&parent].children.iter().filter(|it| row_of(it).is_none());
            faults.extend(unlisted.map(|child| format!("{child} is in no layer")));
            for ((user, used), example) in uses.get(&parent).into_iter().flatten() {
                if row_of(user).zip(row_of(used)).is_some_and(|(user, used)| used >= user) {
                    faults.push(format!("{user} may not use {used}: {example}"));
                }
            }
        }
        faults
    }

    /// Every use that is part of a circle.
    fn circle_faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for uses in self.sibling_uses().values() {
            for ((user, used), example) in uses {
                let (mut reached, mut pending) = (BTreeSet::new(), vec![used]);
                while let Some(at) = pending.pop() {
                    let next = uses.keys().filter(|(from, _)| from == at).map(|(_, to)| to);
                    pending.extend(next.filter(|&to| reached.insert(to)));
                }
                if reached.contains(user) {
                    faults.push(format!("{user} uses {used}, which leads back to it: {example}"));
                }
            }
        }
        faults
    }
}

impl Module {
    fn parse<'a>(mut rest: &'a [&'a str]) -> Module {
        let mut module = Module::default();
        loop {
            rest = match rest {
                [] => return module,
                ["mod", child, ";", rest @ ..] => {
                    module.children.push(child.to_string());
                    rest
                }
                ["use", rest @ ..] => module.parse_tree(Vec::new(), rest, true),
                [first, "::", ..] if is_word(first) => module.parse_tree(Vec::new(), rest, false),
                [_, rest @ ..] => rest,
            };
        }
    }

    /// Reads a path, with any groups in braces. Returns the tokens after it.
    fn parse_tree<'a>(
        &mut self,
        mut path: Segments,
        tokens: &'a [&'a str],
        is_import: bool,
    ) -> &'a [&'a str] {
        match tokens {
            ["{", rest @ ..] => {
                let mut rest = rest;
                while rest[0] != "}" {
                    rest = self.parse_tree(path.clone(), rest, is_import);
                    rest = rest.strip_prefix(&[","]).unwrap_or(rest);
                }
                &rest[1..]
            }
            [segment, "::", rest @ ..] if is_word(segment) => {
                path.push(segment.to_string());
                self.parse_tree(path, rest, is_import)
            }
            [last, rest @ ..] => {
                path.extend((*last != "self").then(|| last.to_string()));
                let (name, rest) = match rest {
                    ["as", name, rest @ ..] if is_import => (name.to_string(), rest),
                    _ => (path.last().cloned().unwrap_or_default(), rest),
                };
                if is_import {
                    self.imports.insert(name, path.clone());
                }
                self.paths.push(path);
                rest
            }
            [] => tokens,
        }
    }
}

fn is_word(token: &str) -> bool {
    token.chars().all(|it| it.is_alphanumeric() || it == '_')
}

/// Words, `::` and single marks. Comments and literals are left out.
fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let end_of = |from: usize, mark: &str| {
            text[from..].find(mark).map_or(text.len(), |at| from + at + mark.len())
        };
        let (length, is_kept) = match first {
            _ if first.is_whitespace() => (first.len_utf8(), false),
            _ if text.starts_with("//") => (end_of(2, "\n"), false),
            _ if text.starts_with("/*") => (end_of(2, "*/"), false),
            _ if text.starts_with("r#\"") => (end_of(3, "\"#"), false),
            _ if text.starts_with("r\"") => (end_of(2, "\""), false),
            _ if text.starts_with("'\\") => (end_of(3, "'"), false),
            '\'' if text.chars().nth(2) == Some('\'') => (end_of(1, "'"), false),
            '"' => (string_length(text), false),
            _ if text.starts_with("::") => (2, true),
            _ => {
                let word = text.find(|it: char| !it.is_alphanumeric() && it != '_');
                (word.unwrap_or(text.len()).max(first.len_utf8()), true)
            }
        };
        tokens.extend(is_kept.then_some(&text[..length]));
        text = &text[length..];
    }
    tokens
}

fn string_length(text: &str) -> usize {
    let mut at = 1;
    while text.as_bytes()[at] != b'"' {
        at += if text.as_bytes()[at] == b'\\' { 2 } else { 1 };
    }
    at + 1
}

/// Drops each item or field that is marked `#[cfg(test)]`.
fn without_test_items<'a>(mut rest: &[&'a str]) -> Vec<&'a str> {
    let mut kept = Vec::new();
    while let [first, others @ ..] = rest {
        let Some(item) = rest.strip_prefix(&["#", "[", "cfg", "(", "test", ")", "]"]) else {
            kept.push(*first);
            rest = others;
            continue;
        };
        let is_field = item.iter().take(3).any(|&token| token == ":");
        let mut depth = 0;
        let end = item.iter().position(|&token| {
            depth += i32::from(["(", "[", "{"].contains(&token));
            depth -= i32::from([")", "]", "}"].contains(&token));
            depth <= 0 && ([";", "}"].contains(&token) || (is_field && token == ","))
        });
        rest = end.map_or(&[], |end| &item[end + 1..]);
    }
    kept
}

fn source() -> Crate {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    Crate::read(|file| std::fs::read_to_string(src.join(file)).ok())
}

fn made_up(files: &[(&str, &str)]) -> Crate {
    Crate::read(|file| files.iter().find(|it| it.0 == file).map(|it| it.1.into()))
}

#[test]
fn every_module_uses_only_the_layers_before_its_own() {
    let faults = source().layer_faults(LAYERS);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let faults = source().circle_faults();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_use_of_a_later_layer_or_of_the_same_one_is_found_and_so_is_an_unlisted_module() {
    let source = made_up(&[
        ("lib.rs", "mod low; mod left; mod right; mod new;"),
        ("low.rs", "fn f() { crate::left::f() }"),
        ("left.rs", "use crate::{low::A, right::{B, C as D}};"),
        ("right.rs", "use super::low;"),
        ("new.rs", ""),
    ]);
    let expected = [
        "new is in no layer",
        "left may not use right: left names crate::right::B",
        "low may not use left: low names crate::left::f",
    ];
    assert_eq!(source.layer_faults(&[("", &[&["low"], &["left", "right"]])]), expected);
}

#[test]
fn a_circle_is_found_through_re_exports_and_folders() {
    let source = made_up(&[
        ("lib.rs", "mod a; mod b; mod c; mod bystander; pub use c::C;"),
        ("a.rs", "use crate::b::B;"),
        ("b/mod.rs", "mod inner; pub use inner::B;"),
        ("b/inner.rs", "use super::super::C;"),
        ("c.rs", "pub struct C(super::a::A);"),
        ("bystander.rs", "use crate::a::A;"),
    ]);
    let expected = [
        "a uses b, which leads back to it: a names crate::b::B",
        "b uses c, which leads back to it: b/inner names super::super::C",
        "c uses a, which leads back to it: c names super::a::A",
    ];
    assert_eq!(source.circle_faults(), expected);
}

#[test]
fn tests_comments_strings_and_a_parent_s_types_make_no_circle() {
    let source = made_up(&[
        ("lib.rs", "mod a; mod b; #[cfg(test)] mod missing; pub struct Parent(a::A);"),
        ("a.rs", "use super::{Parent, b::B}; impl Parent {}"),
        (
            "b.rs",
            "// crate::a\nconst S: (char, &str) = ('\"', \"crate::a\"); #[cfg(test)] mod tests { use crate::a::A; }",
        ),
    ]);
    assert_eq!(source.circle_faults(), [""; 0]);
}
