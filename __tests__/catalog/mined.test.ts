import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Argument, Arguments, TypeSchema } from "../../src/model/schema";
import { toJavaScript } from "../../tools/catalog/go-pattern";
import { parseImportLog } from "../../tools/catalog/imports";
import { parseRelation, parseValueRule } from "../../tools/catalog/messages";

const root = join(__dirname, "../..");
const read = (file: string) => readFileSync(join(root, file), "utf8");
const files = readdirSync(join(root, "catalog/aws/6.25.0")).filter((file) => /^[a-z].*\.json$/.test(file));
const catalog: Record<string, TypeSchema> = Object.assign(
  {},
  ...files.map((file) => JSON.parse(read(`catalog/aws/6.25.0/${file}`))),
);

function argument(address: string) {
  const [type, ...path] = address.split(".");
  const name = path.pop()!;
  const found = path.reduce((fields, step) => fields[step]!.fields!, catalog[type!]!.arguments)[name];
  expect(found).toBeDefined();
  return found!;
}

function* everyArgument(fields: Arguments, parent: string): Generator<[string, Argument, Arguments]> {
  for (const [name, field] of Object.entries(fields)) {
    yield [`${parent}.${name}`, field, fields];
    yield* everyArgument(field.fields ?? {}, `${parent}.${name}`);
  }
}

const everything = Object.entries(catalog).flatMap(([type, schema]) => [...everyArgument(schema.arguments, type)]);
const offenders = (isWrong: (field: Argument, siblings: Arguments, name: string) => unknown) =>
  everything
    .filter(([address, field, siblings]) => isWrong(field, siblings, address.split(".").pop()!))
    .map(([address]) => address);

