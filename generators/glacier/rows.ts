import { defineListed } from "../kit";

const glacier = { service: "glacier", api: "glacier" };

export const vault = defineListed({
  type: "aws_glacier_vault",
  ...glacier,
  operation: "ListVaults",
  input: { accountId: "-" },
  noneOn: ["NoLongerSupportedException"],
  items: "VaultList",
  id: "{VaultName}",
  name: "{VaultName}",
  exposes: { name: "{VaultName}", arn: "{VaultARN}" },
  holdsData: true,
  arn: { kind: "glacier:vaults", id: "{rest}" },
});

export const vaultLock = defineListed({
  type: "aws_glacier_vault_lock",
  ...glacier,
  parents: [vault],
  operation: "GetVaultLock",
  input: { accountId: "-", vaultName: "{parent.VaultName}" },
  noneOn: ["ResourceNotFoundException"],
  exists: { present: "Policy" },
  id: "{parent.VaultName}",
});
