//! What has been worked out for each sprite, for as long as the pen stays down.

use crate::Sprite;

/// By the index of each sprite's handle, with the [key](super::pen::Pen::key) that it holds for.
pub(super) struct BySprite<T>(Vec<(T, u64)>);

impl<T: Copy + Default> BySprite<T> {
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    #[inline(always)]
    pub fn get(&self, sprite: Sprite, key: u64) -> Option<&T> {
        self.0.get(sprite.0.index as usize).filter(|known| known.1 == key).map(|known| &known.0)
    }

    #[inline(always)]
    pub fn set(&mut self, sprite: Sprite, key: u64, value: T) {
        let index = sprite.0.index as usize;
        if self.0.len() <= index {
            self.make_room(index);
        }
        self.0[index] = (value, key);
    }

    #[cold]
    fn make_room(&mut self, index: usize) {
        self.0.resize(index + 1, (T::default(), u64::MAX));
    }
}
