// The functions of programs/ through real passes of each release.
#include "tests/mlir/support.h"

typedef struct {
    unsigned release;
    const char *program, *passes;
    const char *refuted; // the one function that the pass gets wrong, or null
} PassRun;

static const PassRun RUNS[] = {
    {22, "scalar", "canonicalize,int-range-optimizations,convert-to-llvm", NULL},
    // It also divides in the case that it does not select.
    {16, "scalar", "arith-expand", "divs"},
    {16, "calls", "inline", NULL},
    {22, "calls", "int-range-optimizations", NULL},
    {22, "memory", "sroa,mem2reg,expand-strided-metadata", NULL},
    {19, "loops", "loop-invariant-code-motion,convert-scf-to-cf", NULL},
    {16, "affine", "canonicalize,affine-scalrep,lower-affine", NULL},
    // For a negative bound, the loop for the remainder makes a trip.
    {22, "affine", "builtin.module(func.func(affine-loop-unroll{unroll-factor=2}))", "dyn"},
    {16, "vector", "convert-arith-to-llvm", NULL},
    // It lowers vector.fma to an operation that need not be fused.
    {19, "vector", "builtin.module(convert-vector-to-llvm{force-32bit-vector-indices=0})", "fsum"},
    {22, "recent", "sroa,mem2reg,affine-expand-index-ops,convert-vector-to-llvm", NULL},
    // It expands minimumf without ordering the zeros.
    {22, "recent", "arith-expand", "minmax"}};

static void passes_get_their_verdicts(void **state G_GNUC_UNUSED) {
    for (const PassRun *pass = RUNS; pass < RUNS + G_N_ELEMENTS(RUNS); pass++) {
        g_auto(Invocation) run =
            invoke("assay run --json --no-blame --timeout 60 --opt mlir-opt-%u --passes '%s' '" HERE
                   "/programs/%s.mlir'",
                   pass->release, pass->passes, pass->program);
        for (size_t i = 0; i < json_array_size(run.records); i++) {
            const char *function = field(&run, i, "function"), *verdict = field(&run, i, "verdict");
            if (strcmp(verdict, g_strcmp0(function, pass->refuted) ? "proved" : "refuted") != 0)
                fail_msg("@%s is %s after %s of release %u", function, verdict, pass->passes,
                         pass->release);
        }
        assert_true(json_array_size(run.records) > 0);
        assert_int_equal(run.code, pass->refuted != NULL);
        assert_null(strstr(run.out, "\"vacuous\""));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(passes_get_their_verdicts)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
