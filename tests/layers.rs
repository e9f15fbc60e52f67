//! Holds the modules to their layers, and fails on any import circle between sibling modules.
//!
//! It reads the paths in the source, leaves out what is only for tests, and follows re-exports to
//! the module that defines each item.

#[allow(dead_code, reason = "the test of the words uses the rest")]
mod source;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use source::SourceFile;
use syn::parse::{ParseStream, Parser};
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, Item, Token, UseTree};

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
    /// Each file comes with its path from `src/`. Reading starts at `lib.rs`.
    fn read(files: &[(String, syn::File)]) -> Crate {
        let (mut modules, mut pending) = (BTreeMap::new(), vec![Segments::new()]);
        while let Some(name) = pending.pop() {
            let stem = if name.is_empty() { "lib".into() } else { name.join("/") };
            let names = [format!("{stem}.rs"), format!("{stem}/mod.rs")];
            let mut own: Vec<_> = files.iter().filter(|it| names.contains(&it.0)).collect();
            if own.is_empty() {
                // A module with a file for each system has such files as `pads_evdev.rs`.
                let start = format!("{stem}_");
                own.extend(files.iter().filter(|it| it.0.starts_with(&start)));
            }
            assert!(!own.is_empty(), "{stem} has no file");
            let mut module = Module::default();
            own.iter().for_each(|(_, syntax)| module.visit_file(syntax));
            pending.extend(module.children.iter().map(|it| [&name[..], &[it.into()]].concat()));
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
    fn add_import(&mut self, mut path: Segments, tree: &UseTree) {
        let (last, name) = match tree {
            UseTree::Path(it) => {
                path.push(it.ident.to_string());
                return self.add_import(path, &it.tree);
            }
            UseTree::Group(it) => {
                return it.items.iter().for_each(|tree| self.add_import(path.clone(), tree));
            }
            UseTree::Glob(_) => return self.paths.push(path),
            UseTree::Name(it) => (&it.ident, None),
            UseTree::Rename(it) => (&it.ident, Some(it.rename.to_string())),
        };
        path.extend((last != "self").then(|| last.to_string()));
        self.imports.insert(name.or(path.last().cloned()).unwrap(), path.clone());
        self.paths.push(path);
    }

    /// What a macro is given need not be Rust, so any run of tokens that reads as a path is one.
    fn add_paths_among(&mut self, input: ParseStream) -> syn::Result<()> {
        while !input.is_empty() {
            if input.peek2(Token![::]) && input.fork().call(syn::Path::parse_mod_style).is_ok() {
                self.visit_path(&input.call(syn::Path::parse_mod_style)?);
            } else if let TokenTree::Group(group) = input.parse()? {
                self.visit_token_stream(&group.stream());
            }
        }
        Ok(())
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        let attributes = match item {
            Item::Const(it) => &it.attrs[..],
            Item::Fn(it) => &it.attrs,
            Item::Impl(it) => &it.attrs,
            Item::Mod(it) => &it.attrs,
            Item::Use(it) => &it.attrs,
            _ => &[],
        };
        if !is_test(attributes) {
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item_fn(&mut self, it: &syn::ImplItemFn) {
        if !is_test(&it.attrs) {
            visit::visit_impl_item_fn(self, it);
        }
    }

    fn visit_item_mod(&mut self, it: &syn::ItemMod) {
        self.children.extend(it.content.is_none().then(|| it.ident.to_string()));
        visit::visit_item_mod(self, it);
    }

    fn visit_item_use(&mut self, it: &syn::ItemUse) {
        self.add_import(Vec::new(), &it.tree);
    }

    fn visit_path(&mut self, it: &syn::Path) {
        if it.segments.len() > 1 {
            self.paths.push(it.segments.iter().map(|it| it.ident.to_string()).collect());
        }
        visit::visit_path(self, it);
    }

    fn visit_token_stream(&mut self, it: &TokenStream) {
        (|input: ParseStream| self.add_paths_among(input)).parse2(it.clone()).unwrap();
    }
}

/// What the benchmarks share with the tests is held to the layers, so only `cfg(test)` counts.
fn is_test(attributes: &[Attribute]) -> bool {
    let conditions = attributes.iter().filter(|it| it.path().is_ident("cfg"));
    conditions.filter_map(|it| it.parse_args::<Ident>().ok()).any(|it| it == "test")
}

fn source() -> Crate {
    let named = |it: SourceFile| (it.path.to_string_lossy().replace('\\', "/"), it.syntax);
    Crate::read(&Vec::from_iter(source::files().into_iter().map(named)))
}

fn made_up(files: &[(&str, &str)]) -> Crate {
    let parsed = files.iter().map(|&(name, text)| (name.into(), syn::parse_file(text).unwrap()));
    Crate::read(&Vec::from_iter(parsed))
}

#[test]
fn at_most_thirty_lines_know_that_there_is_a_build_for_browsers() {
    let paths = source::paths_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "rs");
    let text: String = paths.iter().map(|it| std::fs::read_to_string(it).unwrap()).collect();
    let lines: Vec<_> = text.lines().filter(|it| it.contains("wasm32")).collect();
    assert!(lines.len() <= 30, "ask `ui::host` instead: {lines:#?}");
}

#[test]
fn every_module_uses_only_the_layers_before_its_own() {
    let faults = source().layer_faults(LAYERS);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Saves hold only edits to what these make, so no change to the rules may reach them.
#[test]
fn no_released_generator_uses_the_rules() {
    let source = source();
    let is_released = |user: &Segments| matches!(&user[..], [world, it, ..] if world == "world" && ["glades", "open_country", "wild"].contains(&&**it));
    let modules: Vec<_> = source.0.iter().filter(|(user, _)| is_released(user)).collect();
    assert!(modules.len() > 10);
    for (user, module) in modules {
        let mut used = module.paths.iter().filter_map(|path| source.resolve(user, path));
        assert!(used.all(|it| it.first().is_none_or(|top| top != "rules")), "{user:?}");
    }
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
        ("low.rs", "fn f() { vec![(1, crate::left::f())] }"),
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
