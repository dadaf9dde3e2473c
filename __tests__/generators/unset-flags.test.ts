import { join } from "node:path";
import { startAccount } from "../rig/account";
import { openProject } from "../rig/project";
import { runCli, tempFolder } from "../rig/run";
import { plant } from "../rig/seeds";

const type = "aws_s3vectors_vector_bucket";

test("an object whose first plan must set a flag is reported, and is imported and kept once it is named", async () => {
  const account = await startAccount();
  try {
    await plant(account, [{ seeds: [{ call: "s3vectors CreateVectorBucket", input: { vectorBucketName: "words" } }] }]);
    const dir = join(tempFolder(), "infra");
    const imported = async (...args: string[]) => {
      await account.provider.use((env) => runCli(["import", "--out", dir, ...args], { account, env }));
      return openProject(dir, account);
    };
    const arn = `arn:aws:s3vectors:us-east-1:${account.id}:bucket/words`;
    const plain = (await imported("--resources", type)).manifest();
    expect(plain.resources).toEqual([]);
    expect(plain.ledger).toMatchObject([
      { id: arn, status: "unsupported", reason: expect.stringMatching(/force_destroy/) },
    ]);

    await imported("--id", `${type}=${arn}`);
    const project = await imported("--resources", type);
    expect(project.config(type, arn)).toMatchObject({
      encryption_configuration: [{ kms_key_arn: null, sse_type: "AES256" }],
      lifecycle: { ignore_changes: ["force_destroy"] },
    });
    // If this ever plans clean, the flag no longer needs to keep the object out.
    expect((await project.plan()).problems).toEqual([
      expect.stringMatching(/: update\s+force_destroy: null -> false$/),
    ]);
  } finally {
    await account.close();
  }
});
