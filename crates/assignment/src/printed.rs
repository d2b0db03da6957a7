//! The `printed` key: which generations a program prints.

use toml::Value;

/// Which generations a program prints.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Printed {
    /// The start and every generation after it.
    #[default]
    All,
    /// Every generation but the start.
    AfterStart,
    /// The last generation alone.
    Last,
    /// These generations, in rising order.
    Listed(Vec<usize>),
}

impl Printed {
    /// The generations printed by a run that ends at `last`. If that leaves none, it is `last`.
    pub fn generations(&self, last: usize) -> Vec<usize> {
        let generations: Vec<usize> = match self {
            Self::All => (0..=last).collect(),
            Self::AfterStart => (1..=last).collect(),
            Self::Last => vec![last],
            Self::Listed(listed) => listed.iter().copied().filter(|&one| one <= last).collect(),
        };
        if generations.is_empty() { vec![last] } else { generations }
    }

    pub(crate) fn from_value(value: &Value) -> Result<Self, &'static str> {
        const ADVICE: &str = "`printed` is \"all\", \"after-start\", \"last\", or a list of generations such as [0, 5, 10]";
        match value {
            Value::String(word) => match &*word.trim().to_lowercase().replace(['_', ' '], "-") {
                "all" => Ok(Self::All),
                "after-start" => Ok(Self::AfterStart),
                "last" => Ok(Self::Last),
                _ => Err(ADVICE),
            },
            Value::Array(values) if !values.is_empty() => {
                let generation = |value: &Value| usize::try_from(value.as_integer()?).ok();
                let mut listed: Vec<usize> =
                    values.iter().map(generation).collect::<Option<_>>().ok_or(ADVICE)?;
                listed.sort_unstable();
                listed.dedup();
                Ok(Self::Listed(listed))
            }
            _ => Err(ADVICE),
        }
    }

    pub(crate) fn to_value(&self) -> Value {
        match self {
            Self::All => "all".into(),
            Self::AfterStart => "after-start".into(),
            Self::Last => "last".into(),
            Self::Listed(listed) => {
                Value::Array(listed.iter().map(|&one| Value::Integer(one as i64)).collect())
            }
        }
    }
}
