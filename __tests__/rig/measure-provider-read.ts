import { startAccount } from "./account";
import { measureProviderRead } from "./provider-read";

const seeds = `network connectivity compute containers data edge identity load-balancers messaging operations
  serverless storage`.split(/\s+/);

/** Prints the figures of docs/any-type.md, for one account that holds the generators' seeds. */
async function measure() {
  const account = await startAccount();
  try {
    for (const name of seeds) await (await import(`../seeds/${name}`)).seed(account);
    console.log(JSON.stringify(await measureProviderRead(account, ["--types", "full"]), null, 2));
  } finally {
    await account.close();
  }
}

void measure();
