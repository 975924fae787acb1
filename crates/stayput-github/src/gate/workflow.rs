//! What a workflow's file says about whether it will bring a plan.

use globset::GlobBuilder;
use serde_json::Value;
use stayput_analysis::Settings;

/// Actions that cannot upload an artifact, by the start of their names.
const INERT_ACTIONS: [&str; 6] = [
    "actions/cache",
    "actions/checkout",
    "actions/download-artifact",
    "actions/labeler",
    "aws-actions/configure-aws-credentials",
    "terraform-linters/",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// It is awaited even before it starts, and its failure means missing plans.
    Plans,
    /// It calls something that we cannot see into. It is awaited while it runs.
    MayPlan,
    /// Nothing in it can upload a plan.
    Bystander,
    /// The settings name other workflows, so its artifacts are not even searched.
    Excluded,
}

impl Role {
    pub fn may_plan(self) -> bool {
        matches!(self, Role::Plans | Role::MayPlan)
    }
}

pub(crate) struct Workflow {
    pub path: String,
    pub name: String,
    pub role: Role,
    triggers: Value,
}

/// What would start a workflow for the commit under review.
pub(crate) struct Trigger<'a> {
    pub is_merge_group: bool,
    pub base_branch: &'a str,
    pub paths: &'a [String],
}

impl Workflow {
    pub fn read(path: &str, text: &str, settings: &Settings) -> Workflow {
        let mut yaml: Value = serde_saphyr::from_str(text).unwrap_or_default();
        let name = yaml["name"].as_str().unwrap_or(path).to_owned();
        let role = named_role(&name, path, settings).unwrap_or_else(|| role(&yaml, text, settings));
        let triggers = yaml.get_mut("on").map(Value::take).unwrap_or_default();
        Workflow { path: path.to_owned(), name, role, triggers }
    }

    /// Whether its `on` admits the commit. When in doubt it does, which costs only a wait.
    pub fn starts_for(&self, trigger: &Trigger) -> bool {
        let events: &[&str] = match trigger.is_merge_group {
            true => &["merge_group"],
            false => &["pull_request", "pull_request_target"],
        };
        events.iter().any(|event| match self.triggers.get(event) {
            Some(filters) => {
                let is_push = |kind| matches!(kind, "opened" | "synchronize" | "checks_requested");
                filters.get("types").is_none_or(|types| strings(types).any(is_push))
                    && admits(filters, "branches", &[trigger.base_branch.to_owned()])
                    && admits(filters, "paths", trigger.paths)
            }
            None => strings(&self.triggers).any(|name| name == *event),
        })
    }
}

/// The role that the settings give, if they name the workflows that plan.
pub(crate) fn named_role(name: &str, path: &str, settings: &Settings) -> Option<Role> {
    settings
        .workflow_plans(name, path)
        .map(|plans| if plans { Role::Plans } else { Role::Excluded })
}

fn role(yaml: &Value, text: &str, settings: &Settings) -> Role {
    let Some(jobs) = yaml["jobs"].as_object() else { return Role::MayPlan };
    let steps = jobs.values().flat_map(|job| job["steps"].as_array()).flatten();
    let mut role = Role::Bystander;
    for user in jobs.values().chain(steps) {
        let Some(action) = user["uses"].as_str() else { continue };
        if action.starts_with("actions/upload-artifact") {
            let name = user["with"]["name"].as_str().or(user["with"]["path"].as_str());
            let is_named_plan = name.is_some_and(|name| settings.artifact_holds_plans(name));
            if is_named_plan
                && ["terraform", "tofu", "terragrunt"].iter().any(|it| text.contains(it))
            {
                return Role::Plans;
            }
            if is_named_plan || name.is_some_and(|name| name.contains("${{")) {
                role = Role::MayPlan;
            }
        } else if !is_inert(action) {
            role = Role::MayPlan;
        }
    }
    role
}

fn is_inert(action: &str) -> bool {
    let installs_a_tool = action.split('/').nth(1).is_some_and(|name| name.starts_with("setup-"));
    (installs_a_tool && !action.starts_with('.'))
        || INERT_ACTIONS.iter().any(|inert| action.starts_with(inert))
}

/// A string, or those of a list.
fn strings(value: &Value) -> impl Iterator<Item = &str> {
    let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    items.iter().filter_map(Value::as_str)
}

