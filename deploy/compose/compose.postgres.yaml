# The same on Postgres:
#
#     echo "POSTGRES_PASSWORD=$(openssl rand -hex 16)" > .env
#     docker compose --file compose.yaml --file compose.postgres.yaml up --detach
services:
  stayput:
    environment:
      STAYPUT_DATABASE_URL: postgres://stayput@postgres/stayput
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:18
    environment:
      POSTGRES_USER: stayput
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql
    restart: unless-stopped
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=stayput]
      interval: 5s

volumes:
  postgres:
