#!/bin/sh
# deb.sh STAGE VERSION: packs a tree that `make install` filled as a .deb beside it.
set -eu
stage=$1
version=$2
architecture=$(dpkg --print-architecture)
cd "$stage/.."

# dpkg-shlibdeps insists on a debian/control in the working folder.
mkdir -p debian "$stage/DEBIAN"
echo 'Source: alicepgn' >debian/control
depends=$(dpkg-shlibdeps -O "$stage/usr/bin/alicepgn" | sed 's/^shlibs:Depends=//')
rm -r debian

echo 'activate-noawait ldconfig' >"$stage/DEBIAN/triggers"
cat >"$stage/DEBIAN/control" <<END
Package: alicepgn
Version: $version
Architecture: $architecture
Maintainer: ${DEB_MAINTAINER:-The alicepgn developers <alicepgn@example.invalid>}
Depends: $depends
Section: games
Priority: optional
Description: validator and converter for Alice Chess game records
 Replays PGN files and score sheets on both boards, explains illegal moves and
 false mates, and converts them. The library and its header are included.
END
chmod -R go-w,a+rX "$stage"
dpkg-deb --root-owner-group --build "$stage" "alicepgn_${version}_$architecture.deb"
