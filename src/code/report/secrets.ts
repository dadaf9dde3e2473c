import { fullAddress, secretsFile, type Project } from "../../model/project";
import { secretsIn } from "../../model/walk";
import { code, section, shortTable } from "./markdown";

export function secretsSection(project: Project): string[] {
  const secrets = project.resources.flatMap((resource) =>
    secretsIn(resource.config).map(({ name }) => [code(fullAddress(resource)), code(name)]),
  );
  return section(
    "### Secrets",
    secrets,
    `These values are in ${code(secretsFile)}, which stays out of git. ${code("cdktf-reimport secrets .")} reviews them. They will reach Terraform's plans and state, so protect those too.`,
    shortTable(["Resource", "Entry"], secrets),
  );
}
