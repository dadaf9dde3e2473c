/** The provider formats trace lines for every call, even when Terraform throws them all away. */
const providerLogs = [
  "TF_LOG_SDK",
  "TF_LOG_SDK_PROTO",
  "TF_LOG_SDK_FRAMEWORK",
  "TF_LOG_SDK_HELPER_SCHEMA",
  "TF_LOG_SDK_MUX",
  "TF_LOG_PROVIDER_AWS",
];

/** Variables that save Terraform and the provider a third of their CPU time. What the user has set stands. */
export function tuning(env: NodeJS.ProcessEnv = process.env): Record<string, string> {
  const wantsLogs = Object.keys(env).some((name) => name.startsWith("TF_LOG"));
  return {
    ...Object.fromEntries(wantsLogs ? [] : providerLogs.map((name) => [name, "off"])),
    // Go collects garbage less often, for a little more memory.
    GOGC: env.GOGC ?? "250",
  };
}
