//! Recording edits so that they can be taken back, at a cost that follows their size.

use std::mem::{self, size_of};

use super::arena::{Form, Node, Patch, Revision, Tree};

/// Below this many entries a patch is never worth compacting.
const SMALL_PATCH: usize = 64;

impl Patch {
    fn swap(&mut self, tree: &mut Tree) {
        self.overwritten.reverse();
        for (slot, node) in &mut self.overwritten {
            mem::swap(node, &mut tree.nodes[*slot as usize]);
        }
        let tail = tree.nodes.split_off(self.shared_slots);
        tree.nodes.extend(mem::replace(&mut self.tail, tail));
        mem::swap(&mut self.len, &mut tree.len);
        mem::swap(&mut self.ends, &mut tree.ends);
    }
}

impl Revision {
    pub fn whole(tree: Tree) -> Revision {
        Revision(Form::Whole(Box::new(tree)))
    }

    pub fn swap(&mut self, tree: &mut Tree) {
        match &mut self.0 {
            Form::Whole(other) => mem::swap(&mut **other, tree),
            Form::Patch(patch) => patch.swap(tree),
        }
    }

    /// Makes this revision take back the edits that followed it too.
    pub fn absorb(&mut self, later: Revision) {
        let Form::Patch(patch) = &mut self.0 else { return };
        match later.0 {
            Form::Whole(mut tree) => {
                patch.swap(&mut tree);
                self.0 = Form::Whole(tree);
            }
            Form::Patch(later) => {
                let shared = patch.shared_slots;
                let relevant =
                    later.overwritten.into_iter().filter(|old| (old.0 as usize) < shared);
                patch.overwritten.extend(relevant);
                if patch.overwritten.len() > 2 * shared + SMALL_PATCH {
                    // Only a slot's oldest contents matter, and a stable sort keeps those first.
                    patch.overwritten.sort_by_key(|old| old.0);
                    patch.overwritten.dedup_by_key(|old| old.0);
                }
            }
        }
    }

    /// The memory that this holds on the heap.
    pub fn bytes(&self) -> usize {
        match &self.0 {
            Form::Whole(tree) => tree.nodes.capacity() * size_of::<Node>(),
            Form::Patch(patch) => {
                patch.overwritten.capacity() * size_of::<(u32, Node)>()
                    + patch.tail.capacity() * size_of::<Node>()
            }
        }
    }
}

impl Tree {
    pub fn start_recording(&mut self) {
        self.journal = Some(Revision(Form::Patch(Patch {
            len: self.len,
            ends: self.ends,
            shared_slots: self.nodes.len(),
            overwritten: Vec::new(),
            tail: Vec::new(),
        })));
    }

    /// The tree as it was when recording started, if it did.
    pub fn stop_recording(&mut self) -> Option<Revision> {
        self.journal.take()
    }

    /// Every write to an existing node goes through here.
    #[inline]
    pub(super) fn node_mut(&mut self, slot: usize) -> &mut Node {
        if let Some(Revision(Form::Patch(patch))) = &mut self.journal
            && slot < patch.shared_slots
        {
            patch.overwritten.push((slot as u32, self.nodes[slot]));
            if patch.overwritten.len() == patch.shared_slots / 4 + SMALL_PATCH {
                self.record_whole();
            }
        }
        &mut self.nodes[slot]
    }

    /// Once edits have touched much of the tree, a copy of the old one is the smaller record.
    #[cold]
    fn record_whole(&mut self) {
        if let (Ok(copy), Some(journal)) = (self.try_clone(), &mut self.journal) {
            journal.absorb(Revision::whole(copy));
        }
    }
}
