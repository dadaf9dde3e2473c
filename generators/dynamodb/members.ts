const reason = "An update deletes indexes and replicas that others add. To manage them here, stop ignoring these.";

/**
 * What every table ignores. The provider deletes an index or a replica that the code lacks under a plan that reads
 * "update in-place", which `preventDestroy` does not stop. Terraform cannot ignore one field of a set, such as an
 * index's capacity, and the attributes must match the indexes' keys.
 */
export const tableMembers: Readonly<Record<string, string>> = {
  attribute: reason,
  global_secondary_index: reason,
  replica: reason,
};
