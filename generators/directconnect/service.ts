import { defineService } from "../kit/service";

export const service = defineService({ topics: { dx: { topic: "connectivity", rank: 7 } } });
