//! Addresses of modules, resources and their instances.

use std::fmt::{self, Write};
use std::ops::Deref;
use std::str::FromStr;
use std::sync::Arc;

use smol_str::SmolStr;

/// An instance key. `[0]` and `["0"]` differ.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Key {
    Index(u64),
    Name(SmolStr),
}

/// One module call or resource on the way down from the root module.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Step {
    /// `module.NAME`, `TYPE.NAME`, `data.TYPE.NAME` or `ephemeral.TYPE.NAME`.
    pub label: SmolStr,
    pub key: Option<Key>,
}

/// Any number of module calls, then at most one resource. The empty address is the root module.
#[derive(Clone, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Address(Arc<[Step]>);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("not the address of a resource or a module")]
pub struct AddressError;

impl Step {
    pub fn is_module(&self) -> bool {
        self.label.starts_with("module.")
    }

    pub fn is_managed(&self) -> bool {
        !self.is_module() && self.label.bytes().filter(|&byte| byte == b'.').count() == 1
    }

    /// The resource type, or `module`.
    pub fn kind(&self) -> &str {
        let end = self.label.len().saturating_sub(self.name().len() + 1);
        after_last_dot(&self.label[..end])
    }

    pub fn name(&self) -> &str {
        after_last_dot(&self.label)
    }

    pub fn without_key(&self) -> Step {
        Step { label: self.label.clone(), key: None }
    }
}

/// Labels are short, so a plain loop beats a search that has to be set up.
fn after_last_dot(text: &str) -> &str {
    &text[text.bytes().rposition(|byte| byte == b'.').map_or(0, |dot| dot + 1)..]
}

impl Address {
    pub fn is_module(&self) -> bool {
        self.last().is_none_or(Step::is_module)
    }

    /// The module instance that holds this resource or module call.
    pub fn parent(&self) -> &[Step] {
        self.split_last().map_or(&[], |(_, parent)| parent)
    }

    /// The last step's label, such as `aws_vpc.main`.
    pub fn label(&self) -> &str {
        self.last().map_or("", |step| &step.label)
    }

    /// The last step's resource type, or `module`.
    pub fn kind(&self) -> &str {
        self.last().map_or("module", Step::kind)
    }

    pub fn key(&self) -> Option<&Key> {
        self.last()?.key.as_ref()
    }

    pub fn with_key(&self, key: Option<Key>) -> Address {
        let last = self.last().map(|last| Step { label: last.label.clone(), key });
        self.parent().iter().cloned().chain(last).collect()
    }

    /// The block in the configuration: this address with no key at any level.
    pub fn block(&self) -> Address {
        self.iter().map(Step::without_key).collect()
    }

    pub fn has_keys(&self) -> bool {
        self.iter().any(|step| step.key.is_some())
    }

    /// Whether both are instances of one block in the configuration.
    pub fn same_block(&self, other: &[Step]) -> bool {
        self.len() == other.len() && self.contains_block(other)
    }

    /// Whether `other` is, or lies inside, this block, whatever the keys of either.
    pub fn contains_block(&self, other: &[Step]) -> bool {
        self.len() <= other.len() && self.iter().zip(other).all(|(a, b)| a.label == b.label)
    }

    pub fn join(module: &[Step], rest: &[Step]) -> Address {
        module.iter().chain(rest).cloned().collect()
    }
}

impl Deref for Address {
    type Target = [Step];

    #[inline]
    fn deref(&self) -> &[Step] {
        &self.0
    }
}

impl std::borrow::Borrow<[Step]> for Address {
    #[inline]
    fn borrow(&self) -> &[Step] {
        &self.0
    }
}

impl From<&[Step]> for Address {
    fn from(steps: &[Step]) -> Self {
        Address(steps.into())
    }
}

impl FromIterator<Step> for Address {
    fn from_iter<I: IntoIterator<Item = Step>>(steps: I) -> Self {
        Address(steps.into_iter().collect())
    }
}

impl FromStr for Address {
    type Err = AddressError;

    fn from_str(mut rest: &str) -> Result<Self, AddressError> {
        let mut steps = Vec::new();
        loop {
            let label = take_label(&mut rest).ok_or(AddressError)?;
            let key = match rest.strip_prefix('[') {
                Some(inner) => {
                    rest = inner;
                    Some(take_key(&mut rest).ok_or(AddressError)?)
                }
                None => None,
            };
            let step = Step { label: label.into(), key };
            let continues = step.is_module();
            steps.push(step);
            match rest.strip_prefix('.') {
                Some(next) if continues => rest = next,
                _ if rest.is_empty() => return Ok(Address(steps.into())),
                _ => return Err(AddressError),
            }
        }
    }
}

