# docker compose -f docker/compose.yaml up -d
services:
  pairlez:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: pairlez-server
    # Broadcasts do not reach a published port, so on a bridge players would have to type the address.
    network_mode: host
    environment:
      PAIRLEZ_NAME: Pairlez server
    volumes:
      - data:/data
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    restart: unless-stopped

volumes:
  data:
