import * as globalApi from "@aws-sdk/client-waf";
import * as regionalApi from "@aws-sdk/client-waf-regional";
import { defineListing, ownedBy, type Generator, type Verdict } from "../kit";
import { byMarker, type Marked, type PageRequest } from "./listings";

interface Kind<Page, Item> {
  /** What follows `aws_waf_` and `aws_wafregional_`. */
  readonly name: string;
  readonly operation: string;
  global(client: globalApi.WAFClient, input: PageRequest): Promise<Page>;
  regional(client: regionalApi.WAFRegionalClient, input: PageRequest): Promise<NoInfer<Page>>;
  items(page: Page): Item[] | undefined;
  id(item: Item): string | undefined;
  owner?(item: Item): Verdict | undefined;
}

/** WAF Classic has each type twice, in a global and in a regional API that are otherwise the same. */
function twins<Page extends Marked, Item extends { Name: string | undefined }>(
  kind: Kind<Page, Item>,
): [Generator<Item>, Generator<Item>] {
  const { name, operation, items, id, owner } = kind;
  const common = { importId: id, owner, identify: (item: Item) => ({ name: item.Name, exposes: { id: id(item) } }) };
  return [
    defineListing({
      type: `aws_waf_${name}`,
      service: "waf",
      scope: "global",
      permissions: [`waf:${operation}`],
      list: (aws) => byMarker((input) => kind.global(aws.client(globalApi.WAFClient), input), items),
      ...common,
      terraformer: "waf",
    }),
    defineListing({
      type: `aws_wafregional_${name}`,
      service: "waf_regional",
      permissions: [`waf-regional:${operation}`],
      list: (aws) => byMarker((input) => kind.regional(aws.client(regionalApi.WAFRegionalClient), input), items),
      ...common,
      terraformer: "waf_regional",
    }),
  ];
}

export const byteMatchSets = twins({
  name: "byte_match_set",
  operation: "ListByteMatchSets",
  global: (waf, input) => waf.send(new globalApi.ListByteMatchSetsCommand(input)),
  regional: (waf, input) => waf.send(new regionalApi.ListByteMatchSetsCommand(input)),
  items: (page) => page.ByteMatchSets,
  id: (item) => item.ByteMatchSetId,
});

export const geoMatchSets = twins({
  name: "geo_match_set",
  operation: "ListGeoMatchSets",
  global: (waf, input) => waf.send(new globalApi.ListGeoMatchSetsCommand(input)),
  regional: (waf, input) => waf.send(new regionalApi.ListGeoMatchSetsCommand(input)),
  items: (page) => page.GeoMatchSets,
  id: (item) => item.GeoMatchSetId,
});

export const ipSets = twins({
  name: "ipset",
  operation: "ListIPSets",
  global: (waf, input) => waf.send(new globalApi.ListIPSetsCommand(input)),
  regional: (waf, input) => waf.send(new regionalApi.ListIPSetsCommand(input)),
  items: (page) => page.IPSets,
  id: (item) => item.IPSetId,
});

export const rateBasedRules = twins({
  name: "rate_based_rule",
  operation: "ListRateBasedRules",
  global: (waf, input) => waf.send(new globalApi.ListRateBasedRulesCommand(input)),
  regional: (waf, input) => waf.send(new regionalApi.ListRateBasedRulesCommand(input)),
  items: (page) => page.Rules,
  id: (item) => item.RuleId,
});

export const regexMatchSets = twins({
  name: "regex_match_set",
  operation: "ListRegexMatchSets",
  global: (waf, input) => waf.send(new globalApi.ListRegexMatchSetsCommand(input)),
  regional: (waf, input) => waf.send(new regionalApi.ListRegexMatchSetsCommand(input)),
  items: (page) => page.RegexMatchSets,
  id: (item) => item.RegexMatchSetId,
});

export const regexPatternSets = twins({
  name: "regex_pattern_set",
  operation: "ListRegexPatternSets",
  global: (waf, input) => waf.send(new globalApi.ListRegexPatternSetsCommand(input)),
  regional: (waf, input) => waf.send(new regionalApi.ListRegexPatternSetsCommand(input)),
  items: (page) => page.RegexPatternSets,
  id: (item) => item.RegexPatternSetId,
});

export const rules = twins({
  name: "rule",
  operation: "ListRules",
  global: (waf, input) => waf.send(new globalApi.ListRulesCommand(input)),
  regional: (waf, input) => waf.send(new regionalApi.ListRulesCommand(input)),
  items: (page) => page.Rules,
  id: (item) => item.RuleId,
});

export const ruleGroups = twins({
  name: "rule_group",
  operation: "ListRuleGroups",
  global: (waf, input) => waf.send(new globalApi.ListRuleGroupsCommand(input)),
  regional: (waf, input) => waf.send(new regionalApi.ListRuleGroupsCommand(input)),
  items: (page) => page.RuleGroups,
  id: (item) => item.RuleGroupId,
});

export const sizeConstraintSets = twins({
  name: "size_constraint_set",
  operation: "ListSizeConstraintSets",
  global: (waf, input) => waf.send(new globalApi.ListSizeConstraintSetsCommand(input)),
  regional: (waf, input) => waf.send(new regionalApi.ListSizeConstraintSetsCommand(input)),
  items: (page) => page.SizeConstraintSets,
  id: (item) => item.SizeConstraintSetId,
});

export const sqlInjectionMatchSets = twins({
  name: "sql_injection_match_set",
  operation: "ListSqlInjectionMatchSets",
  global: (waf, input) => waf.send(new globalApi.ListSqlInjectionMatchSetsCommand(input)),
  regional: (waf, input) => waf.send(new regionalApi.ListSqlInjectionMatchSetsCommand(input)),
  items: (page) => page.SqlInjectionMatchSets,
  id: (item) => item.SqlInjectionMatchSetId,
});

export const webAcls = twins({
  name: "web_acl",
  operation: "ListWebACLs",
  global: (waf, input) => waf.send(new globalApi.ListWebACLsCommand(input)),
  regional: (waf, input) => waf.send(new regionalApi.ListWebACLsCommand(input)),
  items: (page) => page.WebACLs,
  id: (item) => item.WebACLId,
  // WAF Classic has no field that says who manages it.
  owner: ({ Name }) =>
    Name?.startsWith("FMManagedWebACL") ? ownedBy("Firewall Manager", "its name says so") : undefined,
});

export const xssMatchSets = twins({
  name: "xss_match_set",
  operation: "ListXssMatchSets",
  global: (waf, input) => waf.send(new globalApi.ListXssMatchSetsCommand(input)),
  regional: (waf, input) => waf.send(new regionalApi.ListXssMatchSetsCommand(input)),
  items: (page) => page.XssMatchSets,
  id: (item) => item.XssMatchSetId,
});
