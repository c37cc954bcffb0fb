//! The version, and the notices that the font and the crates require.

use crate::app::widgets::page::{Page, Section};
use crate::text::{Text, say};

/// `docs/architecture.md` says how it is generated. A rule starts each notice, and a blank line
/// ends its heading.
const NOTICES: &str = include_str!("../../../assets/notices/notices.txt");
const RULE: &str = "\n========\n";

pub(crate) fn page(text: &Text) -> Page {
    let section = |heading: &str, body: &str| {
        Section::new(heading.to_owned(), [(String::new(), reflow(body))].into_iter())
    };
    let ours = section(
        &say!(text, "about-version", version = env!("CARGO_PKG_VERSION")),
        &say!(text, "about-notices"),
    );
    let notices = NOTICES
        .split(RULE)
        .filter_map(|notice| notice.split_once("\n\n"))
        .skip(1);
    let sections = [ours]
        .into_iter()
        .chain(notices.map(|(heading, notice)| section(heading, notice)));
    Page {
        title: say!(text, "title"),
        close: say!(text, "close-about"),
        sections: sections.collect(),
    }
}

/// Notices come wrapped for a terminal, which is wider than the window may be.
fn reflow(text: &str) -> String {
    let is_blank_or_rule = |line: &&str| line.chars().all(|c| c == '-');
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let paragraphs = lines.split(is_blank_or_rule).filter(|lines| !lines.is_empty());
    paragraphs.map(|lines| lines.join(" ")).collect::<Vec<_>>().join("\n")
}
