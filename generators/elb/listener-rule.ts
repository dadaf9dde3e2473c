import {
  ElasticLoadBalancingV2Client,
  paginateDescribeRules,
  type RewriteConfig,
  type RuleCondition,
} from "@aws-sdk/client-elastic-load-balancing-v2";
import type { LbListenerRuleConfig } from "@cdktf/provider-aws/lib/lb-listener-rule";
import { SERVICE_PERMISSIONS } from "../ecs/listings";
import { checked, defineGenerator, int, joinId, listAll, type BlockOf, type Draft } from "../kit";
import { actionDrafts, actionIgnores, actionLinks, actionNotes, readActions } from "./actions";
import { listener } from "./listener";
import { readTags, withTagBatch } from "./tags";

type RuleDraft = Draft<LbListenerRuleConfig, "aws_lb_listener_rule">;

export const listenerRule = defineGenerator({
  type: "aws_lb_listener_rule",
  service: "alb",
  permissions: ["elasticloadbalancing:DescribeRules", "elasticloadbalancing:DescribeTags", ...SERVICE_PERMISSIONS],
  parents: [listener],
  async list(aws, { ListenerArn, Protocol }) {
    if (Protocol !== "HTTP" && Protocol !== "HTTPS") return [];
    const client = aws.client(ElasticLoadBalancingV2Client);
    const all = await listAll(client, paginateDescribeRules, { ListenerArn, PageSize: 400 }, (page) => page.Rules);
    // The default rule is the listener's own default action.
    const rules = all.filter(({ IsDefault }) => !IsDefault).map((rule) => ({ ...rule, ListenerArn }));
    return withTagBatch(rules, ({ RuleArn }) => RuleArn);
  },
  importId: ({ RuleArn }) => RuleArn,
  async read(rule, aws) {
    const [actions, tags] = await Promise.all([readActions(aws, rule.Actions), readTags(aws, rule.tagBatch)]);
    return { ...rule, actions, tags };
  },
  identify: ({ RuleArn, Priority, Actions, tags }) => ({
    suffix: tags.Name ? undefined : ruleSuffix(Actions?.at(-1)?.TargetGroupArn, Priority),
    exposes: { arn: RuleArn },
  }),
  config: (rule): RuleDraft => ({
    listenerArn: rule.ListenerArn,
    priority: int(rule.Priority),
    condition: rule.Conditions?.map(condition),
    transform: rule.Transforms?.map(({ Type, HostHeaderRewriteConfig, UrlRewriteConfig }) => ({
      type: checked(Type),
      hostHeaderRewriteConfig: rewrite(HostHeaderRewriteConfig?.Rewrites?.[0]),
      urlRewriteConfig: rewrite(UrlRewriteConfig?.Rewrites?.[0]),
    })),
    action: actionDrafts(rule.actions, "action"),
    tags: rule.tags,
  }),
  links: { listenerArn: "aws_lb_listener", ...actionLinks("action") },
  ignore: ({ actions }) => actionIgnores(actions, "action"),
  crashesWithout: ["Conditions.Field"],
  notes: ({ actions }) => actionNotes(actions),
  sameAs: ["aws_alb_listener_rule"],
  arn: { kind: "elasticloadbalancing:listener-rule", id: "{arn}" },
  terraformer: "alb",
  cloudFormation: "AWS::ElasticLoadBalancingV2::ListenerRule",
});

function condition(live: RuleCondition): BlockOf<RuleDraft["condition"]> {
  const { HostHeaderConfig: host, PathPatternConfig: path, HttpHeaderConfig: header } = live;
  return {
    hostHeader: { values: host?.Values, regexValues: host?.RegexValues },
    pathPattern: { values: path?.Values, regexValues: path?.RegexValues },
    httpHeader: header && {
      httpHeaderName: header.HttpHeaderName,
      values: header.Values,
      regexValues: header.RegexValues,
    },
    httpRequestMethod: { values: live.HttpRequestMethodConfig?.Values },
    queryString: live.QueryStringConfig?.Values?.map(({ Key, Value }) => ({ key: Key, value: Value })),
    sourceIp: { values: live.SourceIpConfig?.Values },
  };
}

function rewrite(live: RewriteConfig | undefined): BlockOf<RuleDraft["transform"]>["urlRewriteConfig"] {
  return live && { rewrite: { regex: live.Regex, replace: live.Replace } };
}

/** A rule is best known by the group that it forwards to. Its priority is the next best thing. */
function ruleSuffix(targetGroupArn: string | undefined, priority: string | undefined): string | undefined {
  return targetGroupArn ? `${targetGroupArn} rule` : joinId("-", "rule", priority);
}
