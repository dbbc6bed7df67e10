#!/bin/sh
# deps.sh check HEADER...   names each missing library and its package; installs nothing
# deps.sh install [NAME...] installs the missing ones of those packages, or of the usual set
# deps.sh build             installs only what building needs
set -eu

FOR_BUILDING='build-essential libyaml-dev zlib1g-dev libbz2-dev libzstd-dev liblzma-dev libzip-dev
    libexpat1-dev libutf8proc-dev'
FOR_TESTING='libcmocka-dev pkg-config python3 python3-yaml zstd'

package_of() {
    case $1 in
    yaml.h) echo "libyaml libyaml-dev" ;;
    zlib.h) echo "zlib zlib1g-dev" ;;
    bzlib.h) echo "libbz2 libbz2-dev" ;;
    zstd.h) echo "libzstd libzstd-dev" ;;
    lzma.h) echo "liblzma liblzma-dev" ;;
    zip.h) echo "libzip libzip-dev" ;;
    expat.h) echo "expat libexpat1-dev" ;;
    utf8proc.h) echo "utf8proc libutf8proc-dev" ;;
    cmocka.h) echo "cmocka libcmocka-dev" ;;
    *) echo "libc build-essential" ;;
    esac
}

check() {
    status=0
    for header in "$@"; do
        # shellcheck disable=SC2086 # CC and CPPFLAGS may hold several words
        if ! echo "#include <$header>" | ${CC:-cc} ${CPPFLAGS:-} -E -x c - >/dev/null 2>&1; then
            names=$(package_of "$header")
            echo "${names% *} is missing ($header). On Debian or Ubuntu its package is" \
                "${names#* }; 'make deps' installs it." >&2
            status=1
        fi
    done
    return $status
}

install() {
    # shellcheck disable=SC2086 # lists of words
    [ $# -gt 0 ] || set -- $FOR_BUILDING $FOR_TESTING
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt-get here. Install your system's equals of: $*" >&2
        return 0
    fi
    missing=
    for name in "$@"; do
        dpkg-query -W -f '${Status}\n' "$name" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $name"
    done
    [ -n "$missing" ] || return 0
    as_root=
    [ "$(id -u)" = 0 ] || as_root=sudo
    echo "Installing$missing"
    $as_root apt-get update -qq
    # shellcheck disable=SC2086 # a list of words
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
        --no-install-recommends $missing >/dev/null
}

action=$1
shift
# shellcheck disable=SC2086 # a list of words
case $action in
build) install $FOR_BUILDING ;;
check) check "$@" ;;
*) install "$@" ;;
esac
