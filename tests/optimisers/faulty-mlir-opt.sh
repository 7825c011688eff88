#!/bin/sh
# mlir-opt 16 with three more passes, each of which goes wrong if the input has a function.
input=$(cat)
fault=
verifies=true
for argument; do
    shift
    case $argument in
    --die | --give-up | --corrupt) fault=$argument ;;
    --verify-each=false) verifies=false ;;
    *) set -- "$@" "$argument" ;;
    esac
done
case $fault,$verifies,$input in
--die,*func*) kill -SEGV $$ ;;
--give-up,*func*) echo "error: failed to legalize" >&2 && exit 1 ;;
--corrupt,true,*func*) echo "error: operand #0 does not dominate this use" >&2 && exit 1 ;;
--corrupt,*func*) printf '%s\n' "$input" | mlir-opt-16 "$@" | sed 's/return"(%[a-z0-9]*/&9/' ;;
*) printf '%s\n' "$input" | mlir-opt-16 "$@" ;;
esac
