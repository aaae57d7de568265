//! The entries about palettes and sprites.

entries! {}
