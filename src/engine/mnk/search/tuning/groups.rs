//! Which rows of weights learn together.

use std::collections::BTreeMap;

use crate::engine::mnk::search::pattern::class_of;
use crate::engine::mnk::search::shape::Shape;
use crate::engine::tuning::Adam;

/// Classes that have a shape in common also move together, so the rare learn from the usual.
pub fn for_classes<const N: usize>() -> Adam<N> {
    let mut groups = BTreeMap::<_, Vec<usize>>::new();
    let up_to = |last| Shape::ALL.into_iter().filter(move |&shape| shape <= last);
    for best in Shape::ALL {
        for (second, third) in
            up_to(best).flat_map(|second| up_to(second).map(move |third| (second, third)))
        {
            let shapes = [third, second, best];
            for shared in 1..8 {
                let key = [0, 1, 2].map(|rank| (shared >> rank & 1 == 1).then_some(shapes[rank]));
                groups.entry(key).or_default().push(class_of(shapes));
            }
        }
    }
    Adam::for_groups(groups.into_values())
}
