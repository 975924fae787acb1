name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.100"

defaults:
  run:
    shell: bash

jobs:
  binary:
    strategy:
      matrix:
        include:
          - { target: x86_64-unknown-linux-musl, os: ubuntu-24.04 }
          - { target: aarch64-unknown-linux-musl, os: ubuntu-24.04-arm }
          - { target: x86_64-apple-darwin, os: macos-15-intel }
          - { target: aarch64-apple-darwin, os: macos-15 }
          - { target: x86_64-pc-windows-msvc, os: windows-2025 }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes musl-tools
          echo "CC_${TARGET//-/_}=musl-gcc" >>"$GITHUB_ENV"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - run: cargo build --release --locked --package stayput --target "$TARGET"
      - name: Require the tag's version
        run: test "$("target/$TARGET/release/stayput" --version)" = "stayput ${GITHUB_REF_NAME#v}"
      - name: Pack
        run: |
          mkdir dist
          cp LICENSE-APACHE LICENSE-MIT "target/$TARGET/release"
          cd "target/$TARGET/release"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "../../../dist/stayput-$TARGET.zip" stayput.exe LICENSE-*
          else
            tar -czf "../../../dist/stayput-$TARGET.tar.gz" stayput LICENSE-*
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: stayput-${{ matrix.target }}
          path: dist/*
          if-no-files-found: error

  image:
    needs: binary
    strategy:
      matrix:
        include:
          - { architecture: amd64, os: ubuntu-24.04 }
          - { architecture: arm64, os: ubuntu-24.04-arm }
    runs-on: ${{ matrix.os }}
    permissions:
      contents: read
      packages: write
    env:
      ARCHITECTURE: ${{ matrix.architecture }}
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Build and push
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}:${GITHUB_REF_NAME#v}-$ARCHITECTURE"
          docker build --tag "$image" --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" .
          docker run --rm "$image" --version
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          docker push "$image"

  publish:
    needs: [binary, image]
    runs-on: ubuntu-24.04
    permissions:
      actions: read
      contents: write
      packages: write
    env:
      GH_REPO: ${{ github.repository }}
      GH_TOKEN: ${{ github.token }}
    steps:
      - name: Join the images
        run: |
          name="ghcr.io/${GITHUB_REPOSITORY,,}" version="${GITHUB_REF_NAME#v}"
          tags=(--tag "$name:$version")
          [[ $version == *-* ]] || tags+=(--tag "$name:latest")
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          docker buildx imagetools create "${tags[@]}" "$name:$version-amd64" "$name:$version-arm64"
      - name: Publish the binaries and their checksums
        run: |
          gh run download "$GITHUB_RUN_ID" --pattern 'stayput-*' --dir artifacts
          mkdir dist && mv artifacts/*/* dist && cd dist
          sha256sum stayput-* >SHA256SUMS
          options=(--verify-tag --generate-notes)
          [[ $GITHUB_REF_NAME != *-* ]] || options+=(--prerelease)
          gh release create "$GITHUB_REF_NAME" "${options[@]}" stayput-* SHA256SUMS
