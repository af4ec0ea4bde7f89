//! Paso teaches pathfinding. As a library it reads a maze, searches it and chases through it.
//!
//! ```
//! use paso::{Maze, Options, Outcome, Problem, Rule};
//!
//! let maze = Maze::read(".##..\nS.#.G\n.##..\n.....")?.maze;
//! let problem = Problem::new(&maze)?;
//!
//! let solution = paso::solve(&problem, Options::default())?;
//! assert_eq!(solution.path.len(), 9);
//!
//! let chase = paso::chase(&problem, Rule::default(), 0)?;
//! assert_eq!(chase.outcome, Outcome::Vigilance);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! What is documented here is stable. The modules are public only for Paso's own program, tests
//! and benchmarks, and may change in any release.

#[doc(inline)]
pub use self::{
    chase::{Chase, NextStep, Outcome, Reading, Rule, Tie, chase},
    maze::{
        Cost, Dir, End, Format, Maze, MazeFile, Pos, Problem, ProblemError, ReadError, Tile,
        Warning,
    },
    search::{
        Algorithm, Corners, Distance, GoalTest, Moves, Options, Order, OrderError, Solution, Ties,
        Weight, WeightError, solve,
    },
    text::{Lang, Message},
    trace::Stop,
};

#[cfg(target_family = "wasm")]
mod browser;
#[doc(hidden)]
pub mod chase;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod compare;
#[doc(hidden)]
pub mod csp;
#[doc(hidden)]
pub mod edit;
#[doc(hidden)]
pub mod experiment;
#[doc(hidden)]
pub mod explain;
#[doc(hidden)]
pub mod figure;
#[doc(hidden)]
pub mod files;
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod graph;
#[doc(hidden)]
pub mod homework;
mod keys;
#[doc(hidden)]
pub mod maze;
#[doc(hidden)]
pub mod mistake;
#[doc(hidden)]
pub mod notebook;
#[doc(hidden)]
pub mod pilot;
#[doc(hidden)]
pub mod question;
#[doc(hidden)]
pub mod runner;
#[doc(hidden)]
pub mod script;
#[doc(hidden)]
pub mod search;
mod setting;
#[doc(hidden)]
pub mod setup;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod tiles;
#[doc(hidden)]
pub mod trace;
#[doc(hidden)]
pub mod trial;
#[doc(hidden)]
pub mod ui;
#[doc(hidden)]
pub mod world;
