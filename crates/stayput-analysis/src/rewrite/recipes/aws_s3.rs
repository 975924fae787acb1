//! The arguments that version 4 of the AWS provider split from `aws_s3_bucket`.

mod grants;
mod reshape;

use super::super::operations::Operation::{
    self, Custom, Default, Nest, Rename, Require, Suffix, Unwrap, Within, Words,
};
use super::{Child, Recipe, child};

const VERSIONING: &str = "aws_s3_bucket_versioning";
const ENCRYPTION: &str = "server_side_encryption_configuration";

pub(super) static RECIPE: Recipe = Recipe {
    name: "aws-s3",
    summary: "Move the settings of `aws_s3_bucket` into resources of their own",
    caveat: None,
    parent: "aws_s3_bucket",
    link: ("bucket", "id"),
    inherited: &["region"],
    children: CHILDREN,
};

#[rustfmt::skip]
const CHILDREN: &[Child] = &[
    Child {
        references: &[("acceleration_status", "status")],
        ..child("aws_s3_bucket_accelerate_configuration", &["acceleration_status"], &[
            Rename("acceleration_status", "status"),
        ])
    },
    Child {
        references: &[("acl", "acl")],
        ..child("aws_s3_bucket_acl", &["acl", "grant"], &[Custom(grants::access_control_policy)])
    },
    Child { references: &[("policy", "policy")], ..child("aws_s3_bucket_policy", &["policy"], &[]) },
    Child {
        references: &[("request_payer", "payer")],
        ..child("aws_s3_bucket_request_payment_configuration", &["request_payer"], &[
            Rename("request_payer", "payer"),
        ])
    },
    child(VERSIONING, &["versioning"], &[
        Within("versioning", &[
            Default("enabled", "false"),
            Words("enabled", "Enabled", "Suspended"),
            Rename("enabled", "status"),
            Words("mfa_delete", "Enabled", "Disabled"),
        ]),
        Rename("versioning", "versioning_configuration"),
    ]),
    child("aws_s3_bucket_server_side_encryption_configuration", &[ENCRYPTION], &[Unwrap(ENCRYPTION)]),
    // Nothing changes within, but the new type too takes only blocks.
    child("aws_s3_bucket_cors_configuration", &["cors_rule"], &[Within("cors_rule", &[])]),
    child("aws_s3_bucket_lifecycle_configuration", &["lifecycle_rule"], &[
        Custom(|rules, draft| reshape::name_rules(rules, draft)),
        Within("lifecycle_rule", LIFECYCLE_RULE),
        Rename("lifecycle_rule", "rule"),
    ]),
    child("aws_s3_bucket_logging", &["logging"], &[
        Within("logging", &[Default("target_prefix", "\"\"")]),
        Unwrap("logging"),
    ]),
    child("aws_s3_bucket_object_lock_configuration", &["object_lock_configuration"], &[
        Unwrap("object_lock_configuration"),
        Custom(reshape::object_lock),
    ]),
    Child {
        after: Some(VERSIONING),
        ..child("aws_s3_bucket_replication_configuration", &["replication_configuration"], &[
            Within("replication_configuration", &[
                Within("rules", REPLICATION_RULE),
                Rename("rules", "rule"),
            ]),
            Unwrap("replication_configuration"),
        ])
    },
    Child {
        references: &[("website_domain", "website_domain"), ("website_endpoint", "website_endpoint")],
        ..child("aws_s3_bucket_website_configuration", &["website"], &[
            Within("website", &[
                Nest("index_document", "index_document", "suffix"),
                Nest("error_document", "error_document", "key"),
                Custom(reshape::redirect),
            ]),
            Unwrap("website"),
        ])
    },
];

const AT_MIDNIGHT: Operation = Suffix("date", "T00:00:00Z");

#[rustfmt::skip]
const LIFECYCLE_RULE: &[Operation] = &[
    Require("enabled"),
    Words("enabled", "Enabled", "Disabled"),
    Rename("enabled", "status"),
    Custom(reshape::lifecycle_filter),
    Nest("abort_incomplete_multipart_upload_days", "abort_incomplete_multipart_upload", "days_after_initiation"),
    Within("expiration", &[AT_MIDNIGHT, Custom(reshape::drop_idle_marker)]),
    Within("transition", &[AT_MIDNIGHT]),
    Within("noncurrent_version_expiration", &[Require("days"), Rename("days", "noncurrent_days")]),
    Within("noncurrent_version_transition", &[Default("days", "0"), Rename("days", "noncurrent_days")]),
];

const ENABLED: Operation = Default("status", "\"Enabled\"");
const FIFTEEN_MINUTES: Operation = Default("minutes", "15");

#[rustfmt::skip]
const REPLICATION_RULE: &[Operation] = &[
    Custom(reshape::delete_markers),
    Within("filter", &[Custom(reshape::combine_prefix_and_tags)]),
    Within("source_selection_criteria", &[
        Within("sse_kms_encrypted_objects", &[
            Words("enabled", "Enabled", "Disabled"),
            Rename("enabled", "status"),
        ]),
    ]),
    Within("destination", &[
        Rename("account_id", "account"),
        Nest("replica_kms_key_id", "encryption_configuration", "replica_kms_key_id"),
        Within("metrics", &[ENABLED, FIFTEEN_MINUTES, Nest("minutes", "event_threshold", "minutes")]),
        Within("replication_time", &[ENABLED, FIFTEEN_MINUTES, Nest("minutes", "time", "minutes")]),
    ]),
];
