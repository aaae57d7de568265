//! The settings in a page's address.

/// The names and values of a query string, already decoded.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Query(pub Vec<(String, String)>);

impl Query {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// The seed that `?seed=` asks for. A word is as good a seed as a number.
    pub fn seed(&self) -> Option<u64> {
        let text = self.get("seed").filter(|text| !text.is_empty())?;
        let from_word = |_| text.bytes().fold(0, |seed: u64, byte| seed.wrapping_mul(257) ^ u64::from(byte));
        Some(text.parse().unwrap_or_else(from_word))
    }
}
