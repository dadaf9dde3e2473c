import { defaultCatalog } from "../../src/catalog/catalog";
import type { LedgerEntry } from "../../src/model/ledger";
import type { Project } from "../../src/model/project";
import { holdingsOf, isAws, type Holding } from "../../src/terraform/holdings";
import { managerFinder, marksIn } from "../../src/terraform/managers";
import { readStateFile } from "../../src/terraform/state-file";

/** The only built types that an import may skip, each with the code that its ledger entry must have. */
const MAY_BE_SKIPPED: Readonly<Record<string, LedgerEntry["code"]>> = {
  aws_cognito_user_pool_client: "unselected",
  aws_s3_bucket_ownership_controls: "default",
};

/** The built types that the project holds as an argument of another resource, which has the same id. */
const HELD_AS_ARGUMENT: Readonly<Record<string, { type: string; argument: string }>> = {
  aws_sqs_queue_redrive_policy: { type: "aws_sqs_queue", argument: "redrive_policy" },
  aws_sqs_queue_redrive_allow_policy: { type: "aws_sqs_queue", argument: "redrive_allow_policy" },
};

export interface Accounting {
  imported: number;
  /** Each with the ledger's reason. */
  skipped: string[];
  missed: string[];
}

/** The marks of each live object that a resource of the state made. A rule with two address ranges made two. */
function objectsMadeBy({ objects, parts, arn }: Holding): string[][] {
  if (objects.length > 0) return objects.map((object) => marksIn({ objects: [object], parts: [], arn }));
  return parts.length > 0 ? parts.map(({ mark }) => [mark]) : [[]];
}

function isHeldAsArgument({ type, objects }: Holding, resources: Project["resources"]): boolean {
  const holder = HELD_AS_ARGUMENT[type];
  return resources.some(
    ({ type, importId, config }) =>
      type === holder?.type && importId === objects[0]?.id && holder.argument in config.fields,
  );
}

/** Looks for each object of the estate's state in the project, by the matching that `--exclude-state` uses. */
export function accountFor(stateFile: string, { resources, ledger }: Project): Accounting {
  const accounting: Accounting = { imported: 0, skipped: [], missed: [] };
  const entered = ledger.map((entry) => ({
    ...entry,
    importId: entry.id,
    catalog: defaultCatalog,
    service: "",
    exposes: {},
  }));
  for (const holding of holdingsOf(readStateFile(stateFile).entries, defaultCatalog).filter(isAws)) {
    const { address, type } = holding;
    for (const marks of objectsMadeBy(holding)) {
      const isIt = managerFinder([{ state: stateFile, address, marks }]);
      const entry = entered.find((object) => isIt(object));
      const isImported = resources.some((resource) => isIt(resource, resource.config));
      if (isImported || isHeldAsArgument(holding, resources)) accounting.imported++;
      else if (!entry) accounting.missed.push(`${address} is neither imported nor in the ledger`);
      else if (entry.code === MAY_BE_SKIPPED[type]) accounting.skipped.push(`${address}: ${entry.reason}`);
      else accounting.missed.push(`${address} is left out as ${entry.code}: ${entry.reason}`);
    }
  }
  return accounting;
}
