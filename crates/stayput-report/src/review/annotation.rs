//! Notes on the lines that findings are about. They are plain text, and need no diff.

use std::collections::HashSet;

use serde::Serialize;
use stayput_analysis::{Analysis, Finding, Severity};

/// As many as one request takes.
const MAX_ANNOTATIONS: usize = 50;
const MAX_MESSAGE_BYTES: usize = 2000;

/// Serialises as the Checks API wants it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Annotation {
    path: String,
    start_line: usize,
    end_line: usize,
    annotation_level: &'static str,
    title: String,
    message: String,
}

impl Annotation {
    pub fn new(path: &str, line: usize, severity: Severity, title: &str, message: &str) -> Self {
        Annotation {
            path: path.to_owned(),
            start_line: line.max(1),
            end_line: line.max(1),
            annotation_level: match severity {
                Severity::Error => "failure",
                Severity::Warning => "warning",
                Severity::Note => "notice",
            },
            title: format!("stayput: {title}"),
            message: message[..message.floor_char_boundary(MAX_MESSAGE_BYTES)].to_owned(),
        }
    }

    /// The line that makes a workflow's runner show it, where the token cannot.
    pub fn workflow_command(&self) -> String {
        let data = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
        let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
        let level = self.annotation_level.replace("failure", "error");
        let (file, title) = (property(&self.path), property(&self.title));
        format!(
            "::{level} file={file},line={},title={title}::{}",
            self.start_line,
            data(&self.message)
        )
    }
}

/// `first`, then the unwaived findings that have a line: worst first, and each only once.
pub fn annotations(first: Option<Annotation>, analysis: &Analysis) -> Vec<Annotation> {
    let mut seen = HashSet::new();
    let unwaived = analysis.findings.iter().filter(|finding| finding.waiver.is_none());
    (first.into_iter().chain(unwaived.filter_map(annotate)))
        .filter(|annotation| seen.insert(annotation.clone()))
        .take(MAX_ANNOTATIONS)
        .collect()
}

fn annotate(finding: &Finding) -> Option<Annotation> {
    let place = finding.location.as_ref()?;
    let fix = finding.fix.iter().map(|fix| format!("\nFix: {}.", fix.title));
    let message: String = [finding.message.to_string()].into_iter().chain(fix).collect();
    Some(Annotation::new(&place.file, place.line, finding.severity, finding.rule.name, &message))
}
