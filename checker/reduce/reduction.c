#include "checker/reduce/reduction.h"

#include "checker/optimiser/driver.h"
#include "checker/reading.h"
#include "checker/report/record.h"

#include <string.h>

Module *module_of_bytes(GBytes *bytes) {
    Diagnostic fault = {0};
    Module *module = reading_module("-", bytes, &fault);
    diagnostic_clear(&fault);
    return module;
}

static unsigned count_instructions(GBytes *text) {
    Module *module = module_of_bytes(text);
    if (!module)
        return G_MAXUINT;
    unsigned count = 0;
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Function *function = module->globals.items[i]->function;
        for (uint32_t j = 0; function && j < function->blocks.count; j++)
            count += function->blocks.items[j]->instructions.count;
    }
    module_free(module);
    return count;
}

static void case_clear(Case *failing) {
    g_bytes_unref(failing->source);
    g_bytes_unref(failing->target);
    g_free(failing->passes);
    json_decref(failing->fault);
    *failing = (Case){0};
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Case, case_clear)

static Case examine(const Reduction *reduction, Candidate candidate) {
    g_auto(Product) product =
        candidate.passes ? optimise_with(reduction->trial.optimiser,
                                         &(Input){"-", candidate.source}, candidate.passes, NULL)
                         : (Product){PRODUCT_TEXTS, .target = g_bytes_ref(candidate.target)};
    if (product.target) {
        g_autoptr(GBytes) tied = product.target;
        product.target = reduction->trial.optimiser->driver->detach(tied);
    }
    return (Case){g_bytes_ref(candidate.source),
                  product.target ? g_bytes_ref(product.target) : NULL, g_strdup(candidate.passes),
                  trial_compare(&reduction->trial, candidate.source, &product), 0};
}

static void take(Reduction *reduction, Case *better) {
    case_clear(&reduction->best);
    reduction->best = *better;
    *better = (Case){0};
}

json_t *reduction_start(Reduction *reduction, Candidate candidate) {
    g_auto(Case) first = examine(reduction, candidate);
    if (!trial_is_fault(first.fault))
        return json_incref(first.fault);
    const char *function = record_text(first.fault, "function");
    g_free(reduction->functions[0]);
    reduction->functions[0] = g_strdup(function ? function : record_text(first.fault, "global"));
    reduction->trial.functions = reduction->functions;
    reduction->trial.whole_file = !reduction->functions[0];
    first.instructions = count_instructions(first.source);
    take(reduction, &first);
    g_clear_pointer(&reduction->verdicts, g_hash_table_unref);
    reduction->verdicts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    reduction->observe(reduction, true, reduction->data);
    return json_incref(reduction->best.fault);
}

GBytes *reduction_respell(const Reduction *reduction, GBytes *module) {
    const Optimiser *optimiser = reduction->trial.optimiser;
    g_auto(Product) read = optimise_read(optimiser, &(Input){"-", module});
    return read.source ? optimiser->driver->detach(read.source) : NULL;
}

// Without the first line, in which LLVM names the file that it read.
static const char *after_module_id(const char *text) {
    return g_str_has_prefix(text, "; ModuleID") ? text + strcspn(text, "\n") : text;
}

static bool same_module(GBytes *a, GBytes *b) {
    g_autofree char *left = text_of_bytes(a), *right = text_of_bytes(b);
    return strcmp(after_module_id(left), after_module_id(right)) == 0;
}

static char *hash_of(Candidate candidate) {
    g_autofree char *source = text_of_bytes(candidate.source);
    g_autofree char *rest =
        candidate.passes ? g_strdup(candidate.passes) : text_of_bytes(candidate.target);
    g_autofree char *whole = g_strconcat(after_module_id(source), "\n", rest, NULL);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, whole, -1);
}

// Zero unless it fails as the best does.
static Case confirm(const Reduction *reduction, Candidate candidate) {
    Case tested = examine(reduction, candidate);
    if (candidate.passes && trial_same_fault(tested.fault, reduction->best.fault)) {
        // The failure may come from reading alone. Most candidates never need this run.
        g_autoptr(GBytes) printed = reduction_respell(reduction, candidate.source);
        if (!printed || !same_module(printed, candidate.source))
            case_clear(&tested);
        if (printed && !tested.source)
            tested = examine(reduction, (Candidate){printed, .passes = candidate.passes});
    }
    if (!trial_same_fault(tested.fault, reduction->best.fault))
        case_clear(&tested);
    return tested;
}

static bool is_no_larger(const Case *a, const Case *b) {
    if (a->instructions != b->instructions)
        return a->instructions < b->instructions;
    g_autofree char *left = text_of_bytes(a->source), *right = text_of_bytes(b->source);
    return strlen(after_module_id(left)) <= strlen(after_module_id(right));
}

bool reduction_offer(Reduction *reduction, Candidate candidate) {
    g_autofree char *hash = hash_of(candidate);
    void *known;
    if (g_hash_table_lookup_extended(reduction->verdicts, hash, NULL, &known) &&
        !(known && candidate.preferred))
        return known != NULL;

    g_auto(Case) tested = confirm(reduction, candidate);
    bool fails = tested.fault != NULL;
    g_hash_table_insert(reduction->verdicts, g_steal_pointer(&hash), GINT_TO_POINTER(fails));
    reduction->tests++;
    tested.instructions = fails ? count_instructions(tested.source) : 0;
    bool improved = fails && (candidate.preferred || is_no_larger(&tested, &reduction->best));
    if (improved)
        take(reduction, &tested);
    reduction->observe(reduction, improved, reduction->data);
    return fails;
}

void reduction_clear(Reduction *reduction) {
    case_clear(&reduction->best);
    g_clear_pointer(&reduction->functions[0], g_free);
    g_clear_pointer(&reduction->verdicts, g_hash_table_unref);
}
