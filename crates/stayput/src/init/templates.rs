//! The files that `init` writes.

use std::collections::HashSet;

use stayput_terraform::source::split;

use super::survey::Survey;

pub enum Reviewer {
    App {
        recipient: Option<String>,
    },
    /// With its address.
    Action(String),
}

pub fn settings(planners: &[String]) -> String {
    let names: Vec<_> = planners.iter().map(|name| quoted(name)).collect();
    let mut settings = include_str!("templates/settings.yml.in").to_owned();
    if !names.is_empty() {
        settings += "\nplans:\n  # The check waits for these workflows and no others.\n";
        settings += &format!("  workflows: [{}]\n", names.join(", "));
    }
    settings
}

/// A local action, so that a workflow which exists needs only one more step.
pub fn step(survey: &Survey, reviewer: &Reviewer) -> String {
    let template = match reviewer {
        Reviewer::App { .. } => include_str!("templates/upload-step.yml.in"),
        Reviewer::Action(address) => {
            &include_str!("templates/review-step.yml.in").replace("@ACTION@", address)
        }
    };
    template.replace("@PROGRAM@", survey.program())
}

pub fn call(name: &str, directory: &str, reviewer: &Reviewer) -> String {
    let mut call = format!(
        "      - uses: ./.github/actions/stayput\n        with:\n          name: {}\n          directory: {}\n",
        quoted(name),
        quoted(directory)
    );
    if let Reviewer::App { recipient } = reviewer {
        let recipient = recipient.as_deref().unwrap_or("${{ vars.STAYPUT_RECIPIENT }}");
        call += &format!("          recipient: {recipient}\n");
    }
    call
}

pub fn workflow(survey: &Survey, reviewer: &Reviewer) -> String {
    let mut setup = match survey.tool {
        "tofu" => "      - uses: opentofu/setup-opentofu@v2\n        with:\n          tofu_wrapper: false\n",
        _ => "      - uses: hashicorp/setup-terraform@v4\n        with:\n          terraform_wrapper: false\n",
    }
    .to_owned();
    if survey.program() == "terragrunt" {
        setup += "      - uses: gruntwork-io/terragrunt-action@v3 # installs the versions in mise.toml\n";
    }
    let permissions = match reviewer {
        Reviewer::App { .. } => "",
        Reviewer::Action(_) => "  checks: write\n  pull-requests: write\n",
    };
    include_str!("templates/workflow.yml.in")
        .replace("@PERMISSIONS@\n", permissions)
        .replace("@SETUP@\n", &setup)
        .replace("@PROGRAM@", survey.program())
        .replace("@CALL@\n", &call("${{ matrix.name }}", "${{ matrix.directory }}", reviewer))
        .replace("@STATES@\n", &states(survey))
}

/// A row of the matrix for each root module, or for each of its files of variables.
fn states(survey: &Survey) -> String {
    let (mut rows, mut names) = (String::new(), HashSet::new());
    for root in &survey.roots {
        let var_files = root.var_files.iter().map(String::as_str);
        for var_file in var_files.chain(root.var_files.is_empty().then_some("")) {
            let variant = split(var_file).1.split('.').next().unwrap_or_default();
            let words =
                [&root.directory, variant].map(|text| text.split(|c: char| !c.is_alphanumeric()));
            let words: Vec<_> =
                words.into_iter().flatten().filter(|word| !word.is_empty()).collect();
            let mut name = if words.is_empty() { "main".to_owned() } else { words.join("-") };
            while !names.insert(name.clone()) {
                name += &format!("-{}", names.len());
            }
            let [name, directory, var_file] = [&name, &root.directory, var_file].map(quoted);
            rows += &format!(
                "          - {{ name: {name}, directory: {directory}, var-file: {var_file} }}\n"
            );
        }
    }
    rows
}

fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''"))
}
