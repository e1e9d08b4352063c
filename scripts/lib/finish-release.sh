#!/bin/sh
# Trunk's last step for a release: ties the worker to its page, and adds the service worker and
# the Content-Security-Policy. Development gets neither, as they would break live reloading.
set -eu
[ "$TRUNK_PROFILE" = release ] || exit 0
template=$PWD/static/scripts/service-worker.js
cd "$TRUNK_STAGING_DIR"

files() { find . -type f | sed 's|^\./||' | LC_ALL=C sort; }
digest() { if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi; }

policy="default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' blob:"
policy="$policy; connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"
release=$({ echo "$policy"; files | xargs cat "$template"; } | digest | cut -c1-16)

# Trunk does not hash a worker's file names.
mkdir "worker-$release"
mv worker-loader.js worker.js worker_bg.wasm "worker-$release"

head="<meta http-equiv=\"Content-Security-Policy\" content=\"$policy\"><meta name=\"cubemate-service-worker\" content=\"service-worker.js\">"
page=$(sed -e "s|worker-loader\.js|worker-$release/&|" -e "s|<title>|$head&|" index.html)
printf '%s\n' "$page" >index.html

list=$(files | sed 's|.*|"&",|' | tr -d '\n')
sed -e "s|__RELEASE__|$release|" -e "s|\"__FILES__\"|$list|" "$template" >service-worker.js
