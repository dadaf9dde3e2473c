import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  common: true,
  seeds: [
    {
      call: "dynamodb CreateTable",
      input: {
        TableName: "shared-orders",
        BillingMode: "PAY_PER_REQUEST",
        KeySchema: [{ AttributeName: "id", KeyType: "HASH" }],
        AttributeDefinitions: [{ AttributeName: "id", AttributeType: "S" }],
      },
      as: "table",
    },
    {
      call: "dynamodb PutResourcePolicy",
      input: {
        ResourceArn: "{{table.TableDescription.TableArn}}",
        Policy: JSON.stringify({
          Version: "2012-10-17",
          Statement: [
            {
              Sid: "Partner",
              Effect: "Allow",
              Principal: { AWS: "arn:aws:iam::111122223333:root" },
              Action: "dynamodb:GetItem",
              Resource: "{{table.TableDescription.TableArn}}",
            },
          ],
        }),
      },
      type: "aws_dynamodb_resource_policy",
      plans: { resource_arn: "{{table.TableDescription.TableArn}}" },
    },
  ],
});
