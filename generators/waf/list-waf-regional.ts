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
  WAFRegionalClient,
} from "@aws-sdk/client-waf-regional";
import { defineListing, type Aws } from "../kit";
import { whereOffered } from "../offered";
import { byMarker, firewallManagerName, named, type Marked, type PageRequest } from "./listings";

function all<Page extends Marked, Item>(
  aws: Aws,
  fetch: (client: WAFRegionalClient, input: PageRequest) => Promise<Page>,
  items: (page: Page) => Item[] | undefined,
): Promise<Item[] | undefined> {
  return whereOffered(
    aws,
    "waf_regional",
    byMarker((input) => fetch(aws.client(WAFRegionalClient), input), items),
  );
}

export const byteMatchSet = defineListing({
  type: "aws_wafregional_byte_match_set",
  service: "waf_regional",
  permissions: ["waf-regional:ListByteMatchSets"],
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
  type: "aws_wafregional_geo_match_set",
  service: "waf_regional",
  permissions: ["waf-regional:ListGeoMatchSets"],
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
  type: "aws_wafregional_ipset",
  service: "waf_regional",
  permissions: ["waf-regional:ListIPSets"],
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
  type: "aws_wafregional_rate_based_rule",
  service: "waf_regional",
  permissions: ["waf-regional:ListRateBasedRules"],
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
  type: "aws_wafregional_regex_match_set",
  service: "waf_regional",
  permissions: ["waf-regional:ListRegexMatchSets"],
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
  type: "aws_wafregional_regex_pattern_set",
  service: "waf_regional",
  permissions: ["waf-regional:ListRegexPatternSets"],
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
  type: "aws_wafregional_rule",
  service: "waf_regional",
  permissions: ["waf-regional:ListRules"],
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
  type: "aws_wafregional_rule_group",
  service: "waf_regional",
  permissions: ["waf-regional:ListRuleGroups"],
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
  type: "aws_wafregional_size_constraint_set",
  service: "waf_regional",
  permissions: ["waf-regional:ListSizeConstraintSets"],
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
  type: "aws_wafregional_sql_injection_match_set",
  service: "waf_regional",
  permissions: ["waf-regional:ListSqlInjectionMatchSets"],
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
  type: "aws_wafregional_web_acl",
  service: "waf_regional",
  permissions: ["waf-regional:ListWebACLs"],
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
  type: "aws_wafregional_xss_match_set",
  service: "waf_regional",
  permissions: ["waf-regional:ListXssMatchSets"],
  list: (aws) =>
    all(
      aws,
      (waf, input) => waf.send(new ListXssMatchSetsCommand(input)),
      (page) => page.XssMatchSets,
    ),
  importId: ({ XssMatchSetId }) => XssMatchSetId,
  identify: ({ XssMatchSetId, Name }) => named(Name, XssMatchSetId),
});
