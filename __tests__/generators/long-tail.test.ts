import { generatorIndex } from "../../generators/index.generated";
import { type Account, expectCleanImport, importProject, type Plan, type Project, startAccount } from "../rig";
import { seed } from "../seeds/long-tail";
import { cannedReplies } from "./long-tail-replies";

const text = (part: string) => expect.stringContaining(part);
const classicWaf = (prefix: string, tuples: string, predicates: string) => ({
  [`${prefix}_byte_match_set`]: { byte_match_tuples: [{ target_string: "/admin" }] },
  [`${prefix}_geo_match_set`]: { geo_match_constraint: [{ value: "AQ" }] },
  [`${prefix}_ipset`]: { [`ip_set_descriptor${tuples}`]: [{ value: "192.0.2.0/24" }] },
  [`${prefix}_rate_based_rule`]: { rate_limit: 2000 },
  [`${prefix}_regex_match_set`]: { regex_match_tuple: [{ regex_pattern_set_id: "RegexPatternSet-1" }] },
  [`${prefix}_regex_pattern_set`]: { regex_pattern_strings: ["^/old/"] },
  [`${prefix}_rule`]: { [predicates]: [{ data_id: "IPSet-1" }] },
  [`${prefix}_rule_group`]: { metric_name: "basics" },
  [`${prefix}_size_constraint_set`]: { size_constraints: [{ size: 4096 }] },
  [`${prefix}_sql_injection_match_set`]: {
    [`sql_injection_match_tuple${tuples}`]: [{ text_transformation: "LOWERCASE" }],
  },
  [`${prefix}_web_acl`]: { default_action: [{ type: "BLOCK" }] },
  [`${prefix}_xss_match_set`]: { [`xss_match_tuple${tuples}`]: [{ text_transformation: "LOWERCASE" }] },
});

/** For each type, live values that the code must hold. */
const heldByMoto = {
  aws_api_gateway_gateway_response: { response_type: "THROTTLED", status_code: "503" },
  aws_api_gateway_usage_plan: { quota_settings: [{ limit: 5000 }] },
  aws_api_gateway_vpc_link: { description: "Stock service" },
  aws_apigatewayv2_model: { name: "Position" },
  aws_apigatewayv2_vpc_link: { name: "warehouse" },
  aws_appsync_graphql_api: { xray_enabled: true },
  aws_batch_compute_environment: { compute_resources: [{ max_vcpus: 16 }] },
  aws_batch_job_definition: { retry_strategy: [{ attempts: 3 }] },
  aws_batch_job_queue: { priority: 7 },
  aws_budgets_budget: { limit_amount: "1200.0" },
  aws_cloudformation_stack: { name: "legacy-alerts", template_body: text("AWS::SQS::Queue") },
  aws_cloudformation_stack_set: { description: "Every account's alerts" },
  aws_cloudformation_stack_set_instance: { stack_set_name: "baseline" },
  aws_cloudtrail: { s3_key_prefix: "trail", is_multi_region_trail: true },
  aws_codebuild_project: { environment: [{ compute_type: "BUILD_GENERAL1_MEDIUM" }] },
  aws_codedeploy_app: { compute_platform: "Lambda" },
  aws_codepipeline: { stage: [{ name: "Source" }, { name: "Approve" }] },
  aws_cognito_identity_pool: { allow_unauthenticated_identities: true },
  aws_cognito_user_pool: { username_attributes: ["email"] },
  aws_config_config_rule: { source: [{ source_identifier: "S3_BUCKET_VERSIONING_ENABLED" }] },
  aws_config_configuration_recorder: { name: "everything" },
  aws_config_delivery_channel: { s3_key_prefix: "config" },
  aws_datapipeline_pipeline: { description: "Weekly export" },
  aws_db_cluster_snapshot: { db_cluster_snapshot_identifier: "loyalty-launch" },
  aws_db_event_subscription: { event_categories: ["failover"] },
  aws_db_proxy: { idle_client_timeout: 900 },
  aws_db_snapshot: { db_snapshot_identifier: "ledger-year-end" },
  aws_docdb_cluster: { backup_retention_period: 9 },
  aws_docdb_cluster_instance: { instance_class: "db.r6g.large" },
  aws_docdb_cluster_parameter_group: { family: "docdb5.0" },
  aws_elastic_beanstalk_application: { name: "returns-portal" },
  aws_elasticsearch_domain: { ebs_options: [{ volume_size: 20 }] },
  aws_emr_cluster: { release_label: "emr-7.2.0" },
  aws_emr_security_configuration: { configuration: text("EnableAtRestEncryption") },
  aws_glue_catalog_database: { description: "Sales history" },
  aws_glue_catalog_table: { storage_descriptor: [{ columns: [{ name: "total" }] }] },
  aws_glue_crawler: { s3_target: [{ path: text("/clicks/") }] },
  aws_glue_job: { max_retries: 2 },
  aws_glue_trigger: { schedule: "cron(0 2 * * ? *)" },
  aws_iam_access_key: { user: "label-printer" },
  aws_identitystore_group: { description: "Takes the pager" },
  aws_identitystore_group_membership: { member_id: text("-") },
  aws_identitystore_user: { user_name: "duty-manager" },
  aws_iot_role_alias: { credential_duration: 1800 },
  aws_iot_thing: { attributes: { site: "north" } },
  aws_iot_thing_type: { properties: [{ description: "Barcode scanner" }] },
  aws_iot_topic_rule: { republish: [{ topic: "stock" }] },
  aws_kinesis_firehose_delivery_stream: { extended_s3_configuration: [{ buffering_size: 64 }] },
  aws_kms_grant: { name: "read-invoices", operations: ["Decrypt"] },
  aws_mq_broker: { host_instance_type: "mq.t3.micro" },
  aws_msk_cluster: { number_of_broker_nodes: 2 },
  aws_organizations_account: { email: text("@") },
  aws_organizations_organization: { aws_service_access_principals: ["config.amazonaws.com"] },
  aws_organizations_organizational_unit: { name: "production", parent_id: text("ou-") },
  aws_organizations_policy: { content: text("organizations:LeaveOrganization") },
  aws_organizations_policy_attachment: { target_id: text("ou-") },
  aws_rds_global_cluster: { engine_version: "16.4" },
  aws_redshift_cluster: { node_type: "ra3.xlplus" },
  aws_redshift_parameter_group: { description: "Tuning" },
  aws_redshift_subnet_group: { description: "Warehouse" },
  aws_securityhub_account: { control_finding_generator: "SECURITY_CONTROL" },
  aws_servicecatalog_portfolio: { provider_name: "Platform" },
  aws_ses_configuration_set: { name: "receipts" },
  aws_ses_domain_identity: { domain: "shop.example" },
  aws_ses_email_identity: { email: "orders@shop.example" },
  aws_ses_receipt_rule: { recipients: ["returns@shop.example"] },
  aws_ses_receipt_rule_set: { rule_set_name: "inbound" },
  aws_ses_template: { subject: "Order {{id}} is on its way" },
  aws_sfn_activity: { name: "pack-parcel" },
  aws_swf_domain: { workflow_execution_retention_period_in_days: "30" },
  aws_wafv2_ip_set: { addresses: ["192.0.2.0/24"] },
  aws_wafv2_regex_pattern_set: { regular_expression: [{ regex_string: "^scraper/\\d+" }] },
  aws_wafv2_rule_group: { capacity: 25 },
  aws_wafv2_web_acl: { rule: [{ name: "offices" }] },
  aws_wafv2_web_acl_association: { resource_arn: text("/stages/live") },
  aws_wafv2_web_acl_logging_configuration: { log_destination_configs: [text("aws-waf-logs-front")] },
};

