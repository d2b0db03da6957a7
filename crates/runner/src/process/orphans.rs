//! Kills the descendants that have left the program's process group, as a daemon does.

use std::fs;

use nix::sys::signal::{Signal, kill};
use nix::sys::wait::{Id, WaitPidFlag, waitid, waitpid};
use nix::unistd::{Pid, getpid, getsid};

/// Makes this process, and not init, the new parent of a descendant whose parent dies.
pub fn adopt() {
    // On a kernel that refuses, killing the process group is all that can be done.
    let _ = nix::sys::prctl::set_child_subreaper(true);
}

/// Killing a child hands us its children, so this goes on until there are none.
pub fn kill_all() {
    let only_look = WaitPidFlag::WEXITED | WaitPidFlag::WNOHANG | WaitPidFlag::WNOWAIT;
    // The call fails when there is no child at all, which spares the usual run a scan of /proc.
    while waitid(Id::All, only_look).is_ok() {
        let mut killed = adopted();
        killed.retain(|&orphan| kill(orphan, Signal::SIGKILL).is_ok());
        if killed.is_empty() {
            return;
        }
        for orphan in killed {
            let _ = waitpid(orphan, None);
        }
    }
}

/// Our children in other sessions. One in our own came from the shell, as with `> >(tee log)`.
fn adopted() -> Vec<Pid> {
    let (us, our_session) = (getpid().as_raw(), getsid(None).map_or(0, Pid::as_raw));
    let as_orphan = |entry: fs::DirEntry| {
        let pid = entry.file_name().to_str()?.parse().ok()?;
        // The line is "pid (name) state parent group session ...", and a name may hold anything.
        let stat = fs::read(entry.path().join("stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        let fields: Vec<_> = stat.rsplit_once(") ")?.1.split(' ').take(4).collect();
        let number = |index: usize| fields.get(index)?.parse::<i32>().ok();
        (number(1)? == us && number(3)? != our_session).then(|| Pid::from_raw(pid))
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(as_orphan).collect()
}
