//! The Tom & Jerry game: a pursuit on two binary search trees.

mod dice;
mod game;
mod halt;
mod lab;
mod lang;
#[cfg(test)]
mod testing;
mod tree;
mod wording;
