#!/bin/sh
# spirv-opt with two more passes, which come last: one dies, and one loses the constants' definitions.
# Both leave a module without constants alone.
fault=
for argument; do
    shift
    case $argument in
    --die | --corrupt) fault=$argument ;;
    --version) exec spirv-opt --version ;;
    *) set -- "$@" "$argument" ;;
    esac
done
[ -n "$fault" ] || exec spirv-opt "$@"
text=$(spirv-opt "$@" | spirv-dis)
case $fault,$text in
--die,*OpConstant*) kill -SEGV $$ ;;
*) printf '%s\n' "$text" | grep -v ' = OpConstant ' | spirv-as --target-env spv1.0 -o - - ;;
esac
