# From the top of the checkout:
#   docker build -f packaging/Dockerfile -t breakwater-server .
#   docker run --rm -p 27015:27015/udp -v breakwater:/data breakwater-server --name "My server"
FROM debian:12-slim AS build
COPY . /source
RUN /source/scripts/package --no-client

FROM debian:12-slim
COPY --from=build /source/build/release/packages/*.deb /packages/
RUN apt-get update \
    && apt-get install -y --no-install-recommends /packages/breakwater-server_*.deb \
    && rm -rf /packages /var/lib/apt/lists/* \
    && install -d -o 10001 -g 10001 /data
USER 10001:10001
ENV XDG_DATA_HOME=/data
WORKDIR /data
VOLUME /data
EXPOSE 27015/udp
ENTRYPOINT ["breakwater-server"]
