import { delimiter } from "node:path";
import { catalogForNew } from "../../src/catalog/catalog";
import { scrub } from "../../tools/rig/environment";
import { provisionRig, type Rig } from "../../tools/rig/provision";

export const DEFAULT_REGION = "us-east-1";
export const FAKE_KEY = "testing";

/** With REIMPORT_TEST_TARGET=cdktn, each new project is for CDK Terrain and the newest provider. */
export const TEST_TARGET = process.env.REIMPORT_TEST_TARGET === "cdktn" ? "cdktn" : undefined;
export const TEST_PROVIDER = catalogForNew({ target: TEST_TARGET }).providerVersion;

const provisioned = new Map<string, Promise<Rig>>();
export const rig = (version = TEST_PROVIDER) =>
  provisioned.get(version) ?? provisioned.set(version, provisionRig(version)).get(version)!;

/** A whole environment in which the CLI and Terraform reach this endpoint and nothing else. */
export async function envFor(endpoint: string, version = TEST_PROVIDER): Promise<NodeJS.ProcessEnv> {
  const { bin, quickCliConfig } = await rig(version);
  return {
    ...scrub({ ...process.env }),
    PATH: [bin, process.env.PATH].join(delimiter),
    AWS_ACCESS_KEY_ID: FAKE_KEY,
    AWS_SECRET_ACCESS_KEY: FAKE_KEY,
    AWS_REGION: DEFAULT_REGION,
    AWS_ENDPOINT_URL: endpoint,
    AWS_MAX_ATTEMPTS: "3",
    HTTP_PROXY: endpoint,
    HTTPS_PROXY: endpoint,
    NO_PROXY: "127.0.0.1/32",
    TF_CLI_CONFIG_FILE: quickCliConfig,
    TF_IN_AUTOMATION: "1",
    FORCE_COLOR: undefined,
    // The provider otherwise formats megabytes of trace lines that Terraform throws away.
    TF_LOG_SDK: "off",
    TF_LOG_SDK_PROTO: "off",
    TF_LOG_SDK_FRAMEWORK: "off",
    TF_LOG_SDK_HELPER_SCHEMA: "off",
    TF_LOG_SDK_MUX: "off",
    TF_LOG_PROVIDER_AWS: "off",
    GOGC: "400",
    GOMEMLIMIT: "2GiB",
  };
}
