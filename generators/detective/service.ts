import { defineService } from "../kit/service";

export const service = defineService({ topics: { detective: { topic: "threat-detection", rank: 5 } } });
