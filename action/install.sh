#!/usr/bin/env bash
# Puts a release of stayput on the job's PATH, once its checksum has been verified.
set -euo pipefail

fail() {
  echo "::error title=stayput::$1"
  exit 2
}

if [[ -z $VERSION ]] && command -v stayput > /dev/null; then
  exit 0
fi
[[ -n $REPOSITORY ]] || fail "A local copy of this Action has no releases. Put stayput on PATH."

case "$RUNNER_OS-$RUNNER_ARCH" in
  Linux-X64) asset=stayput-x86_64-unknown-linux-musl.tar.gz ;;
  Linux-ARM64) asset=stayput-aarch64-unknown-linux-musl.tar.gz ;;
  macOS-X64) asset=stayput-x86_64-apple-darwin.tar.gz ;;
  macOS-ARM64) asset=stayput-aarch64-apple-darwin.tar.gz ;;
  Windows-X64) asset=stayput-x86_64-pc-windows-msvc.zip ;;
  *) fail "There is no release for $RUNNER_OS on $RUNNER_ARCH. Put stayput on PATH." ;;
esac

# The Action may be pinned to a commit, so its own files say which release it belongs to.
tag=${VERSION:-v$(sed -n 's/^version = "\(.*\)".*/\1/p' "$GITHUB_ACTION_PATH/Cargo.toml")}
[[ $tag =~ ^[[:alnum:].+-]+$ ]] || fail "The version must be a tag, such as v0.1.0, or latest."
release=$GITHUB_SERVER_URL/$REPOSITORY/releases/download/$tag
[[ $tag != latest ]] || release=$GITHUB_SERVER_URL/$REPOSITORY/releases/latest/download

directory=$(mktemp -d "$RUNNER_TEMP/stayput.XXXXXX")
cd "$directory"
for file in "$asset" SHA256SUMS; do
  curl --fail --silent --show-error --location --retry 3 --output "$file" "$release/$file" ||
    fail "Cannot download $release/$file."
done

expected=$(awk -v asset="$asset" '$2 == asset || $2 == "*" asset { print $1 }' SHA256SUMS)
if [[ $RUNNER_OS == macOS ]]; then sum=(shasum -a 256); else sum=(sha256sum); fi
actual=$("${sum[@]}" < "$asset")
[[ ${actual%% *} == "$expected" ]] || fail "$asset does not match its checksum in SHA256SUMS."

if [[ $asset == *.zip ]]; then unzip -q "$asset"; else tar -xzf "$asset"; fi
echo "$directory" >> "$GITHUB_PATH"
