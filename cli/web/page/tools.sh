#!/bin/sh
# tools.sh check COMPILER FLAG...     names each package that `make web` lacks; installs nothing
# tools.sh install COMPILER FLAG...   installs those packages
set -eu

# need PACKAGE COMMAND...: the package is there if the command succeeds.
need() {
    package=$1
    shift
    "$@" >/dev/null 2>&1 || missing="$missing $package"
}
has_libc() {
    echo '#include <stdio.h>' | "$@" -E -x c -
}
has_linker() {
    command -v "$("$@" -print-prog-name=wasm-ld)"
}
has_runtime() {
    test -f "$("$@" -print-libgcc-file-name)"
}

# The tools are tried, not looked up as packages: Node.js often comes from elsewhere, with its own
# npm, and Debian's npm then conflicts with it.
find_missing() {
    missing=
    need clang command -v "$1"
    need lld has_linker "$@"
    need wasi-libc has_libc "$@"
    need libclang-rt-dev-wasm32 has_runtime "$@"
    need nodejs command -v node
    need npm command -v npm
}

action=$1
shift
find_missing "$@"
advice="On Debian or Ubuntu, 'make deps-web' installs them."
if [ "$action" = install ] && [ -n "$missing" ]; then
    # shellcheck disable=SC2086 # a list of words
    sh "$(dirname "$0")/../../dist/deps.sh" install $missing
    find_missing "$@"
    advice="If they are installed, set WASM_CC to the clang that they belong to."
fi
if [ -n "$missing" ]; then
    echo "'make web' lacks these packages:$missing. $advice" >&2
    exit 1
fi
