//! `powerwalk explore`.

use std::io::{BufRead, IsTerminal, Read, Write};
use std::path::PathBuf;

use serde_json::json;

use super::map::with_coordinates;
use super::opening::WorldOptions;
use super::status::{self, Source};
use super::{Failure, Report, complain, print};
use crate::grid::Pos;
use crate::room::{MAX_BYTES, decode};
use crate::save::{Slot, saved_unless};
use crate::session::Session;
use crate::ui::explore::{Explorer, Order, Outcome, Reading};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    world: WorldOptions,
    /// Moves as for `run`, and words such as enter, leave, restart and revert; - reads them from
    /// standard input [default: in a terminal, line by line]
    #[arg(long, value_name = "M")]
    moves: Option<String>,
}

pub fn run(
    options: &Options,
    data_dir: Option<PathBuf>,
    slot: Option<Slot>,
    as_json: bool,
) -> Result<Option<Report>, Failure> {
    // A mistake is found before the save is opened, so that it changes nothing.
    let orders = match options.moves.as_deref() {
        Some("-") => Order::parse_all(&piped()?)?,
        moves => Order::parse_all(moves.unwrap_or_default())?,
    };
    let (adventure, autosave, source) = options.world.open(data_dir, slot)?;
    let mut explorer = Explorer::new(Session::new(adventure, autosave));
    let report = follow(&mut explorer, &orders, source.as_ref());
    let report = if options.moves.is_none() && std::io::stdin().is_terminal() {
        print(&report, as_json)?;
        converse(&mut explorer, source.as_ref(), as_json)?;
        None
    } else {
        Some(report)
    };
    saved_unless(explorer.save().err())?;
    Ok(report)
}

fn piped() -> Result<String, Failure> {
    let mut bytes = Vec::new();
    std::io::stdin().take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    decode(&bytes).map_err(|_| "the moves must be text, of at most 1 MiB".into())
}

/// A mistake or a failed save is only reported, as the player can go on.
fn converse(
    explorer: &mut Explorer,
    source: Option<&Source>,
    as_json: bool,
) -> Result<(), Failure> {
    let ask = |explorer: &mut Explorer, text: &str| {
        if let Err(failure) = saved_unless(explorer.save().err()) {
            complain(&failure.to_string());
        }
        _ = write!(std::io::stderr(), "{text}\n> ");
    };
    ask(explorer, &format!("\n{}\n", say!("explore-how", words = Order::words())));
    for line in std::io::stdin().lock().split(b'\n') {
        let line = String::from_utf8_lossy(&line?).into_owned();
        if line.trim().eq_ignore_ascii_case("quit") {
            break;
        }
        match Order::parse_all(&line) {
            Ok(orders) => _ = print(&follow(explorer, &orders, source), as_json)?,
            Err(mistake) => complain(&mistake.to_string()),
        }
        ask(explorer, "");
    }
    Ok(())
}

fn follow(explorer: &mut Explorer, orders: &[Order], source: Option<&Source>) -> Report {
    let Outcome { blocked, earlier, reading } = explorer.follow(orders);
    let point = |Pos { x, y }| [x, y];
    let marks = reading.labels.iter().chain(&reading.marks);
    let mut json = explorer.with_adventure(|it| status::json(it, source));
    json["view"] = reading.view.rows().into();
    json["origin"] = json!(point(reading.view.area().top_left));
    json["says"] = reading.says().cloned().collect();
    json["marks"] = marks.map(|(pos, text)| json!({"at": point(*pos), "text": text})).collect();
    json["chart"] = json!(
        reading.chart.as_ref().map(|(pos, rows)| json!({"origin": point(*pos), "rows": rows}))
    );
    json["earlier"] =
        earlier.iter().map(|(number, text)| json!({"move": number, "text": text})).collect();
    json["blocked"] =
        json!(blocked.as_ref().map(|(number, _, why)| json!({"move": number, "reason": why})));
    let earlier = earlier.into_iter().map(|(number, text)| say!("explore-earlier", number, text));
    let objection = blocked.map(|(number, order, why)| {
        say!("explore-blocked", number, typed = order.to_string(), why)
    });
    Report {
        text: in_paragraphs(earlier.collect(), reading),
        json,
        objections: Vec::from_iter(objection),
    }
}

/// What is most pressing comes last, where a terminal shows it.
fn in_paragraphs(earlier: Vec<String>, reading: Reading) -> String {
    let Reading { view, words, chart, texts, labels, marks, key, closing } = reading;
    let cells = chart.map_or_else(
        || {
            with_coordinates(view.area(), |pos| {
                view.area().index(pos).map(|it| words[it].clone()).unwrap_or_default()
            })
        },
        |(Pos { x, y }, rows)| format!("{x},{y}\n{}", rows.join("\n")),
    );
    let paragraphs =
        [earlier, texts, vec![cells, key], grouped(marks.into_iter().chain(labels)), closing];
    let paragraphs = paragraphs.into_iter().filter(|it| !it.is_empty()).map(|it| it.join("\n"));
    paragraphs.collect::<Vec<_>>().join("\n\n")
}

/// Each text once, with all of its cells: `Open portal [3,0 5,-2]`.
fn grouped(marks: impl Iterator<Item = (Pos, String)>) -> Vec<String> {
    let mut groups: Vec<(String, Vec<String>)> = Vec::new();
    for (Pos { x, y }, text) in marks {
        match groups.iter_mut().find(|(known, _)| *known == text) {
            Some((_, cells)) => cells.push(format!("{x},{y}")),
            None => groups.push((text, vec![format!("{x},{y}")])),
        }
    }
    groups.into_iter().map(|(text, cells)| format!("{text} [{}]", cells.join(" "))).collect()
}
