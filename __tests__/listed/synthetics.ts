import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "synthetics CreateCanary",
      input: {
        Name: "home-page",
        Code: { Handler: "page.handler", S3Bucket: "canaries", S3Key: "page.zip" },
        ArtifactS3Location: "s3://canaries/results",
        ExecutionRoleArn: "{{role}}",
        Schedule: { Expression: "rate(5 minutes)" },
        RuntimeVersion: "syn-nodejs-puppeteer-9.1",
      },
      type: "aws_synthetics_canary",
      holds: { name: "home-page", schedule: { expression: "rate(5 minutes)" } },
    },
  ],
});