describe("the committed catalog", () => {
  test("holds every type, and was mined from the installed bindings", () => {
    const index = JSON.parse(read("catalog/aws/6.25.0/_index.json"));
    const bindings = JSON.parse(read("node_modules/@cdktf/provider-aws/package.json"));
    expect(index).toMatchObject({ bindings: bindings.version, provider: bindings.cdktf.provider.version });
    expect(index.types).toEqual(Object.keys(catalog).sort());
    expect(index.types).toHaveLength(1581);
  });

  test("takes names from the bindings, collisions included", () => {
    expect(catalog.aws_s3_bucket_versioning).toMatchObject({
      module: "s3-bucket-versioning",
      className: "S3BucketVersioningA",
    });
    expect(catalog.aws_vpc!.getters).toMatchObject({ id: "id", default_route_table_id: "defaultRouteTableId" });
    expect(catalog.aws_vpc!.arguments).not.toHaveProperty("arn");
  });

  test.each([
    ["aws_security_group.description", { maxBytes: 255 }],
    ["aws_cloudwatch_metric_alarm.alarm_description", { maxBytes: 1024 }],
    ["aws_lb_listener.certificate_arn", { format: "arn" }],
    ["aws_sqs_queue.policy", { format: "json" }],
    ["aws_route.destination_cidr_block", { format: "cidr", network: true }],
    ["aws_vpc_security_group_ingress_rule.cidr_ipv6", { network: true }],
    ["aws_lb_listener_rule.action.fixed_response.status_code", { pattern: "^[245]\\d\\d$" }],
    ["aws_lb_listener.port", { min: 1, max: 65535 }],
    ["aws_elb.listener", { minItems: 1 }],
    ["aws_lb_listener.default_action.forward.target_group", { minItems: 1, maxItems: 5 }],
    ["aws_lambda_function.layers", { format: "arn", maxItems: 5 }],
  ])("knows what %s must be like", (address, facts) => {
    expect(argument(address)).toMatchObject(facts);
  });

  test("takes neither side of a choice between rules for a rule", () => {
    expect(argument("aws_cloudwatch_metric_alarm.alarm_actions")).not.toHaveProperty("format");
    expect(argument("aws_api_gateway_integration.credentials")).not.toHaveProperty("format");
  });

  test("says what shape the bindings take", () => {
    expect(argument("aws_lb_target_group.health_check")).not.toHaveProperty("collection");
    expect(argument("aws_lb_listener.default_action")).toMatchObject({ collection: "list", required: true });
    expect(argument("aws_s3_bucket_lifecycle_configuration.rule.filter").collection).toBe("list");
    expect(argument("aws_route_table.route")).toMatchObject({ collection: "set", objectAttribute: true });
    expect(argument("aws_wafv2_web_acl.rule.statement")).toEqual({ prop: "statement", kind: "raw", required: true });
  });

  test.each<[string, Partial<Argument>]>([
    ["aws_network_interface.interface_type", { enum: ["efa", "efa-only", "branch", "trunk"] }],
    ["aws_lb_listener.protocol", { caseInsensitive: true }],
    ["aws_dynamodb_table.attribute.type", { enum: ["S", "N", "B"] }],
    ["aws_lambda_function_recursion_config.recursive_loop", { enum: ["Allow", "Terminate"] }],
    ["aws_lb_target_group.health_check.interval", { min: 5, max: 300, default: 30 }],
    ["aws_vpc_security_group_ingress_rule.from_port", { min: -1, max: 65535 }],
    ["aws_lb_target_group.slow_start", { min: 0, max: 900 }],
    ["aws_lambda_event_source_mapping.maximum_record_age_in_seconds", { min: -1, max: 604800 }],
    ["aws_network_interface.private_ip_list", { conflicts: ["private_ips", "private_ips_count"] }],
    ["aws_lambda_function.s3_bucket", { requires: ["s3_key"], oneOf: ["filename", "image_uri", "s3_bucket"] }],
    ["aws_sqs_queue.max_message_size", { default: 262144 }],
    ["aws_sqs_queue.fifo_queue", { default: false }],
    ["aws_lambda_function.memory_size", { default: 128 }],
    ["aws_dynamodb_table.billing_mode", { default: "PROVISIONED" }],
    ["aws_lb.dns_record_client_routing_policy", { default: "any_availability_zone" }],
    ["aws_cloudfront_distribution.origin.connection_attempts", { default: 3 }],
    ["aws_lb.idle_timeout", { default: 60 }],
    ["aws_lb_listener_rule.action.authenticate_oidc.session_timeout", { default: 604800 }],
    ["aws_ebs_volume.final_snapshot", { default: false }],
  ])("%s has %j", (address, facts) => {
    expect(argument(address)).toMatchObject(facts);
  });

  test.each([
    ["aws_rds_cluster.engine", "enum"],
    ["aws_rds_cluster_instance.engine", "enum"],
    ["aws_qldb_ledger.kms_key", "enum"],
    ["aws_vpc_ipam_pool.locale", "enum"],
    ["aws_api_gateway_account.cloudwatch_role_arn", "enum"],
    ["aws_cognito_user_pool.email_configuration.reply_to_email_address", "enum"],
    ["aws_backup_restore_testing_plan.recovery_point_selection.exclude_vaults", "enum"],
    ["aws_lb_target_group.target_type", "caseInsensitive"],
    ["aws_vpc.region", "default"],
    ["aws_vpc.enable_dns_hostnames", "default"],
    ["aws_vpc_security_group_ingress_rule.from_port", "default"],
    ["aws_route53_record.ttl", "default"],
    ["aws_network_acl.egress.from_port", "default"],
    ["aws_sagemaker_endpoint_configuration.production_variants.initial_variant_weight", "default"],
  ])("%s has no false %s", (address, fact) => {
    expect(argument(address)).not.toHaveProperty(fact);
  });

  test("tells importers and libraries apart", () => {
    expect(catalog.aws_vpc).toMatchObject({ importable: true });
    expect(catalog.aws_vpc).not.toHaveProperty("framework");
    expect(catalog.aws_vpc_security_group_ingress_rule).toMatchObject({ importable: true, framework: true });
    expect(catalog.aws_lb_target_group_attachment!.importable).toBe(false);
    expect(catalog.aws_lakeformation_opt_in).toMatchObject({ importable: false, framework: true });
  });

  test("relates siblings only, and conflicts both ways", () => {
    const related = ({ conflicts = [], requires = [], oneOf = [] }: Argument) => [...conflicts, ...requires, ...oneOf];
    expect(offenders((field, siblings) => related(field).some((other) => !siblings[other]))).toEqual([]);
    expect(
      offenders((field, siblings, name) =>
        field.conflicts?.some((other) => !siblings[other]!.conflicts?.includes(name)),
      ),
    ).toEqual([]);
  });

  test("gives each default the type of its argument", () => {
    expect(
      offenders((field) => field.default !== undefined && (typeof field.default !== field.kind || field.collection)),
    ).toEqual([]);
  });

  test("has a narrowed type for exactly the types that hold an enum", () => {
    const narrowed = read("generators/kit/enums.generated.ts").match(/(?<=^ {2})aws_\w+/gm);
    expect(new Set(narrowed)).toEqual(
      new Set(offenders((field) => field.enum).map((address) => address.split(".")[0])),
    );
  });
});

