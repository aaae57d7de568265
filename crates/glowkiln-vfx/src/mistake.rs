//! What is wrong with a definition or a manifest, where, and what to do about it.

use std::fmt;

/// A fault in a definition or a manifest.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Mistake {
    /// The line, from 1.
    pub line: u32,
    /// The column, in characters from 1.
    pub column: u32,
    /// The way to the value, such as `baked.layers[0].template`. It is empty for the whole file.
    pub path: String,
    /// What is wrong.
    pub problem: String,
    /// What to do.
    pub suggestion: String,
}

impl Mistake {
    /// The message, beginning `file:line:column` as editors expect.
    pub fn in_file(&self, file: impl fmt::Display) -> String {
        format!("{file}:{self}")
    }

    /// What the JSON parser found.
    pub(crate) fn from_parser(error: &serde_json::Error, suggestion: &str) -> Self {
        let message = error.to_string();
        let problem = message.rsplit_once(" at line ").map_or(&*message, |(problem, _)| problem);
        Self {
            line: error.line().max(1) as u32,
            column: error.column().max(1) as u32,
            path: String::new(),
            problem: problem.to_owned(),
            suggestion: suggestion.to_owned(),
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: ", self.line, self.column)?;
        if !self.path.is_empty() {
            write!(f, "{}: ", self.path)?;
        }
        write!(f, "{}\n  help: {}", self.problem, self.suggestion)
    }
}

/// Offers the option that `word` was probably meant to be, or else all of them.
pub fn suggest<'a>(word: &str, options: impl Iterator<Item = &'a str> + Clone) -> String {
    let plain = |word: &str| word.chars().take(64).filter(char::is_ascii_alphanumeric).collect::<String>();
    let typed = plain(word).to_ascii_lowercase();
    let distances = options.clone().map(|option| {
        let meant = plain(option).to_ascii_lowercase();
        let holds = typed.len().min(meant.len()) >= 4 && (meant.contains(&typed) || typed.contains(&meant));
        let edits = strsim::osa_distance(&typed, &meant);
        (edits > meant.len().div_ceil(4) && !holds, edits, option)
    });
    match distances.min() {
        Some((false, _, nearest)) => format!("did you mean `{nearest}`?"),
        Some(_) => format!("use one of {}", options.collect::<Vec<_>>().join(", ")),
        None => "there is none to choose from".to_owned(),
    }
}

/// Someone's text in quotes, cut short and with control characters spelt out.
pub(crate) fn quoted(text: &str) -> String {
    let mut shown = String::from('`');
    for (index, letter) in text.chars().enumerate().take(61) {
        match letter {
            _ if index == 60 => shown.push('…'),
            _ if letter.is_control() => shown.extend(letter.escape_default()),
            _ => shown.push(letter),
        }
    }
    shown + "`"
}
