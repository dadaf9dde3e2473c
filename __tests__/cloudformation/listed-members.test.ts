import { readFileSync } from "node:fs";
import { loadAwsServiceSpecSync } from "@aws-cdk/aws-service-spec";
import { CloudFormation } from "@aws-sdk/client-cloudformation";
import { matches } from "../../generators/cloudformation/matches";
import { memberFinder } from "../../generators/cloudformation/members";
import { counterparts, usualCounterpart } from "../../generators/cloudformation/types";
import { generatorIndex } from "../../generators/index.generated";
import { repository } from "../../generators/codecommit/list-codecommit";
import { environment } from "../../generators/elastic-beanstalk/list-elastic-beanstalk";
import { eventBusPolicy } from "../../generators/eventbridge/event-bus-policy";
import { securityGroup } from "../../generators/vpc/security-group";
import { loadRecords } from "../../tools/generator-records";
import { counterpartsFile, counterpartsText } from "../../tools/services/counterparts";
import { expectCleanImport, importProject, startAccount } from "../rig";
import { plant } from "../rig/seeds";

test("the listed types' CloudFormation names are as `npm run catalog:services` writes them", () => {
  const generators = loadRecords().generators.map(({ record }) => record);
  expect(readFileSync(counterpartsFile, "utf8").split("\n")).toEqual(counterpartsText(generators).split("\n"));
});

test("each physical id that AWS's specification joins from several parts has a rule that reads it", () => {
  const isFound = new Set(generatorIndex.flatMap(({ type, kind }) => (kind === "unimportable" ? [] : type)));
  const unread = loadAwsServiceSpecSync()
    .all("resource")
    .filter(({ cfnRefIdentifier, primaryIdentifier }) => (cfnRefIdentifier ?? primaryIdentifier ?? []).length > 1)
    .map(({ cloudFormationType }) => cloudFormationType)
    .filter((type) => isFound.has(counterparts.get(type)?.[0] ?? ""))
    .filter((type) => !usualCounterpart(type)?.key && !usualCounterpart(type)?.isCompound && !matches.has(type));
  expect(unread).toEqual([]);
});

const arn = (rest: string) => `arn:aws:${rest.replace(":", ":us-east-1:123456789012:")}`;

test.each([
  ["Backup::BackupVault", "main", "backup_vault", "main", true],
  ["Backup::BackupSelection", "s-1_p-1", "backup_selection", "p-1|s-1", true],
  ["Backup::BackupSelection", "s-1_p-1", "backup_selection", "p-1|s-2", false],
  ["Logs::AccountPolicy", "123456789012|A_POLICY|all", "cloudwatch_log_account_policy", "all:A_POLICY", true],
  ["Logs::QueryDefinition", "q-1", "cloudwatch_query_definition", arn("logs:query-definition:q-1"), true],
  ["Logs::QueryDefinition", "logs", "cloudwatch_query_definition", arn("logs:query-definition:q-1"), false],
  ["AppConfig::Environment", "env1", "appconfig_environment", "env1:app1", true],
  ["Scheduler::Schedule", "nightly", "scheduler_schedule", "default/nightly", true],
  ["EKS::AccessEntry", `${arn("iam:role/a")}|shop`, "eks_access_entry", `shop:${arn("iam:role/a")}`, true],
  ["EKS::AccessEntry", `${arn("iam:role/a")}|shop`, "eks_access_entry", `blog:${arn("iam:role/a")}`, false],
  [
    "EKS::PodIdentityAssociation",
    arn("eks:podidentityassociation/s/a-1"),
    "eks_pod_identity_association",
    "s,a-1",
    true,
  ],
  ["CloudWatch::InsightRule", arn("cloudwatch:insight-rule/top"), "cloudwatch_contributor_insight_rule", "top", true],
  ["FSx::FileSystem", "fs-1", "fsx_windows_file_system", "fs-1", true],
  ["SES::EmailIdentity", "example.com", "ses_domain_identity", "example.com", true],
  // Another pool may have a group of the same name.
  ["Cognito::UserPoolGroup", "admins", "cognito_user_group", "other/admins", false],
])("AWS::%s %s is aws_%s %s: %s", (type, physicalId, objectType, importId, expected) => {
  const find = memberFinder([{ stackName: "app", logicalId: "It", type: `AWS::${type}`, physicalId }]);
  expect(find({ type: `aws_${objectType}`, importId, exposes: {}, tags: new Map() }).length > 0).toBe(expected);
});

