import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  common: true,
  seeds: [
    {
      call: "elasticache CreateUser",
      input: {
        UserId: "reader",
        UserName: "reader",
        Engine: "redis",
        AccessString: "on ~app:* +@read",
        AuthenticationMode: { Type: "iam" },
      },
      type: "aws_elasticache_user",
      holds: { access_string: "on ~app:* +@read" },
    },
  ],
});
