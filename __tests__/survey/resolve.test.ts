import type { Connection } from "../../src/aws/connect";
import { defaultCatalog } from "../../src/catalog/catalog";
import type { Sighting } from "../../src/model/resource";
import { resolveNamed } from "../../src/survey/resolve";

test("the child of an object that a service owns is that service's, not missing", () => {
  const canary: Sighting = {
    ...{ account: "111122223333", region: "us-east-1", service: "lambda", exposes: {}, tags: new Map() },
    type: "aws_lambda_function",
    importId: "cwsyn-home",
    verdict: { kind: "owned", owner: "CloudWatch Synthetics", reason: "its name starts with cwsyn-" },
  };
  const connection = { account: { id: canary.account }, regions: [canary.region], unreachable: {} } as Connection;
  const named = ["cwsyn-home/events", "cwsyn-homepage/events"].map((importId) => ({
    type: "aws_lambda_permission",
    importId,
  }));
  const { sightings } = resolveNamed(
    named,
    { sightings: [canary], ledger: [], listings: new Map() },
    { connection, catalog: defaultCatalog },
  );
  expect(sightings.slice(1).map(({ verdict }) => verdict)).toEqual([
    { kind: "owned", owner: "CloudWatch Synthetics", reason: "it belongs to aws_lambda_function cwsyn-home" },
    { kind: "deleted", reason: "it does not exist" },
  ]);
});
