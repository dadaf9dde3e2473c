import { defineMends } from "../mend";

// moto keeps no tags for a stream's consumers, and lacks the call that lists them.
export default defineMends("kinesis", { ListTagsForResource: (call) => call.answer({ Tags: [] }) });
