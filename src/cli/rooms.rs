//! `powerwalk rooms`.

use serde_json::json;

use super::Report;
use crate::content::{Catalogue, Entry};

pub fn run() -> Report {
    let catalogue = Catalogue::built_in();
    let describe = |entry: &Entry| {
        let (id, title) = (entry.id.as_str(), &entry.room.title);
        let in_journey = Catalogue::drawn_land_of(&entry.id).is_some();
        let kind = entry.room.place.as_ref().map_or("room", |place| place.kind.name());
        let remark = if in_journey { "" } else { " (not in the Journey)" };
        let text = &entry.room.source;
        let json = json!({"id": id, "title": title, "in_journey": in_journey, "text": text});
        (format!("{id:<34} {kind:<6} {title}{remark}"), json)
    };
    let (lines, list): (Vec<_>, Vec<_>) = catalogue.rooms().map(describe).unzip();
    Report { text: lines.join("\n"), json: json!({"list": list}), objections: Vec::new() }
}
