import type { Aws } from "../kit";

/** Says why the provider must not read the object with this id, if it must not. */
type Check = (id: string, aws: Aws) => Promise<string | undefined>;

/** The types whose read by the provider can write to AWS. Their generators make the same check. */
export const writingReads: Readonly<Record<string, Check>> = {
  aws_iam_instance_profile: async (name, aws) => (await import("../iam/dangling-role")).danglingRoleByName(name, aws),
};
