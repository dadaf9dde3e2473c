import { defineService } from "../kit/service";

export const service = defineService({ topics: { accessanalyzer: { topic: "threat-detection", rank: 6 } } });
