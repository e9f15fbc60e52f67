//! Rooms as people type and paste them.

use super::*;

fn typed(name: &str) -> Result<Room, RoomError> {
    let path = format!("{}/tests/data/typed/{name}.toml", env!("CARGO_MANIFEST_DIR"));
    Room::parse(&std::fs::read_to_string(path).unwrap())
}

fn with_grid(keys: &str, grid: &str) -> Result<Room, RoomError> {
    Room::parse(&format!("{keys}\ngrid = '''\n{grid}\n'''"))
}

#[test]
fn a_file_that_could_be_misread_is_refused_with_its_line_and_cause() {
    for (name, line, gist) in [
        ("spreadsheet-empty-cells", 3, "room-empty-cell 2"),
        ("backslash-title", 1, "room-backslash title"),
        ("smart-grid", 2, "toml-curly-quotes"),
        ("sokoban", 3, "room-cells-not-spaced"),
        ("quotes", 1, "toml-inner-quote"),
    ] {
        let error = typed(name).unwrap_err();
        assert!(error.line == Some(line) && error.cause.gist().starts_with(gist), "{error:?}");
    }
}

#[test]
fn quotes_in_a_comment_change_nothing() {
    assert_eq!(typed("triple-in-comment").unwrap().hints, ["Go North, Then East"]);
    assert_eq!(typed("minus-comment").unwrap().exit.value.map(|it| it.get()), Some(-4));
}

#[test]
fn other_slips_are_named_in_plain_words() {
    for (keys, cause) in [
        ("title = “A”", "toml-curly-quotes"),
        ("title = 'It's'", "toml-inner-quote"),
        ("title = \"C:\\dos\"", "toml-backslash"),
        ("title = \"C:\\users\"", "toml-backslash"),
        ("title = \"\\xa\"", "toml-backslash"),
        ("hint = \"up\\then\"", "room-backslash"),
        ("title = Plain", "toml-unquoted"),
        ("title: Plain", "toml-no-setting"),
        ("title = \"Open", "toml-open-quote"),
        ("hint = \"\"\"Open", "toml-open-quotes"),
        ("é = 1", "toml-invalid"),
        (&format!("hints = {}", "[".repeat(100_000)), "toml-invalid"),
    ] {
        let error = with_grid(keys, "@2 P").unwrap_err();
        assert_eq!((error.line, error.cause.id), (Some(1), cause), "{keys:.40}");
    }
    for (keys, title) in [(r#"title = "a\\tb""#, r"a\tb"), (r"title = 'a\tb “c”'", r"a\tb “c”")]
    {
        assert_eq!(with_grid(keys, "@2 P").unwrap().title, title);
    }
}

#[test]
fn tabs_that_only_align_a_grid_change_nothing() {
    let clean = with_grid("", "G:@-128 4 .\n# 8 P").unwrap().start;
    for grid in [
        "G:@-128\t4\t.\n#\t8\tP",
        "G:@-128\t4\t.\n#\t\t8\tP",
        "\tG:@-128\t\t4\t\t.\t\n\t#\t\t8\t\tP\t",
        "\tG:@-128 4 .\n# 8\tP",
    ] {
        assert_eq!(with_grid("", grid).unwrap().start, clean, "{grid:?}");
    }
}

#[test]
fn a_code_is_found_in_whatever_chat_puts_round_it() {
    let room = with_grid("title = 'Sent'", "@2 2 . P").unwrap();
    let code = room.to_code();
    let (head, tail) = code.split_at(20);
    let forms = [
        "`CODE`",
        "```\nCODE\n```",
        "\"CODE\"",
        "“CODE”",
        "'CODE'",
        "(CODE)",
        "[CODE]",
        "<CODE>",
        "CODE.",
        "CODE!",
        "CODE, or not",
        "**CODE**",
        "_CODE_",
        "||CODE||",
        "CODE-ish",
        "CODE#1",
        "Try CODE and tell me",
        "code:CODE",
        "[my room](https://example.org/#CODE)",
        "https://example.org/#CODE.",
        "<https://example.org/#CODE|a room>",
        "CODE\n\nSent by phone",
        "https://example.org/?url=play%2F%23CODE&from=mail",
        "[HEAD…](https://example.org/#CODE)",
        "> HEAD\n> TAIL",
        "PW1- codes look like this: CODE",
        "HEAD%0ATAIL",
    ];
    for form in forms {
        let text = form.replace("CODE", &code).replace("HEAD", head).replace("TAIL", tail);
        assert_eq!(Room::from_code(&text).map(|it| it.source), Ok(room.to_text()), "{form}");
        if !form.contains("TAIL") {
            let cut = form.replace("CODE", &code[..code.len() - 3]).replace("HEAD", head);
            assert_eq!(Room::from_code(&cut), Err(message!("code-damaged")), "{form}");
        }
    }
    let escaped = code.replace('_', "\\_").replace('-', "\\-");
    assert!(Room::from_code(&escaped).is_ok());
}
