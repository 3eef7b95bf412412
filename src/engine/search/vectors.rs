//! Choosing the processor's widest vector instructions at run time.

/// Runs `work`, compiled for the best instructions that this processor has. The result is the same
/// with any of them.
///
/// Only code that is inlined into `work` gains, so the closure and what it calls in its loops are
/// marked `#[inline(always)]`.
#[multiversion::multiversion(targets(
    "x86_64+avx512f+avx512bw+avx512dq+avx512vl+avx2+bmi1+bmi2+lzcnt+popcnt",
    "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt",
))]
pub fn vectorised<T, F: FnOnce() -> T>(work: F) -> T {
    work()
}
