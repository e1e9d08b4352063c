# shellcheck shell=bash
# Finds the tools that the scripts need, and installs the missing ones in the user's cache folder.
# Source it from the top of the checkout. A tool's folder is named after its version, so that a
# changed pin installs it afresh.

CACHE=${CUBEMATE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/cubemate}
WASM_TARGET=wasm32-unknown-unknown
# conda-forge has no wasm target for the oldest Rust that the crate supports.
CONDA_RUST=1.96.0
# Later versions need a newer Rust than the crate does.
TRUNK=0.21.14
# The oldest that is known to read what this Rust writes.
BINARYEN=121
SHELLCHECK=0.11.0
TWIPS=0.12.3

export TRUNK_SKIP_VERSION_CHECK=true
# Trunk reads NO_COLOR as a boolean, and stops at the usual "1".
[ -z "${NO_COLOR:-}" ] || export NO_COLOR=true

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }
# Ubuntu's packages of browsers only point to snaps.
is_debian() { grep -qs '^ID=debian' /etc/os-release; }
checksum() { cat "$@" | cksum | cut -d ' ' -f 1; }

# Puts a folder of the cache on PATH, if it has been installed.
use_cached() {
  [ -d "$CACHE/$1/bin" ] && export PATH="$CACHE/$1/bin:$PATH"
}

# from_conda FOLDER PACKAGE...
from_conda() {
  local folder=$1
  shift
  use_cached "$folder" && return
  have micromamba || return 1
  say "Installing $* from conda-forge"
  mkdir -p "$CACHE"
  if ! micromamba create --quiet --yes --prefix "$CACHE/$folder" --channel conda-forge "$@" >&2; then
    rm -rf "${CACHE:?}/$folder"
    return 1
  fi
  use_cached "$folder"
}

# from_cargo FOLDER CRATE [OPTION...]
from_cargo() {
  local folder=$1
  shift
  use_cached "$folder" && return
  say "Building $1, which takes a few minutes"
  # Run elsewhere, so that this checkout's Cargo settings do not apply.
  mkdir -p "$CACHE" && (cd "$CACHE" && cargo install --locked --root "$CACHE/$folder" "$@") && use_cached "$folder"
}

from_debian() {
  local as_root=()
  have apt-get || return 1
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  say "Installing $* with apt-get"
  "${as_root[@]}" apt-get update -qq >&2 &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@" >/dev/null
}

has_wasm_target() {
  have rustc && [ -d "$(rustc --print target-libdir --target "$WASM_TARGET")" ]
}

need_rust_for_wasm() {
  local folder=conda-rust-$CONDA_RUST
  has_wasm_target || use_cached "$folder" || { have rustup && rustup target add "$WASM_TARGET" 2>/dev/null; } ||
    from_conda "$folder" "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST" ||
    fail "Rust for $WASM_TARGET is missing. Install rustup or micromamba, and run this again."
}

need_trunk() {
  have trunk || from_conda "conda-trunk-$TRUNK" "trunk=$TRUNK" ||
    from_cargo "trunk-$TRUNK" trunk --version "$TRUNK" --debug ||
    fail "Trunk could not be installed."
}

# It must be the very version of the library in Cargo.lock.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
    from_cargo "wasm-bindgen-$version-$(checksum tools/bindgen/src/*)" cubemate-bindgen --path "$PWD/tools/bindgen" --debug ||
    fail "wasm-bindgen $version could not be installed."
}

need_web_toolchain() {
  need_rust_for_wasm
  need_trunk
  need_wasm_bindgen
}

need_node() {
  have npm || from_conda conda-node nodejs || fail "Node.js 20.19 or later is missing. Install it, and run this again."
}

# Trunk downloads wasm-opt by itself where it can reach GitHub; a package registry is more often open.
need_wasm_opt() {
  local version
  version=$(wasm-opt --version 2>/dev/null | sed -n 's/^wasm-opt version \([0-9]*\).*/\1/p') || true
  [ "${version:-0}" -ge "$BINARYEN" ] || from_conda "conda-binaryen-$BINARYEN" "binaryen=$BINARYEN" ||
    say "Leaving it to Trunk to download wasm-opt"
}

need_release_toolchain() {
  need_web_toolchain
  need_wasm_opt
}

need_node_packages() {
  need_node
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    say "Installing the test driver, linters and benchmark peers with npm"
    npm ci --no-audit --no-fund --ignore-scripts --loglevel=error >&2
  fi
}

need_browser() {
  [ -n "${CHROMIUM:-}" ] || have chromium || have chromium-browser || have google-chrome ||
    { is_debian && from_debian chromium; } || npx playwright install chromium ||
    fail "Chromium could not be installed. Install it, or name one in CHROMIUM."
}

want_firefox() {
  [ -n "${FIREFOX:-}" ] || have firefox-esr || have firefox || { is_debian && from_debian firefox-esr; } ||
    say "There is no Firefox, so its test will be skipped"
}

want_webkit() {
  { have WebKitWebDriver && have Xvfb; } || { is_debian && from_debian webkit2gtk-driver xvfb; } ||
    say "There is no WebKit, so its tests will be skipped"
}

want_korean_font() {
  [ -n "$(fc-list :lang=ko 2>/dev/null)" ] || { is_debian && from_debian fonts-noto-cjk; } ||
    say "There is no Korean font, so Korean will be measured in the wrong widths"
}

need_twips() {
  have twips || from_cargo "twips-$TWIPS" twips-cli --version "$TWIPS" --no-default-features ||
    fail "twips could not be installed."
}

need_stockfish() {
  export PATH="$PATH:/usr/games"
  have stockfish || from_debian stockfish || fail "Stockfish, which judges puzzles and exercises, is missing."
}

need_shellcheck() {
  have shellcheck || from_conda "conda-shellcheck-$SHELLCHECK" "shellcheck=$SHELLCHECK" ||
    from_debian shellcheck || fail "ShellCheck is missing."
}

need_python_linters() {
  local folder
  folder=python-linters-$(checksum scripts/requirements.txt)
  use_cached "$folder" && return
  say "Installing Ruff and mypy with pip"
  if ! { python3 -m venv "$CACHE/$folder" &&
    "$CACHE/$folder/bin/pip" install --quiet --disable-pip-version-check --requirement scripts/requirements.txt; }; then
    rm -rf "${CACHE:?}/$folder"
    fail "Ruff and mypy could not be installed; they need Python 3 with venv."
  fi
  use_cached "$folder"
}

need_openssl() {
  have openssl || from_debian openssl || fail "openssl, which makes a certificate for the stand-ins of the chess sites, is missing."
}

need_pgn_extract() {
  export PATH="$PATH:/usr/games"
  have pgn-extract || from_debian pgn-extract || fail "pgn-extract, which checks the PGN that we write, is missing."
}
