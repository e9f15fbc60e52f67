//! Holds the code and the catalogue of messages to each other, and keeps English out of the code.

mod source;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{Span, TokenStream, TokenTree};
use source::SourceFile;
use syn::visit::{self, Visit};

/// Where English may stand in the code, and why. Each is a folder, a file, or an item of a file.
const ENGLISH_STAYS: &[(&str, &str)] = &[
    ("cli/", "the command line is English for good"),
    ("room/file.rs KEYS", "the keys of a file"),
    ("room/code.rs ADDED_KEYS", "the keys of a file"),
    ("room/mod.rs UNTITLED", "it is written to files as a room's title"),
    ("content/player_pack.rs UNTITLED", "it is written to files as a pack's title"),
    ("content/catalogue.rs read", "only a broken built-in file has these mistakes"),
    ("content/catalogue.rs chapter", "only a broken built-in file has these mistakes"),
    ("content/catalogue.rs with_notes", "a line of a room file"),
    ("content/lands.rs", "mistakes in a land's files are for its author, as the command line is"),
    ("world/continent/scene", "mistakes in a built-in scene are for its author"),
    ("world/continent/wonder", "so are those in a wonder"),
    ("world/drawn/", "mistakes in a land's files are for its author, as the command line is"),
    ("world/continent/mod.rs of", "only a broken built-in plan or a forged save fails this"),
    ("game/adventure/continent.rs", "mistakes in a land's files are for its author"),
    ("game/rehearsal/", "only `verify` says what is wrong with a land"),
    ("game/bot/mod.rs BotError", "only the command line says why the bot gave up"),
    ("world/glades/blueprint.rs", "only a broken built-in pack or a forged save fails these"),
    ("world/glades/paint.rs paint", "the name of a layer of noise, which seeds it"),
    ("world/open_country/walls.rs new", "the names of layers of noise, which seed them"),
    ("draft/mod.rs BLANK", "a room file"),
    ("generator/pair.rs", "a generated room's idea and hints are room content"),
    ("generator/title.rs", "a generated room's title is room content"),
    ("save/capture.rs capture_progress", "a save's record of a bought move"),
    ("save/draft.rs DRAFT_OF", "it is written to a file, and read back"),
    ("ui/gfx/gpu.rs", "a shader's uniform"),
    ("ui/gfx/material.rs", "shaders"),
    ("ui/hosts/browser/mod.rs next_event", "a request to the page"),
    ("ui/hosts/browser/mod.rs carry_out", "requests to the page"),
    ("ui/hosts/browser/storage.rs", "requests to the page"),
    ("ui/input/key.rs", "the names of keys in a file"),
    ("ui/screens/editor/state/properties.rs stored_name", "values in a file"),
    ("ui/screens/play/tips/journey.rs TIPS", "the names by which saves know the tips"),
];

/// The macros and methods whose texts only a programmer reads.
const FOR_PROGRAMMERS: &[&str] =
    &["expect", "panic", "unreachable", "assert", "assert_eq", "debug_assert", "debug_assert_eq"];

type Names = BTreeSet<String>;

/// What a message of the catalogue refers to.
#[derive(Default)]
struct Wording {
    values: Names,
    messages: Names,
}

impl Wording {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => _ = self.values.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => {
                self.messages.insert(id.name.into());
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| self.add_pattern(&variant.value));
        }
    }
}

#[derive(Default)]
struct Catalogue {
    messages: BTreeMap<String, Wording>,
    faults: Vec<String>,
}

impl Catalogue {
    fn english() -> Catalogue {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/words/en");
        let mut catalogue = Catalogue::default();
        for path in source::paths_under(&folder, "ftl") {
            catalogue.add(&std::fs::read_to_string(path).unwrap());
        }
        catalogue
    }

    fn add(&mut self, text: &str) {
        for entry in fluent_syntax::parser::parse(text).unwrap_or_else(|(rest, _)| rest).body {
            match entry {
                Entry::Junk { content } => {
                    self.faults.push(format!("this does not parse: {}", content.trim()));
                }
                Entry::Message(message) => {
                    let mut wording = Wording::default();
                    message.value.iter().for_each(|pattern| wording.add_pattern(pattern));
                    if self.messages.insert(message.id.name.into(), wording).is_some() {
                        self.faults.push(format!("{} is defined twice", message.id.name));
                    }
                }
                _ => {}
            }
        }
    }

