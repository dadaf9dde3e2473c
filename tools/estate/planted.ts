import { createHash } from "node:crypto";

/** Made-up secrets, by where the estate puts them. They differ by environment, and are the same in every run. */
function secretsOf(environment: string): Record<string, string> {
  const hex = (seed: string, length: number): string =>
    createHash("sha256").update(`${environment} ${seed}`).digest("hex").slice(0, length);
  return {
    function_words: `plum-otter-${hex("a", 4)}`,
    function_hex: hex("b", 32),
    function_json: `Lantern${hex("c", 5)}`,
    container_words: `quiet harbour ${hex("d", 4)}`,
    container_url: hex("e", 20),
    command_argument: `maple${hex("f", 6)}`,
    shell_command: `Winter${hex("g", 4)}`,
    plain_parameter: `amber.fox.${hex("h", 4)}`,
    header_rule: `edge-${hex("i", 12)}`,
    stage_variable: `birch${hex("j", 6)}`,
  };
}

export const planted = { staging: secretsOf("staging"), prod: secretsOf("prod") };

export const plantedSecrets = Object.entries(planted).flatMap(([environment, secrets]) =>
  Object.entries(secrets).map(([place, value]) => ({ name: `${environment} ${place}`, value })),
);
