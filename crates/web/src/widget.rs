//! What every widget has in common.

use std::rc::Rc;

use lifeteach_report::html::Templates;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::message;

/// A part of a page that changes.
#[wasm_bindgen]
pub struct Widget {
    templates: Rc<Templates>,
    model: Box<dyn AnyModel>,
}

/// The state behind one kind of widget.
pub(crate) trait Model {
    /// The template that draws it.
    const TEMPLATE: &str;
    /// What a button, a key or a click can ask for.
    type Action: DeserializeOwned;

    /// Does `action`, and says whether it could.
    fn act(&mut self, action: Self::Action) -> bool;

    /// What follows `#` in an address that brings its state back, if it has one.
    fn address(&self) -> Option<String> {
        None
    }

    /// The template's `view`.
    fn view(&self, options: &Value) -> impl Serialize;
}

#[wasm_bindgen]
impl Widget {
    /// Does an action such as `"next-cell"` or `{"cell": [4, 3]}`, and says whether it could.
    pub fn act(&mut self, action: &str) -> Result<bool, String> {
        self.model.act_on(action)
    }

    /// What follows `#` in an address that brings its state back, if it has one.
    pub fn address(&self) -> Option<String> {
        self.model.address()
    }

    /// Its HTML. `options` is a JSON object of what only the page knows, such as how much room
    /// there is and whether it is playing. The template sees it under that name.
    pub fn draw(&self, options: &str) -> Result<String, String> {
        self.model.draw(&self.templates, &serde_json::from_str(options).map_err(message)?)
    }
}

impl Widget {
    pub(crate) fn new(templates: &Rc<Templates>, model: impl Model + 'static) -> Self {
        Self { templates: Rc::clone(templates), model: Box::new(model) }
    }
}

/// A [`Model`] without its types.
trait AnyModel {
    fn address(&self) -> Option<String>;
    fn act_on(&mut self, action: &str) -> Result<bool, String>;
    fn draw(&self, templates: &Templates, options: &Value) -> Result<String, String>;
}

impl<M: Model> AnyModel for M {
    fn address(&self) -> Option<String> {
        Model::address(self)
    }

    fn act_on(&mut self, action: &str) -> Result<bool, String> {
        Ok(self.act(serde_json::from_str(action).map_err(message)?))
    }

    fn draw(&self, templates: &Templates, options: &Value) -> Result<String, String> {
        #[derive(Serialize)]
        struct Context<'a, V> {
            view: V,
            options: &'a Value,
        }
        let context = Context { view: self.view(options), options };
        templates.render(M::TEMPLATE, &context).map_err(message)
    }
}
