import { join } from "node:path";
import { CloudWatch } from "@aws-sdk/client-cloudwatch";
import { CloudWatchLogs } from "@aws-sdk/client-cloudwatch-logs";
import { EC2 } from "@aws-sdk/client-ec2";
import { ElasticLoadBalancing } from "@aws-sdk/client-elastic-load-balancing";
import { SQS } from "@aws-sdk/client-sqs";
import { mostVaried } from "../../src/project/validation/sample";
import { expectCleanImport, openProject, runCli, startAccount, tempFolder, type Account, type Tree } from "../rig";
import { edit, list } from "../rig/mend";
import { balancing } from "../seeds/load-balancers";
import { watchedTerraform } from "../support/watched-terraform";
import { resource } from "../support/resources";

let account: Account;
beforeEach(async () => (account = await startAccount()));
afterEach(() => account.close());

/** Edits each item of a reply's list, for the CLI and the provider alike. */
function editEach(action: string, path: string[], change: (item: Tree) => unknown) {
  const handler = edit((body) => list(body, ...path).forEach(change));
  account.intercept((call, next) => (call.action === action ? handler(call, next) : undefined));
}

const validating = (args: string[], env: NodeJS.ProcessEnv = {}) =>
  runCli(args, { account, env: { ...env, CDKTF_REIMPORT_VALIDATE: undefined } });

