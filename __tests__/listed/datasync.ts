import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "datasync CreateLocationS3",
      input: {
        S3BucketArn: "arn:aws:s3:::archive",
        Subdirectory: "/in/",
        S3Config: { BucketAccessRoleArn: "{{role}}" },
      },
      as: "to",
      type: "aws_datasync_location_s3",
      holds: { s3_config: { bucket_access_role_arn: "{{role}}" } },
    },
    {
      call: "datasync CreateLocationSmb",
      input: {
        ServerHostname: "files.example.com",
        Subdirectory: "/share/",
        User: "copier",
        Password: "not-a-real-one",
        AgentArns: ["arn:aws:datasync:{{region}}:{{account}}:agent/agent-0123456789abcdef0"],
      },
      as: "from",
      type: "aws_datasync_location_smb",
      holds: { user: "copier" },
    },
    {
      call: "datasync CreateTask",
      input: {
        Name: "archive",
        SourceLocationArn: "{{from.LocationArn}}",
        DestinationLocationArn: "{{to.LocationArn}}",
      },
      type: "aws_datasync_task",
      holds: { name: "archive" },
    },
  ],
});
