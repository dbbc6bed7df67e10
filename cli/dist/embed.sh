#!/bin/sh
# Writes the files named as C arrays: cli/web/style.css becomes ASSET_STYLE_CSS.
# The viewer joins its scripts into one module, so their import lines are left out. Each import
# must therefore fit on one line, and no two of the scripts may declare the same name.
set -eu
echo '#include "cli/output/assets.h"'
for file in "$@"; do
    echo "const unsigned char ASSET_$(basename "$file" | tr 'a-z.' 'A-Z_')[] = {"
    sed '/^import .*;$/d' "$file" | od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
done
