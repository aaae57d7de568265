//! The reference page of templates and post steps, made from what they declare.

use crate::{About, Group, Param, ParamKind, Templates, Timing, post_steps};

impl Templates {
    /// A Markdown page that lists these templates and the post steps, with their parameters.
    pub fn reference(&self) -> String {
        let mut page = String::from(
            "# Effect templates\n\n`glowkiln templates` prints this page. A layer spans -1 to 1 across its tile, and \
             sizes are in those units. Any parameter whose range is not marked whole may be keyframed.\n\n\
             ## Every layer\n",
        );
        page += &table(Param::OF_EVERY_LAYER);
        for group in Group::ALL {
            let members: Vec<About> =
                self.iter().chain(post_steps()).filter(|about| about.group == group).collect();
            if !members.is_empty() {
                page += &format!("\n## {}\n", group.title());
            }
            for About { name, summary, timing, params, .. } in members {
                page += &format!("\n### `{name}`\n\n{summary}");
                if group != Group::Post {
                    let motion = match timing {
                        Timing::Still => "Still",
                        Timing::Cycle => "Cycles",
                        Timing::Burst => "A burst",
                    };
                    page += &format!(" {motion}; `{}` by default.", group.default_blend().word());
                }
                page += &format!("\n{}", table(params));
            }
        }
        page
    }
}

fn table(params: &[Param]) -> String {
    let rows = params.iter().map(|param| {
        let (values, default) = match param.kind {
            ParamKind::Number { min, max } => (format!("{min} to {max}"), param.default.to_string()),
            ParamKind::Whole { min, max } => (format!("{min} to {max}, whole"), param.default.to_string()),
            ParamKind::Toggle => ("true, false".to_owned(), (param.default > 0.0).to_string()),
            ParamKind::Choice(options) => (options.join(", "), options[param.default as usize].to_owned()),
        };
        format!("| `{}` | {values} | {default} | {} |\n", param.name, param.summary)
    });
    format!("\n| Parameter | Values | Default | Meaning |\n|---|---|---|---|\n{}", rows.collect::<String>())
}
