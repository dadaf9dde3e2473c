import { EC2 } from "@aws-sdk/client-ec2";
import { ECS } from "@aws-sdk/client-ecs";
import { EKS } from "@aws-sdk/client-eks";
import { IAM } from "@aws-sdk/client-iam";
import { SecretsManager } from "@aws-sdk/client-secrets-manager";
import { SNS } from "@aws-sdk/client-sns";
import { expectCleanImport, importProject, list, startAccount } from "../rig";
import { edit } from "../rig/mend";
import { imageId } from "../seeds/compute";
import { policyOf } from "../seeds/identity";
import { allowIn, reshape, startVpc, tcp } from "../seeds/network";

// Shapes that real accounts have and the emulator never makes. Each once gave a first plan that was not clean.

const types = `aws_vpc_security_group_ingress_rule aws_ecs_cluster aws_ecs_service aws_eks_cluster aws_instance
  aws_launch_template aws_sns_topic aws_secretsmanager_secret aws_iam_policy`.split(/\s+/);
const deletedRole = "AROAIOSFODNN7EXAMPLE";

let account, project, plan;
const ids = {};

const change = (action, how) =>
  account.intercept((call, next) => (call.action === action ? edit(how)(call, next) : undefined));

async function addNetworkAndCompute() {
  const ec2 = account.client(EC2);
  const vpc = await startVpc(ec2, "lab", "10.1.0.0/16");
  ids.subnet = await vpc.subnet("a", "10.1.0.0/24");
  const group = await vpc.group("web", "Web");
  ids.blankRule = await allowIn(ec2, group, { ...tcp(80), IpRanges: [{ CidrIp: "10.1.0.0/16" }] });
  reshape(account, "SecurityGroupRule", ids.blankRule, (rule) => (rule.description = ""));
  ids.hostBitsRule = await allowIn(ec2, group, { ...tcp(81), IpRanges: [{ CidrIp: "100.68.0.18/18" }] });

  const { Instances } = await ec2.runInstances({ ImageId: imageId, MinCount: 1, MaxCount: 1, SubnetId: ids.subnet });
  ids.instance = Instances[0].InstanceId;
  change("DescribeInstances", (body) => {
    for (const instance of list(body, "reservationSet", "item").flatMap((one) => list(one, "instancesSet", "item"))) {
      instance.capacityReservationSpecification = {
        capacityReservationPreference: "capacity-reservations-only",
        capacityReservationTarget: { capacityReservationId: "cr-0123456789abcdef0" },
      };
    }
  });

  const IamInstanceProfile = { Name: "web", Arn: `arn:aws:iam::${account.id}:instance-profile/web` };
  const template = { LaunchTemplateName: "web", LaunchTemplateData: { InstanceType: "t3.micro", IamInstanceProfile } };
  ids.template = (await ec2.createLaunchTemplate(template)).LaunchTemplate.LaunchTemplateId;
  change("DescribeLaunchTemplateVersions", (body) => {
    for (const version of list(body, "launchTemplateVersionSet", "item")) {
      version.launchTemplateData.creditSpecification = {};
    }
  });
}

async function addContainers() {
  const ecs = account.client(ECS);
  const configurations = { bare: {}, logged: { executeCommandConfiguration: { logConfiguration: {} } } };
  for (const clusterName of Object.keys(configurations)) await ecs.createCluster({ clusterName });
  change("DescribeClusters", ({ clusters }) => {
    for (const cluster of clusters) cluster.configuration = configurations[cluster.clusterName];
  });
  const containerDefinitions = [{ name: "web", image: "nginx", memory: 128 }];
  await ecs.registerTaskDefinition({ family: "web", containerDefinitions });
  const deploymentConfiguration = { alarms: { alarmNames: [], enable: true, rollback: true } };
  const service = { cluster: "bare", serviceName: "web", taskDefinition: "web:1", desiredCount: 0 };
  await ecs.createService({ ...service, deploymentConfiguration });

  const roleArn = `arn:aws:iam::${account.id}:role/eks`;
  await account.client(EKS).createCluster({ name: "shop", roleArn, resourcesVpcConfig: { subnetIds: [ids.subnet] } });
  change("DescribeCluster", ({ cluster }) => {
    cluster.remoteNetworkConfig = { remoteNodeNetworks: [], remotePodNetworks: [] };
  });
}

