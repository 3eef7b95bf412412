//! Every public item of every release, with its released signature. A break fails to compile.

/// Compiles only if each of the types has the bounds.
macro_rules! implement {
    ($($($kind:ty),+ => {$($bounds:tt)+})+) => {$(
        const _: () = {
            const fn has<T: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + $($bounds)+>() {}
            $(has::<$kind>();)+
        };
    )+};
}

mod v1_0;
mod v1_1;
mod v1_2;
