//! Puts functions that look alike side by side, where gzip's short window can see both.

/// Functions are compared by the runs of this many bytes that they have in common.
const RUN: usize = 4;

/// `functions`, each followed by the likest of those that are left.
pub(super) fn by_likeness<'a>(functions: &[u32], code: impl Fn(u32) -> &'a [u8]) -> Vec<u32> {
    let runs_of = |&function: &u32| {
        let mut runs: Vec<u32> =
            code(function).array_windows::<RUN>().map(|run| u32::from_le_bytes(*run)).collect();
        runs.sort_unstable();
        runs.dedup();
        runs
    };
    let runs: Vec<_> = functions.iter().map(runs_of).collect();
    let mut holders: Vec<(u32, usize)> = Vec::new();
    for (index, own) in runs.iter().enumerate() {
        holders.extend(own.iter().map(|&run| (run, index)));
    }
    holders.sort_unstable();

    let (mut ordered, mut left) = (Vec::new(), Vec::from_iter(0..functions.len()));
    let mut next = left.iter().copied().min_by_key(|&index| runs[index].len());
    while let Some(last) = next {
        ordered.push(functions[last]);
        left.retain(|&index| index != last);
        let mut shared = vec![0; functions.len()];
        for &run in &runs[last] {
            let from = holders.partition_point(|holder| holder.0 < run);
            holders[from..]
                .iter()
                .take_while(|holder| holder.0 == run)
                .for_each(|holder| shared[holder.1] += 1);
        }
        let likeness = |&index: &usize| {
            let either = runs[index].len() + runs[last].len() - shared[index];
            ((shared[index] as u64) << 16) / either.max(1) as u64
        };
        next = left.iter().copied().max_by_key(likeness);
    }
    ordered
}