const stackTag = [{ Key: "aws:cloudformation:stack-id", Value: arn("cloudformation:stack/app/1") }];

test.each([
  ["EC2::SecurityGroup", "web", securityGroup, { GroupId: "sg-1", GroupName: "web", Tags: stackTag }, true],
  ["EC2::SecurityGroup", "web", securityGroup, { GroupId: "sg-2", GroupName: "web" }, false],
  ["CodeCommit::Repository", "12a3-45b6", repository, { repositoryName: "shop", repositoryId: "12a3-45b6" }, true],
  ["ElasticBeanstalk::Environment", "shop", environment, { EnvironmentId: "e-1", EnvironmentName: "shop" }, true],
  ["Events::EventBusPolicy", "orders|AllowPartner", eventBusPolicy, { Name: "orders" }, true],
  ["Events::EventBusPolicy", "orders|AllowPartner", eventBusPolicy, { Name: "default" }, false],
])("AWS::%s %s is known by what AWS lists of it (%#)", (type, physicalId, generator, listed, expected) => {
  const find = memberFinder([{ stackName: "app", logicalId: "It", type: `AWS::${type}`, physicalId }]);
  const object = { type: generator.type, importId: generator.importId(listed), traits: generator.traits?.(listed) };
  expect(find({ ...object, exposes: {}, tags: new Map() }).length > 0).toBe(expected);
});

test("a stack's members of listed types are skipped, unless the stack is named", async () => {
  const account = await startAccount();
  try {
    const model = (ModelName: string) => ({
      ModelName,
      ExecutionRoleArn: `arn:aws:iam::${account.id}:role/models`,
      PrimaryContainer: { Image: "123456789012.dkr.ecr.us-east-1.amazonaws.com/ranker:1" },
    });
    const size = { InitialInstanceCount: 1, InstanceType: "ml.m5.large", InitialVariantWeight: 1 };
    const ProductionVariants = [{ VariantName: "main", ModelName: { "Fn::GetAtt": ["Ranker", "ModelName"] }, ...size }];
    const Resources = {
      Ranker: { Type: "AWS::SageMaker::Model", Properties: model("ranker") },
      Small: {
        Type: "AWS::SageMaker::EndpointConfig",
        Properties: { ProductionVariants, AsyncInferenceConfig: { OutputConfig: { S3OutputPath: "s3://ranks/out" } } },
      },
    };
    await account.client(CloudFormation).createStack({ StackName: "app", TemplateBody: JSON.stringify({ Resources }) });
    await plant(account, [{ seeds: [{ call: "sagemaker CreateModel", input: model("mine") }] }]);

    const types = ["aws_sagemaker_endpoint_configuration", "aws_sagemaker_model"];
    const { resources, ledger } = (await importProject(account, ["--resources", types.join()])).manifest();
    expect(resources.map(({ importId }) => importId)).toEqual(["mine"]);
    const owned = ledger.filter(({ owner }) => owner === "CloudFormation stack app");
    expect(owned.map(({ type }) => type).sort()).toEqual(types);

    const adopted = await importProject(account, ["--cloudformation-stack", "app"]);
    const ids = adopted.manifest().resources.map(({ importId }) => importId);
    expect(ids.sort()).toEqual(owned.map(({ id }) => id).sort());
    await expectCleanImport(adopted);
  } finally {
    await account.close();
  }
});
