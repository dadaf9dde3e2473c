import { defineService } from "../kit/service";

export const service = defineService({ topics: { signer: { topic: "certificates", rank: 3 } } });
