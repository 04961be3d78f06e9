# PostgreSQL, two nodes and a proxy. docs/operating.md says what to put in the environment.
name: tossup

x-node: &node
  build: .
  restart: unless-stopped
  environment:
    TOSSUP_DATABASE: postgresql://tossup@database/tossup
    PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    TOSSUP_ADMIN_KEY: ${TOSSUP_ADMIN_KEY:?set TOSSUP_ADMIN_KEY}
    TOSSUP_PUBLIC_URL: ${TOSSUP_PUBLIC_URL:?set TOSSUP_PUBLIC_URL to the address that phones will use}
    TOSSUP_METRICS_KEY: ${TOSSUP_METRICS_KEY:-}
    TOSSUP_TRUSTED_PROXIES: 172.29.77.10
  depends_on:
    database:
      condition: service_healthy

services:
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tossup
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "tossup"]
      interval: 2s
      retries: 30

  # nginx looks a name up only as it starts, so each node keeps its address when it is replaced.
  node1:
    <<: *node
    networks:
      default:
        ipv4_address: 172.29.77.11

  node2:
    <<: *node
    networks:
      default:
        ipv4_address: 172.29.77.12

  proxy:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports:
      - "${TOSSUP_PROXY_PORT:-8000}:8080"
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
    ulimits:
      nofile: 65536
    networks:
      default:
        ipv4_address: 172.29.77.10
    depends_on:
      node1:
        condition: service_healthy
      node2:
        condition: service_healthy

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.77.0/24
          ip_range: 172.29.77.128/25

volumes:
  database:
