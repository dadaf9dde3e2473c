import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "elb CreateLoadBalancer",
      input: {
        LoadBalancerName: "sticky",
        AvailabilityZones: ["{{region}}a"],
        Listeners: [{ Protocol: "HTTP", LoadBalancerPort: 80, InstancePort: 8080 }],
      },
    },
    {
      call: "elb CreateAppCookieStickinessPolicy",
      input: { LoadBalancerName: "sticky", PolicyName: "session", CookieName: "SID" },
    },
    {
      call: "elb SetLoadBalancerPoliciesOfListener",
      input: { LoadBalancerName: "sticky", LoadBalancerPort: 80, PolicyNames: ["session"] },
      type: "aws_app_cookie_stickiness_policy",
      holds: { cookie_name: "SID", lb_port: 80 },
    },
  ],
});
