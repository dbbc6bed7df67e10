#!/bin/sh
# run.sh BUILD TARGET FLAG...: runs one fuzzer on the corpus, the seeds and the earlier finds.
set -eu
build=$1
target=$2
shift 2
mkdir -p "$build/corpus-$target"
length=400
case $target in
pgn | table | library | decode) seeds="corpus/invalid corpus/dialects tests/fuzz/sheets tests/fuzz/finds" ;;
dump) seeds=tests/fuzz/dumps length=1000 ;;
article) seeds=tests/fuzz/articles length=1000 ;;
trf) seeds=tests/fuzz/results length=2000 ;;
publish) seeds=tests/fuzz/headed length=200 ;;
*) seeds=tests/fuzz/seeds ;;
esac
quiet=
[ "$target" != config ] || quiet=-close_fd_mask=2
# shellcheck disable=SC2086 # lists of words
"$build/fuzz-$target" -max_len=$length -entropic=0 -timeout=20 -dict=tests/fuzz/words.dict $quiet \
    -artifact_prefix="$build/" "$@" "$build/corpus-$target" $seeds >"$build/$target.log" 2>&1 ||
    { tail -n 60 "$build/$target.log" && exit 1; }
echo "fuzz $target: $(tail -n 1 "$build/$target.log")"
