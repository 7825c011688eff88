#!/bin/sh
# Draws, as SVG, how many pairs each tool decides within a given time for each. Needs gnuplot.
# TIMES has a header that names the tools, then one line of seconds for each pair, with tabs between
# them and `-` where a tool did not decide.
# Usage: bench/plot.sh TIMES >PLOT.svg
set -eu
times=$1
pairs=$(($(wc -l <"$times") - 1))

# curve COLUMN: that tool's times in order, with a running count, as gnuplot's inline data.
curve() {
    tail -n +2 "$times" | cut -f "$1" | grep -v '^-$' | LC_ALL=C sort -n |
        awk '{ count[sprintf("%.2e", $1)] = NR } END { for (time in count) print time, count[time] }' |
        LC_ALL=C sort -g
    echo e
}

# A name is data, so only its letters, digits and a few marks reach gnuplot.
name() {
    head -n 1 "$times" | cut -f "$1" | tr -cd 'A-Za-z0-9 ._-'
}

gnuplot <<END
set terminal svg size 720,420 font 'sans-serif,13' background 'white' noenhanced
set logscale x
set xrange [0.001:5]
set yrange [0:$pairs]
set xlabel 'seconds for one pair, with the start of the process'
set ylabel 'pairs decided, of $pairs'
set grid
set key bottom right
plot '-' with steps linewidth 2 linecolor '#0072b2' title '$(name 1)', \\
     '-' with steps linewidth 2 linecolor '#d55e00' dashtype 2 title '$(name 2)'
$(curve 1)
$(curve 2)
END
