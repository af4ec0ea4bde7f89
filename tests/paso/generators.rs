use paso::maze::generate::{Generator, Recipe};
use paso::{Dir, Maze, Pos, Tile};
use pathfinding::prelude::bfs_reach;
use proptest::prelude::*;
use strum::VariantArray;

use crate::support::seeded;

fn exits(maze: &Maze, cell: Pos) -> Vec<Pos> {
    Dir::ALL
        .into_iter()
        .map(|dir| maze.neighbour(cell, dir))
        .filter(|&next| maze.is_floor(next))
        .collect()
}

fn any_recipe() -> impl Strategy<Value = Recipe> {
    (prop::sample::select(Generator::VARIANTS), 0..30, 0..30, any::<u64>(), 0..=60_u32).prop_map(
        |(kind, wider, taller, seed, density)| {
            let (width, height) = kind.smallest();
            Recipe { kind, width: width + wider, height: height + taller, seed, density }
        },
    )
}

#[test]
fn a_seed_gives_the_same_maze_in_every_release() {
    let checksum = |&kind: &Generator| {
        crc32fast::hash(
            Recipe { seed: 7, ..Recipe::new(kind) }.make().unwrap().to_string().as_bytes(),
        )
    };
    assert_eq!(
        Generator::VARIANTS.iter().map(checksum).collect::<Vec<_>>(),
        [4237262670, 1809187012, 3851239828, 2203796516, 519337511]
    );
}

#[test]
fn a_size_out_of_range_is_refused_with_the_range() {
    for (width, height) in [(13, 31), (28, -1), (100_000, 100_000)] {
        let refusal =
            Recipe { width, height, ..Recipe::new(Generator::Pacman) }.make().unwrap_err();
        assert!(refusal.to_string().ends_with("from 14x11 to 4096x4096."));
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_generated_maze_is_connected_and_of_its_kind(recipe in any_recipe()) {
        let maze = recipe.make().unwrap();
        let floor: Vec<Pos> = maze.cells().filter(|&cell| maze.is_floor(cell)).collect();
        let (start, goal) = (maze.starts()[0], maze.goals()[0]);
        prop_assert_eq!((maze.width(), maze.height()), (recipe.width, recipe.height));
        prop_assert_eq!(bfs_reach(start, |&cell| exits(&maze, cell)).count(), floor.len(), "{}", maze);
        prop_assert_ne!(start, goal);
        let exits: Vec<usize> = floor.iter().map(|&cell| exits(&maze, cell).len()).collect();
        match recipe.kind {
            Generator::Perfect => prop_assert_eq!(exits.iter().sum::<usize>() / 2, floor.len() - 1, "a tree"),
            Generator::Braided | Generator::Pacman => prop_assert!(exits.iter().all(|&exits| exits >= 2), "{}", maze),
            Generator::Scattered | Generator::Rooms => {}
        }
        if recipe.kind == Generator::Pacman {
            let mirrored = |cell: Pos| maze.tile(Pos::new(maze.width() - 1 - cell.x, cell.y));
            prop_assert!(maze.cells().all(|cell| maze.tile(cell) == mirrored(cell)), "{}", maze);
            let count = |tile| maze.cells().filter(|&cell| maze.tile(cell) == tile).count();
            prop_assert!(count(Tile::House) >= 2 && count(Tile::Pill) == 4, "{}", maze);
            let door = maze.cells().find(|&cell| maze.tile(cell) == Tile::Door).unwrap();
            prop_assert!(maze.is_floor(maze.neighbour(door, Dir::Up)) && maze.tile(maze.neighbour(door, Dir::Down)) == Tile::House);
            prop_assert!(maze.wraps() && floor.iter().any(|cell| cell.x == 0));
        }
    }
}
