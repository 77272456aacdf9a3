//! The decision tree that turns fair bits into a pair of faces.

use crate::dice::Sides;

/// Nodes are numbered forks first, then one leaf for each pair. Every roll starts at fork 0.
///
/// The number of pairs is 1, 9 or 25 times a power of two. The first forks choose among the odd
/// factor as the Fast Dice Roller does (Lumbroso, 2013); the rest is a complete binary tree.
#[derive(Debug)]
pub(super) struct Tree {
    /// For each fork, the node that a 0 leads to and the node that a 1 leads to.
    pub forks: Vec<[usize; 2]>,
    /// How many forks choose the odd factor. Only these can lead back, and only to fork 0.
    pub odd_forks: usize,
}

impl Tree {
    pub fn new(sides: Sides) -> Self {
        let odd = sides.pairs() >> sides.pairs().trailing_zeros();
        let levels = odd_bits(odd);
        let widths = (0..levels).map(|level| (1 << level) % odd);
        let odd_forks = widths.clone().sum();

        let mut forks = Vec::new();
        for (level, width) in (1..).zip(widths) {
            let next_level = forks.len() + width;
            let node = |value: usize| match value {
                _ if 2 * width >= odd && value < odd => odd_forks + value,
                _ if level == levels => 0,
                _ => next_level + value % odd,
            };
            forks.extend((0..width).map(|value| [node(2 * value), node(2 * value + 1)]));
        }
        // The children of the binary forks follow the first `odd` of them, two by two.
        let children = (odd_forks + odd..).step_by(2).take(sides.pairs() - odd);
        forks.extend(children.map(|child| [child, child + 1]));
        Self { forks, odd_forks }
    }
}

/// The most bits spent on the odd factor before starting again: 63 of 64 values decide among
/// 9, and 125 of 128 among 25.
fn odd_bits(odd: usize) -> u32 {
    match odd {
        1 => 0,
        9 => 6,
        25 => 7,
        _ => unreachable!("no die size has the odd factor {odd}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The pair that a piece of bits leads to, or `None` if it leads back to the start.
    fn walk(tree: &Tree, mut piece: usize) -> Option<usize> {
        let mut node = 0;
        while let Some(fork) = tree.forks.get(node) {
            node = fork[piece & 1];
            piece >>= 1;
            if node == 0 {
                return None;
            }
        }
        Some(node - tree.forks.len())
    }

    #[test]
    fn every_value_of_a_piece_gives_every_pair_equally_often() {
        // No way through any tree takes more than 11 bits, and a 12th changes nothing.
        let each = [4096 / 16, 4032 / 36, 4096 / 64, 4000 / 100, 4032 / 144, 4000 / 400];
        for (sides, each) in Sides::ALL.into_iter().zip(each) {
            let tree = Tree::new(sides);
            let mut counts = vec![0; sides.pairs()];
            for pair in (0..4096).filter_map(|piece| walk(&tree, piece)) {
                counts[pair] += 1;
            }
            assert_eq!(counts, vec![each; sides.pairs()], "d{sides}");
        }
    }
}
