services:
  bot:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in .env}
      DATABASE_URL: sqlite:////data/kolmogorov.db
    volumes:
      - data:/data
    restart: unless-stopped

volumes:
  data:
