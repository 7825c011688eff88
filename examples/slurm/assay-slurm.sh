#!/bin/sh
# Runs `assay run` as a Slurm job array, merges the shards in one more job, and exits as that does.
#
#   assay-slurm.sh SHARDS FOLDER [OPTION-OF-REPORT...] -- ARGUMENT-OF-RUN...
#   assay-slurm.sh 64 gate.1 --baseline known.jsonl -- --passes 'default<O2>' llvm/test
#
# FOLDER is made, and gets each shard's results and log. It, the input and assay must be on a file
# system that the nodes share. ASSAY names the program if it is not on PATH, and sbatch takes the
# partition and the like from SBATCH_PARTITION, SBATCH_TIMELIMIT and their kin.
set -eu
assay=${ASSAY:-assay}

# Each of these three takes the arguments after FOLDER.

run_shard() {
    while [ "$1" != -- ]; do shift; done
    shift
    exec "$assay" run --jobs "${SLURM_CPUS_ON_NODE:-1}" --shard "$SLURM_ARRAY_TASK_ID/$shards" \
        --results "$folder/shard-$SLURM_ARRAY_TASK_ID.jsonl" "$@"
}

merge() {
    is_option=true
    for argument; do
        shift
        [ "$argument" != -- ] || is_option=false
        if $is_option; then set -- "$@" "$argument"; fi
    done
    set -- "$@" --
    for shard in $(seq "$shards"); do set -- "$@" "$folder/shard-$shard.jsonl"; done
    exec "$assay" report "$@"
}

submit() {
    # A folder that exists could hold the shards of an earlier run.
    mkdir -- "$folder"
    array=$(sbatch --parsable --job-name=assay --array="1-$shards" --output="$folder/shard-%a.log" \
        "$0" --in-job run_shard "$shards" "$folder" "$@")
    # With afterok, one failing shard would leave the merge waiting for ever.
    code=0
    sbatch --quiet --wait --job-name=assay-merge --dependency="afterany:${array%%;*}" \
        --output="$folder/report.txt" "$0" --in-job merge "$shards" "$folder" "$@" || code=$?
    cat -- "$folder/report.txt"
    exit "$code"
}

usage() {
    echo "usage: $0 SHARDS FOLDER [OPTION-OF-REPORT...] -- ARGUMENT-OF-RUN..." >&2
    exit 2
}

role=submit
if [ "${1-}" = --in-job ]; then
    role=$2
    shift 2
fi
[ $# -ge 4 ] || usage
shards=$1 folder=$2
shift 2
case $shards in '' | 0* | *[!0-9]*) usage ;; esac
case " $* " in *' -- '*) ;; *) usage ;; esac
"$role" "$@"
