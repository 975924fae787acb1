//! A plan's `prior_state`.

use std::borrow::Cow;
use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::{Address, Value};

/// A managed object or a data source.
pub struct StateObject<'a> {
    pub address: Address,
    values: Value<'a>,
}

impl<'a> StateObject<'a> {
    /// A data source's values. A managed object's are in its change, and are null here.
    pub fn values(&self) -> &Value<'a> {
        &self.values
    }
}

/// Behind a trait, a lazy cell leaves the plan covariant in its lifetime.
pub(super) trait Objects: Send + Sync {
    fn get(&self) -> &[StateObject<'_>];
}

impl<'a, F: FnOnce() -> Vec<StateObject<'a>> + Send> Objects for LazyLock<Vec<StateObject<'a>>, F> {
    fn get(&self) -> &[StateObject<'_>] {
        self
    }
}

pub(super) fn deferred(raw: Option<&RawValue>) -> Box<dyn Objects + '_> {
    Box::new(LazyLock::new(move || raw.map(read).unwrap_or_default()))
}

#[derive(Deserialize)]
struct State<'a> {
    #[serde(borrow)]
    values: Values<'a>,
}

#[derive(Deserialize)]
struct Values<'a> {
    #[serde(borrow)]
    root_module: Module<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Module<'a> {
    address: String,
    #[serde(borrow)]
    resources: Vec<Resource<'a>>,
    child_modules: Vec<Module<'a>>,
}

#[derive(Deserialize)]
struct Resource<'a> {
    #[serde(borrow)]
    address: Cow<'a, str>,
    index: Option<&'a RawValue>,
    values: Option<&'a RawValue>,
}

fn read(raw: &RawValue) -> Vec<StateObject<'_>> {
    let mut objects = Vec::new();
    let mut modules = Vec::from_iter(
        serde_json::from_str::<State>(raw.get()).map(|state| state.values.root_module),
    );
    while let Some(module) = modules.pop() {
        for resource in module.resources {
            // Terraform 0.12 leaves the module and the key out of the address.
            let mut address = resource.address;
            if !module.address.is_empty() && !address.starts_with("module.") {
                address = format!("{}.{address}", module.address).into();
            }
            if let Some(index) = resource.index.filter(|_| !address.ends_with(']')) {
                address = format!("{address}[{index}]").into();
            }
            if let Ok(address) = address.parse::<Address>() {
                let values = resource
                    .values
                    .filter(|_| address.label().starts_with("data."))
                    .and_then(Value::from_raw);
                objects.push(StateObject { address, values: values.unwrap_or_default() });
            }
        }
        modules.extend(module.child_modules);
    }
    objects
}
