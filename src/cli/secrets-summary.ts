import type { SecretsSummary } from "../commands/project-secrets";

export function secretsLines({ hidden }: SecretsSummary): string[] {
  return hidden > 0 ? ["", `Values kept out of the code, in secrets.json: ${hidden}.`] : [];
}
