module "cluster" {
  source = "../modules/terraform-aws-ecs/modules/cluster"

  name                               = local.name
  default_capacity_provider_strategy = { FARGATE = { weight = 100 } }
  tags                               = local.tags
}

module "web" {
  source = "../modules/terraform-aws-ecs/modules/service"

  name          = "${local.name}-web"
  cluster_arn   = module.cluster.arn
  cpu           = 512
  memory        = 1024
  desired_count = var.task_count
  subnet_ids    = module.vpc.private_subnets
  tags          = local.tags

  container_definitions = {
    web = {
      essential    = true
      image        = "registry.example.com/shop/web:1"
      portMappings = [{ name = "http", containerPort = 8080, protocol = "tcp" }]
      command      = ["serve", "--port", "8080", "--upstream", var.planted.command_argument]
      healthCheck  = { command = ["CMD-SHELL", "probe -u shop:${var.planted.shell_command} localhost:8080"] }
      environment = [
        { name = "LOG_LEVEL", value = "info" },
        { name = "DB_HOST", value = module.database.db_instance_address },
        { name = "QUEUE_URL", value = module.orders.queue_url },
        { name = "UPLOADS", value = module.uploads.s3_bucket_id },
        { name = "MAILER", value = var.planted.container_words },
        { name = "SEARCH", value = "https://search.example.com/${var.planted.container_url}/query" },
      ]
    }
  }

  load_balancer = {
    web = { target_group_arn = module.alb.target_groups.web.arn, container_name = "web", container_port = 8080 }
  }

  security_group_ingress_rules = {
    alb = { from_port = 8080, to_port = 8080, referenced_security_group_id = module.alb.security_group_id }
  }
  security_group_egress_rules = { all = { ip_protocol = "-1", cidr_ipv4 = "0.0.0.0/0" } }
}

resource "aws_cognito_user_pool" "customers" {
  name = "${local.name}-customers"
  tags = local.tags
}

resource "aws_cognito_user_pool_client" "web" {
  name         = "web"
  user_pool_id = aws_cognito_user_pool.customers.id
}

resource "aws_cognito_user_pool_domain" "login" {
  domain       = "${local.name}-login"
  user_pool_id = aws_cognito_user_pool.customers.id
}
