import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "transfer CreateServer",
      input: {
        Protocols: ["SFTP"],
        Domain: "S3",
        EndpointType: "PUBLIC",
        IdentityProviderType: "SERVICE_MANAGED",
        LoggingRole: "{{role}}",
        SecurityPolicyName: "TransferSecurityPolicy-2024-01",
      },
      as: "server",
      type: "aws_transfer_server",
      holds: { logging_role: "{{role}}" },
    },
    {
      call: "transfer CreateUser",
      input: {
        ServerId: "{{server.ServerId}}",
        UserName: "supplier",
        Role: "{{role}}",
        HomeDirectory: "/inbox",
        HomeDirectoryType: "PATH",
      },
      type: "aws_transfer_user",
      holds: { home_directory: "/inbox" },
    },
    {
      call: "transfer ImportSshPublicKey",
      input: {
        ServerId: "{{server.ServerId}}",
        UserName: "supplier",
        SshPublicKeyBody: "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIExample",
      },
      type: "aws_transfer_ssh_key",
      plans: { user_name: "supplier" },
    },
  ],
});
