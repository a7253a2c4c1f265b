//! Landlock's rules, and filters for the system calls that it does not cover.

use std::collections::BTreeMap;
use std::error::Error;
use std::io;
use std::path::Path;

use landlock::{
    ABI, AccessFs, CompatLevel, Compatible, PathBeneath, PathFd, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetStatus, Scope,
};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter, SeccompRule,
};

/// Newer than libc's tables, and the same on every processor: `fchmodat2`, `setxattrat`, `removexattrat`, `file_setattr`.
const NEW_ATTRIBUTE_CALLS: [i64; 4] = [452, 463, 466, 469];
const ATTRIBUTE_CALLS: &[i64] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
];
#[cfg(target_arch = "x86_64")]
const OLD_ATTRIBUTE_CALLS: &[i64] =
    &[libc::SYS_chmod, libc::SYS_chown, libc::SYS_lchown, libc::SYS_utime, libc::SYS_utimes, libc::SYS_futimesat];
#[cfg(not(target_arch = "x86_64"))]
const OLD_ATTRIBUTE_CALLS: &[i64] = &[];
/// Each with the position of its flags among its arguments.
const OPENING_CALLS: &[(i64, u8)] = &[
    (libc::SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_open, 1),
];

/// Made before a fork, and enforced after it.
pub(crate) struct Rules {
    landlock: RulesetCreated,
    filters: Vec<BpfProgram>,
}

impl Rules {
    /// Fails if the system cannot enforce them.
    pub fn writing_only_in(folder: &Path) -> io::Result<Self> {
        let rules = || Ok::<_, Box<dyn Error>>(Self { landlock: landlock(folder)?, filters: filters()? });
        rules().map_err(|error| io::Error::other(error.to_string()))
    }

    /// On this process, and all that it starts.
    pub fn enforce(self) -> io::Result<()> {
        let status = self.landlock.restrict_self().map_err(io::Error::other)?;
        if status.ruleset == RulesetStatus::NotEnforced {
            return Err(io::ErrorKind::Unsupported.into());
        }
        self.filters.iter().try_for_each(|filter| seccompiler::apply_filter(filter).map_err(io::Error::other))
    }
}

fn landlock(folder: &Path) -> Result<RulesetCreated, Box<dyn Error>> {
    let required = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let required = required
        .handle_access(AccessFs::from_write(ABI::V1))
        .map_err(|_| "it lacks Landlock, which came with Linux 5.13 and may be switched off")?;
    let writing = AccessFs::from_write(ABI::V3);
    // A device made in the folder would lead out of it.
    let allowed = writing & !(AccessFs::MakeBlock | AccessFs::MakeChar);
    let wanted = required.set_compatibility(CompatLevel::BestEffort).handle_access(writing)?.scope(Scope::Signal)?;
    let in_folder = wanted.create()?.add_rule(PathBeneath::new(PathFd::new(folder)?, allowed))?;
    Ok(in_folder.add_rule(PathBeneath::new(PathFd::new("/dev/null")?, AccessFs::WriteFile | AccessFs::Truncate))?)
}

/// Landlock leaves a file's mode, owner and times open to change, and before Linux 6.2 its length. A filter
/// cannot see which file is meant. So the first are ignored, which harms no solver, and the last is refused.
fn filters() -> Result<Vec<BpfProgram>, Box<dyn Error>> {
    let attributes = ATTRIBUTE_CALLS.iter().chain(OLD_ATTRIBUTE_CALLS).chain(&NEW_ATTRIBUTE_CALLS);
    let ignored = attributes.map(|&call| (call, Vec::new())).collect();
    let mut refused = BTreeMap::from([(libc::SYS_truncate, Vec::new())]);
    for &(call, flags) in OPENING_CALLS {
        let mode = SeccompCmpOp::MaskedEq((libc::O_ACCMODE | libc::O_TRUNC) as u64);
        let empties_while_reading = SeccompCondition::new(flags, SeccompCmpArgLen::Dword, mode, libc::O_TRUNC as u64)?;
        refused.insert(call, vec![SeccompRule::new(vec![empties_while_reading])?]);
    }
    // A filter cannot see what these are asked to do. Libraries do without them.
    let absent = [libc::SYS_openat2, libc::SYS_io_uring_setup].map(|call| (call, Vec::new())).into();
    let filter = |(calls, error): (_, i32)| {
        let (action, processor) = (SeccompAction::Errno(error as u32), std::env::consts::ARCH.try_into()?);
        Ok(SeccompFilter::new(calls, SeccompAction::Allow, action, processor)?.try_into()?)
    };
    [(ignored, 0), (refused, libc::EACCES), (absent, libc::ENOSYS)].into_iter().map(filter).collect()
}