/// Whether any of the names passes the filters `KEY` and `KEY-ignore`.
fn admits(filters: &Value, key: &str, names: &[String]) -> bool {
    let (patterns, wanted) = match (filters.get(key), filters.get(format!("{key}-ignore"))) {
        (Some(patterns), _) => (patterns, true),
        (None, Some(patterns)) => (patterns, false),
        (None, None) => return true,
    };
    let Some(patterns) = strings(patterns).map(Pattern::new).collect::<Option<Vec<_>>>() else {
        return true;
    };
    // The last pattern that matches decides.
    let is_listed = |name: &String| {
        let last = patterns.iter().rfind(|pattern| pattern.glob.is_match(name));
        last.is_some_and(|pattern| !pattern.is_negated)
    };
    names.iter().any(|name| is_listed(name) == wanted)
}

struct Pattern {
    glob: globset::GlobMatcher,
    is_negated: bool,
}

impl Pattern {
    /// `None` for GitHub's `?` and `+`, which mean something else in a glob.
    fn new(text: &str) -> Option<Pattern> {
        let glob = text.trim_start_matches('!');
        // GitHub's `**.tf` crosses directories; a glob's `**` does so only as a whole component.
        let components = glob.split('/').map(|part| match part.strip_prefix("**") {
            Some(rest) if !rest.is_empty() => format!("**/*{rest}"),
            _ => part.to_owned(),
        });
        let glob = components.collect::<Vec<_>>().join("/");
        let is_translated = |part: &str| part == "**" || !part.contains("**");
        if glob.contains(['?', '+']) || !glob.split('/').all(is_translated) {
            return None;
        }
        let glob = GlobBuilder::new(&glob).literal_separator(true).build().ok()?;
        Some(Pattern { glob: glob.compile_matcher(), is_negated: text.starts_with('!') })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PATH: &str = ".github/workflows/ci.yml";

    fn role_of(job: &str, settings: &str) -> Role {
        let text = format!("on: push\njobs:\n  a: {job}\n");
        Workflow::read(PATH, &text, &Settings::parse(settings).unwrap()).role
    }

    fn upload(name: &str) -> String {
        let upload = format!("{{uses: actions/upload-artifact@v7, with: {{name: '{name}'}}}}");
        format!("{{steps: [{{run: terraform plan}}, {upload}]}}")
    }

    #[test]
    fn a_workflow_is_awaited_as_far_as_it_could_upload_a_plan() {
        let lint =
            "{steps: [{uses: actions/checkout@v6}, {uses: actions/setup-go@v6}, {run: make}]}";
        assert_eq!(role_of(lint, ""), Role::Bystander);
        assert_eq!(role_of(&upload("coverage"), ""), Role::Bystander);
        assert_eq!(role_of(&upload("plan-${{ matrix.root }}"), ""), Role::Plans);
        assert_eq!(role_of(&upload("${{ env.NAME }}"), ""), Role::MayPlan);
        assert_eq!(role_of("{uses: acme/ci/.github/workflows/x.yml@v1}", ""), Role::MayPlan);
        assert_eq!(role_of("{steps: [{uses: ./setup-and-plan}]}", ""), Role::MayPlan);
        assert_eq!(role_of("[unclosed", ""), Role::MayPlan);
    }

    #[test]
    fn settings_overrule_the_file() {
        assert_eq!(role_of("{}", "plans: {workflows: [ci.yml]}"), Role::Plans);
        assert_eq!(role_of(&upload("plan"), "plans: {workflows: [other.yml]}"), Role::Excluded);
    }

    #[test]
    fn triggers_and_filters_say_whether_it_will_start() {
        let starts = |on: &str, is_merge_group| {
            let paths = ["README.md".to_owned(), "envs/prod/main.tf".to_owned()];
            Workflow::read(PATH, &format!("on: {on}\n"), &Settings::default())
                .starts_for(&Trigger { is_merge_group, base_branch: "main", paths: &paths })
        };
        for (on, expected) in [
            ("pull_request", true),
            ("[push, pull_request_target]", true),
            ("push", false),
            ("{pull_request: null}", true),
            ("{pull_request: {paths: ['**.tf']}}", true),
            ("{pull_request: {paths: ['*.tf']}}", false),
            ("{pull_request: {paths: ['envs/**', '!envs/prod/**']}}", false),
            ("{pull_request: {paths-ignore: ['**.md']}}", true),
            ("{pull_request: {paths-ignore: ['**.md', 'envs/**']}}", false),
            ("{pull_request: {branches: ['release/**']}}", false),
            ("{pull_request: {branches: ['v[0-9]+']}}", true),
            ("{pull_request: {types: [closed]}}", false),
        ] {
            assert_eq!(starts(on, false), expected, "{on}");
        }
        assert!(starts("[merge_group]", true) && !starts("pull_request", true));
    }
}
