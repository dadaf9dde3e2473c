import { defineService } from "../kit/service";

export const service = defineService({ topics: { macie2: { topic: "threat-detection", rank: 4 } } });
