//! A command with a template of its own, written as docs/baker.md says. This program is both the command and its test.

use std::process::{Command, ExitCode, Output};
use std::{env, fs};

use glowkiln_paint::Picture;
use glowkiln_vfx::*;

const BE_THE_COMMAND: &str = "GLOWKILN_TEST_BE_THE_COMMAND";
const CURTAIN: &str = r#"{ "id": "drape", "name": "Drape", "category": "stage", "kind": "baked", "baked": {
  "bake": { "frameCount": 1, "fps": 24, "tileSize": 8, "loopMode": "loop" },
  "shader": "curtain", "params": { "edge": -0.5 }, "palette": ["red"] } }"#;

struct Curtain;

impl Template for Curtain {
    fn about(&self) -> About {
        const PARAMS: &[Param] = &[Param::number("edge", 0.0, -1.0, 1.0, "How far it is drawn.")];
        About {
            name: "curtain",
            summary: "Covers the left.",
            group: Group::Fill,
            timing: Timing::Still,
            params: PARAMS,
        }
    }

    fn draw(&self, inputs: &Inputs, canvas: &mut Canvas) {
        let edge = inputs.get("edge");
        canvas.paint(Area::EVERYWHERE, |at| Shade::new(1.0, (edge - at.x) * 100.0));
    }
}

fn main() -> ExitCode {
    if env::var_os(BE_THE_COMMAND).is_some() {
        return glowkiln_cli::run(Templates::standard().with(Curtain));
    }
    let folder = tempfile::tempdir().unwrap();
    let run = |mut command: Command, arguments: &str| {
        let Output { status, stdout, stderr } = command
            .current_dir(&folder)
            .env(BE_THE_COMMAND, "1")
            .args(arguments.split(' '))
            .output()
            .unwrap();
        (status.success(), String::from_utf8([stdout, stderr].concat()).unwrap())
    };
    let own = |arguments| run(Command::new(env::current_exe().unwrap()), arguments);
    let bake = "bake drape.json --out out";

    fs::write(folder.path().join("drape.json"), CURTAIN).unwrap();
    assert!(own(bake).0);
    let grid = Picture::from_png(&fs::read(folder.path().join("out/stage/drape.png")).unwrap()).unwrap();
    assert_eq!([0, 1, 2, 7].map(|x| grid.pixel(x, 4).unwrap().r), [255, 255, 0, 0]);
    assert!(own("templates").1.contains("| `edge` | -1 to 1 | 0 | How far it is drawn. |"));
    assert!(own("schema").1.contains("\"template.curtain\""));

    let (baked, message) = run(Command::new(env!("CARGO_BIN_EXE_glowkiln")), bake);
    assert!(!baked && message.contains("there is no template `curtain`"), "{message}");
    fs::write(folder.path().join("drape.json"), CURTAIN.replace("-0.5", "3")).unwrap();
    let (baked, message) = own(bake);
    assert!(!baked && message.contains("drape.json:3:") && message.contains("from -1 to 1"), "{message}");
    ExitCode::SUCCESS
}
