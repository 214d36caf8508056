//! Following a route through a program's menu, and recording what it holds and prints.

mod aim;
mod dialogue;
mod forest;
mod games;
mod route;
mod sites;
mod transcript;

pub use aim::Aim;
pub use dialogue::{Dialogue, Inputs};
pub use forest::{Layout, drawn_pair};
pub use games::{Observer, Played};
pub use route::{Choice, Entry, Parameter, Role, Roles, Route, Step};
pub use sites::Sites;
pub use transcript::{Transcript, Typed};
