import { defineService } from "../kit/service";

export const service = defineService({ topics: { networkmanager: { topic: "connectivity", rank: 8 } } });
