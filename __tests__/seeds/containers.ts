import { CloudWatchLogs } from "@aws-sdk/client-cloudwatch-logs";
import { EC2 } from "@aws-sdk/client-ec2";
import { ECR } from "@aws-sdk/client-ecr";
import { ECS, type RegisterTaskDefinitionRequest } from "@aws-sdk/client-ecs";
import { EKS } from "@aws-sdk/client-eks";
import { AutoScaling } from "@aws-sdk/client-auto-scaling";
import { IAM } from "@aws-sdk/client-iam";
import type { Account } from "../rig";
import { policyOf, trusting } from "./identity";
import { balancing, forwardTo, pairs } from "./load-balancers";
import { startVpc } from "./network";

interface Place {
  vpc: string;
  subnets: string[];
  securityGroups: string[];
}

async function role(account: Account, RoleName: string, service: string) {
  const AssumeRolePolicyDocument = trusting(`${service}.amazonaws.com`);
  return (await account.client(IAM).createRole({ RoleName, AssumeRolePolicyDocument })).Role!.Arn!;
}

export async function register(account: Account, input: RegisterTaskDefinitionRequest) {
  return (await account.client(ECS).registerTaskDefinition(input)).taskDefinition!.taskDefinitionArn!;
}

async function seedRegistry(account: Account) {
  const ecr = account.client(ECR);
  const repositoryName = "shop/checkout";
  const { repository } = await ecr.createRepository({
    repositoryName,
    imageTagMutability: "IMMUTABLE",
    imageScanningConfiguration: { scanOnPush: true },
    tags: pairs({ Team: "payments" }),
  });
  const pull = { Sid: "Staging", Effect: "Allow", Principal: { AWS: "arn:aws:iam::111122223333:root" } };
  await ecr.setRepositoryPolicy({
    repositoryName,
    policyText: policyOf({ ...pull, Action: ["ecr:BatchGetImage", "ecr:GetDownloadUrlForLayer"] }),
  });
  const selection = { tagStatus: "untagged", countType: "sinceImagePushed", countUnit: "days", countNumber: 14 };
  await ecr.putLifecyclePolicy({
    repositoryName,
    lifecyclePolicyText: JSON.stringify({ rules: [{ rulePriority: 1, selection, action: { type: "expire" } }] }),
  });
  return repository!.repositoryUri!;
}

async function seedHosts(account: Account, { subnets }: Place) {
  const name = "shop-apps-hosts";
  const LaunchTemplateData = { ImageId: "ami-12c6146b", InstanceType: "m6i.large" } as const;
  await account.client(EC2).createLaunchTemplate({ LaunchTemplateName: name, LaunchTemplateData });
  const scaling = account.client(AutoScaling);
  await scaling.createAutoScalingGroup({
    ...{ AutoScalingGroupName: name, MinSize: 0, MaxSize: 4, VPCZoneIdentifier: subnets.join() },
    LaunchTemplate: { LaunchTemplateName: name, Version: "$Latest" },
    Tags: [{ Key: "AmazonECSManaged", Value: "", PropagateAtLaunch: true }],
  });
  const { AutoScalingGroups } = await scaling.describeAutoScalingGroups({ AutoScalingGroupNames: [name] });
  const { capacityProvider } = await account.client(ECS).createCapacityProvider({
    name,
    autoScalingGroupProvider: {
      autoScalingGroupArn: AutoScalingGroups![0]!.AutoScalingGroupARN,
      managedScaling: { status: "ENABLED", targetCapacity: 90 },
    },
  });
  return capacityProvider!.capacityProviderArn!;
}

async function seedCheckout(account: Account, { vpc, subnets, securityGroups }: Place, image: string) {
  const { balancer, group, listener } = balancing(account);
  const LoadBalancerArn = await balancer({
    Name: "checkout",
    Scheme: "internal",
    Subnets: subnets,
    SecurityGroups: securityGroups,
  });
  const targetGroupArn = await group({ Name: "checkout", VpcId: vpc, Protocol: "HTTP", Port: 8080, TargetType: "ip" });
  await listener({ LoadBalancerArn, Protocol: "HTTP", Port: 80, DefaultActions: [forwardTo(targetGroupArn)] });
  await account.client(CloudWatchLogs).createLogGroup({ logGroupName: "/ecs/checkout" });

  const taskRole = await role(account, "checkout-task", "ecs-tasks");
  const options = { "awslogs-stream-prefix": "app", "awslogs-group": "/ecs/checkout", "awslogs-region": "us-east-1" };
  const release = (tag: string) =>
    register(account, {
      ...{
        family: "checkout",
        requiresCompatibilities: ["FARGATE"],
        networkMode: "awsvpc",
        cpu: "512",
        memory: "1024",
      },
      ...{ taskRoleArn: taskRole, executionRoleArn: taskRole, tags: [{ key: "Team", value: "payments" }] },
      runtimePlatform: { cpuArchitecture: "ARM64", operatingSystemFamily: "LINUX" },
      containerDefinitions: [
        {
          name: "app",
          image: `${image}:${tag}`,
          portMappings: [{ name: "http", containerPort: 8080, hostPort: 8080, protocol: "tcp" }],
          environment: [
            { name: "LOG_LEVEL", value: "info" },
            { name: "CURRENCY", value: "USD" },
          ],
          logConfiguration: { logDriver: "awslogs", options },
        },
      ],
    });
  const superseded = await release("4.1.0");
  const checkout = await release("4.2.0");
  await account.client(ECS).createService({
    ...{
      cluster: "shop-apps",
      serviceName: "checkout",
      taskDefinition: checkout,
      desiredCount: 3,
      launchType: "FARGATE",
    },
    networkConfiguration: { awsvpcConfiguration: { subnets, securityGroups } },
    loadBalancers: [{ targetGroupArn, containerName: "app", containerPort: 8080 }],
    healthCheckGracePeriodSeconds: 30,
    deploymentConfiguration: { minimumHealthyPercent: 50, deploymentCircuitBreaker: { enable: true, rollback: true } },
    propagateTags: "SERVICE",
    tags: [{ key: "Team", value: "payments" }],
  });
  return { taskRole, superseded, checkout, targetGroupArn };
}

