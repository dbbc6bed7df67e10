#!/bin/sh
# tools.sh COMPILER FLAG...   names each package that `make web` lacks; installs nothing
set -eu
missing=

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

need clang command -v "$1"
need lld has_linker "$@"
need wasi-libc has_libc "$@"
need libclang-rt-dev-wasm32 has_runtime "$@"
need nodejs command -v node
need npm command -v npm
if [ -n "$missing" ]; then
    echo "'make web' lacks some tools. On Debian or Ubuntu: sudo apt-get install$missing" >&2
    exit 1
fi
