//! A C or C++ program's second build, under the sanitizers. It is made on a thread of its own, so that
//! it can be ready by the time that a finding needs it.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::Stop;
use crate::process::{BuildOptions, Executable, Runner};

const CANCEL_CHECK_INTERVAL: Duration = Duration::from_millis(5);

pub(super) struct SanitizedBuild {
    source: PathBuf,
    options: BuildOptions,
    is_unoptimised: bool,
    thread: OnceLock<JoinHandle<()>>,
    built: Arc<OnceLock<Result<Executable, String>>>,
    is_abandoned: Arc<AtomicBool>,
}

impl SanitizedBuild {
    pub fn new(source: &Path, options: &BuildOptions, is_unoptimised: bool) -> Self {
        Self {
            source: source.to_owned(),
            options: BuildOptions { sanitize: true, ..options.clone() },
            is_unoptimised,
            thread: OnceLock::new(),
            built: Arc::default(),
            is_abandoned: Arc::default(),
        }
    }

    pub fn start(&self) -> &JoinHandle<()> {
        self.thread.get_or_init(|| {
            let (source, options, is_unoptimised) = (self.source.clone(), self.options.clone(), self.is_unoptimised);
            let (built, is_abandoned) = (self.built.clone(), self.is_abandoned.clone());
            thread::spawn(move || {
                let build =
                    |options: &BuildOptions| Runner::new().prepare(&source, options, &|| is_abandoned.load(Relaxed));
                let cflags = [&options.cflags[..], &["-O0".to_owned()]].concat();
                // Some programs link only once the optimiser has removed a call or an address.
                let quick = is_unoptimised.then(|| build(&BuildOptions { cflags, ..options.clone() }).ok()).flatten();
                let result = quick.map_or_else(|| build(&options), Ok);
                built.get_or_init(|| result.map_err(|error| error.to_string()));
            })
        })
    }

    pub fn wait(&self, cancelled: &dyn Fn() -> bool) -> Result<&Executable, Stop> {
        while self.built.get().is_none() && !self.start().is_finished() {
            if cancelled() {
                return Err(Stop::Cancelled);
            }
            thread::sleep(CANCEL_CHECK_INTERVAL);
        }
        let built = self.built.get().ok_or_else(|| Stop::Panicked("the sanitized build broke off".to_owned()))?;
        built.as_ref().map_err(|reason| Stop::CannotRun(reason.clone()))
    }
}

impl Drop for SanitizedBuild {
    fn drop(&mut self) {
        self.is_abandoned.store(true, Relaxed);
        // It has a compiler and a folder to clear away.
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
