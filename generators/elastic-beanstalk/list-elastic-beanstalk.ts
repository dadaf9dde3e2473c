import {
  DescribeApplicationsCommand,
  DescribeEnvironmentsCommand,
  ElasticBeanstalkClient,
} from "@aws-sdk/client-elastic-beanstalk";
import { defineListing, listByToken, MOVED_BY_DEPLOYMENTS, MOVED_BY_UPGRADES } from "../kit";
import { goneIf } from "../ownership/gone";

export const application = defineListing({
  type: "aws_elastic_beanstalk_application",
  service: "elastic_beanstalk",
  permissions: ["elasticbeanstalk:DescribeApplications"],
  list: async (aws) =>
    (await aws.client(ElasticBeanstalkClient).send(new DescribeApplicationsCommand({}))).Applications,
  importId: ({ ApplicationName }) => ApplicationName,
  identify: ({ ApplicationName: name }) => ({ name, exposes: { name } }),
  arn: { kind: "elasticbeanstalk:application", id: "{rest}" },
  terraformer: "elastic_beanstalk",
  cloudFormation: "AWS::ElasticBeanstalk::Application",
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
  traits: ({ EnvironmentName }) => ({ physicalId: EnvironmentName }),
  identify: ({ EnvironmentName }) => ({ name: EnvironmentName }),
  terraformer: "elastic_beanstalk",
  cloudFormation: { type: "AWS::ElasticBeanstalk::Environment", otherId: true },
  moves: {
    version_label: MOVED_BY_DEPLOYMENTS,
    solution_stack_name: MOVED_BY_UPGRADES,
    platform_arn: MOVED_BY_UPGRADES,
  },
});
