# A server that pupils can reach from home. The name must lead to this machine, with ports 80 and 443 open.
#   PAIRLEZ_HOST=words.example docker compose -f docker/compose.caddy.yaml up -d
services:
  pairlez:
    extends:
      file: compose.yaml
      service: pairlez
    command: --bind 127.0.0.1 --trusted-proxy 127.0.0.1 --host-name ${PAIRLEZ_HOST:?} --no-discovery --no-signup --no-guests

  caddy:
    image: caddy:2
    network_mode: host
    environment:
      PAIRLEZ_HOST: ${PAIRLEZ_HOST:?}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

volumes:
  data:
  certificates:
