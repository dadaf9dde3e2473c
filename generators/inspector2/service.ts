import { defineService } from "../kit/service";

export const service = defineService({ topics: { inspector2: { topic: "threat-detection", rank: 3 } } });
