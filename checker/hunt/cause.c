#include "checker/hunt/cause.h"

#include "checker/hunt/mutant.h"
#include "checker/hunt/tally.h"
#include "checker/reduce/reduction.h"
#include "checker/report/record.h"

#include <string.h>

// Null for what only holds a function together.
static char *operation_name(const Instruction *instruction) {
    const char *callee = callee_name(instruction);
    if (instruction->opcode == OP_RET ||
        (instruction->opcode == OP_BR && instruction->operand_count == 0))
        return NULL;
    if (!callee || !g_str_has_prefix(callee, "llvm."))
        return g_strdup(opcode_spelling(instruction->opcode));
    g_autoptr(GRegex) types =
        g_regex_new("(\\.(nx)?(v\\d+)?(i|b?f|p)\\d+\\w*)+$", G_REGEX_RAW, 0, NULL);
    return g_regex_replace_literal(types, callee + strlen("llvm."), -1, 0, "", 0, NULL);
}

static void count_operations(json_t *counts, GBytes *text, const char *name, int step) {
    Module *module = text ? module_of_bytes(text) : NULL;
    for (uint32_t i = 0; module && i < module->globals.count; i++) {
        const Global *global = module->globals.items[i];
        if (!global->function || (name && strcmp(name, global->address.name) != 0))
            continue;
        InstructionList all = instructions_of(module->arena, global->function);
        for (uint32_t j = 0; j < all.count; j++) {
            g_autofree char *operation = operation_name(all.items[j]);
            if (operation)
                tally_add(counts, operation, step);
        }
    }
    g_clear_pointer(&module, module_free);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

// Those whose count has this sign.
static json_t *names_in(json_t *counts, int sign) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    const char *name;
    json_t *count, *list = json_array();
    json_object_foreach(counts, name, count) {
        if (json_integer_value(count) * sign > 0)
            g_ptr_array_add(names, (void *)name);
    }
    g_ptr_array_sort(names, compare_names);
    for (guint i = 0; i < names->len; i++)
        json_array_append_new(list, json_string(names->pdata[i]));
    return list;
}

json_t *cause_new(const json_t *fault, GBytes *source, GBytes *target, const char *function) {
    json_auto_t *counts = json_object();
    count_operations(counts, source, function, 1);
    json_auto_t *all = names_in(counts, 1);
    count_operations(counts, target, function, -1);
    json_t *removed = names_in(counts, 1), *added = names_in(counts, -1);
    // The pass has only changed operands or flags.
    if (json_array_size(removed) + json_array_size(added) == 0) {
        json_array_extend(removed, all);
        json_array_extend(added, all);
    }
    return json_pack("{ss so so}", "failure", record_text(fault, "verdict"), "removed", removed,
                     "added", added);
}

static bool is_subset(const json_t *part, const json_t *whole) {
    size_t found = 0;
    for (size_t i = 0; i < json_array_size(whole); i++)
        found += json_equal(json_array_get(part, found), json_array_get(whole, i)) != 0;
    return found == json_array_size(part);
}

bool cause_is_within(const json_t *cause, const json_t *larger) {
    return json_equal(json_object_get(cause, "failure"), json_object_get(larger, "failure")) &&
           is_subset(json_object_get(cause, "removed"), json_object_get(larger, "removed")) &&
           is_subset(json_object_get(cause, "added"), json_object_get(larger, "added"));
}

static void append_names(GString *out, const json_t *names) {
    for (size_t i = 0; i < json_array_size(names); i++)
        g_string_append_printf(out, "%s%s", i ? ", " : "",
                               json_string_value(json_array_get(names, i)));
}

char *cause_describe(const json_t *cause) {
    const json_t *removed = json_object_get(cause, "removed"),
                 *added = json_object_get(cause, "added");
    GString *out = g_string_new(NULL);
    append_names(out, json_array_size(removed) > 0 ? removed : added);
    if (json_array_size(removed) > 0 && json_array_size(added) > 0 && !json_equal(removed, added))
        append_names(g_string_append(out, " to "), added);
    return g_string_free(out, FALSE);
}
