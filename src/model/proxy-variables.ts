export type ProxyVariables = Readonly<Record<"HTTPS_PROXY" | "HTTP_PROXY" | "NO_PROXY", string | undefined>>;

/** As in the AWS CLI, a lower-case variable outranks its upper-case twin, even when it is empty. */
export function proxyVariables(env: Readonly<Record<string, string | undefined>>): ProxyVariables {
  const valueOf = (name: string): string | undefined => (env[name.toLowerCase()] ?? env[name])?.trim() || undefined;
  return { HTTPS_PROXY: valueOf("HTTPS_PROXY"), HTTP_PROXY: valueOf("HTTP_PROXY"), NO_PROXY: valueOf("NO_PROXY") };
}
