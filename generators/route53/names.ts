import type { LinkedService } from "@aws-sdk/client-route-53";
import { ownedBy, type Verdict } from "../kit";

/** Route 53 returns some ids as paths, such as `/hostedzone/Z123`. */
export function bareId(path: string | undefined): string | undefined {
  return path?.split("/").at(-1);
}

/** A name as people write it. Octal escapes other than a leading wildcard stay, as the provider expects. */
export function domainName(name: string | undefined): string | undefined {
  return name?.replace(/(?<=.)\.$/, "").replace(/^\\052\./, "*.");
}

export function linkedServiceVerdict(service: LinkedService | undefined): Verdict | undefined {
  return service && ownedBy(service.ServicePrincipal ?? "an AWS service", "LinkedService is set");
}
