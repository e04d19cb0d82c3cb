services:
  bot:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in .env}
      DATABASE_URL: sqlite:////data/kolmogorov.db
      MESSAGE_CONTENT: ${MESSAGE_CONTENT:-false}
    volumes:
      - data:/data
    restart: unless-stopped

volumes:
  data:
