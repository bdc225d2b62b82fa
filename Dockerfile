# The compiler runs on the builder's own architecture and cross-compiles, so no emulator is needed.
FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN go generate
ARG TARGETARCH
ARG VERSION
RUN CGO_ENABLED=0 GOARCH=$TARGETARCH go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /out/arachnid ./cmd/arachnid \
 && sh scripts/licences.sh > /out/licences.txt \
 && mkdir -p /volume/data

FROM scratch
LABEL org.opencontainers.image.title="Arachnid" \
      org.opencontainers.image.description="A self-hosted solitaire site" \
      org.opencontainers.image.licenses="MIT"
COPY --from=build /out/arachnid /usr/bin/arachnid
COPY --from=build /out/licences.txt /usr/share/doc/arachnid/licences.txt
# A new named volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /volume/ /
USER 65532:65532
# There is no /tmp, and the root may be read-only, so SQLite sorts in the data folder.
ENV ARACHNID_ADDR=:8080 ARACHNID_DATA=/data SQLITE_TMPDIR=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=1m CMD ["/usr/bin/arachnid", "health", "--ready"]
ENTRYPOINT ["/usr/bin/arachnid"]
