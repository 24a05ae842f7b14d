# A club's site behind HTTPS. docs/hosting.md has the steps.
name: longbox

x-longbox: &longbox
  build: .
  restart: unless-stopped
  environment:
    LONGBOX_URL: https://${DOMAIN:?Set DOMAIN in .env}
    LONGBOX_SMTP_URL: ${LONGBOX_SMTP_URL:-${SMTP_URL:-}}
    DATABASE_URL: postgresql://longbox:${DATABASE_PASSWORD:?Set DATABASE_PASSWORD in .env}@postgres/longbox
    REDIS_URL: redis://redis/0
  volumes: [home:/data]
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_started}

services:
  proxy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN} --to web:8000
    ports: ["80:80", "443:443"]
    volumes: [certificates:/data]
  web: *longbox
  worker:
    <<: *longbox
    command: longbox worker
    healthcheck: {disable: true}
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: longbox
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U longbox
      interval: 2s
      retries: 30
  redis:
    image: redis:7
    restart: unless-stopped

volumes:
  home:
  database:
  certificates:
