//! The first cases of every subject, and every limit.

#[cfg(not(target_arch = "wasm32"))]
mod supervised {
    fn assert_passes(arguments: &[&str]) {
        let output =
            std::process::Command::new(env!("CARGO_BIN_EXE_glowkiln-fuzz")).args(arguments).output().unwrap();
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&[output.stdout, output.stderr].concat())
        );
    }

    #[test]
    fn damaged_files_and_wild_calls_neither_panic_nor_run_away() {
        assert_passes(&["0"]);
    }

    #[test]
    fn each_limit_is_reached_and_then_refused_within_its_memory() {
        assert_passes(&["limits"]);
    }
}

/// Here `usize` has 32 bits, and overflows are still checked.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen_test::wasm_bindgen_test]
fn damaged_files_and_wild_calls_do_not_panic_in_wasm() {
    use glowkiln_fuzz::{Dice, SUBJECTS};
    for subject in SUBJECTS {
        let accepted =
            (0..subject.quick).filter(|&seed| subject.run(Dice::new(seed), |_| {}).is_ok()).count();
        assert!(accepted > 0, "{}", subject.name);
    }
}
