//! The dotted paths by which the tables name attributes.

use stayput_terraform::Value;

/// The value at a path such as `sku.size`, by way of each nested block's first item.
/// `None` if it is missing, null or empty.
pub(super) fn at<'v, 'a>(object: &'v Value<'a>, path: &str) -> Option<&'v Value<'a>> {
    let step = |value: &'v Value<'a>, name| value.items().first().unwrap_or(value).get(name);
    path.split('.').try_fold(object, step).filter(|value| !value.is_empty())
}

pub(super) fn text_at<'v>(object: &'v Value, path: &str) -> Option<&'v str> {
    at(object, path)?.expose()
}

pub(super) fn is_true(object: &Value, path: &str) -> bool {
    at(object, path) == Some(&Value::Bool(true))
}

/// The items of a list at the path, or else the one value there.
pub(super) fn each_at<'v, 'a>(object: &'v Value<'a>, path: &str) -> &'v [Value<'a>] {
    match at(object, path) {
        Some(Value::List(items)) => items,
        Some(single) => std::slice::from_ref(single),
        None => &[],
    }
}
