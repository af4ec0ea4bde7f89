//! All of Paso's integration tests, in one program so that they link once.

#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod answers;
mod chases;
mod city;
mod classroom;
mod commands;
mod constraints;
mod contrast;
mod corpus;
mod docs;
mod drawing;
mod experiments;
mod family;
mod figures;
mod floors;
mod foreign_files;
mod generators;
mod graph_files;
mod graph_pictures;
mod graphs;
mod homework;
mod lessons;
mod links;
mod marking;
mod maze_files;
mod messages;
mod mistakes;
mod pacman;
mod pilots;
mod puzzle_files;
mod puzzles;
mod questions;
mod recordings;
mod referee;
mod released;
mod replacing;
mod rosters;
mod saved_work;
mod scripts;
mod searches;
mod student;
mod support;
mod versions;
mod window;
mod worksheets;
