//! The policies that `aws_iam_role` could hold inline.

use super::super::operations::Operation::Require;
use super::{Child, Recipe, Spread, child};

pub(super) static RECIPE: Recipe = Recipe {
    name: "aws-iam-role",
    summary: "Move `inline_policy` and `managed_policy_arns` out of `aws_iam_role`",
    caveat: Some(
        "The roles no longer remove policies that were added outside Terraform. To keep that, add \
         `aws_iam_role_policies_exclusive` and `aws_iam_role_policy_attachments_exclusive`.",
    ),
    parent: "aws_iam_role",
    link: ("role", "name"),
    inherited: &[],
    children: &[
        Child {
            spread: Spread::PerBlock { key: "name" },
            ..child(
                "aws_iam_role_policy",
                &["inline_policy"],
                &[Require("name"), Require("policy")],
            )
        },
        Child {
            spread: Spread::PerItem { argument: "policy_arn" },
            ..child("aws_iam_role_policy_attachment", &["managed_policy_arns"], &[])
        },
    ],
};
