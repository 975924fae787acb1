//! The attributes by which one object is known to others.

/// Each tells an object from all others of its type. The best comes first.
pub const UNIQUE: [&str; 3] = ["arn", "self_link", "id"];
/// These serve too, but match by chance unless the type is known.
pub const LOOSE: [&str; 5] = ["name", "email", "principal_id", "key_id", "url"];

/// Lowest for the type that an ID really belongs to. A bucket's satellites share its ID, and their
/// types' names extend its own.
pub fn ownership_rank(kind: &str) -> usize {
    kind.len()
}

/// Whether the attribute says where to reach the object, if the provider computes it.
pub fn locates(attribute: &str) -> bool {
    const ENDINGS: [&str; 5] = ["url", "uri", "endpoint", "dns_name", "fqdn"];
    matches!(attribute, "arn" | "self_link") || ENDINGS.iter().any(|it| attribute.ends_with(it))
}

/// Whether the attribute holds something made for this object alone, unlike its region or its owner.
pub fn is_generated(attribute: &str) -> bool {
    const WORDS: [&str; 9] =
        ["result", "hex", "base64", "b64", "pem", "openssh", "secret", "token", "password"];
    locates(attribute) || attribute.split('_').any(|word| WORDS.contains(&word))
}
