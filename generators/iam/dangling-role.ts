import { GetInstanceProfileCommand, GetRoleCommand, IAMClient, type InstanceProfile } from "@aws-sdk/client-iam";
import { unlessAbsent, type Aws } from "../kit";

const absent = "NoSuchEntityException";

/** When the provider reads a profile whose role no longer exists, it removes the role from the profile in AWS. */
export async function danglingRole(profile: InstanceProfile | undefined, aws: Aws): Promise<string | undefined> {
  const RoleName = profile?.Roles?.[0]?.RoleName;
  if (!RoleName || (await unlessAbsent(aws.client(IAMClient).send(new GetRoleCommand({ RoleName })), absent))) {
    return undefined;
  }
  return (
    `its role ${RoleName} no longer exists, and any plan would remove it from the profile in AWS; ` +
    'create the role again, or remove it yourself with "aws iam remove-role-from-instance-profile"'
  );
}

export async function danglingRoleByName(InstanceProfileName: string, aws: Aws): Promise<string | undefined> {
  const command = new GetInstanceProfileCommand({ InstanceProfileName });
  const reply = await unlessAbsent(aws.client(IAMClient).send(command), absent);
  return danglingRole(reply?.InstanceProfile, aws);
}
