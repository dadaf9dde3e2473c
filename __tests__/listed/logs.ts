import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  common: true,
  seeds: [
    {
      call: "logs PutResourcePolicy",
      input: {
        policyName: "dns",
        policyDocument: JSON.stringify({
          Version: "2012-10-17",
          Statement: [
            {
              Effect: "Allow",
              Principal: { Service: "route53.amazonaws.com" },
              Action: "logs:PutLogEvents",
              Resource: "*",
            },
          ],
        }),
      },
      type: "aws_cloudwatch_log_resource_policy",
      holds: { policy_name: "dns" },
    },
  ],
});
