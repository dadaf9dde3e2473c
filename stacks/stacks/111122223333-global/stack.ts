import { AwsProvider } from "@cdktf/provider-aws/lib/provider";
import { TerraformStack } from "cdktf";
import type { Construct } from "constructs";
import { cdn } from "./cdn";
import { dns } from "./dns";
import { iam } from "./iam";
import { operations } from "./operations";

export default class Stack extends TerraformStack {
  constructor(scope: Construct, id: string) {
    super(scope, id);

    new AwsProvider(this, "aws", {
      region: "us-east-1",
      allowedAccountIds: ["111122223333"],
      // Others put these tags on your resources and depend on them.
      ignoreTags: [{ keys: ["AmazonECSManaged", "AmazonFSx"], keyPrefixes: ["elasticbeanstalk:", "serverlessrepo:"] }],
    });

    this.addOverride("terraform.required_version", ">= 1.5");

    iam(this);
    operations(this);
    const { storefrontDistribution } = cdn(this);
    dns(this, { storefrontDistribution });
  }
}
