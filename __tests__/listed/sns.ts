import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "sns CreatePlatformApplication",
      input: {
        Name: "android",
        Platform: "GCM",
        Attributes: { PlatformCredential: "not-a-real-key", SuccessFeedbackSampleRate: "50" },
      },
      type: "aws_sns_platform_application",
      holds: { name: "android", success_feedback_sample_rate: "50" },
    },
  ],
});
