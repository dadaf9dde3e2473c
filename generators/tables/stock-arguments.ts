// These patterns are tested only against optional and computed arguments, which keep their value when they are left out.

/** Arguments that mean the caller's account unless they are set. */
export const ownerArguments = /^(aws_account_id|account_id|catalog_id|registry_id|owner_account_id|\w+_owner)$/;

/** Arguments that report what AWS did, although the provider lets them be set. */
export const assignedArguments =
  /^(version_id|destination_id|(policy_)?revision_id|policy_revision|update_token|fleet_state|fulfilled_\w*capacity|cluster_members|resolved_\w+|directory_user_id)$/;

/** Switches that are off in every service until somebody turns them on. Others may be on at first, so `false` is a choice. */
export const offUnlessChosen =
  /^(require_(lowercase_characters|uppercase_characters|numbers|symbols)|hard_expiry|multi_az|apply_immediately|allow_major_version_upgrade|enhanced_vpc_routing|storage_encrypted|(at_rest|transit)_encryption_enabled|automatic_failover_enabled|efa_enabled|enable_monitoring_dashboard|enable_default_internet_access|terminate_jobs_on_update|authorized|disabled|negate|no_device)$/;

/** By the argument's name, text that means "what AWS supplies". */
export const stockTexts: readonly (readonly [name: RegExp, text: RegExp])[] = [
  [/parameter_group_name$/, /^default\./],
  [/subnet_group_name$/, /^default$/],
  [/^network_type$/, /^ipv4$/i],
  [/^ca_cert_identifier$/, /^rds-ca-(default|rsa2048-g1)$/],
];
