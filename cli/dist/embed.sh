#!/bin/sh
# Writes the files named as C arrays: cli/web/style.css becomes ASSET_STYLE_CSS.
set -eu
echo '#include "cli/output/assets.h"'
for file in "$@"; do
    echo "const unsigned char ASSET_$(basename "$file" | tr 'a-z.' 'A-Z_')[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
done