async function seedEcs(account: Account, place: Place) {
  const ecs = account.client(ECS);
  const hosts = await seedHosts(account, place);
  await ecs.createCluster({
    clusterName: "shop-apps",
    settings: [{ name: "containerInsights", value: "enabled" }],
    capacityProviders: ["FARGATE", "shop-apps-hosts"],
    defaultCapacityProviderStrategy: [{ capacityProvider: "FARGATE", base: 1, weight: 1 }],
  });
  const invoices = await register(account, {
    family: "invoices",
    containerDefinitions: [{ name: "worker", image: "shop/invoices:2.0", cpu: 256, memory: 512 }],
  });
  await ecs.createService({
    ...{ cluster: "shop-apps", serviceName: "invoices", taskDefinition: invoices, desiredCount: 2 },
    capacityProviderStrategy: [{ capacityProvider: "shop-apps-hosts", weight: 1 }],
    placementStrategy: [
      { type: "spread", field: "attribute:ecs.availability-zone" },
      { type: "binpack", field: "memory" },
    ],
  });
  const batchCluster = "AWSBatch-reports-3f6c1d52-8a41-3b7e-9c05-d2e47a1b6f90";
  await ecs.createCluster({ clusterName: batchCluster });
  return { hosts, invoices, batchCluster, ...(await seedCheckout(account, place, await seedRegistry(account))) };
}

async function seedEks(account: Account, { subnets, securityGroups }: Place) {
  const eks = account.client(EKS);
  const clusterName = "shop-platform";
  const clusterRole = await role(account, "shop-platform-cluster", "eks");
  const nodeRole = await role(account, "shop-platform-nodes", "ec2");
  const podRole = await role(account, "shop-platform-storage", "pods.eks");
  await eks.createCluster({
    ...{ name: clusterName, version: "1.33", roleArn: clusterRole, tags: { Team: "platform" } },
    resourcesVpcConfig: {
      subnetIds: subnets,
      securityGroupIds: securityGroups,
      endpointPrivateAccess: true,
      publicAccessCidrs: ["203.0.113.0/24"],
    },
    accessConfig: { authenticationMode: "API" },
    logging: {
      clusterLogging: [
        { enabled: true, types: ["api", "audit"] },
        { enabled: false, types: ["scheduler"] },
      ],
    },
  });
  await eks.createNodegroup({
    ...{ clusterName, nodegroupName: "search", nodeRole, subnets, version: "1.33", amiType: "AL2023_x86_64_STANDARD" },
    ...{ capacityType: "SPOT", instanceTypes: ["m6i.large", "m5.large"], diskSize: 50, labels: { workload: "search" } },
    scalingConfig: { minSize: 2, maxSize: 8, desiredSize: 3 },
    taints: [{ key: "dedicated", value: "search", effect: "NO_SCHEDULE" }],
  });
  await eks.createFargateProfile({
    ...{
      clusterName,
      fargateProfileName: "jobs",
      subnets,
      selectors: [{ namespace: "jobs", labels: { runOn: "fargate" } }],
    },
    podExecutionRoleArn: await role(account, "shop-platform-jobs", "eks-fargate-pods"),
  });
  await eks.createAddon({
    clusterName,
    addonName: "coredns",
    addonVersion: "v1.12.1-eksbuild.2",
    configurationValues: '{"replicaCount":3}',
  });
  await eks.createAddon({
    ...{ clusterName, addonName: "aws-ebs-csi-driver", addonVersion: "v1.45.0-eksbuild.2" },
    podIdentityAssociations: [{ serviceAccount: "ebs-csi-controller-sa", roleArn: podRole }],
  });
  await eks.createAddon({
    clusterName,
    addonName: "aws-guardduty-agent",
    addonVersion: "v1.10.0-eksbuild.2",
    tags: { GuardDutyManaged: "true" },
  });
  return { clusterRole, nodeRole, podRole };
}

/** The shop's images, its services on ECS and its platform on EKS. */
export async function seed(account: Account) {
  const vpc = await startVpc(account.client(EC2), "apps", "10.61.0.0/16");
  const place = {
    vpc: vpc.id,
    subnets: [await vpc.subnet("private-a", "10.61.0.0/20"), await vpc.subnet("private-b", "10.61.16.0/20", "b")],
    securityGroups: [await vpc.group("containers", "Containers of the shop")],
  };
  return { place, ...(await seedEcs(account, place)), ...(await seedEks(account, place)) };
}
