// The directives of lit's tests, as far as a plan. Nothing that a line names is run.
#include "checker/lit/plan.h"
#include "ir/llvm/plain.h"
#include "tests/fuzz/harness.h"

// The real opt is asked once for its passes and its features.
static Suite *shared_suite(void) {
    static const OptimiserOptions OPTIONS = {.run_lines = true,
                                             .limits = {.seconds = 60, .megabytes = 4096}};
    static char *substitutions[] = {"mine=-load-pass-plugin=Mine.so", NULL};
    static Optimiser optimiser;
    static Suite suite;
    char *error = NULL;
    if (!suite.optimiser && !optimiser_open(&optimiser, &LLVM_DRIVER, &OPTIONS, &error))
        g_error("%s", error);
    if (!suite.optimiser)
        suite = (Suite){
            &optimiser, substitutions, {.optimiser = &optimiser}, {.optimiser = &optimiser}};
    return &suite;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GBytes) text = g_bytes_new_static(data, size);
    g_autoptr(GBytes) plain = llvm_plain_text(text);
    g_autoptr(GArray) plan = plan_test(shared_suite(), &(Input){"tests/input.ll", plain});
    // Every test is accounted for.
    g_assert(plan->len > 0);
    for (guint i = 0; i < plan->len; i++) {
        const Planned *planned = &g_array_index(plan, Planned, i);
        g_assert(planned->kind == PLANNED_CHECK ? planned->recipe != NULL
                                                : planned->reason != NULL);
    }
    return 0;
}
