/** Compares what the provider read of an object in the two accounts. */
import { defaultCatalog } from "../../src/catalog/catalog";
import { isState } from "../../src/model/state";

/** Arguments whose value AWS or the provider picks, each with the property that would make it count. */
const pickedUnless: Readonly<Record<string, string>> = {
  "aws_efs_file_system.creation_token": "CreationToken",
  "aws_eip.network_interface": "InstanceId",
  "aws_elb.security_groups": "SecurityGroups",
  "aws_elb.subnets": "Subnets",
  "aws_instance.primary_network_interface.network_interface_id": "NetworkInterfaces",
  "aws_instance.private_ip": "PrivateIpAddress",
  "aws_lambda_permission.statement_id_prefix": "StatementId",
  "aws_lb_listener.default_action.order": "Order",
  "aws_lb_listener_rule.action.order": "Order",
  "aws_nat_gateway.private_ip": "PrivateIpAddress",
  "aws_network_interface.security_groups": "GroupSet",
  "aws_security_group.name": "GroupName",
  "aws_security_group.name_prefix": "GroupName",
};

/** Arguments that an import does not read, each with what is compared in its place. */
const standIns: Readonly<Record<string, string>> = {
  "aws_db_instance.manage_master_user_password": "master_user_secret.secret_status",
  "aws_lambda_function.filename": "the code itself",
  "aws_lambda_function.source_code_hash": "the code itself",
  "aws_ssm_parameter.insecure_value": "value",
  "aws_vpc_peering_connection.auto_accept": "accept_status",
};

export type Reading = Readonly<Record<string, unknown>>;

interface Layout {
  readonly collection?: string;
  readonly fields?: Readonly<Record<string, Layout>>;
}

function isEmpty(value: unknown): boolean {
  return (value ?? "") === "" || (typeof value === "object" && Object.keys(value ?? {}).length === 0);
}

function parsed(text: string): unknown {
  try {
    return /^\s*[[{]/.test(text) ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}

/** A value with only its arguments, in which the order of a set and the layout of JSON do not count. */
function canonical(value: unknown, argument: Layout | undefined): unknown {
  const inner = typeof value === "string" ? parsed(value) : value;
  if (Array.isArray(inner)) {
    const items = inner.map((item) => canonical(item, { fields: argument?.fields }));
    const byText = (a: unknown, b: unknown): number => JSON.stringify(a).localeCompare(JSON.stringify(b));
    return argument?.collection === "set" ? items.sort(byText) : items;
  }
  if (!isState(inner)) return inner;
  const fields = argument?.fields;
  const kept = Object.keys(inner).filter((key) => !fields || (key in fields && !isEmpty(inner[key])));
  return Object.fromEntries(kept.sort().map((key) => [key, canonical(inner[key], fields?.[key])]));
}

interface Difference {
  /** Dotted, without the indexes of lists. */
  readonly path: string;
  readonly deployed: string;
  readonly applied: string;
}

function differences(path: string, deployed: unknown, applied: unknown): Difference[] {
  if (isState(deployed) && isState(applied)) {
    const keys = Object.keys({ ...deployed, ...applied });
    return keys.flatMap((key) => differences(`${path}.${key}`, deployed[key], applied[key]));
  }
  if (Array.isArray(deployed) && Array.isArray(applied) && deployed.length === applied.length) {
    return deployed.flatMap((item, index) => differences(path, item, applied[index]));
  }
  const found = { path, deployed: JSON.stringify(deployed ?? null), applied: JSON.stringify(applied ?? null) };
  return found.deployed === found.applied ? [] : [found];
}

/**
 * Every argument counts, whether or not the code sets it, so a property that the conversion drops is a difference too.
 * Of the other attributes, which are mostly ids and times, only a status counts.
 */
export function differingArguments(type: string, deployed: Reading, applied: Reading, properties: object): string[] {
  const statuses = Object.keys(deployed).filter((name) => /(^|_)(status|state)$/.test(name));
  const fields = {
    ...Object.fromEntries(statuses.map((name) => [name, {}])),
    master_user_secret: { fields: { secret_status: {} } },
    ...defaultCatalog.schemaOf(type).arguments,
  };
  const isPicked = (path: string): boolean =>
    path in pickedUnless && !JSON.stringify(properties).includes(`"${pickedUnless[path]}":`);
  return differences(type, canonical(deployed, { fields }), canonical(applied, { fields }))
    .filter(({ path }) => path !== `${type}.id` && !isPicked(path))
    .map((one) => `${one.path}: ${one.deployed} in the stack, ${one.applied} in the conversion`);
}

/** The dotted paths of the arguments that have a value. */
function pathsIn(path: string, value: unknown, layout: Layout): string[] {
  if (isEmpty(value)) return [];
  const { fields } = layout;
  if (!fields) return [path];
  const blocks = [value].flat().filter(isState);
  return Object.entries(fields).flatMap(([name, inner]) =>
    blocks.flatMap((block) => pathsIn(`${path}.${name}`, block[name], inner)),
  );
}

/** The arguments that the code sets and an import does not read back, so that equal readings say nothing of them. */
export function unreadArguments(type: string, configured: Reading, applied: Reading): string[] {
  const layout = { fields: defaultCatalog.schemaOf(type).arguments };
  const read = new Set(pathsIn(type, applied, layout));
  return [...new Set(pathsIn(type, configured, layout))]
    .filter((path) => !read.has(path) && !(path in standIns))
    .map((path) => `${path} is set, and cannot be read back`);
}
