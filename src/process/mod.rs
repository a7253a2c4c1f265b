//! Builds and runs an outside program under limits. Knows nothing of mazes.
//!
//! A child's peak memory, as the kernel reports it, includes its parent's, and forking a large
//! threaded process is slow. So programs and compilers are started by a small *supervisor*: this
//! same binary, run again with [`SUPERVISOR_ARGUMENT`]. It also outlives a killed harness for just
//! long enough to clean up.
//!
//! This is no sandbox: programs run with the user's rights, unless a [`Confinement`] takes away their writing.

mod build;
mod command_line;
mod confinement;
mod edited;
mod error;
mod executable;
mod execution;
mod jvm;
mod layout;
mod named_files;
mod pool;
mod protocol;
mod runner;
mod sanitizer;
mod snapshot;
mod stack;
mod supervisor;

pub(crate) use build::{BuildOptions, Language, can_build, can_sanitize, decode, source_encoding};
pub(crate) use confinement::{TRACER_ARGUMENT, trace};
pub(crate) use error::Error;
pub(crate) use executable::Executable;
pub(crate) use execution::{Execution, signal_name};
pub(crate) use layout::Redirects;
pub(crate) use named_files::Role;
pub(crate) use protocol::Confinement;
pub(crate) use runner::Runner;
pub(crate) use stack::USUAL_STACK_BYTES;
pub(crate) use supervisor::{SUPERVISOR_ARGUMENT, supervise};

pub(crate) use crate::diagnostic::SanitizerReport;
pub(crate) use crate::meter::{Ending, Limits};

const KIB: u64 = 1 << 10;
const MIB: u64 = 1 << 20;
