services:
  bot:
    build: .
    env_file:
      - compose.env
      # Raw, or Compose would read the $def of STORE_KEY=abc$def as a variable.
      - path: .env
        format: raw
    volumes:
      - bot:/app/data
    depends_on:
      redis:
        condition: service_healthy
    restart: unless-stopped
    logging:
      driver: local

  redis:
    image: redis:7
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - redis:/data
    healthcheck:
      test: redis-cli ping | grep PONG
      interval: 5s
    restart: unless-stopped

volumes:
  bot:
  redis:
