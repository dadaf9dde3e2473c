"""Gives moto's CloudFormation the handlers and the physical ids that it lacks, for templates:compare."""

import sys

sys.dont_write_bytecode = True

from moto.cloudformation import parsing

from handlers import HANDLERS
from replies import mend_replies

moto_class_of = parsing.resource_class_from_type


class Handled:
    """A type as moto's CloudFormation expects to find it."""

    def __init__(self, handler):
        self.handler = handler

    def has_cfn_attr(self, _name):
        return True

    def create_from_cloudformation_json(self, name, definition, _account, _region, **_context):
        return self.handler(dict(definition["Properties"]), name)


def class_of(resource_type):
    handler = HANDLERS.get(resource_type)
    found = Handled(handler) if handler else moto_class_of(resource_type)
    # moto would only warn, and deploy the rest.
    if not found:
        raise NotImplementedError(f"Neither moto nor a handler deploys {resource_type}")
    return found


parsing.resource_class_from_type = class_of

# What each type's page gives as its Ref, where moto has none or another.
REFS = {
    "ApiGateway::Deployment": lambda deployment: deployment.id,
    "EFS::AccessPoint": lambda point: point.access_point_id,
    "RDS::DBSubnetGroup": lambda group: group.name,
    "Redshift::ClusterSubnetGroup": lambda group: group.cluster_subnet_group_name,
    "Route53::RecordSet": lambda record: record.name.rstrip("."),
}
for short_type, ref_of in REFS.items():
    moto_class_of(f"AWS::{short_type}").physical_resource_id = property(ref_of)

mend_replies()
