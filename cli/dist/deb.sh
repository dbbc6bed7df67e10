#!/bin/sh
# deb.sh STAGE VERSION DATE: packs a tree that `make install` filled as a .deb beside it.
set -eu
stage=$1
version=$2
date=$3
maintainer=${DEB_MAINTAINER:-The alicepgn developers <alicepgn@example.invalid>}
architecture=$(dpkg --print-architecture)
cd "$stage/.."

# dpkg-shlibdeps insists on a debian/control in the working folder.
mkdir -p debian "$stage/DEBIAN"
echo 'Source: alicepgn' >debian/control
depends=$(dpkg-shlibdeps -O "$stage/usr/bin/alicepgn" | sed 's/^shlibs:Depends=//')
rm -r debian

docs=$stage/usr/share/doc/alicepgn
mkdir -p "$docs"
gzip -9n >"$docs/changelog.gz" <<END
alicepgn ($version) unstable; urgency=medium

  * Release $version. The git history lists the changes.

 -- $maintainer  $(date -R -u -d "$date")
END
cat >"$docs/copyright" <<END
Copyright ${date%%-*} The alicepgn developers.

No licence has been chosen yet. Where the page alicepgn.html is included, it
carries the notices of the libraries that are bundled in it.
END

echo "libalicepgn 1 alicepgn (>= $version)" >"$stage/DEBIAN/shlibs"
echo 'activate-noawait ldconfig' >"$stage/DEBIAN/triggers"
cat >"$stage/DEBIAN/control" <<END
Package: alicepgn
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Depends: $depends
Section: utils
Priority: optional
Description: validator and converter for Alice Chess game records
 Replays PGN files and score sheets on both boards, explains illegal moves and
 false mates, and converts them. The library and its header are included.
END
(cd "$stage" && find usr -type f -exec md5sum {} +) >"$stage/DEBIAN/md5sums"
chmod -R go-w,a+rX "$stage"
dpkg-deb --root-owner-group --build "$stage" "alicepgn_${version}_$architecture.deb"
