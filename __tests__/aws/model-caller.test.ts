import { APIGateway } from "@aws-sdk/client-api-gateway";
import { EC2 } from "@aws-sdk/client-ec2";
import { RDS } from "@aws-sdk/client-rds";
import { Route53 } from "@aws-sdk/client-route-53";
import { SQS } from "@aws-sdk/client-sqs";
import { defineListed, ownedBy, type Generator, type Row } from "../../generators/kit";
import { notTheAdministrator } from "../../generators/kit/listed/none-here";
import { failureOf, type Call, type Reply } from "../../src/aws/call";
import { modelClient } from "../../src/aws/model-client";
import { Session } from "../../src/aws/session";
import { mine } from "../../tools/services/mine";
import { startAccount, type Tree } from "../rig";

const account = "123456789012";

test("replies and errors are the SDK's own, in every protocol", async () => {
  const live = await startAccount();
  const both = async (Class: Tree, api: string, operation: string, input: object) => {
    const method = operation.replace(/^./, (first) => first.toLowerCase());
    const calls = [live.client(modelClient(mine(api, [operation])) as Tree), live.client(Class)] as Tree[];
    const [ours, theirs] = await Promise.all(
      [calls[0].call(operation, input), calls[1][method](input)].map((call) =>
        call.then(({ $metadata, ...output }: Tree) => output, failureOf),
      ),
    );
    expect(ours).toEqual(theirs);
    return ours;
  };
  await live.client(EC2).createVpc({ CidrBlock: "10.7.0.0/16" });
  await live
    .client(RDS)
    .createDBParameterGroup({ DBParameterGroupName: "a", DBParameterGroupFamily: "mysql8.0", Description: "b" });
  await live.client(Route53).createHostedZone({ Name: "example.com", CallerReference: "a" });
  const { id } = await live.client(APIGateway).createRestApi({ name: "shop" });
  await live.client(SQS).createQueue({ QueueName: "orders" });

  expect(
    (await both(EC2, "ec2", "DescribeVpcs", { Filters: [{ Name: "cidr", Values: ["10.7.0.0/16"] }] })).Vpcs,
  ).toHaveLength(1);
  expect(
    (await both(RDS, "rds", "DescribeDBParameterGroups", { DBParameterGroupName: "a" })).DBParameterGroups,
  ).toHaveLength(1);
  expect((await both(RDS, "rds", "DescribeDBInstances", { DBInstanceIdentifier: "none" })).name).toBe(
    "DBInstanceNotFoundFault",
  );
  expect((await both(Route53, "route53", "ListHostedZones", {})).HostedZones).toHaveLength(1);
  expect((await both(APIGateway, "apigateway", "GetResources", { restApiId: id })).items).toHaveLength(1);
  expect((await both(SQS, "sqs", "ListQueues", {})).QueueUrls).toHaveLength(1);
  await live.close();
});

/** The request that a call would send. It goes nowhere. */
async function requestOf(api: string, operation: string, input: object, config: Tree) {
  let sent: Tree;
  const handle = async (request: Tree) => (
    (sent = request),
    { response: { statusCode: 200, headers: {}, body: new Uint8Array() } }
  );
  const credentials = { accessKeyId: "fake", secretAccessKey: "fake" };
  await new (modelClient(mine(api, [operation])))({ ...config, credentials, requestHandler: { handle } }).call(
    operation,
    input,
  );
  return sent;
}

test.each([
  ["athena", "ListWorkGroups", {}, "cn-north-1", "athena.cn-north-1.amazonaws.com.cn/", "cn-north-1/athena"],
  ["iam", "ListAccountAliases", {}, "eu-west-1", "iam.amazonaws.com/", "us-east-1/iam"],
  ["iam", "ListAccountAliases", {}, "us-gov-east-1", "iam.us-gov.amazonaws.com/", "us-gov-west-1/iam"],
  [
    "mwaa",
    "ListEnvironments",
    {},
    "eu-west-1",
    "api.airflow.eu-west-1.amazonaws.com/environments",
    "eu-west-1/airflow",
  ],
  ["s3", "GetBucketCors", { Bucket: "logs" }, "eu-west-1", "logs.s3.eu-west-1.amazonaws.com/", "eu-west-1/s3"],
  ["s3", "GetBucketCors", { Bucket: "a.b" }, "eu-west-1", "s3.eu-west-1.amazonaws.com/a.b/", "eu-west-1/s3"],
  [
    "s3control",
    "ListJobs",
    { AccountId: account },
    "eu-west-1",
    `${account}.s3-control.eu-west-1.amazonaws.com/v20180820/jobs`,
    "eu-west-1/s3",
  ],
])("%s %s %j in %s goes to %s, signed for %s", async (api, operation, input, region, url, scope) => {
  const { hostname, path, headers } = await requestOf(api, operation, input, { region });
  expect(hostname + path).toBe(url);
  expect(headers.authorization).toContain(`/${scope}/aws4_request`);
});

