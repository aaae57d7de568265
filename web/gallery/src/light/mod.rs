//! The entries about light.

entries! {}