fn take_label<'t>(rest: &mut &'t str) -> Option<&'t str> {
    let parts = if rest.starts_with("data.") || rest.starts_with("ephemeral.") { 3 } else { 2 };
    let is_name = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-' | 0x80..);
    let mut end = 0;
    for part in 0..parts {
        if part > 0 {
            end += usize::from(rest[end..].starts_with('.').then_some(true)?);
        }
        let length = rest.as_bytes()[end..].iter().take_while(|byte| is_name(byte)).count();
        end += (length > 0).then_some(length)?;
    }
    let label;
    (label, *rest) = rest.split_at(end);
    (label.is_ascii() || !label.chars().any(is_invisible)).then_some(label)
}

fn take_key(rest: &mut &str) -> Option<Key> {
    let Some(quoted) = rest.strip_prefix('"') else {
        let digits;
        (digits, *rest) = rest.split_once(']')?;
        return digits
            .bytes()
            .all(|byte| byte.is_ascii_digit())
            .then(|| digits.parse().ok())?
            .map(Key::Index);
    };
    let plain = quoted.find(['"', '\\', '$', '%'])?;
    if let Some(after) = quoted[plain..].strip_prefix("\"]") {
        *rest = after;
        return Some(Key::Name(quoted[..plain].into()));
    }
    let mut name = String::new();
    let mut chars = quoted.chars();
    loop {
        match chars.next()? {
            '"' => break,
            '\\' => name.push(take_escape(&mut chars)?),
            sigil @ ('$' | '%') => {
                if chars.as_str().strip_prefix(sigil).is_some_and(|tail| tail.starts_with('{')) {
                    chars.next();
                }
                name.push(sigil);
            }
            other => name.push(other),
        }
    }
    *rest = chars.as_str().strip_prefix(']')?;
    Some(Key::Name(name.into()))
}

fn take_escape(chars: &mut std::str::Chars) -> Option<char> {
    let digits = match chars.next()? {
        'n' => return Some('\n'),
        'r' => return Some('\r'),
        't' => return Some('\t'),
        literal @ ('"' | '\\') => return Some(literal),
        'u' => 4,
        'U' => 8,
        _ => return None,
    };
    let (hex, tail) = chars.as_str().split_at_checked(digits)?;
    *chars = tail.chars();
    char::from_u32(hex.chars().try_fold(0, |code, digit| Some(code << 4 | digit.to_digit(16)?))?)
}

/// Characters that Terraform escapes in a key: controls, odd spaces, format marks and private use.
pub fn is_invisible(c: char) -> bool {
    c.is_control()
        || (c.is_whitespace() && c != ' ')
        || matches!(c, '\u{ad}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{206f}' | '\u{e000}'..='\u{f8ff}' | '\u{feff}' | '\u{fff9}'..='\u{fffb}')
        || matches!(c, '\u{e0000}'..='\u{e007f}' | '\u{f0000}'..)
}

/// Displays text as an HCL string literal that cannot start a template.
pub struct Quoted<'t>(pub &'t str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_char('"')?;
        let is_plain = |byte| matches!(byte, b' '..=b'~') && !matches!(byte, b'"' | b'\\' | b'{');
        let (plain, rest) =
            self.0.split_at(if self.0.bytes().all(is_plain) { self.0.len() } else { 0 });
        f.write_str(plain)?;
        for (at, c) in rest.char_indices() {
            match c {
                '"' | '\\' => write!(f, "\\{c}")?,
                '\n' => f.write_str("\\n")?,
                '\r' => f.write_str("\\r")?,
                '\t' => f.write_str("\\t")?,
                '$' | '%' if rest[at + 1..].starts_with('{') => write!(f, "{c}{c}")?,
                ..='\u{ffff}' if is_invisible(c) => write!(f, "\\u{:04x}", u32::from(c))?,
                _ if is_invisible(c) => write!(f, "\\U{:08x}", u32::from(c))?,
                _ => f.write_char(c)?,
            }
        }
        f.write_char('"')
    }
}

/// Displays the key as an HCL literal, without brackets.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Key::Index(index) => index.fmt(f),
            Key::Name(name) => Quoted(name).fmt(f),
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (position, step) in self.iter().enumerate() {
            if position > 0 {
                f.write_char('.')?;
            }
            f.write_str(&step.label)?;
            if let Some(key) = &step.key {
                write!(f, "[{key}]")?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
