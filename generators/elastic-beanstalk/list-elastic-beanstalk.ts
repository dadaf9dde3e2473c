import {
  DescribeApplicationsCommand,
  DescribeEnvironmentsCommand,
  ElasticBeanstalkClient,
} from "@aws-sdk/client-elastic-beanstalk";
import { defineListing, listByToken } from "../kit";
import { whereOffered } from "../offered";
import { goneIf } from "../ownership/gone";

export const application = defineListing({
  type: "aws_elastic_beanstalk_application",
  service: "elastic_beanstalk",
  permissions: ["elasticbeanstalk:DescribeApplications"],
  list: async (aws) =>
    (
      await whereOffered(
        aws,
        "elastic_beanstalk",
        aws.client(ElasticBeanstalkClient).send(new DescribeApplicationsCommand({})),
      )
    )?.Applications,
  importId: ({ ApplicationName }) => ApplicationName,
  identify: ({ ApplicationName: name }) => ({ name, exposes: { name } }),
});

export const environment = defineListing({
  type: "aws_elastic_beanstalk_environment",
  service: "elastic_beanstalk",
  permissions: ["elasticbeanstalk:DescribeEnvironments"],
  parents: [application],
  list: (aws, { ApplicationName }) =>
    listByToken(
      (NextToken) =>
        aws
          .client(ElasticBeanstalkClient)
          .send(
            new DescribeEnvironmentsCommand({ ApplicationName, IncludeDeleted: false, MaxRecords: 1000, NextToken }),
          ),
      (page) => page.Environments,
      (page) => page.NextToken,
    ),
  importId: ({ EnvironmentId }) => EnvironmentId,
  owner: ({ Status }) => goneIf(Status, "Terminating", "Terminated"),
  identify: ({ EnvironmentName }) => ({ name: EnvironmentName }),
});
