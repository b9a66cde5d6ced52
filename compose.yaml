services:
  bot:
    build: .
    env_file: .env
    environment:
      DATABASE_URL: redis://redis:6379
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
