import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  common: true,
  seeds: [
    {
      call: "guardduty CreateDetector",
      input: { Enable: true, FindingPublishingFrequency: "ONE_HOUR" },
      type: "aws_guardduty_detector",
      holds: { finding_publishing_frequency: "ONE_HOUR" },
    },
  ],
});
