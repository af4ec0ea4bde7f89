//! The Pumpkin solver as a referee. It is given each formula piece by piece, so that it shares
//! neither our searches nor our arithmetic.

use std::collections::BTreeSet;

use paso::csp::{Expr, Operator, Problem, Value};
use pumpkin_conflict_resolvers::resolvers::ResolutionResolver;
use pumpkin_constraints::{absolute, equals, less_than_or_equals, times};
use pumpkin_core::Solver;
use pumpkin_core::results::ProblemSolution;
use pumpkin_core::results::solution_iterator::IteratedSolution;
use pumpkin_core::termination::Indefinite;
use pumpkin_core::variables::{DomainId, TransformableVariable};

const FARTHEST: i32 = 2_000;

struct Model {
    solver: Solver,
    variables: Vec<DomainId>,
}

impl Model {
    fn sum(&mut self, terms: &[(i32, DomainId)], plus: i32) -> DomainId {
        let (total, tag) = (
            self.solver.new_bounded_integer(-FARTHEST, FARTHEST),
            self.solver.new_constraint_tag(),
        );
        let terms: Vec<_> =
            terms.iter().chain([&(-1, total)]).map(|&(factor, var)| var.scaled(factor)).collect();
        self.solver.add_constraint(equals(terms, -plus, tag)).post();
        total
    }

    /// 1 if the sum is at most the limit, or else 0.
    fn at_most(&mut self, terms: &[(i32, DomainId)], limit: i32) -> DomainId {
        let (total, flag, tag) = (
            self.sum(terms, 0),
            self.solver.new_bounded_integer(0, 1),
            self.solver.new_constraint_tag(),
        );
        let slack = 2 * FARTHEST;
        self.solver
            .add_constraint(less_than_or_equals(
                [total.scaled(1), flag.scaled(slack)],
                limit + slack,
                tag,
            ))
            .post();
        self.solver
            .add_constraint(less_than_or_equals(
                [total.scaled(-1), flag.scaled(-slack)],
                -limit - 1,
                tag,
            ))
            .post();
        flag
    }

    fn abs(&mut self, inner: DomainId) -> DomainId {
        let (result, tag) =
            (self.solver.new_bounded_integer(0, FARTHEST), self.solver.new_constraint_tag());
        self.solver.add_constraint(absolute(inner, result, tag)).post();
        result
    }

    fn term(&mut self, expr: &Expr) -> DomainId {
        let (operator, [a, b]) = match expr {
            Expr::Number(number) => {
                return self.solver.new_bounded_integer(*number as i32, *number as i32);
            }
            Expr::Variable(var) => return self.variables[*var],
            Expr::Abs(inner) => {
                let inner = self.term(inner);
                return self.abs(inner);
            }
            Expr::Not(inner) => {
                let inner = self.term(inner);
                return self.at_most(&[(1, inner)], 0);
            }
            Expr::Binary(operator, sides) => {
                (operator, [self.term(&sides[0]), self.term(&sides[1])])
            }
        };
        match operator {
            Operator::Add => self.sum(&[(1, a), (1, b)], 0),
            Operator::Subtract => self.sum(&[(1, a), (-1, b)], 0),
            Operator::Multiply => {
                let (product, tag) = (
                    self.solver.new_bounded_integer(-FARTHEST, FARTHEST),
                    self.solver.new_constraint_tag(),
                );
                self.solver.add_constraint(times(a, b, product, tag)).post();
                product
            }
            Operator::Remainder => unreachable!("`text_form` checks it against plain arithmetic"),
            Operator::Equal | Operator::Unequal => {
                let difference = self.sum(&[(1, a), (-1, b)], 0);
                let gap = self.abs(difference);
                if *operator == Operator::Equal {
                    self.at_most(&[(1, gap)], 0)
                } else {
                    self.at_most(&[(-1, gap)], -1)
                }
            }
            Operator::Less => self.at_most(&[(1, a), (-1, b)], -1),
            Operator::AtMost | Operator::Implies => self.at_most(&[(1, a), (-1, b)], 0),
            Operator::More => self.at_most(&[(-1, a), (1, b)], -1),
            Operator::AtLeast => self.at_most(&[(-1, a), (1, b)], 0),
            Operator::And => self.at_most(&[(-1, a), (-1, b)], -2),
            Operator::Or => self.at_most(&[(-1, a), (-1, b)], -1),
        }
    }
}

pub fn solutions(problem: &Problem) -> BTreeSet<Vec<Value>> {
    let mut solver = Solver::default();
    let variables = problem
        .variables
        .iter()
        .map(|variable| solver.new_sparse_integer(variable.domain.clone()))
        .collect();
    let mut model = Model { solver, variables };
    let truths: Vec<_> = problem
        .constraints
        .iter()
        .map(|constraint| model.term(&constraint.test).scaled(1))
        .collect();
    let (Model { mut solver, variables }, all) = (model, truths.len() as i32);
    // Last, because Pumpkin takes no new variable once it knows that there is no solution.
    let tag = solver.new_constraint_tag();
    solver.add_constraint(equals(truths, all, tag)).post();

    let (mut brancher, mut resolver, mut forever) =
        (solver.default_brancher(), ResolutionResolver::default(), Indefinite);
    let (mut search, mut found) =
        (solver.get_solution_iterator(&mut brancher, &mut forever, &mut resolver), BTreeSet::new());
    while let IteratedSolution::Solution(solution, ..) = search.next_solution() {
        found.insert(variables.iter().map(|&var| solution.get_integer_value(var)).collect());
    }
    found
}
