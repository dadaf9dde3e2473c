/** API Gateway returns an empty template as null, whatever the SDK's types say, and the provider stores it as "". */
export function templates(live: Record<string, string | null> | undefined): Record<string, string> {
  return Object.fromEntries(Object.entries(live ?? {}).map(([contentType, text]) => [contentType, text ?? ""]));
}
