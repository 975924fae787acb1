//! Brings the comments on a pull request in line with a judgement.

use http::Method;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use stayput_analysis::{Finding, Severity};
use stayput_report::is_exposure;
use stayput_report::review::Suggestion;

use crate::Error;
use crate::case::Case;
use crate::conversation::{Conversation, Marker, OwnSuggestion, Reply};
use crate::judge::Judgement;
use crate::wording::{self, Surface};

const MAX_COMMENT_BYTES: usize = 65_000;
const RESOLVE: &str = "
mutation Resolve($thread: ID!) {
  resolveReviewThread(input: {threadId: $thread}) { thread { id } }
}";

/// Every write can be refused, as on a locked pull request or with a fork's token. The check or
/// the job's summary then tells all.
pub(crate) struct Publisher<'a> {
    case: &'a Case,
    conversation: &'a Conversation,
    /// The summary's body as it now stands.
    pub summary: Option<String>,
    pub was_refused: bool,
}

impl<'a> Publisher<'a> {
    pub fn new(case: &'a Case) -> Option<Publisher<'a>> {
        let conversation = case.target.conversation.as_ref()?;
        let summary = conversation.summary_body().map(str::to_owned);
        Some(Publisher { case, conversation, summary, was_refused: false })
    }

    /// Whether publishing would notify people, which is worth a last look at the head.
    pub fn would_notify(&self, judgement: &Judgement) -> bool {
        !judgement.review.post.is_empty() || (self.summary.is_none() && self.has_news(judgement))
    }

    /// Suggestions go first, since the summary shows the blocks of those that could not be posted.
    pub async fn publish(
        &mut self,
        judgement: &mut Judgement,
        mut replies: Vec<Reply>,
    ) -> Result<(), Error> {
        for &position in &judgement.review.withdraw {
            self.withdraw(&self.conversation.suggestions[position]).await?;
        }
        if !judgement.review.post.is_empty() && !self.suggest(&judgement.review.post).await? {
            judgement.review.refused();
        }
        replies.extend(judgement.docket.iter().flat_map(|docket| docket.replies.clone()));
        if self.summary.is_some() || !replies.is_empty() || self.has_news(judgement) {
            self.summarize(judgement).await?;
        }
        replies.sort_by(|a, b| a.key.cmp(&b.key));
        for same in replies.chunk_by(|a, b| a.key == b.key) {
            let mut texts: Vec<_> = same.iter().map(|reply| reply.text.as_str()).collect();
            texts.dedup();
            self.comment(&Marker::reply().write(&same[0].key, &texts.join("\n\n"))).await?;
        }
        Ok(())
    }

    /// A note is no reason to comment, and while plans are awaited only an error is. Nor is a warning
    /// about the workflow, which every pull request would get.
    fn has_news(&self, Judgement { analysis, .. }: &Judgement) -> bool {
        let bar = if self.case.is_settled() { Severity::Warning } else { Severity::Error };
        let is_news = |it: &Finding| it.blocks_merge() || (it.severity >= bar && !is_exposure(it));
        self.case.configuration.broken.is_some() || analysis.findings.iter().any(is_news)
    }

    async fn summarize(&mut self, judgement: &Judgement) -> Result<(), Error> {
        let ledger = judgement.docket.as_ref().map(|it| it.ledger.payload()).unwrap_or_default();
        let budget = MAX_COMMENT_BYTES.saturating_sub(ledger.len());
        let text = wording::summary(self.case, judgement, Surface::Comment, budget);
        let body = Marker::summary(self.case.reviewer.name()).write(&ledger, &text);
        let is_shown = match &self.conversation.summary {
            Some(old) if old.body.trim_end() == body.trim_end() => true,
            Some(old) => {
                let path = format!("/issues/comments/{}", old.id);
                self.write(Method::PATCH, &path, json!({"body": body})).await?
            }
            None => self.comment(&body).await?,
        };
        if is_shown {
            self.summary = Some(body);
        }
        Ok(())
    }

    async fn comment(&mut self, body: &str) -> Result<bool, Error> {
        let path = format!("/issues/{}/comments", self.conversation.number);
        self.write(Method::POST, &path, json!({"body": body})).await
    }

    async fn suggest(&mut self, suggestions: &[Suggestion]) -> Result<bool, Error> {
        let marker = Marker::suggestion(self.case.reviewer.name());
        let draft = |Suggestion { path, lines, body, keys }: &Suggestion| {
            let body = marker.write(&OwnSuggestion::payload(keys), body);
            let mut draft =
                json!({"path": path, "line": lines.end(), "side": "RIGHT", "body": body});
            if lines.start() < lines.end() {
                draft["start_line"] = json!(lines.start());
                draft["start_side"] = "RIGHT".into();
            }
            draft
        };
        let review = json!({
            "commit_id": self.case.target.head,
            "event": "COMMENT",
            "body": wording::review(self.case, suggestions.len()),
            "comments": suggestions.iter().map(draft).collect::<Vec<_>>(),
        });
        let path = format!("/pulls/{}/reviews", self.conversation.number);
        self.write(Method::POST, &path, review).await
    }

    /// Editing needs no more access than posting did. A thread with replies stays unresolved, and
    /// one that a person resolved keeps its text.
    async fn withdraw(&mut self, suggestion: &OwnSuggestion) -> Result<(), Error> {
        let thread = &suggestion.thread;
        let text = if thread.is_resolved { &suggestion.text } else { wording::WITHDRAWN };
        let body = Marker::suggestion(self.case.reviewer.name()).write("withdrawn", text);
        let path = format!("/pulls/comments/{}", suggestion.comment);
        self.write(Method::PATCH, &path, json!({"body": body})).await?;
        if thread.viewer_can_resolve && !thread.is_resolved && thread.comments.total_count == 1 {
            let variables = json!({"thread": thread.id});
            match self.case.remote.client.graphql::<IgnoredAny>(RESOLVE, variables, "").await {
                Ok(_) | Err(Error::Query { .. }) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// Whether it was accepted.
    async fn write(&mut self, method: Method, path: &str, body: Value) -> Result<bool, Error> {
        match self.case.remote.client.write::<IgnoredAny>(method, path, body).await {
            Ok(_) => Ok(true),
            Err(error) if error.is_refusal() => {
                tracing::warn!(%error, "a post was refused");
                self.was_refused = true;
                Ok(false)
            }
            Err(error) => Err(error),
        }
    }
}
