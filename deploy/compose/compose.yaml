# One server on SQLite:
#
#     docker compose up --detach && docker compose logs stayput
#
# Open the printed link, and put a reverse proxy with TLS in front of /webhook.
name: stayput

services:
  stayput:
    build: ../..
    image: stayput
    ports:
      - 127.0.0.1:8080:8080
    volumes:
      # The App's keys and the database.
      - data:/data
    restart: unless-stopped
    # Running reviews get 20 seconds to finish.
    stop_grace_period: 30s
    # STAYPUT_MEMORY_MB, 2048 by default, and room for the rest.
    mem_limit: 3g
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
