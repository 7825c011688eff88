#!/bin/sh
# Times a tree of small, easy tests under opt alone and under assay, with a cold and a warm cache.
# Usage: bench/tree.sh ASSAY [FILES [JOBS [OPT]]]
set -eu
assay=$1 files=${2:-10000} jobs=${3:-$(nproc)} opt=${4:-opt-22}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Each test has two functions that instcombine changes and one that it leaves. No two are alike.
write_tree() {
    seq 0 $(((files - 1) / 100)) | sed "s|^|$work/tests/|" | xargs mkdir -p
    awk -v files="$files" -v root="$work/tests" 'BEGIN {
        split("mul i32 %x, 8;udiv i32 %x, 4;urem i32 %x, 16;sub i32 %x, 7", folds, ";")
        for (i = 0; i < files; i++) {
            path = sprintf("%s/%d/%d.ll", root, i / 100, i)
            print "; RUN: opt -passes=instcombine -S < %s | FileCheck %s" >path
            print "define i32 @fold(i32 %x) {\n  %a = " folds[i % 4 + 1] >path
            print "  %b = xor i32 %a, " i + 1 "\n  ret i32 %b\n}" >path
            print "define i1 @compare(i32 %x) {\n  %a = add i32 %x, " i + 1 >path
            print "  %c = icmp eq i32 %a, 3\n  ret i1 %c\n}" >path
            print "define i32 @kept(i32 %x, i32 %y) {\n  %a = and i32 %x, %y\n  ret i32 %a\n}" >path
            close(path)
        }
    }'
}

# measure COMMAND...: sets `wall` and `processor`, in seconds.
measure() {
    /usr/bin/time -q -f '%e %U %S' -o "$work/time" "$@"
    wall=$(cut -d' ' -f1 "$work/time")
    processor=$(awk '{ print $2 + $3 }' "$work/time")
}

# row NAME OPTION...: the peak is that of the process that lasts for the whole run.
row() {
    name=$1
    shift
    # shellcheck disable=SC2016 # for the inner shell
    measure sh -c 'work=$1; shift; "$@" >"$work/records" 2>"$work/log" &
        while grep VmHWM "/proc/$!/status" 2>/dev/null; do sleep 0.25; done >"$work/peaks"
        wait $!' sh "$work" "$assay" run --json --opt "$opt" --jobs "$jobs" "$@" "$work/tests"
    grep -q "^Summary: $((2 * files)) proved, $files unchanged$" "$work/log"
    decided=$(sed -n 's/^Cache: .* \([0-9]*\) decided/\1/p' "$work/log")
    awk -v name="$name" -v wall="$wall" -v processor="$processor" -v opt_wall="$opt_wall" \
        -v opt_processor="$opt_processor" -v decided="${decided:-$((2 * files))}" '
        { peak[NR] = $2 / 1024 }
        END { printf "| %s | %.1f (%.2f times) | %.1f (%.2f times) | %.1f, %.1f | %d |\n", name, wall,
              wall / opt_wall, processor, processor / opt_processor, peak[int(NR / 10) + 1], peak[NR],
              decided }' "$work/peaks"
}

write_tree
find "$work/tests" -name '*.ll' >"$work/list"
passes='instcombine<no-verify-fixpoint>'
"$opt" -passes="$passes" -disable-output </dev/null 2>/dev/null || passes=instcombine
measure xargs -a "$work/list" -n 1 -P "$jobs" "$opt" -passes="$passes" -S -o /dev/null
opt_wall=$wall opt_processor=$processor

echo "| $files files, $jobs jobs | wall, s | processor, s | peak MB after a tenth, at the end | pairs decided |"
echo "|---|---|---|---|---|"
echo "| opt alone | $opt_wall | $opt_processor | | |"
row '--run-lines, cold cache' --run-lines --cache "$work/cache"
row '--run-lines, warm cache' --run-lines --cache "$work/cache"
