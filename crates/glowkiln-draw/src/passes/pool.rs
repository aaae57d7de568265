//! Textures that a frame claims by size, so that games need no handles for what they redraw every frame.

use glam::UVec2;

/// Frames after which what nobody claimed is given up.
const KEPT_FOR: u32 = 120;

/// What a claimed item holds.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Claim {
    /// It was claimed earlier in this frame, and is still the same.
    Same,
    /// It has the right size, and an earlier frame's pixels.
    Stale,
    /// It is empty or of another size: the caller must replace it.
    Other,
}

#[derive(Clone, Copy)]
struct Label {
    size: UVec2,
    address: usize,
    /// Frames since it was claimed.
    idle: u32,
}

pub(crate) struct Pool<T> {
    pub items: Vec<Option<T>>,
    labels: Vec<Label>,
    /// Frames claim in much the same order, so a search from here usually ends at once.
    next: usize,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self { items: Vec::new(), labels: Vec::new(), next: 0 }
    }
}

impl<T> Pool<T> {
    pub fn next_frame(&mut self, mut give_up: impl FnMut(T)) {
        self.next = 0;
        for (label, item) in self.labels.iter_mut().zip(&mut self.items) {
            label.idle = label.idle.saturating_add(1);
            item.take_if(|_| label.idle > KEPT_FOR).map(&mut give_up);
        }
    }

    /// The index of an item for a picture of `size`. `address` is a hint that finds the same buffer's item again; nothing depends on it being right.
    pub fn claim(&mut self, size: UVec2, address: usize, unchanged: impl Fn(&T) -> bool) -> (usize, Claim) {
        let order = (self.next..self.labels.len()).chain(0..self.next);
        let find = |fits: &dyn Fn(Label, Option<&T>) -> bool| {
            order.clone().find(|&index| fits(self.labels[index], self.items[index].as_ref()))
        };
        let known = find(&|label, item| {
            (label.size, label.address) == (size, address)
                && item.is_some_and(|x| label.idle > 0 || unchanged(x))
        });
        let (index, claim) = match known
            .or_else(|| find(&|label, item| label.size == size && label.idle > 0 && item.is_some()))
        {
            Some(index) if self.labels[index].idle == 0 => return (index, Claim::Same),
            Some(index) => (index, Claim::Stale),
            None => (
                find(&|label, item| label.idle > 1 || item.is_none()).unwrap_or(self.labels.len()),
                Claim::Other,
            ),
        };
        let label = Label { size, address, idle: 0 };
        if index == self.labels.len() {
            self.labels.push(label);
            self.items.push(None);
        }
        self.labels[index] = label;
        self.next = index + 1;
        (index, claim)
    }
}
