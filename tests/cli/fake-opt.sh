#!/bin/sh
# Stands in for opt. It prints its input, except that on a module with @victim in it the name of the
# pass says how it misbehaves.
input=$(cat)
pass=none
verifies=true
for argument; do
    case $argument in
    -passes=*) pass=${argument#-passes=} ;;
    -disable-verify) verifies=false ;;
    esac
done
case $input in
*@victim*) ;;
*) pass=none ;;
esac

edit() {
    printf '%s\n' "$input" | sed "$1"
}

reject_output() {
    printf 'Instruction does not dominate all uses!\n' >&2
    printf 'LLVM ERROR: Broken module found, compilation aborted!\n' >&2
    kill -ABRT $$
}

use_before_definition='/@victim/,/}/s/add i8 %x/add i8 %y/'

case $pass in
crash)
    printf 'Assertion "it works" failed \377\n #0 0x00001 frame\n' >&2
    kill -SEGV $$
    ;;
give-up)
    echo 'LLVM ERROR: cannot go on' >&2
    exit 1
    ;;
hang)
    # Whoever reads the pipe `alive` sees its end when this and its child are both gone.
    [ ! -p alive ] || exec 3>alive
    sleep 1000 &
    wait
    ;;
hog) tail /dev/zero ;;
garbage) echo 'define i8 @victim(' ;;
malformed-unnoticed) edit "$use_before_definition" ;;
malformed) if $verifies; then reject_output; else edit "$use_before_definition"; fi ;;
malformed-subtly) if $verifies; then reject_output; else edit ''; fi ;;
malformed-unprintable) reject_output ;;
*) edit '' ;;
esac
