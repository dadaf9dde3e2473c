import { defineListed, defineUnlisted } from "../kit";

const classic = { service: "elb", api: "elb" };

export const appCookiePolicy = defineListed({
  type: "aws_app_cookie_stickiness_policy",
  ...classic,
  operation: "DescribeLoadBalancers",
  items: "LoadBalancerDescriptions.ListenerDescriptions.PolicyNames",
  exists: { field: "outer.outer.Policies.AppCookieStickinessPolicies.PolicyName", equals: "{item}" },
  id: "{outer.outer.LoadBalancerName}:{outer.Listener.LoadBalancerPort}:{item}",
  name: "{outer.outer.LoadBalancerName} {item}",
});

export const unlisted = defineUnlisted({
  aws_alb: "It is another name for aws_lb.",
  aws_alb_listener: "It is another name for aws_lb_listener.",
  aws_alb_listener_certificate: "It is another name for aws_lb_listener_certificate.",
  aws_alb_listener_rule: "It is another name for aws_lb_listener_rule.",
  aws_alb_target_group: "It is another name for aws_lb_target_group.",
  aws_lb_trust_store: "The provider requires the S3 object that its bundle came from, which AWS does not return.",
  aws_lb_trust_store_revocation:
    "The provider requires the S3 object that the list came from, which AWS does not return.",
});