async function addPolicies() {
  const allowing = (AWS) => policyOf({ Effect: "Allow", Principal: { AWS }, Action: "*", Resource: "*" });
  const topic = async (Name, principal) =>
    (await account.client(SNS).createTopic({ Name, Attributes: { Policy: allowing(principal) } })).TopicArn;
  ids.orphanedTopic = await topic("orphaned", deletedRole);
  ids.sharedTopic = await topic("shared", [deletedRole, `arn:aws:iam::${account.id}:root`]);
  const secrets = account.client(SecretsManager);
  ids.secret = (await secrets.createSecret({ Name: "orphaned" })).ARN;
  await secrets.putResourcePolicy({ SecretId: ids.secret, ResourcePolicy: allowing(deletedRole) });

  const PolicyDocument = policyOf({ Effect: "Allow", Action: "s3:GetObject", Resource: "arn:aws:s3:::logs/a+b/*" });
  ids.policy = (await account.client(IAM).createPolicy({ PolicyName: "plus", PolicyDocument })).Policy.Arn;
}

beforeAll(async () => {
  account = await startAccount();
  for (const add of [addNetworkAndCompute, addContainers, addPolicies]) await add();
  project = await importProject(account, ["--resources", types.join()]);
  plan = await expectCleanImport(project);
});

afterAll(() => account.close());

test("a rule keeps an empty description, and its range has the form that AWS stores", () => {
  expect(project.config("aws_vpc_security_group_ingress_rule", ids.blankRule).description).toBe("");
  expect(project.config("aws_vpc_security_group_ingress_rule", ids.hostBitsRule).cidr_ipv4).toBe("100.68.0.0/18");
});

test("an empty structure that the provider reads as a block is written", () => {
  expect(plan.planned("aws_ecs_cluster", "bare").configuration).toHaveLength(1);
  expect(plan.planned("aws_launch_template", ids.template).credit_specification).toHaveLength(1);
});

test("settings that the provider would refuse stay as AWS holds them", () => {
  expect(plan.planned("aws_instance", ids.instance).capacity_reservation_specification).toMatchObject([
    {
      capacity_reservation_preference: "capacity-reservations-only",
      capacity_reservation_target: [{ capacity_reservation_id: "cr-0123456789abcdef0" }],
    },
  ]);
  expect(plan.planned("aws_launch_template", ids.template).iam_instance_profile).toMatchObject([{ name: "web" }]);
  expect(plan.planned("aws_ecs_service", "bare/web").alarms).toMatchObject([{ enable: true }]);
  expect(plan.planned("aws_eks_cluster", "shop").remote_network_config).toHaveLength(1);
});

test("a policy that names a deleted role alone keeps its topic or secret out, with the role's id", () => {
  const unsupported = project.manifest().ledger.filter(({ code }) => code === "unsupported");
  expect(unsupported.map(({ id }) => id).sort()).toEqual([ids.secret, ids.orphanedTopic]);
  expect(unsupported.every(({ reason }) => reason.includes(deletedRole))).toBe(true);
  expect(plan.planned("aws_sns_topic", ids.sharedTopic).policy).toContain(deletedRole);
});

test("a plus in a managed policy stays a plus", () => {
  expect(plan.planned("aws_iam_policy", ids.policy).policy).toContain("a+b");
});

test("the rig tells which of the reads it mended", () => {
  const { answerers } = account.answers.observe([]);
  expect(answerers["iam:GetPolicyVersion"]).toEqual(["mend"]);
  expect(answerers["sns:ListTopics"]).toEqual(["emulator"]);
});
