//! The set of templates that a definition may name.

use std::sync::Arc;

use crate::{About, Param, Template, builtin};

/// The templates that definitions may name. The default is none, for a game that downloads only those it adds.
#[derive(Clone, Default)]
pub struct Templates(Vec<Arc<dyn Template>>);

impl Templates {
    /// Every built-in template.
    pub fn standard() -> Self {
        builtin::all().fold(Self::default(), Self::with)
    }

    /// Adds a template, in place of any that has its name.
    ///
    /// # Panics
    /// If it declares a parameter twice, or one of [`Param::OF_EVERY_LAYER`].
    pub fn with(mut self, template: impl Template + 'static) -> Self {
        self.add(Arc::new(template));
        self
    }

    fn add(&mut self, template: Arc<dyn Template>) {
        let About { name, params, .. } = template.about();
        for (index, param) in params.iter().enumerate() {
            let mut earlier = params[..index].iter().chain(Param::OF_EVERY_LAYER);
            let taken = earlier.any(|other| other.name == param.name);
            assert!(!taken, "the template `{name}` declares `{}`, which its layer already has", param.name);
        }
        self.0.retain(|other| other.about().name != name);
        self.0.push(template);
    }

    /// What each template declares, in the order that they were added.
    pub fn iter(&self) -> impl Iterator<Item = About> + Clone {
        self.0.iter().map(|template| template.about())
    }

    pub(crate) fn find(&self, name: &str) -> Option<&Arc<dyn Template>> {
        self.0.iter().find(|template| template.about().name == name)
    }
}
