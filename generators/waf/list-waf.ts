import {
  ListByteMatchSetsCommand,
  ListGeoMatchSetsCommand,
  ListIPSetsCommand,
  ListRateBasedRulesCommand,
  ListRegexMatchSetsCommand,
  ListRegexPatternSetsCommand,
  ListRuleGroupsCommand,
  ListRulesCommand,
  ListSizeConstraintSetsCommand,
  ListSqlInjectionMatchSetsCommand,
  ListWebACLsCommand,
  ListXssMatchSetsCommand,
  WAFClient,
} from "@aws-sdk/client-waf";
import { defineListing, type Aws } from "../kit";
import { byMarker, firewallManagerName, named, type Marked, type PageRequest } from "./listings";

function all<Page extends Marked, Item>(
  aws: Aws,
  fetch: (client: WAFClient, input: PageRequest) => Promise<Page>,
  items: (page: Page) => Item[] | undefined,
): Promise<Item[]> {
  return byMarker((input) => fetch(aws.client(WAFClient), input), items);
}

export const byteMatchSet = defineListing({
  type: "aws_waf_byte_match_set",
  service: "waf",
  scope: "global",
  permissions: ["waf:ListByteMatchSets"],
  list: (aws) =>
    all(
      aws,
      (waf, input) => waf.send(new ListByteMatchSetsCommand(input)),
      (page) => page.ByteMatchSets,
    ),
  importId: ({ ByteMatchSetId }) => ByteMatchSetId,
  identify: ({ ByteMatchSetId, Name }) => named(Name, ByteMatchSetId),
});

export const geoMatchSet = defineListing({
  type: "aws_waf_geo_match_set",
  service: "waf",
  scope: "global",
  permissions: ["waf:ListGeoMatchSets"],
  list: (aws) =>
    all(
      aws,
      (waf, input) => waf.send(new ListGeoMatchSetsCommand(input)),
      (page) => page.GeoMatchSets,
    ),
  importId: ({ GeoMatchSetId }) => GeoMatchSetId,
  identify: ({ GeoMatchSetId, Name }) => named(Name, GeoMatchSetId),
});

export const ipSet = defineListing({
  type: "aws_waf_ipset",
  service: "waf",
  scope: "global",
  permissions: ["waf:ListIPSets"],
  list: (aws) =>
    all(
      aws,
      (waf, input) => waf.send(new ListIPSetsCommand(input)),
      (page) => page.IPSets,
    ),
  importId: ({ IPSetId }) => IPSetId,
  identify: ({ IPSetId, Name }) => named(Name, IPSetId),
});

export const rateBasedRule = defineListing({
  type: "aws_waf_rate_based_rule",
  service: "waf",
  scope: "global",
  permissions: ["waf:ListRateBasedRules"],
  list: (aws) =>
    all(
      aws,
      (waf, input) => waf.send(new ListRateBasedRulesCommand(input)),
      (page) => page.Rules,
    ),
  importId: ({ RuleId }) => RuleId,
  identify: ({ RuleId, Name }) => named(Name, RuleId),
});

export const regexMatchSet = defineListing({
  type: "aws_waf_regex_match_set",
  service: "waf",
  scope: "global",
  permissions: ["waf:ListRegexMatchSets"],
  list: (aws) =>
    all(
      aws,
      (waf, input) => waf.send(new ListRegexMatchSetsCommand(input)),
      (page) => page.RegexMatchSets,
    ),
  importId: ({ RegexMatchSetId }) => RegexMatchSetId,
  identify: ({ RegexMatchSetId, Name }) => named(Name, RegexMatchSetId),
});

export const regexPatternSet = defineListing({
  type: "aws_waf_regex_pattern_set",
  service: "waf",
  scope: "global",
  permissions: ["waf:ListRegexPatternSets"],
  list: (aws) =>
    all(
      aws,
      (waf, input) => waf.send(new ListRegexPatternSetsCommand(input)),
      (page) => page.RegexPatternSets,
    ),
  importId: ({ RegexPatternSetId }) => RegexPatternSetId,
  identify: ({ RegexPatternSetId, Name }) => named(Name, RegexPatternSetId),
});

export const rule = defineListing({
  type: "aws_waf_rule",
  service: "waf",
  scope: "global",
  permissions: ["waf:ListRules"],
  list: (aws) =>
    all(
      aws,
      (waf, input) => waf.send(new ListRulesCommand(input)),
      (page) => page.Rules,
    ),
  importId: ({ RuleId }) => RuleId,
  identify: ({ RuleId, Name }) => named(Name, RuleId),
});

export const ruleGroup = defineListing({
  type: "aws_waf_rule_group",
  service: "waf",
  scope: "global",
  permissions: ["waf:ListRuleGroups"],
  list: (aws) =>
    all(
      aws,
      (waf, input) => waf.send(new ListRuleGroupsCommand(input)),
      (page) => page.RuleGroups,
    ),
  importId: ({ RuleGroupId }) => RuleGroupId,
  identify: ({ RuleGroupId, Name }) => named(Name, RuleGroupId),
});

export const sizeConstraintSet = defineListing({
  type: "aws_waf_size_constraint_set",
  service: "waf",
  scope: "global",
  permissions: ["waf:ListSizeConstraintSets"],
  list: (aws) =>
    all(
      aws,
      (waf, input) => waf.send(new ListSizeConstraintSetsCommand(input)),
      (page) => page.SizeConstraintSets,
    ),
  importId: ({ SizeConstraintSetId }) => SizeConstraintSetId,
  identify: ({ SizeConstraintSetId, Name }) => named(Name, SizeConstraintSetId),
});

export const sqlInjectionMatchSet = defineListing({
  type: "aws_waf_sql_injection_match_set",
  service: "waf",
  scope: "global",
  permissions: ["waf:ListSqlInjectionMatchSets"],
  list: (aws) =>
    all(
      aws,
      (waf, input) => waf.send(new ListSqlInjectionMatchSetsCommand(input)),
      (page) => page.SqlInjectionMatchSets,
    ),
  importId: ({ SqlInjectionMatchSetId }) => SqlInjectionMatchSetId,
  identify: ({ SqlInjectionMatchSetId, Name }) => named(Name, SqlInjectionMatchSetId),
});

export const webAcl = defineListing({
  type: "aws_waf_web_acl",
  service: "waf",
  scope: "global",
  permissions: ["waf:ListWebACLs"],
  list: (aws) =>
    all(
      aws,
      (waf, input) => waf.send(new ListWebACLsCommand(input)),
      (page) => page.WebACLs,
    ),
  importId: ({ WebACLId }) => WebACLId,
  owner: ({ Name }) => firewallManagerName(Name),
  identify: ({ WebACLId, Name }) => named(Name, WebACLId),
});

export const xssMatchSet = defineListing({
  type: "aws_waf_xss_match_set",
  service: "waf",
  scope: "global",
  permissions: ["waf:ListXssMatchSets"],
  list: (aws) =>
    all(
      aws,
      (waf, input) => waf.send(new ListXssMatchSetsCommand(input)),
      (page) => page.XssMatchSets,
    ),
  importId: ({ XssMatchSetId }) => XssMatchSetId,
  identify: ({ XssMatchSetId, Name }) => named(Name, XssMatchSetId),
});
