//! Starts workers, and reports what ended them.

use std::collections::BTreeSet;
use std::io;
use std::process::Command;
use std::time::{Duration, Instant, SystemTime};

use glowkiln_fuzz::{Subject, limits};

pub const HUNG: &str = "it ran out of time";

struct Ending {
    printed: String,
    /// What ended the worker, unless it finished.
    fault: Option<String>,
}

fn work(arguments: &[&dyn ToString]) -> io::Result<Ending> {
    let mut worker = Command::new(std::env::current_exe()?);
    let output = worker
        .arg("worker")
        .args(arguments.iter().map(|each| each.to_string()))
        .env("RUST_BACKTRACE", "0")
        .output()?;
    let errors = String::from_utf8_lossy(&output.stderr);
    let start = ["panicked at", "memory allocation", "has overflowed", HUNG]
        .iter()
        .find_map(|sign| errors.find(sign));
    let cause = start
        .map(|start| errors[start..].lines().filter(|line| !line.starts_with("note:")).collect::<Vec<_>>());
    let fault = cause.map_or_else(|| output.status.to_string(), |lines| format!("{:.400}", lines.join(" ")));
    Ok(Ending {
        printed: String::from_utf8_lossy(&output.stdout).into(),
        fault: (!output.status.success()).then_some(fault),
    })
}

/// Equal for faults that are probably one: the place of a panic, or the first word of anything else.
fn kind_of(fault: &str) -> &str {
    fault.trim_start_matches("panicked at ").split(' ').next().unwrap_or(fault)
}

/// Runs new cases for `time` in all, or the fixed ones if that is zero. Says whether none failed.
pub fn fuzz(subjects: &[&Subject], time: Duration) -> io::Result<bool> {
    let mut passed = true;
    for subject in subjects {
        let (mut seeds, share) = match SystemTime::UNIX_EPOCH.elapsed() {
            Ok(now) if !time.is_zero() => {
                ((now.as_secs() % 1_000_000) * 1_000_000..u64::MAX, time / subjects.len() as u32)
            }
            _ => (0..subject.quick, Duration::from_secs(600)),
        };
        let (start, first) = (Instant::now(), seeds.start);
        let (mut accepted, mut faults, mut kinds) = (0, 0, BTreeSet::new());
        while let Some(left) = share.checked_sub(start.elapsed()).filter(|_| !seeds.is_empty()) {
            let Ending { printed, fault } =
                work(&[&"cases", &subject.name, &seeds.start, &seeds.end, &left.as_millis()])?;
            accepted += printed.matches("accepted").count();
            let Some(last) = printed.lines().rev().find_map(|line| line.parse::<u64>().ok()) else { break };
            seeds.start = last + 1;
            faults += usize::from(fault.is_some());
            if let Some(fault) = fault.filter(|fault| kinds.insert(kind_of(fault).to_owned())) {
                println!("cargo xtask fuzz explain {} {last}\n    {fault}", subject.name);
            }
        }
        let (cases, millis) = (seeds.start - first, start.elapsed().as_millis());
        println!("{:10} {cases:7} cases {accepted:7} accepted {faults:4} faults {millis:6} ms", subject.name);
        // A subject whose every case is refused reaches nothing past its first check.
        passed &= faults == 0 && (accepted > 0 || !time.is_zero());
    }
    Ok(passed)
}

/// Prints a case without the steps that its fault does not need. Says whether it passes.
pub fn explain(subject: &Subject, seed: u64) -> io::Result<bool> {
    let file = std::env::current_exe()?.with_file_name(format!("fuzz-{}-{seed}", subject.name));
    let (path, mut skipped) = (file.display(), Vec::new());
    let without = |skipped: &[u64]| {
        let head: [&dyn ToString; 4] = [&"steps", &subject.name, &seed, &path];
        work(&head.into_iter().chain(skipped.iter().map(|step| step as _)).collect::<Vec<_>>())
    };
    let mut ending = without(&skipped)?;
    if let Some(fault) = ending.fault.clone().filter(|fault| fault != HUNG) {
        let steps: BTreeSet<u64> =
            ending.printed.lines().filter_map(|line| line.split(' ').next()?.parse().ok()).collect();
        for step in steps {
            skipped.push(step);
            if without(&skipped)?.fault.is_none_or(|other| kind_of(&other) != kind_of(&fault)) {
                skipped.pop();
            }
        }
        ending = without(&skipped)?;
    }
    ending.printed.lines().filter_map(|line| line.split_once(' ')).for_each(|(_, step)| println!("{step}"));
    println!("{}", ending.fault.as_deref().unwrap_or("no fault"));
    if file.exists() {
        println!("The file is {path}");
    }
    Ok(ending.fault.is_none())
}

/// Tries each limit whose name contains `name`. Says whether all hold.
pub fn try_limits(name: &str) -> io::Result<bool> {
    let mut passed = true;
    let chosen: Vec<_> = limits().enumerate().filter(|(_, limit)| limit.name.contains(name)).collect();
    if chosen.is_empty() {
        return Err(io::Error::other(format!("no limit has `{name}` in its name")));
    }
    println!("{:46}{:>20}{:>20}", "", "at the limit", "past it");
    for (index, limit) in chosen {
        let (at, past) = (work(&[&"limit", &index])?, work(&[&"limit", &index, &"--past"])?);
        println!("{:36}{:10}{:>20}{:>20}", limit.name, limit.allowed, at.printed, past.printed);
        for fault in [at.fault, past.fault].into_iter().flatten() {
            println!("    {fault}");
            passed = false;
        }
    }
    Ok(passed)
}
