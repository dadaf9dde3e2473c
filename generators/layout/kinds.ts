import { subnetType } from "./index";

/** What a name calls a type, where the type's last words would mislead. */
const kinds: Readonly<Record<string, string>> = {
  aws_db_instance: "database",
  aws_route_table: "route_table",
  aws_default_route_table: "route_table",
  aws_ec2_transit_gateway_route_table: "route_table",
  aws_launch_template: "launch_template",
  aws_key_pair: "key_pair",
  aws_sfn_state_machine: "state_machine",
  aws_cognito_user_pool: "user_pool",
  aws_vpc_dhcp_options: "dhcp_options",
  aws_vpc_security_group_egress_rule: "egress",
  aws_vpc_security_group_ingress_rule: "ingress",
};

/** Last words that say too little alone. */
const vague = new Set(["acl", "definition", "gateway", "group", "interface", "list", "point", "profile", "system"]);

/** The last words of a type, without those that its parent's type also has. */
export function kindOf(type: string, parentType = ""): string {
  const known = kinds[type];
  if (known) return known;
  const shared = parentType.split("_");
  const own = type.split("_").filter((word) => word !== "aws" && word !== "configuration" && !shared.includes(word));
  const words = own.length > 0 ? own : type.split("_");
  return words.slice(parentType ? -3 : vague.has(words.at(-1) ?? "") ? -2 : -1).join("_");
}

/** A kind that no other type has. */
export function fullKindOf(type: string): string {
  return type.replace(/^aws_(ec2_)?/, "");
}

/** The short forms with which people end a name to say its kind. */
export const kindAbbreviations: Readonly<Record<string, readonly string[]>> = {
  autoscaling_group: ["asg"],
  database: ["db"],
  internet_gateway: ["igw"],
  lb: ["alb", "nlb"],
  log_group: ["logs"],
  nat_gateway: ["nat"],
  queue: ["dlq"],
  route_table: ["rt", "rtb"],
  security_group: ["sg"],
  target_group: ["tg"],
};

/** These keep a plain name when other types share it, because so much else is named after them. */
export const plainlyNamedTypes: readonly string[] = [subnetType];

export const zoneArgument = "availability_zone";
export const descriptionArgument = "description";
export const rangeArgument = "cidr_block";

/** The arguments that best tell two namesakes apart, best first. */
export const tellingArguments: readonly string[] = ["port", "protocol", "priority", "engine", "type", "scope"];
