//! The process in which cases run. Any fault ends it, with the cause on standard error.

use std::alloc::System;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use cap::Cap;
use glowkiln::Result;
use glowkiln_fuzz::{Dice, Subject, limits};

// In wasm the runtime has its own allocator, and no worker runs.
#[cfg_attr(not(target_arch = "wasm32"), global_allocator)]
static MEMORY: Cap<System> = Cap::new(System, usize::MAX);

/// Room for the largest picture and a copy of it, which a damaged file may rightly ask for.
const CASE_MIB: usize = 600;
/// Cases take milliseconds. This is long enough that a busy machine fails none.
const CASE_TIME: Duration = Duration::from_secs(4);
const LIMIT_TIME: Duration = Duration::from_secs(60);

#[derive(clap::Subcommand)]
pub enum Job {
    /// Prints a line for each case: its seed before it runs, and then whether it was accepted.
    Cases {
        #[arg(value_parser = crate::subject)]
        subject: &'static Subject,
        first: u64,
        end: u64,
        millis: u64,
    },
    /// Prints each step of one case, and keeps its file.
    Steps {
        #[arg(value_parser = crate::subject)]
        subject: &'static Subject,
        seed: u64,
        file: String,
        skipped: Vec<u64>,
    },
    /// Prints the time and the memory that one side of a limit took.
    Limit {
        index: usize,
        #[arg(long)]
        past: bool,
    },
}

pub fn run(job: Job) -> Result<()> {
    MEMORY.set_limit(CASE_MIB << 20).expect("little is in use yet");
    let still_alive = watchdog(if matches!(job, Job::Limit { .. }) { LIMIT_TIME } else { CASE_TIME });
    match job {
        Job::Cases { subject, first, end, millis } => {
            let start = Instant::now();
            for seed in (first..end).take_while(|_| start.elapsed().as_millis() < millis.into()) {
                still_alive.send(())?;
                println!("{seed}");
                if subject.run(Dice::new(seed), |_| {}).is_ok() {
                    println!("accepted");
                }
            }
        }
        Job::Steps { subject, seed, file, skipped } => {
            let keep = |bytes: &[u8]| std::fs::write(file, bytes).expect("the file can be kept");
            if let Err(error) = subject.run(Dice::new(seed).explained(&skipped), keep) {
                eprintln!("refused: {error}");
            }
        }
        Job::Limit { index, past } => {
            let limit = limits().nth(index).expect("the supervisor names a limit");
            MEMORY.set_limit(limit.mib << 20).expect("little is in use yet");
            let start = Instant::now();
            limit.check(past);
            print!("{:6} ms {:5} MiB", start.elapsed().as_millis(), MEMORY.max_allocated() >> 20);
        }
    }
    Ok(())
}

/// Ends the process unless it hears something within `patience` of the last time.
fn watchdog(patience: Duration) -> mpsc::Sender<()> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        loop {
            match receiver.recv_timeout(patience) {
                Ok(()) => {}
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {
                    eprintln!("{}", crate::supervisor::HUNG);
                    std::process::exit(1);
                }
            }
        }
    });
    sender
}
