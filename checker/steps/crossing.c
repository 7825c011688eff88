#include "checker/steps/crossing.h"

#include "checker/optimiser/llvm/nature.h"
#include "checker/optimiser/selection.h"
#include "checker/pairs/contents.h"
#include "checker/report/record.h"
#include "checker/steps/privacy.h"
#include "ir/llvm/printer.h"
#include "ir/llvm/reader.h"

// Takes the message.
static bool excuse(json_t *record, const char *construct, char *message) {
    static const char *const OF_FAILURE[] = {"reason", "detail", "counterexample", "open",
                                             "advice", "rung",   "assumes",        "blame"};
    for (size_t i = 0; i < G_N_ELEMENTS(OF_FAILURE); i++)
        json_object_del(record, OF_FAILURE[i]);
    record_set_outcome(record,
                       &(Outcome){VERDICT_UNSUPPORTED, .detail = message, .construct = construct},
                       json_number_value(json_object_get(record, "seconds")));
    g_free(message);
    return true;
}

static bool excuse_pass(json_t *record, const char *pass) {
    return excuse(record, pass,
                  g_strdup_printf(
                      "%s crosses functions, and a check of this one alone does not settle it (%s)",
                      pass, record_text(record, "message")));
}

static bool is_standard_pipeline(const char *pass) {
    return g_regex_match_simple("^(default|(thin|fat)?lto(-pre-link)?)<", pass, G_REGEX_RAW, 0);
}

// checker/crossing/ tells by itself which refutations of these stand.
static bool is_understood(const char *pass) {
    static const char *const PASSES[] = {"always-inline",  "argpromotion",       "deadargelim",
                                         "function-attrs", "globalopt",          "inline",
                                         "ipsccp",         "rpo-function-attrs", NULL};
    return g_strv_contains(PASSES, pass);
}

// The caller frees it. Null if there is none.
static char *find_crossing_pass(const char *pipeline) {
    g_auto(GStrv) passes = selection_passes(pipeline);
    for (char **pass = passes; *pass; pass++)
        if ((pass_crosses_functions(*pass) && !is_understood(*pass)) || is_standard_pipeline(*pass))
            return g_strdup(*pass);
    return NULL;
}

// `values` is a text, or a list or an object of texts or of things with a `value`.
static bool mentions(json_t *values, const GRegex *pattern) {
    if (json_is_string(values))
        return g_regex_match(pattern, json_string_value(values), 0, NULL);
    bool found = false;
    for (size_t i = 0; i < json_array_size(values); i++)
        found |= mentions(json_object_get(json_array_get(values, i), "value"), pattern);
    const char *key;
    json_t *value;
    json_object_foreach(values, key, value) {
        found |= json_is_string(value) && mentions(value, pattern);
    }
    return found;
}

static GRegex *naming(const char *before, const char *name) {
    g_autofree char *escaped = g_regex_escape_string(name, -1);
    g_autofree char *pattern = g_strdup_printf("%s%s(?![-\\w$]|\\.\\w)", before, escaped);
    return g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
}

// Whether the counterexample has a pointer from outside to the variable, or a callee that touches
// it without a way back into the module.
static bool reaches_from_outside(const json_t *example, const Function *function,
                                 const char *name) {
    g_autoptr(GRegex) anywhere = naming("", name), returned = naming("returns [^,;]*", name);
    json_t *calls = json_object_get(example, "calls");
    if (mentions(json_object_get(example, "inputs"), anywhere) ||
        mentions(json_object_get(example, "memory"), anywhere) || mentions(calls, returned))
        return true;
    return privacy_calls_leaf(function) &&
           (mentions(calls, anywhere) || mentions(json_object_get(example, "cause"), anywhere) ||
            mentions(json_object_get(example, "source"), anywhere));
}

// LLVM's GlobalsAA knows that no pointer leads to a variable whose address the module keeps to
// itself.
static bool excuse_aliasing(json_t *record, const Function *function) {
    g_autoptr(GPtrArray) variables = privacy_variables_of(function);
    for (guint i = 0; i < variables->len; i++) {
        const Global *variable = variables->pdata[i];
        g_autoptr(GString) name = g_string_new(NULL);
        llvm_print_value(name, &variable->address);
        if (reaches_from_outside(json_object_get(record, "counterexample"), function, name->str) &&
            !privacy_is_given_away(function->module, variable))
            return excuse(
                record, "globals-aa",
                g_strdup_printf("The mismatch that was found reaches %s from outside, which "
                                "globals-aa may rule out by looking at other functions",
                                name->str));
    }
    return false;
}

// `pass` crosses functions, or is null.
static bool excuse_refutation(json_t *record, GBytes *source, const char *pass,
                              bool has_globals_aa) {
    const char *name = record_text(record, "function");
    if (record_verdict(record) != VERDICT_REFUTED || !name || (!pass && !has_globals_aa))
        return false;
    Diagnostic fault = {0};
    Module *module =
        llvm_read("-", g_bytes_get_data(source, NULL), g_bytes_get_size(source), &fault);
    diagnostic_clear(&fault);
    const Global *global = module ? module_find_global(module, name) : NULL;
    const Function *function = global ? global->function : NULL;
    g_autoptr(GPtrArray) variables = function ? privacy_variables_of(function) : NULL;
    bool excused = false;
    if (function && pass && (global_is_local(global) || variables->len > 0))
        excused = excuse_pass(record, pass);
    else if (function && has_globals_aa)
        excused = excuse_aliasing(record, function);
    g_clear_pointer(&module, module_free);
    return excused;
}

bool crossing_excuses_step(json_t *record, GBytes *source) {
    Verdict verdict = record_verdict(record);
    if (verdict != VERDICT_REFUTED && verdict != VERDICT_UNKNOWN)
        return false;
    g_autofree char *pass = find_crossing_pass(record_text(record, "pass"));
    return pass ? excuse_pass(record, pass) : excuse_refutation(record, source, NULL, true);
}

bool crossing_excuses_pipeline(json_t *record, GBytes *source) {
    const char *pipeline = record_text(record, "pass"), *blamed = record_blamed_pass(record);
    if (record_verdict(record) != VERDICT_REFUTED)
        return false;
    g_autofree char *pass = find_crossing_pass(blamed ? blamed : pipeline);
    return excuse_refutation(
        record, source, pass,
        g_regex_match_simple("globals-aa|(default|lto|link)<", pipeline, G_REGEX_RAW, 0));
}
