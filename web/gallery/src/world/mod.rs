//! The entries about maps, animation and collision.

entries! {}
