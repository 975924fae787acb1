FROM rust:1.100-trixie AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/src/target \
    cargo build --release --locked --package stayput \
    && cp target/release/stayput /stayput \
    && mkdir /data

# The C library and the root certificates; no shell and no package manager.
FROM gcr.io/distroless/cc-debian13:nonroot
COPY --from=build /stayput /usr/local/bin/stayput
COPY --from=build --chown=65532:65532 /data /data
USER 65532:65532
WORKDIR /data
VOLUME /data
ENV STAYPUT_LISTEN=0.0.0.0:8080
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=5s --start-period=10s CMD ["stayput", "serve", "--probe"]
ENTRYPOINT ["stayput"]
CMD ["serve"]
