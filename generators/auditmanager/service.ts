import { defineService } from "../kit/service";

export const service = defineService({ topics: { auditmanager: { topic: "compliance", rank: 3 } } });