test("a custom endpoint gets no host prefix, and a service gets the headers that it needs", async () => {
  const config = { region: "eu-west-1", endpoint: "http://localhost:1" };
  expect((await requestOf("mwaa", "ListEnvironments", {}, config)).hostname).toBe("localhost");
  expect((await requestOf("s3control", "ListJobs", { AccountId: account }, config)).hostname).toBe("localhost");
  expect((await requestOf("apigateway", "GetRestApis", {}, config)).headers.accept).toBe("application/json");
  expect((await requestOf("eventbridgev2", "ListEventBuses", {}, config)).headers["smithy-protocol"]).toBe(
    "rpc-v2-cbor",
  );
});

describe("a row", () => {
  const base = {
    type: "aws_a",
    service: "a",
    api: "athena",
    operation: "ListWorkGroups",
    items: "WorkGroups",
    id: "{Name}",
  };

  async function list(row: Partial<Row>, answer: (call: Call) => Reply, region = "us-east-1") {
    const generator: Generator = defineListed({ ...base, ...row } as Tree);
    const aws = new Session(async (call) => answer(call)).port(account, "aws", region);
    const found = (await generator.list(aws, undefined))!;
    return Promise.all(
      found.map(async (one) =>
        [generator.importId(one, aws), (await generator.owner!(one, aws))?.kind].filter(Boolean).join(" "),
      ),
    );
  }
  const groups =
    (...WorkGroups: object[]) =>
    () => ({ output: { WorkGroups } });
  const error =
    (name: string, message = "") =>
    () => ({ error: { name, message } });

  test("lists nothing where the service is off, but fails on a denial", async () => {
    expect(await list({}, error("SubscriptionRequiredException"))).toEqual([]);
    expect(await list({}, error("AccessDeniedException", "Macie is not enabled."))).toEqual([]);
    expect(await list({ noneOn: ["Unset"] }, error("Unset"))).toEqual([]);
    for (const message of ["", "User x is not authorized to perform: y because it is not enabled"]) {
      await expect(list({ action: "a:Read" }, error("AccessDeniedException", message))).rejects.toMatchObject({
        explanation: "denied: the credentials need a:Read",
      });
    }
  });

  test("lists nothing for an account that is no administrator, but fails on a denial", async () => {
    const refused = (message: string) => list({ noneOn: notTheAdministrator }, error("AccessDeniedException", message));
    expect(await refused("Caller is not an organization manager or delegated administrator")).toEqual([]);
    for (const message of ["Access denied", "User role/admin is not authorized to perform: a:Read"]) {
      await expect(refused(message)).rejects.toMatchObject({ explanation: expect.stringContaining("denied") });
    }
  });

  test("fails if a later page does, whatever the error", async () => {
    const answer = ({ input }: Tree) => (input.NextToken ? error("OptInRequired")() : { output: { NextToken: "2" } });
    await expect(list({}, answer)).rejects.toMatchObject({ name: "OptInRequired" });
  });

  test("never sends a write", async () => {
    const aws = new Session(async () => ({ output: {} })).port(account, "aws", "us-east-1");
    const client = aws.client(modelClient(mine("athena", ["DeleteWorkGroup"])));
    await expect(client.call("DeleteWorkGroup", { WorkGroup: "a" })).rejects.toThrow("only reads");
  });

  test("that shares a listing takes its own kind, and the first reports the kinds that none takes", async () => {
    const where = { aws_a: { field: "Name", equals: "a" }, aws_b: { field: "Name", prefix: "b" } };
    const answer = groups({ Name: "a" }, { Name: "b1" }, { Name: "c" });
    expect(await list({ where }, answer)).toEqual(["a", "c unsupported"]);
    expect(await list({ where, type: "aws_b" }, answer)).toEqual(["b1"]);
  });

  test("fills templates from nested lists, inputs and filters", async () => {
    const row = {
      input: [{ Scope: "here" }, { Scope: "there", $regions: ["eu-west-1"] }],
      items: "WorkGroups.Parts",
      id: "{input.Scope}/{outer.Name|lower}/{Id ?? Arn|last}/{Zones|join ,|or none}",
      rules: [{ when: { field: "Owner", differs: "{account}" }, verdict: ownedBy("another account", "Owner") }],
    };
    const Parts = [{ Id: "1", Zones: ["x", "y"], Owner: account }, { Arn: "arn:a/2", Owner: "9" }, {}];
    expect(await list(row, groups({ Name: "A", Parts }))).toEqual(["here/a/1/x,y", "here/a/2/none owned", ""]);
  });

  test("asks only the regions that have its type", async () => {
    const named = ({ region }: Call) => groups({ Name: region })();
    expect(await list({ regions: ["us-west-2"] }, named)).toEqual([]);
    expect(await list({ regions: ["us-gov-west-1", "us-west-2"], scope: "global" }, named)).toEqual(["us-west-2"]);
  });
});
