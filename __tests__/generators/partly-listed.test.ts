import { deliveryChannel, recorder } from "../../generators/config/list-config";
import { accessPointScope, directoryBucket } from "../../generators/s3/rows-control";
import { portfolio } from "../../generators/servicecatalog/list-servicecatalog";
import { Session } from "../../src/aws/session";
import { defaultCatalog } from "../../src/catalog/catalog";
import { coverageSection } from "../../src/code/report/coverage";
import { coverageOf } from "../../src/project/coverage";

const withNoHost = (region: string) => {
  const error = { name: "ENOTFOUND", message: `getaddrinfo ENOTFOUND s3express-control.${region}.amazonaws.com` };
  return new Session(async () => ({ error })).port("111111111111", "aws", region);
};

test("directory buckets are sought in every region, and a missing host is a failure only in a known one", async () => {
  const session = new Session(async () => ({ output: { Buckets: [{ Name: "logs--euc1-az1--x-s3" }] } }));
  expect(await directoryBucket.list(session.port("111111111111", "aws", "eu-central-1"), undefined)).toHaveLength(1);
  for (const row of [directoryBucket, accessPointScope]) {
    expect(await row.list(withNoHost("eu-central-1"), undefined)).toEqual([]);
    await expect(row.list(withNoHost("us-west-2"), undefined)).rejects.toMatchObject({ name: "ENOTFOUND" });
  }
});

test("Control Tower owns its recorder, channel and portfolio, and not those made to resemble them", async () => {
  const aws = withNoHost("us-east-1");
  const channel = "aws-controltower-BaselineConfigDeliveryChannel";
  const owned = [
    await recorder.owner!({ name: "aws-controltower-BaselineConfigRecorder" }, aws),
    await deliveryChannel.owner!({ name: channel }, aws),
    await portfolio.owner!({ ProviderName: "AWS Control Tower" }, aws),
  ];
  expect(owned).toMatchObject(Array(3).fill({ owner: "Control Tower" }));
  expect(await deliveryChannel.owner!({ name: `${channel}-customer-created` }, aws)).toBeUndefined();
  expect(await portfolio.owner!({ ProviderName: "Platform team" }, aws)).toBeUndefined();
});

test("the report says what a listing misses, for the types that were looked for", () => {
  const files = new Map<string, string>();
  coverageSection(coverageOf([{ resources: ["lambda"] }], defaultCatalog), files);
  const part = files.get("report/not-looked-for.md")!.split("## Looked for in part")[1]!.split("\n## ")[0];
  expect(part).toMatch(/aws_lambda_permission.*numbered version/);
  expect(part).not.toContain("aws_kinesis_resource_policy");
});
