import * as z from "zod";
import { unsupported, type Verdict } from "../kit";

const policyShape = z.object({ Statement: z.array(z.object({ Principal: z.unknown().optional() })) });
/** The provider checks a principal only where it stands alone, and not in a list. */
const lonePrincipal = z.object({ AWS: z.string() });

/**
 * Once a role or a user is deleted, a policy shows its unique id in place of its ARN. In a topic's or a secret's policy
 * the provider takes that for a change still under way, waits two minutes, and fails to read the policy.
 */
export function ifPrincipalIsDeleted(policy: string | undefined): Verdict | undefined {
  const statements = policy ? policyShape.safeParse(JSON.parse(policy)).data?.Statement : undefined;
  const deleted = statements
    ?.flatMap(({ Principal }) => lonePrincipal.safeParse(Principal).data?.AWS ?? [])
    .find((principal) => !/^(\*|\d{12}|arn:.*)$/.test(principal));
  if (deleted === undefined) return undefined;
  return unsupported(
    `its policy names ${deleted}, a deleted role or user, so the provider cannot read it; remove that statement and import again`,
  );
}
