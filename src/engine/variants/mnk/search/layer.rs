//! Products of whole numbers, sixteen at a time. The compiler does not find these instructions itself.

use wide::{i16x16, i32x8};

/// The numbers in one vector.
pub const LANES: usize = 16;
/// The outputs of a [`Layer`].
pub const WIDTH: usize = 32;

/// A matrix, laid out so that one instruction takes two inputs.
pub struct Layer {
    start: [i32; WIDTH],
    /// For each pair of inputs, the two weights of one output after another.
    pairs: Vec<[i16x16; 2 * WIDTH / LANES]>,
}

impl Layer {
    /// `rows` has the weights of each input, and last those of a constant input `one`.
    pub fn new(rows: &[[i16; WIDTH]], one: i32) -> Self {
        let (pairs, last) = rows.as_chunks::<2>();
        let interleave = |pair: &[[i16; WIDTH]; 2]| {
            let weight = |index: usize| pair[index % 2][index / 2];
            std::array::from_fn(|part| {
                i16x16::from_array(std::array::from_fn(|it| weight(LANES * part + it)))
            })
        };
        Self {
            start: last.first().map_or([0; _], |row| row.map(|weight| one * i32::from(weight))),
            pairs: pairs.iter().map(interleave).collect(),
        }
    }

    /// The sum of the rows, each times its input.
    #[inline(always)]
    pub fn apply(&self, inputs: &[i16]) -> [i32; WIDTH] {
        let mut sums = [i32x8::ZERO; 2 * WIDTH / LANES];
        for (&pair, weights) in inputs.as_chunks::<2>().0.iter().zip(&self.pairs) {
            let pair: i16x16 = wide::bytemuck::cast([pair; LANES / 2]);
            for (sum, weights) in sums.iter_mut().zip(weights) {
                *sum += weights.dot(pair);
            }
        }
        let mut outputs: [i32; WIDTH] = wide::bytemuck::cast(sums);
        for (output, start) in outputs.iter_mut().zip(self.start) {
            *output = output.wrapping_add(start);
        }
        outputs
    }
}

/// Eight numbers whose sum is the dot product of two rows.
#[inline(always)]
pub fn products<const N: usize>(one: &[i16; N], other: &[i16; N]) -> i32x8 {
    let mut sums = i32x8::ZERO;
    for (&one, &other) in one.as_chunks().0.iter().zip(other.as_chunks().0) {
        sums += i16x16::from_array(one).dot(i16x16::from_array(other));
    }
    sums
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn they_give_what_plain_sums_give() {
        let row = |seed: i16| std::array::from_fn(|it| seed * (i16::try_from(it).unwrap() - 9));
        let rows: [[i16; WIDTH]; 5] = [3, -50, 7, 900, 11].map(row);
        let inputs = [2, -300, 5000, 41, 1000];
        let output = |at: usize| {
            (0..5).map(|it| i32::from(inputs[it]) * i32::from(rows[it][at])).sum::<i32>()
        };
        assert_eq!(Layer::new(&rows, 1000).apply(&inputs[..4]), std::array::from_fn(output));

        let dot = (0..WIDTH).map(|it| i32::from(rows[1][it]) * i32::from(rows[3][it])).sum::<i32>();
        assert_eq!(products(&rows[1], &rows[3]).reduce_add(), dot);
    }
}
