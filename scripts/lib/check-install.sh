#!/usr/bin/env bash
# Installs the commands from the archive that `cargo package` makes, and runs them outside the checkout.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# Sharing the checkout's build folder, and not optimising, saves compiling the dependencies again.
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}"

cargo package --quiet --locked --no-verify --allow-dirty --target-dir "$work"
tar -xzf "$work"/package/cubemate-*.crate -C "$work"
cd "$work"
cargo install --quiet --locked --debug --config profile.dev.package.cubemate.opt-level=0 \
  --path cubemate-*/ --root installed

[ "$(cd installed/bin && echo *)" = "cubemate cubemate-uci" ]
echo uci | installed/bin/cubemate-uci | grep uciok
installed/bin/cubemate cube apply --json --size 3 "(R U)105" | grep '"solved":true'
installed/bin/cubemate chess perft --json --depth 3 | grep '"nodes":8902'
