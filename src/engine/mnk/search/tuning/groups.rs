//! Which rows of weights learn together.

use std::collections::BTreeMap;

use crate::engine::mnk::search::network::classes_in;
use crate::engine::mnk::search::pattern::{CLASSES, class_of};
use crate::engine::mnk::search::shape::Shape;
use crate::engine::tuning::Adam;
use crate::engine::variant::Variant;

/// Classes that have a shape in common also move together, so the rare learn from the usual.
/// In renju each group moves as one, and besides for Black alone and for White alone.
pub fn for_classes<const N: usize>(variant: Variant) -> Adam<N> {
    let mut groups = BTreeMap::<_, Vec<usize>>::new();
    let up_to = |last| Shape::ALL.into_iter().filter(move |&shape| shape <= last);
    for best in up_to(Shape::Five) {
        for (second, third) in
            up_to(best).flat_map(|second| up_to(second).map(move |third| (second, third)))
        {
            let shapes = [third, second, best];
            for shared in 1..8 {
                let key = [0, 1, 2].map(|rank| (shared >> rank & 1 == 1).then_some(shapes[rank]));
                let classes = (class_of(shapes)..classes_in(variant)).step_by(CLASSES);
                groups.entry(key).or_default().extend(classes);
            }
        }
    }
    if !variant.has_bans() {
        return Adam::for_groups(groups.into_values());
    }
    let by_colour = |classes: &Vec<usize>| {
        let (whites, blacks) = classes.iter().partition(|&&class| class < CLASSES);
        [whites, blacks]
    };
    Adam::for_groups(groups.values().flat_map(by_colour).chain(groups.values().cloned()))
}
