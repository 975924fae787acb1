//! A plan's `prior_state`.

use std::borrow::Cow;
use std::sync::OnceLock;

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::{Address, Value};

/// A managed object or a data source.
pub struct StateObject<'a> {
    pub address: Address,
    raw: Option<&'a RawValue>,
    values: OnceLock<Value<'a>>,
}

impl<'a> StateObject<'a> {
    pub fn values(&self) -> &Value<'a> {
        self.values.get_or_init(|| self.raw.and_then(Value::from_raw).unwrap_or_default())
    }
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

pub(super) fn read(raw: &RawValue) -> Vec<StateObject<'_>> {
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
            if let Ok(address) = address.parse() {
                objects.push(StateObject {
                    address,
                    raw: resource.values,
                    values: OnceLock::new(),
                });
            }
        }
        modules.extend(module.child_modules);
    }
    objects
}
