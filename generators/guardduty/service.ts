import { defineService } from "../kit/service";

export const service = defineService({ topics: { guardduty: { topic: "threat-detection", rank: 1 } } });
