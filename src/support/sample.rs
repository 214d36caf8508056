//! The first few of any number of keys, which is all that a message has room for.

#[derive(Clone, Debug, Default)]
pub struct Sample {
    pub count: u64,
    pub first: Vec<i64>,
}

impl Sample {
    pub const KEPT: usize = 10;

    /// For keys whose number is known, so that they need not all be gone through.
    pub fn of(keys: impl Iterator<Item = i64>, count: u64) -> Sample {
        Sample { count, first: keys.take(Self::KEPT).collect() }
    }

    pub fn push(&mut self, key: i64) {
        self.push_within(key, Self::KEPT);
    }

    /// Counts the key, and keeps it if fewer than `most` are kept.
    pub fn push_within(&mut self, key: i64, most: usize) {
        self.count += 1;
        if self.first.len() < most {
            self.first.push(key);
        }
    }
}

impl FromIterator<i64> for Sample {
    fn from_iter<I: IntoIterator<Item = i64>>(keys: I) -> Self {
        let mut sample: Sample = Sample::default();
        keys.into_iter().for_each(|key| sample.push(key));
        sample
    }
}
