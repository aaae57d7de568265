//! The workbench, with the standard templates.

fn main() {
    glowkiln_workbench::run(glowkiln_vfx::Templates::standard());
}