const canned = {
  ...classicWaf("aws_waf", "s", "predicates"),
  ...classicWaf("aws_wafregional", "", "predicate"),
  aws_accessanalyzer_analyzer: { tags: { team: "security" } },
  aws_api_gateway_documentation_part: { properties: text("For partners") },
  aws_apigatewayv2_route_response: { route_response_key: "$default" },
  aws_cloudhsm_v2_cluster: { hsm_type: "hsm1.medium" },
  aws_cloudhsm_v2_hsm: { ip_address: "10.90.0.9" },
  aws_codecommit_approval_rule_template: { description: "Two approvals" },
  aws_codecommit_repository: { description: "The shop" },
  aws_codepipeline_webhook: { target_action: "Fetch" },
  aws_devicefarm_project: { default_job_timeout_minutes: 45 },
  aws_dx_connection: { bandwidth: "1Gbps" },
  aws_dx_gateway: { amazon_side_asn: "64600" },
  aws_dx_private_virtual_interface: { vlan: 101 },
  aws_dx_public_virtual_interface: { vlan: 102 },
  aws_ecrpublic_repository: { catalog_data: [{ description: "Shop widgets" }] },
  aws_elastic_beanstalk_environment: { solution_stack_name: text("Node.js 20") },
  aws_media_package_channel: { description: "Live shopping" },
  aws_medialive_channel: { channel_class: "SINGLE_PIPELINE" },
  aws_medialive_input: { type: "URL_PULL" },
  aws_medialive_input_security_group: { whitelist_rules: [{ cidr: "192.0.2.0/24" }] },
  aws_redshift_event_subscription: { severity: "ERROR" },
  aws_redshift_snapshot_schedule: { definitions: ["rate(12 hours)"] },
  aws_redshift_snapshot_schedule_association: { cluster_identifier: "warehouse" },
  aws_securityhub_member: { account_id: "210987654321" },
  aws_securityhub_standards_subscription: { standards_arn: text("standards/pci-dss") },
  aws_workspaces_directory: { ip_group_ids: ["wsipg-1"] },
  aws_workspaces_ip_group: { rules: [{ source: "192.0.2.0/24" }] },
  aws_workspaces_workspace: { user_name: "support-1" },
  aws_xray_sampling_rule: { fixed_rate: 0.5 },
};

