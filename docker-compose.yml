# `docker compose up -d` runs one bot on SQLite. docs/admins.md explains the two profiles.

x-bot: &bot
  build: .
  env_file: .env
  volumes:
    - data:/data
  depends_on: &database
    postgres:
      condition: service_healthy
      required: false
  init: true
  restart: unless-stopped
  stop_grace_period: 30s # The bot takes up to 20 s to finish the work in hand.
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local # It rotates.

x-settings: &settings
  MONITOR_PORT: 9090 # For the image's health check. It is not published.
  PGPASSWORD: ${POSTGRES_PASSWORD:-}

services:
  bot:
    <<: *bot
    environment: *settings

  bot-2:
    <<: *bot
    profiles: [shards]
    environment:
      <<: *settings
      SHARD_IDS: ${SECOND_SHARD_IDS:-1}
    depends_on:
      <<: *database
      bot: # It upgrades the database first, and Discord takes one login at a time.
        condition: service_healthy

  postgres:
    image: postgres:15
    profiles: [postgres, shards]
    environment:
      POSTGRES_USER: kolmogorov
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=kolmogorov]
      interval: 5s
      retries: 12
    restart: unless-stopped
    logging:
      driver: local

volumes:
  data:
  postgres:
