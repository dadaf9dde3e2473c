import {
  GetLoggingConfigurationCommand,
  GetWebACLCommand,
  ListIPSetsCommand,
  ListRegexPatternSetsCommand,
  ListRuleGroupsCommand,
  ListWebACLsCommand,
  WAFV2Client,
  type LoggingConfiguration,
  type Scope,
  type WebACLSummary,
} from "@aws-sdk/client-wafv2";
import { joinId, ownedBy, unlessAbsent, type Aws, type Identity, type Verdict } from "../kit";
import { byMarker, type Marked, type PageRequest } from "./listings";

/** All four summaries have one shape. */
export interface Entity extends WebACLSummary {
  readonly Scope: Scope;
}

async function inScope<Page extends Marked>(
  aws: Aws,
  Scope: Scope,
  fetch: (client: WAFV2Client, input: PageRequest & { Scope: Scope }) => Promise<Page>,
  items: (page: Page) => WebACLSummary[] | undefined,
): Promise<Entity[]> {
  // Only the commercial partition's us-east-1 serves CloudFront's scope.
  if (Scope === "CLOUDFRONT" && aws.partition !== "aws") return [];
  const summaries = await byMarker((input) => fetch(aws.client(WAFV2Client), { ...input, Scope }), items);
  return summaries.map((summary) => ({ ...summary, Scope }));
}

export function ipSets(aws: Aws, scope: Scope): Promise<Entity[]> {
  return inScope(
    aws,
    scope,
    (waf, input) => waf.send(new ListIPSetsCommand(input)),
    (page) => page.IPSets,
  );
}

export function regexPatternSets(aws: Aws, scope: Scope): Promise<Entity[]> {
  return inScope(
    aws,
    scope,
    (waf, input) => waf.send(new ListRegexPatternSetsCommand(input)),
    (page) => page.RegexPatternSets,
  );
}

export function ruleGroups(aws: Aws, scope: Scope): Promise<Entity[]> {
  return inScope(
    aws,
    scope,
    (waf, input) => waf.send(new ListRuleGroupsCommand(input)),
    (page) => page.RuleGroups,
  );
}

export function webAcls(aws: Aws, scope: Scope): Promise<Entity[]> {
  return inScope(
    aws,
    scope,
    (waf, input) => waf.send(new ListWebACLsCommand(input)),
    (page) => page.WebACLs,
  );
}

export function importIdOf({ Id, Name, Scope }: Entity): string | undefined {
  return joinId("/", Id, Name, Scope);
}

export function identifyEntity({ Name, ARN }: Entity): Identity {
  return { name: Name, exposes: { arn: ARN } };
}

export async function webAclOwner({ Id, Name, Scope }: Entity, aws: Aws): Promise<Verdict | undefined> {
  const { WebACL } = await aws.client(WAFV2Client).send(new GetWebACLCommand({ Id, Name, Scope }));
  return WebACL?.ManagedByFirewallManager
    ? ownedBy("Firewall Manager", "its ManagedByFirewallManager is true")
    : undefined;
}

export async function loggingOf(aws: Aws, { ARN }: Entity): Promise<LoggingConfiguration[]> {
  const call = aws.client(WAFV2Client).send(new GetLoggingConfigurationCommand({ ResourceArn: ARN }));
  return [(await unlessAbsent(call, "WAFNonexistentItemException"))?.LoggingConfiguration ?? []].flat();
}
