import type { Argument } from "../../src/model/schema";

/** The provider takes a percentile with at most two decimals. Its message shows no pattern, so this states only that. */
const STATISTIC = { pattern: String.raw`^(?!p\d{1,2}\.\d{3})` };

/** What stands in place of the mined rules for a value, by type and path. `{}` means no constraint. */
export const CORRECTIONS: Readonly<Record<string, Pick<Argument, "enum" | "min" | "max" | "pattern">>> = {
  "aws_cloudwatch_metric_alarm.extended_statistic": STATISTIC,
  // The framework prints these lists unquoted, so members that hold a space fall apart.
  "aws_directory_service_trust.trust_direction": { enum: ["One-Way: Outgoing", "One-Way: Incoming", "Two-Way"] },
  "aws_ec2_capacity_block_reservation.instance_platform": {},
};

/** The provider crashes when it validates a made-up value in these types, so they get no constraints or defaults. */
export const UNPROBED: ReadonlySet<string> = new Set(["aws_dynamodb_global_secondary_index"]);

/** This type's schema is larger than the rest of the catalog. Its rules are imported as part of their web ACL. */
export const LEFT_OUT: ReadonlySet<string> = new Set(["aws_wafv2_web_acl_rule"]);

/** A validator of the provider takes these for zero when they are left out, so their defaults must be written. */
export const SPELLED_OUT = /^aws_cognito_(managed_)?user_pool_client\.token_validity_units\./;