    /// A message and all that it includes, which share its values. An error names a missing one.
    fn with_included<'a>(&'a self, id: &'a str) -> Result<BTreeSet<&'a str>, &'a str> {
        let (mut reached, mut pending) = (BTreeSet::from([id]), vec![id]);
        while let Some(id) = pending.pop() {
            let included = self.messages.get(id).ok_or(id)?.messages.iter().map(String::as_str);
            pending.extend(included.filter(|it| reached.insert(it)));
        }
        Ok(reached)
    }

    fn faults(&self, uses: &[Use]) -> Vec<String> {
        let mut faults = self.faults.clone();
        let mut unused: BTreeSet<_> = self.messages.keys().map(String::as_str).collect();
        for Use { at, id, values, is_in_test } in uses {
            match self.with_included(id) {
                Err(missing) => faults.push(format!("{at}: there is no message {missing}")),
                Ok(ids) => {
                    let wanted = ids.iter().flat_map(|&id| self.messages[id].values.clone());
                    let wanted: Names = wanted.collect();
                    if wanted != *values {
                        faults.push(format!("{at}: {id} wants {wanted:?}, not {values:?}"));
                    }
                    unused.retain(|id| *is_in_test || !ids.contains(id));
                }
            }
        }
        faults.extend(unused.iter().map(|id| format!("the game never uses {id}")));
        faults
    }
}

/// A `say!` or a `message!`.
struct Use {
    at: String,
    id: String,
    values: Names,
    is_in_test: bool,
}

/// Collects the messages that the code uses, and the English that it still holds.
#[derive(Default)]
struct Reader {
    uses: Vec<Use>,
    prose: Vec<String>,
    file: String,
    /// The name of the item that is being read.
    item: String,
    is_in_test: bool,
    is_for_programmers: bool,
}

impl Reader {
    fn read(files: &[SourceFile]) -> Reader {
        let mut reader = Reader::default();
        for file in files {
            reader.file = file.path.to_string_lossy().replace('\\', "/");
            reader.is_in_test = file.is_for_tests;
            reader.visit_file(&file.syntax);
        }
        reader
    }

    fn at(&self, span: Span) -> String {
        format!("src/{}:{}", self.file, span.start().line)
    }

    fn within_item(
        &mut self,
        name: impl ToString,
        attributes: &[syn::Attribute],
        read: impl FnOnce(&mut Reader),
    ) {
        let outer = (std::mem::replace(&mut self.item, name.to_string()), self.is_in_test);
        self.is_in_test |= source::is_for_tests(attributes);
        read(self);
        (self.item, self.is_in_test) = outer;
    }

    fn within_call(&mut self, name: &str, read: impl FnOnce(&mut Reader)) {
        let outer = self.is_for_programmers;
        self.is_for_programmers |= FOR_PROGRAMMERS.contains(&name);
        read(self);
        self.is_for_programmers = outer;
    }

    /// What a macro is given need not be Rust, so it is read as bare tokens. There a call is a
    /// name, perhaps a `!`, and a group in brackets.
    fn read_call(&mut self, name: &str, tokens: TokenStream) {
        let tokens: Vec<_> = tokens.into_iter().collect();
        if let ("say" | "message", [TokenTree::Literal(id), rest @ ..]) = (name, &tokens[..]) {
            let arguments = rest.split(|token| token.to_string() == ",");
            self.uses.push(Use {
                at: self.at(id.span()),
                id: id.to_string().trim_matches('"').into(),
                values: arguments.filter_map(|it| Some(it.first()?.to_string())).collect(),
                is_in_test: self.is_in_test,
            });
        }
        self.within_call(name, |reader| {
            let mut name = String::new();
            for token in tokens {
                match token {
                    TokenTree::Ident(word) => name = word.to_string(),
                    TokenTree::Punct(mark) if mark.as_char() == '!' => {}
                    TokenTree::Punct(_) => name.clear(),
                    TokenTree::Group(group) if group.to_string().starts_with("[doc") => {}
                    TokenTree::Group(group) => reader.read_call(&name, group.stream()),
                    TokenTree::Literal(literal) => reader.visit_lit(&syn::Lit::new(literal)),
                }
            }
        });
    }
}

