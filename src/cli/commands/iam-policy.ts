import type { Command } from "commander";
import { addSelectionOptions, examples, withConfig, type CommonFlags } from "../options";
import { remark, say } from "../terminal";

export function addIamPolicy(program: Command): void {
  const command = program
    .command("iam-policy")
    .description("print the least read-only IAM policy that a scan of a selection needs")
    .option("--backend <s3://bucket/prefix>", "also allow reading the project's state there");
  examples(addSelectionOptions(command), "iam-policy --resources vpc,subnet,sg > policy.json").action(
    async (flags: CommonFlags) => {
      const { iamPolicies } = await import("../../commands/iam-policy");
      const policies = await iamPolicies(await withConfig(flags));
      say(JSON.stringify(policies.length > 1 ? policies : policies[0], null, 2));
      if (policies.length > 1) {
        remark(
          `That is a list of ${policies.length} policies, since one would be over IAM's size limit. Attach them all.`,
        );
      }
      remark(
        "This covers import, scan and drift; with state in S3, give --backend too. For verify and provider-read types the Terraform provider makes reads of its " +
          "own, which AWS's ReadOnlyAccess policy covers, and it needs access to the state's backend.",
      );
    },
  );
}
