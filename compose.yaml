# Two replicas that share their games through Valkey, behind nginx on http://localhost:8080.

services:
  proxy:
    image: nginx:stable-alpine
    ports: ["127.0.0.1:8080:8080"]
    volumes:
      - ./deploy/nginx-main.conf:/etc/nginx/nginx.conf:ro
      - ./deploy/nginx.conf:/etc/nginx/conf.d/default.conf:ro
    ulimits: {nofile: 65536}
    restart: unless-stopped
    depends_on:
      # nginx looks the replicas up once, so it restarts when they are replaced.
      replica-1: {condition: service_healthy, restart: true}
      replica-2: {condition: service_healthy, restart: true}

  replica-1: &replica
    build: .
    environment:
      TICTACTOE_STORE: valkey://valkey:6379
      TICTACTOE_CLIENT_IP_HEADER: X-Forwarded-For
      TICTACTOE_RATE_LIMIT: "20"
      TICTACTOE_DRAIN_DELAY: 3s
    stop_grace_period: 15s
    read_only: true
    cap_drop: [ALL]
    restart: unless-stopped
    depends_on:
      valkey: {condition: service_healthy}

  replica-2: *replica

  valkey:
    image: valkey/valkey:9-alpine
    command: >-
      valkey-server --appendonly yes --appendfsync always
      --maxmemory 512mb --maxmemory-policy noeviction
    volumes: ["games:/data"]
    restart: unless-stopped
    healthcheck:
      test: [CMD, valkey-cli, ping]
      interval: 2s

volumes:
  games:
