//! A program together with everything that it starts.

use std::io;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// Dropping it kills them all.
pub struct Group(Box<dyn ChildWrapper>);

impl Group {
    pub fn spawn(command: Command) -> io::Result<Group> {
        let mut command: CommandWrap = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        Ok(Group(command.spawn()?))
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    pub fn take_streams(
        &mut self,
    ) -> (Option<ChildStdin>, Option<ChildStdout>, Option<ChildStderr>) {
        (self.0.stdin().take(), self.0.stdout().take(), self.0.stderr().take())
    }

    /// How the program itself ended, if it has. Its descendants may live on.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.0.inner_mut().try_wait().ok().flatten()
    }

    pub fn kill(&mut self) {
        // It may find that its work is done already.
        let _ = self.0.start_kill();
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
        let _ = self.0.inner_mut().kill();
    }
}
