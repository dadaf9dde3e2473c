import { defineListed } from "../kit";
import { analyzer } from "./list-accessanalyzer";

export const archiveRule = defineListed({
  type: "aws_accessanalyzer_archive_rule",
  service: "accessanalyzer",
  api: "accessanalyzer",
  parents: [analyzer],
  parentFields: ["name"],
  operation: "ListArchiveRules",
  input: { analyzerName: "{parent.name}" },
  items: "archiveRules",
  id: "{parent.name}/{ruleName}",
  suffix: "{ruleName}",
});
