import { devNull } from "node:os";
import { join } from "node:path";

const AMBIENT = /^(AWS_|TF_|CDKTF_|MOTO_)|^(https?|all|no)_proxy$/i;

/** Removes, in place, whatever could lead a test to real credentials or a real account. */
export function scrub(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  for (const name of Object.keys(env)) if (AMBIENT.test(name)) Reflect.deleteProperty(env, name);
  return Object.assign(env, {
    AWS_CONFIG_FILE: devNull,
    AWS_SHARED_CREDENTIALS_FILE: devNull,
    AWS_EC2_METADATA_DISABLED: "true",
    XDG_CACHE_HOME: join(__dirname, "../../.rig/cache"),
    // Tests plan what they import, so the provider need not start once more to validate it.
    CDKTF_REIMPORT_VALIDATE: "0",
    CHECKPOINT_DISABLE: "1",
    DISABLE_VERSION_CHECK: "true",
  });
}