test("no value that the provider refuses, and no reply that it misreads, costs the stack its plan", async () => {
  const ec2 = account.client(EC2);
  const VpcId = (await ec2.createVpc({ CidrBlock: "10.0.0.0/16" })).Vpc!.VpcId!;
  const SubnetId = (await ec2.createSubnet({ VpcId, CidrBlock: "10.0.1.0/24", AvailabilityZone: "us-east-1a" })).Subnet!
    .SubnetId!;
  const { GroupId } = await ec2.createSecurityGroup({ VpcId, GroupName: "web", Description: "Web" });
  const ssh = { GroupId, IpProtocol: "tcp", FromPort: 22, ToPort: 22, CidrIp: "192.168.0.0/31" };
  const rule = (await ec2.authorizeSecurityGroupIngress(ssh)).SecurityGroupRules![0]!.SecurityGroupRuleId!;
  editEach("DescribeSecurityGroupRules", ["securityGroupRuleSet", "item"], (item) => {
    if (item.securityGroupRuleId === rule) item.cidrIpv4 = "192.168.0.1/31";
  });

  const second = { VpcId, CidrBlock: "10.0.2.0/24", AvailabilityZone: "us-east-1b" };
  const elb = balancing(account);
  const Subnets = [SubnetId, (await ec2.createSubnet(second)).Subnet!.SubnetId!];
  const LoadBalancerArn = await elb.balancer({ Name: "office", Subnets, SecurityGroups: [GroupId!] });
  const Actions = [
    { Type: "fixed-response" as const, FixedResponseConfig: { StatusCode: "403", ContentType: "text/plain" } },
  ];
  const ListenerArn = await elb.listener({ LoadBalancerArn, Protocol: "HTTP", Port: 80, DefaultActions: Actions });
  const Conditions = [{ Field: "source-ip", SourceIpConfig: { Values: ["192.168.0.1/24", "10.0.0.0/8"] } }];
  const office = await elb.rule({ ListenerArn, Priority: 1, Conditions, Actions });

  const DhcpConfigurations = [{ Key: "domain-name", Values: ["a.test"] }];
  const dhcp = (await ec2.createDhcpOptions({ DhcpConfigurations })).DhcpOptions!.DhcpOptionsId!;
  editEach("DescribeDhcpOptions", ["dhcpOptionsSet", "item"], (item) => {
    if (item.dhcpOptionsId === dhcp) item.dhcpConfigurationSet = "";
  });
  const Listeners = [{ Protocol: "tcp", LoadBalancerPort: 80, InstancePort: 80 }];
  await account
    .client(ElasticLoadBalancing)
    .createLoadBalancer({ LoadBalancerName: "deaf", Listeners, Subnets: [SubnetId] });
  await account
    .client(ElasticLoadBalancing)
    .deleteLoadBalancerListeners({ LoadBalancerName: "deaf", LoadBalancerPorts: [80] });

  const transit = (await ec2.createTransitGateway({})).TransitGateway!.TransitGatewayId!;
  editEach("DescribeTransitGateways", ["transitGatewaySet", "item"], (item) => delete item.options.encryptionSupport);
  const { AllocationId } = await ec2.allocateAddress({ Domain: "vpc" });
  const nat = (await ec2.createNatGateway({ SubnetId, AllocationId })).NatGateway!.NatGatewayId!;
  editEach("DescribeNatGateways", ["natGatewaySet", "item"], (item) => delete item.availabilityMode);

  const unused = (await ec2.createVolume({ AvailabilityZone: "us-east-1a", Size: 1 })).VolumeId!;
  editEach("DescribeVolumes", ["volumeSet", "item"], (item) => item.volumeId === unused && delete item.createTime);
  editEach("DescribeVpcs", ["vpcSet", "item"], (item) => delete item.instanceTenancy);

  const script = "\uFEFF<powershell>exit</powershell>";
  const launch = { ImageId: "ami-12c6146b", InstanceType: "t3.micro", MinCount: 1, MaxCount: 1, SubnetId } as const;
  const instance = (await ec2.runInstances({ ...launch, UserData: Buffer.from(script).toString("base64") }))
    .Instances![0]!.InstanceId!;
  editEach("DescribeInstances", ["reservationSet", "item"], (reservation) => {
    for (const item of list(reservation, "instancesSet", "item")) item.instanceLifecycle = "capacity-block";
  });
  const templateNamed = async (LaunchTemplateName: string) =>
    (await ec2.createLaunchTemplate({ LaunchTemplateName, LaunchTemplateData: { KeyName: "k" } })).LaunchTemplate!
      .LaunchTemplateId!;
  const [template, unbounded] = [await templateNamed("small"), await templateNamed("any-size")];
  editEach("DescribeLaunchTemplateVersions", ["launchTemplateVersionSet", "item"], (item) => {
    const vCpuCount = { min: 0, ...(item.launchTemplateId === template && { max: 8 }) };
    item.launchTemplateData.instanceRequirements = { vCpuCount, memoryMiB: { min: 0 } };
  });

  const logs = account.client(CloudWatchLogs);
  await logs.createLogGroup({ logGroupName: "app" });
  const metricTransformations = [{ metricName: "errors", metricNamespace: "App", metricValue: "1" }];
  await logs.putMetricFilter({
    logGroupName: "app",
    filterName: "errors",
    filterPattern: "ERROR ",
    metricTransformations,
  });

  // Filters from before units have none, and a region may lack a newer attribute.
  editEach("DescribeMetricFilters", ["metricFilters"], (filter) => delete filter.metricTransformations[0].unit);
  editEach("DescribeLoadBalancerAttributes", ["Attributes", "member"], (attribute) => {
    if (attribute.Key === "client_keep_alive.seconds") attribute.Key = "unknown.to.all";
  });

  const metric = { Namespace: "App", MetricName: "Lag" };
  const alarm = (AlarmName: string, more: object) =>
    account.client(CloudWatch).putMetricAlarm({
      AlarmName,
      EvaluationPeriods: 1,
      Threshold: 5,
      ComparisonOperator: "GreaterThanThreshold",
      ...metric,
      Period: 60,
      ...more,
    });
  await alarm("tail", { ExtendedStatistic: "p99.999", AlarmDescription: "遅".repeat(400) });

  // The catalog knows none of these, since their validators print no pattern.
  await alarm("slowest", { ExtendedStatistic: "p100.0" });
  await logs.putMetricFilter({
    logGroupName: "app",
    filterName: "priced",
    filterPattern: "a",
    metricTransformations: [{ ...metricTransformations[0]!, metricName: "hunter2$" }],
  });

  const terraform = await watchedTerraform();
  const out = join(tempFolder(), "infra");
  const types =
    "vpc,subnet,sg,elb,alb,transit_gateway,nat,eip,ebs,ec2_instance,aws_launch_template,logs,aws_cloudwatch_metric_alarm";
  const args = ["import", "--out", out, "--terraform", terraform.path];
  const first = await account.provider.use((env) =>
    validating([...args, "--types", "full", "--resources", types], env),
  );
  const project = Object.assign(openProject(out, account), first);
  const plan = await expectCleanImport(project);

  const unsupported = project.manifest().ledger.filter(({ status }) => status === "unsupported");
  expect(Object.fromEntries(unsupported.map(({ id, reason }) => [id, reason]))).toMatchObject({
    [dhcp]: expect.stringContaining("needs one of domain_name"),
    [transit]: expect.stringContaining("no EncryptionSupport"),
    [unused]: expect.stringContaining("no CreateTime"),
    deaf: "listener: the provider needs at least 1",
    "app:priced": "the provider rejects its metric_transformation",
  });
  const ignored = (type: string, id: string) => project.config(type, id).lifecycle.ignore_changes;
  expect(project.config("aws_vpc_security_group_ingress_rule", rule).cidr_ipv4).toBe("192.168.0.0/31");
  expect(plan.planned("aws_vpc_security_group_ingress_rule", rule).cidr_ipv4).toBe("192.168.0.1/31");
  expect(project.config("aws_lb_listener_rule", office).condition).toEqual([
    { source_ip: { values: ["10.0.0.0/8", "192.168.0.0/24"] } },
  ]);
  expect(ignored("aws_lb", LoadBalancerArn)).toEqual(["client_keep_alive"]);
  expect(ignored("aws_cloudwatch_log_metric_filter", "app:errors")).toContain("metric_transformation[0].unit");
  expect(ignored("aws_vpc", VpcId)).toEqual(["instance_tenancy"]);
  expect(project.config("aws_nat_gateway", nat).subnet_id).toBeDefined();
  expect(plan.planned("aws_instance", instance).user_data).toBe(script);
  expect(project.config("aws_instance", instance).instance_market_options).toEqual({ market_type: "capacity-block" });
  expect(ignored("aws_instance", instance)).toEqual(["instance_market_options"]);
  expect(project.config("aws_launch_template", template).instance_requirements).toEqual({
    vcpu_count: { min: 1, max: 8 },
    memory_mib: { min: 1 },
  });
  expect(project.config("aws_launch_template", unbounded).instance_requirements).toEqual({
    vcpu_count: { min: 1 },
    memory_mib: { min: 1 },
  });
  expect(project.config("aws_cloudwatch_log_metric_filter", "app:errors").pattern).toBe("ERROR ");
  expect(ignored("aws_cloudwatch_metric_alarm", "tail").sort()).toEqual(["alarm_description", "extended_statistic"]);
  expect(ignored("aws_cloudwatch_metric_alarm", "slowest")).toEqual(["extended_statistic"]);
  expect(first.stderr.match(/^Warning.*/gm)!.sort()).toEqual([
    expect.stringContaining("app:priced: it is left out of the code"),
    expect.stringContaining("slowest: extended_statistic is left out"),
  ]);
  expect(first.stderr + project.read("REPORT.md")).not.toContain("hunter2");

  // What the provider refused is remembered, so nothing is validated again.
  const [source, commands] = [project.source(), terraform.commands()];
  expect((await validating(args)).code).toBe(0);
  expect([project.source(), terraform.commands()]).toEqual([source, commands]);
  expect((await runCli(["drift", out], { account })).stdout).toBe("No drift.\n");
});