describe("the provider's wordings", () => {
  test.each([
    ['expected type to be one of ["a b" "c\\"" ""], got zq1z', { members: ["a b", 'c"', ""], got: "zq1z" }],
    ["expected days to be one of [0 1 3], got -70001", { members: ["0", "1", "3"], got: "-70001" }],
    ['Attribute status value must be one of: ["On" "Off"], got: "zq2z"', { members: ["On", "Off"], got: "zq2z" }],
    ["Path: mode\nGiven Value: zq3z\nValid Values: [Auto Manual ]", { members: ["Auto", "Manual"], got: "zq3z" }],
    [
      "Value [zq4z] at attribute a[0] is not a valid enum value. Valid values are: [A B]",
      { members: ["A", "B"], got: "zq4z" },
    ],
    [
      "expected a.0.b to be in the range (0.100000 - 100.000000), got -70002.000000",
      { min: 0.1, max: 100, got: "-70002" },
    ],
    ["expected a to be at least (-1), got -70000", { min: -1, max: Infinity }],
    ["Attribute port value must be between -1 and 65535, got: -70003", { min: -1, max: 65535, got: "-70003" }],
  ])("%j is a rule", (message, rule) => {
    expect(parseValueRule(message)).toMatchObject(rule);
  });

  test.each([
    "expected length of name to be in the range (5 - 64), got zq1z",
    "Attribute name string length must be between 5 and 64, got: 4",
    "invalid value for mode (must be one of ALL, COUNT(number))",
  ])("%j is no rule", (message) => {
    expect(parseValueRule(message)).toBeUndefined();
  });

  test.each([
    ['"a.0.b": conflicts with a.0.c', "conflicts", ["a.b", "a.c"]],
    ['"b": all of `a,b` must be specified', "requires", ["b", "a"]],
    ['"a": only one of `a,b` can be specified, but `a,b` were specified.', "exactlyOne", ["a", "b"]],
    ['"a": one of `a,b` must be specified', "atLeastOne", ["a", "b"]],
    ['Attribute "x[0].b" cannot be specified when "x[0].a" is specified', "conflicts", ["x.a", "x.b"]],
    ['Attribute "b" must be specified when "a" is specified', "requires", ["a", "b"]],
    ["2 attributes specified when one (and only one) of [x[0].a.<.b] is required", "exactlyOne", ["x.a", "x.b"]],
    ["3 attributes specified when one (and only one) of [b,c] is required", "exactlyOne", ["here", "b", "c"]],
    ['At least one of these attributes must be configured: [x[Value({"a":1,"b":2})].a,y]', "atLeastOne", ["x.a", "y"]],
  ])("%j is a relation", (message, kind, paths) => {
    expect(parseRelation(message, "here")).toEqual({ kind, paths });
  });

  test.each([
    [String.raw`^[\w-.\s]+\:\S$`, "a-b. :x", "a\u00a0:x"],
    [String.raw`^\p{L}{1,3}\x{1F600}$`, "é😀", "1😀"],
    [String.raw`^a[\s\S]*$`, "a\n\u00a0", "b"],
  ])("Go's pattern %s keeps its meaning", (pattern, taken, refused) => {
    const expression = new RegExp(toJavaScript(pattern)!, "su");
    expect([expression.test(taken), expression.test(refused)]).toEqual([true, false]);
  });

  test.each(["^([a-z]+-?)+$", "^.*a.*b.*$", ".+a.+", "(?i)^a$", "^[[:alpha:]]$", "^a\\z"])(
    "%s is left out, since JavaScript would be slow on it or read it otherwise",
    (pattern) => expect(toJavaScript(pattern)).toBeUndefined(),
  );

  test("a conflict that depends on a value is no relation", () => {
    expect(parseRelation('Attribute "day" cannot be specified when "interval" is "zq5z".', "day")).toBeUndefined();
  });

  test("a rejected id still shows an importer", () => {
    const log = [
      'tf_resource_type=aws_a tf_rpc=ImportResourceState diagnostic_summary="unexpected format for ID"',
      `diagnostic_summary="resource aws_b doesn't support import"\n  tf_resource_type=aws_b tf_rpc=ImportResourceState`,
      "@module=sdk.framework tf_rpc=ImportResourceState tf_resource_type=aws_c",
      "@module=sdk.framework tf_rpc=GetProviderSchema tf_resource_type=aws_d",
    ].map((entry) => `2026-01-01T00:00:00.000Z [TRACE] ${entry}\n`);
    expect(Object.fromEntries(parseImportLog(log.join("")))).toEqual({
      aws_a: { importable: true, framework: false },
      aws_b: { importable: false, framework: false },
      aws_c: { importable: true, framework: true },
    });
  });
});
