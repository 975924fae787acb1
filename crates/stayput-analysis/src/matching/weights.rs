//! What each piece of evidence is worth. A pair needs [`ENOUGH`], and [`MARGIN`] over every rival.
//!
//! No weight grows as other candidates are paired, so being the last one left is no evidence.

pub const SURE: i32 = 90;
pub const LIKELY: i32 = 60;
pub const ENOUGH: i32 = 40;
pub const MARGIN: i32 = 12;

/// Decisive evidence outweighs this much of what can change in place, and is worth as much over a rival.
pub const DECISIVE: i32 = 90;

// Values. Those marked "rare" are divided by the number of objects that share the value.
pub const NAME: i32 = 100;
/// Every key agrees, and together they are the whole identity.
pub const WHOLE_IDENTITY: i32 = 40;
/// Rare: in a defining attribute, a value that identifies by its shape or sets the object apart.
pub const DEFINING: i32 = 55;
/// Rare.
pub const LABEL: i32 = 45;
/// Rare: a description, a parent, or an identifying value in any other attribute.
pub const TELLING: i32 = 25;
/// All the words, numbers and flags together, where they could be mere defaults.
pub const DEFAULTS: i32 = 8;
/// No known value differs. It is too little alone: twins are identical too.
pub const IDENTICAL: i32 = 20;

pub const OTHER_LABEL: i32 = -45;
/// Another object has just that label, which a consumer that is repointed on purpose must not outvote.
pub const CLAIMED_ELSEWHERE: i32 = -45;
pub const OTHER_DESCRIPTION: i32 = -30;
/// A label that differs just as the instance key does.
pub const LABEL_FOLLOWS_KEY: i32 = 5;
/// A label that differs just as the block's name does, which a look-alike's would too.
pub const LABEL_FOLLOWS_NAME: i32 = -15;
/// A label that another module only adds to or shortens.
pub const LABEL_EXTENDED: i32 = -5;
/// A setting differs that the old object's `id` repeats.
pub const OTHER_ID: i32 = -60;
pub const OTHER_SETTING: i32 = -15;
pub const SETTING_ADDED_OR_DROPPED: i32 = -3;
/// A reference that can be repointed now leads to another object.
pub const OTHER_REFERENCE: i32 = -30;
/// A defining attribute differs, yet the `Name` tag agrees.
pub const REPLACED_ANYWAY: i32 = -60;

// What refers to the pair.
pub const REFERRER: i32 = 35;
pub const REFERRER_LEADS_ELSEWHERE: i32 = -60;
/// All that used the old object goes, and all that uses the new one is new.
pub const OTHER_USERS: i32 = -50;
/// That holds for one user, and none speaks for the pair.
pub const ANOTHER_USER: i32 = -25;

// The source.
pub const SAME_SOURCE: i32 = 30;
pub const MEANT_BY_A_BLOCK: i32 = 50;
/// An object is presumed to be where the plan has it.
pub const STAYS: i32 = 30;

// The refactor's pattern.
pub const SAME_MAPPING: i32 = 30;
pub const SAME_KEY_MAPPING: i32 = 25;
pub const SAME_MODULE_MAPPING: i32 = 15;
/// The only instance before and after `count` or `for_each` is switched on or off.
pub const ONLY_INSTANCE: i32 = 25;
/// Its place sets the instance apart, and its block keeps their number or changes its kind of key.
pub const COUNTERPART: i32 = 15;
/// A key is kept, or a name turns into a key or into a module's name.
pub const NAME_KEPT: i32 = 20;
pub const LABEL_KEPT: i32 = 10;
pub const OTHER_KEY_MAPPING: i32 = -15;
/// The named objects that share each side's module and key turned out to be different ones.
pub const OTHER_COMPANY: i32 = -30;
/// Breaks ties between states only: `dev` goes with `dev`.
pub const SAME_ENVIRONMENT: i32 = 15;
