/**
 * Settings that live only in Terraform's state. An import leaves them unsafe, and the first plan may change nothing,
 * so the generated code turns them on once the resource's import block is gone. None makes the provider call AWS.
 */

/** From an argument's name to its value. */
export type AdoptedSettings = Readonly<Record<string, string | boolean>>;

interface Adopted {
  /** Its import id, which for a database or a cache is its name. */
  readonly id: string;
  /** Its arguments as the code has them, any of which may be a reference. */
  readonly config: Readonly<Record<string, unknown>>;
}

/** The strictest service takes 63 characters: a letter, then lower-case letters, digits and single hyphens. */
function snapshotName(id: string): string {
  const words = id.toLowerCase().match(/[a-z\d]+/g) ?? [];
  const stem = words.join("-").replace(/^(?=\d)/, "db-");
  // Long names that are alike tend to differ at the end, so the middle gives way.
  const short = stem.length > 57 ? `${stem.slice(0, 28)}-${stem.slice(-28)}` : stem;
  return `${short}-final`.replace(/-+/g, "-");
}

function startsWith(value: unknown, ...prefixes: string[]): boolean {
  return typeof value === "string" && prefixes.some((prefix) => value.startsWith(prefix));
}

function rdsSnapshot({ id }: Adopted): AdoptedSettings {
  return { skip_final_snapshot: false, final_snapshot_identifier: snapshotName(id), delete_automated_backups: false };
}

const settingsByType: Readonly<Record<string, (resource: Adopted) => AdoptedSettings | false>> = {
  // AWS takes no final snapshot of a replica, a cluster's member or an RDS Custom instance.
  aws_db_instance: (db) =>
    !db.config.replicate_source_db && !startsWith(db.config.engine, "aurora", "custom-") && rdsSnapshot(db),
  aws_rds_cluster: rdsSnapshot,
  // For these, naming the snapshot sends AWS an empty modification. With no name a destroy is refused, as it is for
  // Neptune straight after an import.
  aws_docdb_cluster: () => ({ skip_final_snapshot: false }),
  aws_redshift_cluster: () => ({ skip_final_snapshot: false }),
  aws_lightsail_database: ({ id }) => ({ skip_final_snapshot: false, final_snapshot_name: snapshotName(id) }),
  aws_elasticache_cluster: ({ id, config }) =>
    config.engine !== "memcached" && !config.replication_group_id && { final_snapshot_identifier: snapshotName(id) },
  aws_elasticache_replication_group: ({ id }) => ({ final_snapshot_identifier: snapshotName(id) }),
  aws_memorydb_cluster: ({ id }) => ({ final_snapshot_name: snapshotName(id) }),
  // Lustre backs up only a persistent file system that is not linked to S3. The other kinds of FSx are imported safe.
  aws_fsx_lustre_file_system: ({ config }) =>
    startsWith(config.deployment_type, "PERSISTENT") && !config.import_path && { skip_final_backup: false },
  // Terraform follows the family's latest revision, so it does not miss one that is deregistered, and deregisters none.
  aws_ecs_task_definition: () => ({ track_latest: true, skip_destroy: true }),
};

/** What a resource's code sets once it is adopted, if anything. */
export function adoptedSettings(type: string, resource: Adopted): AdoptedSettings | undefined {
  return settingsByType[type]?.(resource) || undefined;
}
