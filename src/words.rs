//! Numbers with their nouns.

use std::fmt::Display;

/// Such as "1 move" or "2 moves". The count may already be written out, as in "1,024".
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let is_one = count.trim_start_matches(['-', '−']) == "1";
    format!("{count} {noun}{}", if is_one { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_one_and_its_negative_are_singular() {
        let counts = ["0", "1", "−1", "11", "1,000"].map(|it| super::counted(it, "point"));
        assert_eq!(counts, ["0 points", "1 point", "−1 point", "11 points", "1,000 points"]);
    }
}