/** Only `--id` takes these, so they are listed and no more. */
const holdingSecrets = ["aws_api_gateway_api_key", "aws_cognito_user_pool_client"];

const expected = Object.entries({ ...heldByMoto, ...canned });
const types = [...expected.map(([type]) => type), ...holdingSecrets];

let account: Account;
let project: Project;
let plan: Plan;

beforeAll(async () => {
  account = await startAccount();
  await seed(account);
  account.intercept(cannedReplies(account.id));
  project = await importProject(account, ["-r", [...types, "cloud9"].join(), "--include-secure-strings"]);
  plan = await expectCleanImport(project);
}, 600_000);

afterAll(() => account.close());

const idsOf = (type: string) => project.manifest().resources.flatMap((one) => (one.type === type ? one.importId : []));

test("every list-only type of the list-*.ts files is here", () => {
  // Identity Center has seeds of its own, with those of the rows.
  const listed = generatorIndex
    .filter(
      ({ kind, service, load }) => kind === "listing" && service !== "ssoadmin" && String(load).includes("/list-"),
    )
    .map(({ type }) => type);
  expect(new Set(types)).toEqual(new Set(listed));
});

test.each(expected)("%s holds its live values", (type, values) => {
  const matches = (id: string) => {
    try {
      expect(plan.planned(type, id)).toMatchObject(values);
      return true;
    } catch {
      return false;
    }
  };
  const id = idsOf(type).find(matches) ?? idsOf(type)[0]!;
  expect(plan.planned(type, id)).toMatchObject(values);
  // A computed value would be planned even if the code lacked it.
  expect(Object.keys(project.config(type, id))).toEqual(expect.arrayContaining(Object.keys(values)));
});

test("WAFv2's CloudFront scope goes in the global stack", () => {
  const acls = project.manifest().resources.filter(({ type }) => type === "aws_wafv2_web_acl");
  expect(acls.map(({ stack, importId }) => `${stack} ${importId.split("/")[2]}`).sort()).toEqual([
    `${account.id}-global CLOUDFRONT`,
    `${account.id}-us-east-1 REGIONAL`,
  ]);
});

test.each([
  ["aws_accessanalyzer_analyzer", "_AccessAnalyzer", "securityhub.amazonaws.com"],
  ["aws_batch_job_definition", "monthly-report:1", "nobody"],
  ["aws_cloudformation_stack", "awseb-", "Elastic Beanstalk"],
  ["aws_db_cluster_snapshot", "rds:loyalty", "RDS"],
  ["aws_db_snapshot", "rds:ledger", "RDS"],
  ["aws_glue_catalog_table", ":clicks", "Glue crawler clicks"],
  ["aws_kms_grant", ":", "rds.us-east-1.amazonaws.com"],

  ["aws_organizations_policy", "p-FullAWSAccess", "AWS"],
  ["aws_redshift_parameter_group", "default.", "AWS"],
  ["aws_xray_sampling_rule", "Default", "AWS"],
])("%s like %s is left to %s", (type, id, owner) => {
  expect(project.manifest().ledger).toContainEqual(
    expect.objectContaining({ type, id: text(id), status: "skipped", owner }),
  );
});

test.each([
  ["aws_api_gateway_api_key", /^\w+$/, "secret"],
  ["aws_cognito_user_pool_client", /^us-east-1_\w+\/\w+$/, "secret"],
  ["aws_cloudformation_stack", /labelled-alerts/, "an update would reset them"],
  ["aws_cloud9_environment_ec2", /^env1$/, "would replace it"],
  ["aws_medialive_input", /^7003$/, "DELETED"],
])("%s is accounted for", (type, id, reason) => {
  expect(project.manifest().ledger).toContainEqual(
    expect.objectContaining({ type, id: expect.stringMatching(id), reason: text(reason) }),
  );
});

test.each([
  ["aws_docdb_cluster", "engine_version"],
  ["aws_elastic_beanstalk_environment", "solution_stack_name"],
])("%s leaves its %s to AWS's upgrades", (type, argument) => {
  expect(project.config(type, idsOf(type)[0]!).lifecycle.ignore_changes).toContain(argument);
});

test("no secret reaches the code or the report", () => {
  expect(project.source() + project.read("REPORT.md") + project.read("reimport.json")).not.toContain(
    "seeded-secret-value",
  );
  expect(plan.planned("aws_dx_private_virtual_interface", "dxvif-private").bgp_auth_key).toBe("seeded-secret-value");
});

test("a data store that the provider read is protected", () => {
  const { importId } = project.manifest().resources.find(({ type }) => type === "aws_redshift_cluster")!;
  expect(project.config("aws_redshift_cluster", importId).lifecycle.prevent_destroy).toBe(true);
});
