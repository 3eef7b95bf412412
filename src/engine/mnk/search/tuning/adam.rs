//! Gradient descent by Kingma and Ba's Adam, on rows of weights that move in groups.

use std::collections::BTreeMap;

use crate::engine::mnk::search::pattern::class_of;
use crate::engine::mnk::search::shape::Shape;

struct Group<const N: usize> {
    rows: Vec<usize>,
    /// Running means of its gradient, and of the square.
    moments: [(f32, f32); N],
}

pub struct Adam<const N: usize>(Vec<Group<N>>);

impl<const N: usize> Adam<N> {
    /// Each of so many rows moves alone.
    pub fn for_rows(count: usize) -> Self {
        Self::of((0..count).map(|row| vec![row]))
    }

    /// Classes that have a shape in common also move together, so the rare learn from the usual.
    pub fn for_classes() -> Self {
        let mut groups = BTreeMap::<_, Vec<usize>>::new();
        let up_to = |last| Shape::ALL.into_iter().filter(move |&shape| shape <= last);
        for best in Shape::ALL {
            for (second, third) in
                up_to(best).flat_map(|second| up_to(second).map(move |third| (second, third)))
            {
                let shapes = [third, second, best];
                for shared in 1..8 {
                    let key =
                        [0, 1, 2].map(|rank| (shared >> rank & 1 == 1).then_some(shapes[rank]));
                    groups.entry(key).or_default().push(class_of(shapes));
                }
            }
        }
        Self::of(groups.into_values())
    }

    fn of(groups: impl Iterator<Item = Vec<usize>>) -> Self {
        Self(groups.map(|rows| Group { rows, moments: [(0.0, 0.0); N] }).collect())
    }

    /// `gradients` are sums over a batch, and are cleared for the next.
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
