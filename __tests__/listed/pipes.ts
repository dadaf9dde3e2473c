import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "pipes CreatePipe",
      input: {
        Name: "orders",
        RoleArn: "{{role}}",
        Description: "Orders to billing",
        Source: "arn:aws:sqs:{{region}}:{{account}}:orders",
        Target: "arn:aws:sqs:{{region}}:{{account}}:billing",
      },
      type: "aws_pipes_pipe",
      holds: { name: "orders", description: "Orders to billing" },
    },
  ],
});
