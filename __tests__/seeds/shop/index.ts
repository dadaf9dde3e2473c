import { ECR } from "@aws-sdk/client-ecr";
import { IAM } from "@aws-sdk/client-iam";
import { Route53 } from "@aws-sdk/client-route-53";
import { SNS } from "@aws-sdk/client-sns";
import type { Account } from "../../rig";
import { addRecords } from "../edge";
import { policyOf } from "../identity";
import { pairs } from "../load-balancers";
import { seedData } from "./data";
import { domain, environments, services, tagsFor, type Shared } from "./environments";
import { seedNetwork } from "./network";
import { seedServices } from "./services";

async function seedShared(account: Account): Promise<Shared> {
  const Tags = pairs(tagsFor("shared"));
  const route53 = account.client(Route53);
  const { HostedZone } = await route53.createHostedZone({ Name: domain, CallerReference: domain });
  const zoneId = HostedZone!.Id!.split("/").at(-1)!;
  await route53.changeTagsForResource({ ResourceType: "hostedzone", ResourceId: zoneId, AddTags: Tags });
  await addRecords(account, zoneId, [
    { Name: domain, Type: "MX", TTL: 3600, ResourceRecords: [{ Value: "10 mail.example.com" }] },
    { Name: domain, Type: "TXT", TTL: 3600, ResourceRecords: [{ Value: '"v=spf1 mx -all"' }] },
  ]);

  const images: Record<string, string> = {};
  const repositories: string[] = [];
  for (const { name } of services) {
    const { repository } = await account.client(ECR).createRepository({
      repositoryName: `shop/${name}`,
      imageTagMutability: "IMMUTABLE",
      imageScanningConfiguration: { scanOnPush: true },
      tags: Tags,
    });
    images[name] = repository!.repositoryUri!;
    repositories.push(repository!.repositoryArn!);
  }

  const iam = account.client(IAM);
  const builders = { Effect: "Allow", Principal: { Service: "codebuild.amazonaws.com" }, Action: "sts:AssumeRole" };
  await iam.createRole({ RoleName: "shop-build", AssumeRolePolicyDocument: policyOf(builders), Tags });
  await iam.putRolePolicy({
    RoleName: "shop-build",
    PolicyName: "push-images",
    PolicyDocument: policyOf({
      Effect: "Allow",
      Action: ["ecr:PutImage", "ecr:UploadLayerPart"],
      Resource: repositories,
    }),
  });
  const { TopicArn } = await account.client(SNS).createTopic({ Name: "shop-on-call", Tags });
  return { zoneId, images, onCall: TopicArn! };
}

/** The demo's newer account: a small shop in two environments that are nearly twins, and the little that they share. */
export async function seed(account: Account) {
  const shared = await seedShared(account);
  for (const environment of environments) {
    const network = await seedNetwork(account, environment);
    await seedServices(account, environment, shared, network, await seedData(account, environment, shared, network));
  }
}
