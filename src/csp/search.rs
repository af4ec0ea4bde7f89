//! What all the searches keep: the values given so far, and what is left of each domain.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{Options, Outcome, Problem, Value, Var};

/// A bit for each of a variable's values, set while it is still possible.
pub type Domain = u128;

pub struct Search<'a> {
    pub problem: &'a Problem,
    pub options: Options,
    pub outcome: Outcome,
    pub domains: Vec<Domain>,
    /// Each variable's value. That of a free one is only for trying things out.
    pub values: Vec<Value>,
    /// The chosen variables, oldest first, and each variable's place among them, from 1.
    path: Vec<Var>,
    depths: Vec<Option<usize>>,
    pub last_chosen: Option<Var>,
    pub dice: Xoshiro256PlusPlus,
}

impl<'a> Search<'a> {
    pub fn new(problem: &'a Problem, options: Options) -> Self {
        let variables = &problem.variables;
        Self {
            problem,
            options,
            outcome: Outcome::default(),
            domains: variables.iter().map(|variable| (1 << variable.domain.len()) - 1).collect(),
            values: vec![0; variables.len()],
            path: Vec::new(),
            depths: vec![None; variables.len()],
            last_chosen: None,
            dice: Xoshiro256PlusPlus::seed_from_u64(options.seed),
        }
    }

    /// How many variables have been chosen.
    pub fn depth(&self) -> usize {
        self.path.len()
    }

    pub fn is_free(&self, var: Var) -> bool {
        self.depths[var].is_none()
    }

    /// The values that a variable has left, in ascending order.
    pub fn domain(&self, var: Var) -> impl Iterator<Item = Value> + use<'a> {
        let (left, all) = (self.domains[var], &self.problem.variables[var].domain);
        all.iter()
            .enumerate()
            .filter(move |(place, _)| left >> place & 1 == 1)
            .map(|(_, &value)| value)
    }

    pub fn size(&self, var: Var) -> usize {
        self.domains[var].count_ones() as usize
    }

    pub(crate) fn constraints_on(&self, var: Var) -> impl Iterator<Item = usize> + use<'a> {
        self.problem.variables[var].constraints.iter().copied()
    }

    /// Those of a constraint's variables that have no value yet.
    pub(crate) fn free_in(&self, constraint: usize) -> impl Iterator<Item = Var> {
        self.problem.constraints[constraint].scope.iter().copied().filter(|&var| self.is_free(var))
    }

    /// Of these constraints, each that waits for just one variable, in the order of those variables.
    pub(crate) fn with_one_left(
        &self,
        constraints: impl Iterator<Item = usize>,
    ) -> Vec<(Var, usize)> {
        let only_free = |constraint| {
            let mut free = self.free_in(constraint);
            free.next().filter(|_| free.next().is_none()).map(|var| (var, constraint))
        };
        let mut waiting: Vec<_> = constraints.filter_map(only_free).collect();
        waiting.sort();
        waiting
    }

    /// The depth of the latest of a constraint's other variables, or 0 if it has none.
    pub(crate) fn deepest_other(&self, constraint: usize, var: Var) -> usize {
        let others =
            self.problem.constraints[constraint].scope.iter().filter(|&&other| other != var);
        others.filter_map(|&other| self.depths[other]).max().unwrap_or(0)
    }

    /// The next variable, unless all have values.
    pub fn choose(&mut self) -> Option<Var> {
        let var = self.best_free_variable()?;
        self.path.push(var);
        (self.depths[var], self.last_chosen) = (Some(self.depth()), Some(var));
        Some(var)
    }

    pub fn assign(&mut self, var: Var, value: Value) {
        self.outcome.assignments += 1;
        self.values[var] = value;
    }

    pub fn holds(&mut self, constraint: usize) -> bool {
        self.outcome.checks += 1;
        self.problem.constraints[constraint].test.value(&self.values) == 1
    }

    /// Whether a constraint would hold, were a free variable given this value.
    pub(crate) fn would_hold(&mut self, constraint: usize, var: Var, value: Value) -> bool {
        self.values[var] = value;
        self.holds(constraint)
    }

    pub fn remove(&mut self, var: Var, value: Value) {
        let place = self.problem.variables[var].domain.partition_point(|&less| less < value);
        self.domains[var] &= !(1 << place);
    }

    pub(crate) fn count_solution(&mut self) {
        self.outcome.solutions += 1;
        self.outcome.first.get_or_insert_with(|| self.values.clone());
    }

    pub(crate) fn has_enough(&self) -> bool {
        !self.options.all && self.outcome.solutions > 0
    }

    /// Frees the latest variable. Returns the one before it, if there is one.
    pub(crate) fn go_back(&mut self) -> Option<Var> {
        self.go_back_to(self.depth() - 1)
    }

    /// Frees every variable that is deeper.
    pub(crate) fn go_back_to(&mut self, depth: usize) -> Option<Var> {
        self.path.drain(depth..).for_each(|var| self.depths[var] = None);
        self.path.last().copied()
    }
}