impl Visit<'_> for Reader {
    fn visit_item_mod(&mut self, it: &syn::ItemMod) {
        self.within_item(&it.ident, &it.attrs, |reader| visit::visit_item_mod(reader, it));
    }

    fn visit_item_impl(&mut self, it: &syn::ItemImpl) {
        self.within_item("", &it.attrs, |reader| visit::visit_item_impl(reader, it));
    }

    fn visit_item_fn(&mut self, it: &syn::ItemFn) {
        self.within_item(&it.sig.ident, &it.attrs, |reader| visit::visit_item_fn(reader, it));
    }

    fn visit_impl_item_fn(&mut self, it: &syn::ImplItemFn) {
        self.within_item(&it.sig.ident, &it.attrs, |reader| visit::visit_impl_item_fn(reader, it));
    }

    fn visit_item_const(&mut self, it: &syn::ItemConst) {
        self.within_item(&it.ident, &it.attrs, |reader| reader.visit_expr(&it.expr));
    }

    fn visit_item_static(&mut self, it: &syn::ItemStatic) {
        self.within_item(&it.ident, &it.attrs, |reader| reader.visit_expr(&it.expr));
    }

    fn visit_item_enum(&mut self, it: &syn::ItemEnum) {
        self.within_item(&it.ident, &it.attrs, |reader| visit::visit_item_enum(reader, it));
    }

    fn visit_impl_item_const(&mut self, it: &syn::ImplItemConst) {
        self.within_item(&it.ident, &it.attrs, |reader| reader.visit_expr(&it.expr));
    }

    /// Of the attributes, only an error's text reaches a player.
    fn visit_attribute(&mut self, it: &syn::Attribute) {
        if let (true, Ok(list)) = (it.path().is_ident("error"), it.meta.require_list()) {
            self.read_call("error", list.tokens.clone());
        }
    }

    fn visit_expr_method_call(&mut self, it: &syn::ExprMethodCall) {
        self.visit_expr(&it.receiver);
        self.within_call(&it.method.to_string(), |reader| {
            it.args.iter().for_each(|argument| reader.visit_expr(argument));
        });
    }

    fn visit_macro(&mut self, it: &syn::Macro) {
        let name = it.path.segments.last().unwrap().ident.to_string();
        self.read_call(&name, it.tokens.clone());
    }

    fn visit_lit_str(&mut self, it: &syn::LitStr) {
        let here = format!("{} {}", self.file, self.item);
        let may_stay = ENGLISH_STAYS.iter().any(|(exception, _)| here.starts_with(exception));
        if !self.is_in_test && !self.is_for_programmers && !may_stay && is_prose(&it.value()) {
            self.prose.push(format!("{}: {:?}", self.at(it.span()), it.value()));
        }
    }
}

/// Whether a text has a word beside something else, as in `{count} moves`, or is one word with a
/// capital, as in `Back`. A lone word in lower case passes, since ids and keys look like that.
fn is_prose(text: &str) -> bool {
    let parts: Vec<_> = text.split_whitespace().collect();
    parts.iter().any(|part| {
        let word = part.trim_matches(['(', ')', ',', '.', ':', ';', '!', '?', '…', '“', '”']);
        let mut letters = word.chars();
        let starts_well = |it: char| it.is_uppercase() || (it.is_lowercase() && parts.len() > 1);
        letters.next().is_some_and(starts_well) && word.len() > 1 && letters.all(char::is_lowercase)
    })
}

fn made_up(code: &str) -> Reader {
    let syntax = syn::parse_file(code).unwrap();
    Reader::read(&[SourceFile { path: "a.rs".into(), syntax, is_for_tests: false }])
}

#[test]
fn the_code_and_the_catalogue_agree() {
    let faults = Catalogue::english().faults(&Reader::read(&source::files()).uses);
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn no_english_is_left_in_the_code() {
    let prose = Reader::read(&source::files()).prose;
    assert!(prose.is_empty(), "\n{}", prose.join("\n"));
}

#[test]
fn each_kind_of_disagreement_is_found() {
    let mut catalogue = Catalogue::default();
    catalogue.add("a = { b }\nb = { $n ->\n *[other] { $m }\n}\nc = C\nc = C\nd = {\n");
    let code = r#"fn f() { vec![say!("a", n, m = g(1, 2)), message!("b", n), say!("e")]; }
        #[cfg(test)] fn t() { say!("c"); }"#;
    let expected = [
        "c is defined twice",
        "this does not parse: d = {",
        r#"src/a.rs:1: b wants {"m", "n"}, not {"n"}"#,
        "src/a.rs:1: there is no message e",
        "the game never uses c",
    ];
    assert_eq!(catalogue.faults(&made_up(code).uses), expected);
}

#[test]
fn english_is_found_wherever_a_player_could_read_it() {
    let code = r#"#[error("too large")] struct E;
        fn f() { g("Back", "a-key", "{x},{y}", format!("{n} moves")).expect("it is there"); }
        /// A comment.
        #[cfg(test)] mod tests { const T: &str = "A title"; }"#;
    let expected =
        [r#"src/a.rs:1: "too large""#, r#"src/a.rs:2: "Back""#, r#"src/a.rs:2: "{n} moves""#];
    assert_eq!(made_up(code).prose, expected);
}
