#!/bin/sh
# Trunk's last step for a release: splits the page, ties all code to one release, and adds the
# service worker and the Content-Security-Policy, which in development would break live reloading.
set -eu
[ "$TRUNK_PROFILE" = release ] || exit 0
PATH=$PWD/node_modules/.bin:$PATH
for tool in node wasm-split wasm-opt esbuild; do
  command -v $tool >/dev/null || { echo "a release needs $tool; scripts/build installs it" >&2; exit 1; }
done
source=$PWD
target=$(cargo metadata --format-version 1 --no-deps | sed 's|.*"target_directory":"\([^"]*\)".*|\1|')
cd "$TRUNK_STAGING_DIR"

files() { find . -type f | sed 's|^\./||' | LC_ALL=C sort; }
digest() { if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi; }

mv app-*_bg.wasm page.wasm
node "$source/scripts/lib/split-page.mjs" "$target/wasm32-unknown-unknown/page/app.wasm" page.wasm
node "$source/scripts/lib/order-functions.mjs" ./*.wasm

# One style sheet compresses better than many.
sed -n 's|.*<link rel="stylesheet" href="\([^"]*\)".*|\1|p' index.html | xargs cat >styles
rm ./*.css
mv styles styles.css

minify() { esbuild --minify --charset=utf8 --log-level=warning --outdir=. --allow-overwrite "$@"; }
minify --format=esm app-*.js
minify styles.css worker.js

template=$source/static/scripts/service-worker.js
policy="default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' blob:"
policy="$policy; connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"
release=release-$({ echo "$policy"; files | xargs cat "$template"; } | digest | cut -c1-16)

# Trunk has hashed the names of the page's scripts, but not of these.
mkdir "$release"
mv ./*.wasm styles.css worker-loader.js worker.js "$release"

head="<meta http-equiv=\"Content-Security-Policy\" content=\"$policy\">"
head="$head<meta name=\"cubemate-service-worker\" content=\"service-worker.js\">"
for half in cube chess; do
  head="$head<meta name=\"cubemate-$half\" content=\"$release/$half.wasm\">"
done
page=$(sed -e '/<link rel="stylesheet"/d' \
  -e "s|worker-loader\.js|$release/&|" \
  -e "s|app-[0-9a-f]*_bg\.wasm|$release/page.wasm|g" \
  -e "s|<title>|$head<link rel=\"stylesheet\" href=\"$release/styles.css\">&|" index.html)
printf '%s\n' "$page" >index.html

list=$(files | sed 's|.*|"&",|' | tr -d '\n')
sed -e "s|__RELEASE__|$release|" -e "s|\"__FILES__\"|$list|" "$template" >service-worker.js
