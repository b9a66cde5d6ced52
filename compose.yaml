services:
  bot:
    build: .
    env_file:
      - compose.env
      # Raw, or Compose would read the $def of STORE_KEY=abc$def as a variable.
      - path: .env
        format: raw
    # The web board, for a proxy on this host. Nothing listens there until WEB_URL is set.
    ports:
      - 127.0.0.1:${WEB_PORT:-8080}:${WEB_PORT:-8080}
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