test("an import does without Terraform or the provider, and one of a snapshot asks no registry", async () => {
  await account.client(SQS).createQueue({ QueueName: "orders" });
  const imported = async (...args: string[]) => {
    const { code, stdout, stderr } = await validating(["import", "--out", tempFolder(), ...args]);
    expect([code, stdout.split(",")[0]]).toEqual([0, "1 imported"]);
    return stderr.match(/^The provider has not validated.*/gm);
  };
  expect(await imported("-r", "sqs", "--terraform", "./nowhere")).toEqual([expect.stringContaining("no Terraform")]);
  expect(await imported("-r", "sqs", "--terraform", "./nowhere", "--no-validate")).toBeNull();

  const crashing = await watchedTerraform('[ "$1" = validate ] && echo "panic: oh" && exit 11');
  expect(await imported("-r", "sqs", "--terraform", crashing.path)).toEqual([expect.stringContaining("failed")]);

  const snapshot = join(tempFolder(), "snapshot.json");
  await runCli(["scan", "--out", snapshot, "-r", "sqs"], { account });
  const offline = await watchedTerraform('[ "$1" = init ] && exit 1');
  expect(await imported("--from-snapshot", snapshot, "--terraform", offline.path)).toEqual([
    expect.stringContaining("plugin cache"),
  ]);
  expect(offline.commands().at(-1)).toContain("-plugin-dir=");

  // An installation that never ends is stopped as soon as it turns out that there is nothing to validate.
  const hanging = await watchedTerraform('[ "$1" = init ] && exec sleep 600');
  const empty = await validating([
    "import",
    "--out",
    tempFolder(),
    "-r",
    "sns",
    "--types",
    "full",
    "--terraform",
    hanging.path,
  ]);
  expect(empty.code).toBe(0);
});

test("of too many resources, the unusual ones are validated", () => {
  const queues = Array.from({ length: 50 }, (_, n) =>
    resource("aws_sqs_queue", "q", `q${n}`, { name: `jobs-${10 + n}` }),
  );
  const odd = [
    resource("aws_sqs_queue", "q", "odd", { name: "Jobs!" }),
    resource("aws_sns_topic", "t", "t", { name: "jobs-10" }),
  ];
  expect(mostVaried([...queues, ...odd], 3)).toEqual(expect.arrayContaining(odd));
});
