//! Gradient descent by Kingma and Ba's Adam, on rows of weights that move in groups.

struct Group<const N: usize> {
    rows: Vec<usize>,
    /// Running means of its gradient, and of the square.
    moments: [(f32, f32); N],
}

pub struct Adam<const N: usize>(Vec<Group<N>>);

impl<const N: usize> Adam<N> {
    /// Each of so many rows moves alone.
    pub fn for_rows(count: usize) -> Self {
        Self::for_groups((0..count).map(|row| vec![row]))
    }

    /// The rows of a group move together. A row may be in several.
    pub fn for_groups(groups: impl Iterator<Item = Vec<usize>>) -> Self {
        Self(groups.map(|rows| Group { rows, moments: [(0.0, 0.0); N] }).collect())
    }

    /// `gradients` are sums over a batch, and are cleared for the next.
    #[inline(always)]
    pub fn step(&mut self, weights: &mut [[f32; N]], gradients: &mut [[f32; N]], rate: f32) {
        /// Keeps a group that is hardly ever seen from leaping when it is.
        const CAUTION: f32 = 0.3;

        for Group { rows, moments } in &mut self.0 {
            let mut change = [0.0; N];
            for &row in rows.iter() {
                change = std::array::from_fn(|index| change[index] + gradients[row][index]);
            }
            for (gradient, (mean, square)) in change.iter_mut().zip(moments) {
                // The tiny term keeps them from fading into subnormal numbers, which are slow.
                *mean += 0.1 * (*gradient - *mean) + 1e-20;
                *square += 0.01 * (*gradient * *gradient - *square) + 1e-20;
                *gradient = -rate * *mean / (square.sqrt() + CAUTION);
            }
            for &row in rows.iter() {
                weights[row] = std::array::from_fn(|index| weights[row][index] + change[index]);
            }
        }
        gradients.fill([0.0; N]);
    }
}
