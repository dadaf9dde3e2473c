import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "pinpoint CreateApp",
      input: { CreateApplicationRequest: { Name: "shop" } },
      as: "app",
      type: "aws_pinpoint_app",
      holds: { name: "shop" },
    },
    {
      call: "pinpoint PutEventStream",
      input: {
        ApplicationId: "{{app.ApplicationResponse.Id}}",
        WriteEventStream: {
          DestinationStreamArn: "arn:aws:kinesis:us-east-1:210987654321:stream/events",
          RoleArn: "{{role}}",
        },
      },
      type: "aws_pinpoint_event_stream",
      plans: { destination_stream_arn: "arn:aws:kinesis:us-east-1:210987654321:stream/events" },
    },
  ],
});
