//! An experiment's results: a table of means, which fills as its trials come in.

use std::ops::Range;

use crate::text::{Lang, Message};

/// One measurement. A cell of the table is the sum of its amounts, over the sum of its weights.
/// An amount that is not a number leaves its cell empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub row: usize,
    pub column: usize,
    pub amount: f64,
    pub weight: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// What the rows stand for, and each one's name.
    pub variable: Message,
    pub rows: Vec<Message>,
    /// Each row's place along the axis, if they are numbers and not kinds.
    pub places: Option<Vec<f64>>,
    /// The columns whose amounts are counts that grow too fast for an even scale.
    pub logarithmic: Range<usize>,
    /// The columns whose amounts are parts of a hundred, and are drawn against the whole.
    pub shares: Range<usize>,
    /// What is measured, and the columns that measure it.
    pub charts: Vec<(Message, Range<usize>)>,
    /// The series of each column, where its chart has several.
    pub columns: Vec<Option<Message>>,
    sums: Vec<(f64, f64)>,
}

impl Table {
    pub(super) fn new(
        variable: Message,
        rows: Vec<Message>,
        quantities: Vec<Message>,
        series: &[Message],
    ) -> Self {
        let each = series.len().max(1);
        let charts: Vec<_> = quantities
            .into_iter()
            .zip(0..)
            .map(|(name, chart)| (name, chart * each..(chart + 1) * each))
            .collect();
        let columns: Vec<_> =
            (0..charts.len() * each).map(|column| series.get(column % each).cloned()).collect();
        Self {
            sums: vec![(0.0, 0.0); rows.len() * columns.len()],
            variable,
            rows,
            places: None,
            logarithmic: 0..0,
            shares: 0..0,
            charts,
            columns,
        }
    }

    pub fn add(&mut self, Sample { row, column, amount, weight }: Sample) {
        let sum = &mut self.sums[row * self.columns.len() + column];
        *sum = (sum.0 + amount, sum.1 + weight);
    }

    pub fn mean(&self, row: usize, column: usize) -> Option<f64> {
        let (amount, weight) = self.sums[row * self.columns.len() + column];
        (weight > 0.0 && !amount.is_nan()).then(|| amount / weight)
    }

    /// To three figures or so, and empty until it has been measured.
    pub fn shown(&self, row: usize, column: usize) -> String {
        let decimals = |mean: f64| {
            if mean == 0.0 || self.logarithmic.contains(&column) {
                0
            } else {
                (2.0 - mean.abs().log10().floor()).clamp(0.0, 6.0) as usize
            }
        };
        self.mean(row, column).map(|mean| format!("{mean:.*}", decimals(mean))).unwrap_or_default()
    }

    pub fn heading(&self, column: usize, lang: Lang) -> String {
        let quantity = self
            .charts
            .iter()
            .find(|(_, columns)| columns.contains(&column))
            .map(|(name, _)| name.text(lang));
        let series = self.columns[column].as_ref().map(|name| name.text(lang));
        series.into_iter().chain(quantity).collect::<Vec<_>>().join(": ")
    }

    /// The headings and then the means, for a spreadsheet.
    pub fn written(&self, lang: Lang) -> Vec<Vec<String>> {
        let columns = 0..self.columns.len();
        let head = [self.variable.text(lang)]
            .into_iter()
            .chain(columns.clone().map(|column| self.heading(column, lang)));
        let body = self.rows.iter().enumerate().map(|(row, name)| {
            let number = |column| {
                self.mean(row, column)
                    .map(|mean| ((mean * 1e6).round() / 1e6).to_string())
                    .unwrap_or_default()
            };
            [name.text(lang)].into_iter().chain(columns.clone().map(number)).collect::<Vec<_>>()
        });
        [head.collect()].into_iter().chain(body).collect()
    }
}
