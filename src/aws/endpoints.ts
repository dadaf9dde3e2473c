import { readFileSync } from "node:fs";
import { packageFile } from "../files/package-file";
import { foundNoHost, type Call, type Reply } from "./call";

type Place = Pick<Call, "service" | "region">;

/** By the SDK's service id. `npm run catalog:services` writes the file, which says nothing of the newer services. */
let published: Readonly<Record<string, string>> | undefined;

/** Whether AWS is known to publish an endpoint of the service in the region. */
export function isPublished({ service, region }: Place): boolean {
  published ??= JSON.parse(readFileSync(packageFile("catalog", "endpoints.json"), "utf8"));
  return published?.[service]?.split(" ").includes(region) ?? false;
}

/** Tells a service that a region lacks from a network that is failing. In both cases the host cannot be found. */
export class Endpoints {
  private readonly answering = new Set<string>();
  private readonly lost = new Map<string, Place>();

  note({ service, region }: Call, reply: Reply): void {
    if (!("error" in reply)) this.answering.add(`${service} ${region}`);
    else if (foundNoHost(reply.error)) this.lost.set(`${service} ${region}`, { service, region });
  }

  /** Whether every host that must exist in the region was found, so that any other that was not is really absent. */
  areSound(region: string): boolean {
    return [...this.lost].every(
      ([key, place]) => place.region !== region || !(this.answering.has(key) || isPublished(place)),
    );
  }
}
