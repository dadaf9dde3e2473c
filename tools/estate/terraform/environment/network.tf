module "vpc" {
  source = "../modules/terraform-aws-vpc"

  name               = local.name
  cidr               = var.cidr
  azs                = ["us-east-1a", "us-east-1b", "us-east-1c"]
  private_subnets    = [for index in range(3) : cidrsubnet(var.cidr, 8, index)]
  public_subnets     = [for index in range(3) : cidrsubnet(var.cidr, 8, 10 + index)]
  database_subnets   = [for index in range(3) : cidrsubnet(var.cidr, 8, 20 + index)]
  enable_nat_gateway = true
  single_nat_gateway = true
  tags               = local.tags
}

resource "aws_vpc_endpoint" "s3" {
  vpc_id          = module.vpc.vpc_id
  service_name    = "com.amazonaws.us-east-1.s3"
  route_table_ids = module.vpc.private_route_table_ids
  tags            = local.tags
}

module "alb" {
  source = "../modules/terraform-aws-alb"

  name    = local.name
  vpc_id  = module.vpc.vpc_id
  subnets = module.vpc.public_subnets
  tags    = local.tags

  security_group_ingress_rules = { http = { from_port = 80, to_port = 80, cidr_ipv4 = "0.0.0.0/0" } }
  security_group_egress_rules  = { vpc = { ip_protocol = "-1", cidr_ipv4 = var.cidr } }

  target_groups = {
    web = {
      name_prefix       = "web"
      protocol          = "HTTP"
      port              = 8080
      target_type       = "ip"
      create_attachment = false
      health_check      = { path = "/health", matcher = "200" }
    }
  }

  listeners = {
    http = {
      port           = 80
      protocol       = "HTTP"
      fixed_response = { content_type = "text/plain", status_code = "403" }
      rules = {
        from_edge = {
          priority   = 10
          actions    = [{ forward = { target_group_key = "web" } }]
          conditions = [{ http_header = { http_header_name = "X-Edge", values = [var.planted.header_rule] } }]
        }
      }
    }
  }

  route53_records = { site = { zone_id = var.zone.id, name = "${var.environment}.${var.zone.name}", type = "A" } }
}

resource "aws_wafv2_web_acl" "site" {
  name  = local.name
  scope = "REGIONAL"
  tags  = local.tags

  default_action {
    allow {}
  }

  visibility_config {
    cloudwatch_metrics_enabled = true
    sampled_requests_enabled   = true
    metric_name                = local.name
  }
}

resource "aws_wafv2_web_acl_association" "site" {
  web_acl_arn  = aws_wafv2_web_acl.site.arn
  resource_arn = module.alb.arn
}

resource "aws_service_discovery_private_dns_namespace" "internal" {
  name = "${var.environment}.shop.internal"
  vpc  = module.vpc.vpc_id
  tags = local.tags
}
