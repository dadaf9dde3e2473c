import { defineService } from "../kit/service";

export const service = defineService({ topics: { securityhub: { topic: "threat-detection", rank: 2 } } });
