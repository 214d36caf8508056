//! Following a route through a program's menu, and recording what it holds and prints.

mod aim;
mod dialogue;
mod forest;
mod games;
mod menus;
mod observer;
mod offers;
mod route;
mod transcript;

pub use aim::Aim;
pub use forest::{Layout, drawn_pair};
pub use games::Played;
#[cfg(any(test, fuzzing))]
pub use menus::Menus;
pub use observer::{ASKED_NUMS, Observer};
pub use offers::{Offer, options, tokens};
pub use route::{Entry, Role, Roles, Route, Step};
pub use transcript::{Parameter, Transcript, Typed};
