//! Compiles the code in the README and in `docs/`, and checks their links.

#[cfg(doctest)]
include!(concat!(env!("OUT_DIR"), "/pages.rs"));

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::{Path, PathBuf};

    const README: &str = include_str!("../../../README.md");

    fn root() -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
    }

    fn pages() -> impl Iterator<Item = PathBuf> {
        let files = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
        files.filter(|file| file.extension().is_some_and(|extension| extension == "md"))
    }

    #[test]
    fn the_readmes_example_is_hello() {
        let example = README.split("```").find_map(|block| block.strip_prefix("rust,no_run\n")).unwrap();
        assert!(include_str!("../../../web/hello/src/main.rs").contains(example));
    }

    #[test]
    fn the_readme_links_every_page() {
        for page in pages() {
            let link = format!("(docs/{})", page.file_name().unwrap().display());
            assert!(README.contains(&link), "the README lacks {link}");
        }
    }

    #[test]
    fn every_link_leads_to_a_file() {
        for page in pages().chain([root().join("README.md")]) {
            let text = fs::read_to_string(&page).unwrap();
            let prose = text.split("```").step_by(2);
            for link in
                prose.flat_map(|prose| prose.split("](").skip(1)).filter(|link| !link.starts_with("http"))
            {
                let target = link.split([')', '#']).next().unwrap();
                assert!(
                    page.with_file_name("").join(target).exists(),
                    "{} links to {target}",
                    page.display()
                );
            }
        }
    }
}
