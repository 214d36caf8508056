//! The interpreter in a browser. The scripts in `web/` send it requests, and it answers with events.
//!
//! A worker cannot wait for an answer, nor be told to stop. So the page keeps a copy of this module's
//! memory from before each line, and runs the line again from there: with one more answer, or with the
//! word to stop at a given command. What was shown the first time is not sent again.

mod door;
mod host;
mod requests;
mod screen;
mod view;
mod words;

#[allow(unsafe_code)]
mod exports {
    /// The page has a request of this many bytes, and a file's contents to go with it.
    #[unsafe(no_mangle)]
    extern "C" fn serve(request: usize, contents: usize) {
        super::requests::serve(&super::door::receive(request), super::door::receive(contents));
    }
}
