import { stack, stackSetInstance } from "../../generators/cloudformation/list-cloudformation";
import { rule } from "../../generators/config/list-config";
import { project } from "../../generators/devicefarm/list-devicefarm";
import { connection, privateInterface } from "../../generators/directconnect/list-dx";
import { accessKey } from "../../generators/iam/list-iam";
import { user } from "../../generators/identitystore/list-identitystore";
import { deliveryStream } from "../../generators/kinesis/list-firehose";
import type { Aws, Generator } from "../../generators/kit";
import { grant } from "../../generators/kms/list-kms";
import { account, organization, policy } from "../../generators/organizations/list-organization";
import { globalCluster, snapshot } from "../../generators/rds/list-rds";
import { hub } from "../../generators/securityhub/list-securityhub";
import { webAcls } from "../../generators/waf/list-classic";
import { regional } from "../../generators/waf/list-wafv2";
import { type Call, type Reply } from "../../src/aws/call";
import { Session } from "../../src/aws/session";

const classicWebAcl = webAcls.find(({ type }) => type === "aws_waf_web_acl")!;
const webAcl = regional.find(({ type }) => type === "aws_wafv2_web_acl")!;

const self = "111111111111";
const answering = (answer: (call: Call) => Reply, region = "us-east-1"): Aws =>
  new Session(async (call) => answer(call)).port(self, "aws", region);
const replying = (output: object) => answering(() => ({ output }));
const failing = (name: string, message = name, region?: string) =>
  answering(() => ({ error: { name, message } }), region);

async function ids(generator: Generator, aws: Aws, parent?: object) {
  return ((await generator.list(aws, parent)) ?? []).map((listed) => generator.importId(listed, aws));
}

describe("absence differs from failure", () => {
  test("a host that does not resolve, or a denial, is no empty listing", async () => {
    await expect(ids(project, failing("ENOTFOUND", "", "us-west-2"))).rejects.toMatchObject({ name: "ENOTFOUND" });
    await expect(ids(project, failing("AccessDeniedException", "", "eu-west-1"))).rejects.toMatchObject({
      denied: true,
    });
  });

  test("Security Hub that is off has nothing, but a refusal is a failure", async () => {
    const off = `Account ${self} is not subscribed to AWS Security Hub`;
    expect(await ids(hub, failing("InvalidAccessException", off))).toEqual([]);
    await expect(ids(hub, failing("InvalidAccessException", "No permission"))).rejects.toThrow("No permission");
  });

  test("an account outside any organization has nothing, but a denial is a failure", async () => {
    expect(await ids(organization, failing("AWSOrganizationsNotInUseException"))).toEqual([]);
    expect(await ids(account, failing("AWSOrganizationsNotInUseException"))).toEqual([]);
    await expect(ids(account, failing("AccessDeniedException"))).rejects.toMatchObject({ denied: true });
  });

  test("a service that the account lacks has nothing, unless it has answered a first page", async () => {
    const error = { name: "SubscriptionRequiredException", message: "The key needs a subscription for the service" };
    const later = (first: object) =>
      answering(({ input }) => (Object.values(input).includes("a") ? { error } : { output: first }));
    for (const generator of [rule, deliveryStream])
      expect(
        await ids(
          generator,
          answering(() => ({ error })),
        ),
      ).toEqual([]);
    await expect(ids(rule, later({ ConfigRules: [], NextToken: "a" }))).rejects.toMatchObject(error);
    const streams = later({ DeliveryStreamNames: ["a"], HasMoreDeliveryStreams: true });
    await expect(ids(deliveryStream, streams)).rejects.toMatchObject(error);
  });

  test("a member account lists the organization and nothing in it", async () => {
    const member = replying({ Organization: { Id: "o-1", MasterAccountId: "222222222222" }, Accounts: [{ Id: self }] });
    expect(await ids(organization, member)).toEqual(["o-1"]);
    expect(await ids(account, member)).toEqual([]);
  });
});

test("Firehose pages by the last name", async () => {
  const aws = answering(({ input }) => {
    const isLater = Object.values(input).includes("a");
    return { output: { DeliveryStreamNames: [isLater ? "b" : "a"], HasMoreDeliveryStreams: !isLater } };
  });
  const prefix = `arn:aws:firehose:us-east-1:${self}:deliverystream`;
  expect(await ids(deliveryStream, aws)).toEqual([`${prefix}/a`, `${prefix}/b`]);
});

test("a service-managed stack set's instance is named by its organizational unit", async () => {
  const aws = replying({ Summaries: [{ Account: self, OrganizationalUnitId: "ou-1", Region: "eu-west-1" }] });
  const parent = { StackSetName: "base", PermissionModel: "SERVICE_MANAGED" };
  expect(await ids(stackSetInstance, aws, parent)).toEqual(["base,ou-1,eu-west-1"]);
});

test("a global cluster lives with its writer", async () => {
  const member = (region: string, IsWriter: boolean) => ({
    DBClusterArn: `arn:aws:rds:${region}:${self}:cluster:a`,
    IsWriter,
  });
  const GlobalClusterMembers = [member("us-west-2", false), member("eu-west-1", true)];
  expect(await globalCluster.home!({ GlobalClusterMembers }, replying({}))).toBe("eu-west-1");
});

const nestedIn = `arn:aws:cloudformation:us-east-1:${self}:stack/outer/1`;

test.each(
  [
    [stack, { StackName: "inner", ParentId: nestedIn }, { owner: "CloudFormation stack outer" }],
    [stack, { StackName: "failed", StackStatus: "ROLLBACK_COMPLETE" }, { kind: "deleted" }],
    [stack, { Parameters: [{ ParameterKey: "Password", ParameterValue: "****" }] }, { kind: "unsupported" }],
    [rule, { CreatedBy: "securityhub.amazonaws.com" }, { owner: "securityhub.amazonaws.com" }],
    [connection, { partnerName: "a carrier", vlan: 310 }, { owner: "a carrier" }],
    [privateInterface, { ownerAccount: self }, { kind: "secret" }],
    [accessKey, {}, { kind: "secret" }],
    [user, { ExternalIds: [{ Id: "1" }] }, { owner: "an identity provider" }],
    [grant, { GranteePrincipal: `arn:aws:sts::${self}:assumed-role/aws:ec2-infrastructure/i-1` }, { kind: "owned" }],
    [organization, { MasterAccountId: "222222222222" }, { owner: "account 222222222222" }],
    [policy, { Name: "aws-guardrails-AbCdEf" }, { owner: "Control Tower" }],
    [snapshot, { SnapshotType: "awsbackup" }, { owner: "AWS Backup" }],
    [classicWebAcl, { Name: "FMManagedWebACL1234" }, { owner: "Firewall Manager" }],
    [webAcl, { Name: "any" }, { owner: "Firewall Manager" }],
  ].map(([generator, listed, verdict]) => ({ generator, listed, verdict })),
)("$generator.type $listed is not imported", async ({ generator, listed, verdict }) => {
  const aws = replying({ WebACL: { ManagedByFirewallManager: true } });
  expect(await generator.owner(listed, aws)).toMatchObject(verdict);
});
