# The dedicated server and its console, without Qt. From the project's root:
#   docker build -f docker/Dockerfile -t pairlez-server .
#   docker run -p 7247:7247 -v pairlez:/data pairlez-server
ARG BASE=debian:12-slim

FROM ${BASE} AS build
COPY . /source
RUN /source/run package server

FROM ${BASE}
COPY --from=build /source/build/release/packages/pairlez-server_*.deb /tmp/
RUN useradd --uid 7247 --no-create-home pairlez \
    && install -d -o pairlez -m 700 /data \
    && apt-get update \
    && apt-get install -y --no-install-recommends /tmp/pairlez-server_*.deb \
    && apt-get clean \
    && rm -rf /var/lib/apt/lists/* /tmp/*.deb
USER 7247
ENV PAIRLEZ_DATA_DIR=/data
VOLUME /data
EXPOSE 7247/tcp 7247/udp
HEALTHCHECK --interval=30s --timeout=5s CMD ["pairlez-admin", "--data-dir", "/data", "status"]
ENTRYPOINT ["pairlez-server"]
