// Calls and returns, of the func and llvm dialects.
#include "semantics/mlir/view.h"

#include <string.h>

static void leave_function(Translation *own) {
    Translator *translator = own->translator;
    const char *type = core_result_type(translator, &own->syntax->type->inputs);
    if (translator->exits->onward)
        writer_fail(translator->writer, "is not directly in a function");
    if (parts_in(&own->syntax->type->inputs) < 2) {
        emit_terminator(own, "ret %s",
                        own->operands.count ? typed_parts(translator, own->operands) : "void");
        return;
    }
    const char *all = "poison";
    for (uint32_t i = 0, field = 0; i < own->operands.count; i++) {
        Operand value = own->operands.items[i];
        for (uint32_t j = 0; j < part_count(value.type); j++)
            all = emit_step(own, "results", "insertvalue %s %s, %s %s, %u", type, all,
                            part_type(translator, value.type, j), value.parts[j], field++);
    }
    emit_terminator(own, "ret %s %s", type, all);
}

static void emit_call(Translation *own, const char *callee, Operands arguments) {
    Translator *translator = own->translator;
    const MlirTypes *results = &own->syntax->type->results;
    const char *type = core_result_type(translator, results);
    const char *flags = flags_of(own);
    if (*flags && (results->count != 1 || scalar_of(results->items[0])->kind != MLIR_TYPE_FLOAT))
        writer_refuse(own->writer, "%s with flags", own->syntax->name);
    const char *text = arena_printf(own->arena, "call %s%s %s(%s) nobuiltin nounwind", flags, type,
                                    callee, typed_parts(translator, arguments));
    if (!results->count) {
        emit_effect(own, "%s", text);
        return;
    }
    const char *all = emit_named(own, "%s", text);
    for (uint32_t i = 0, field = 0; i < results->count; i++) {
        const char **parts = ARENA_ARRAY(own->arena, const char *, part_count(results->items[i]));
        for (uint32_t j = 0; j < part_count(results->items[i]); j++)
            parts[j] = parts_in(results) > 1
                           ? emit_step(own, "part", "extractvalue %s %s, %u", type, all, field++)
                           : all;
        give_result(own, parts);
    }
}

static void call_through_value(Translation *own) {
    emit_call(own, bare(own, 0), operands_after(own, 1));
}

// Whether it is a call of the function of C, with so many operands and results.
static bool calls_runtime(Translation *own, const MlirOperation *operation, const char *name,
                          uint32_t operands, uint32_t results) {
    const MlirOperation *callee = g_hash_table_lookup(own->translator->symbols, name);
    if (!operation || !callee || !g_str_has_suffix(operation->name, ".call") ||
        callee->regions.count != 1 || callee->regions.items[0].count ||
        operation->operands.count != operands || operation->type->results.count != results)
        return false;
    for (uint32_t i = 0; i < operation->attributes.count; i++)
        if (!strcmp(operation->attributes.items[i].name, "callee"))
            return !g_strcmp0(operation->attributes.items[i].value->word, name);
    return false;
}

// Lowerings call these where cf.assert, memref.alloc and memref.dealloc were, so they mean the
// same.
static bool translate_as_runtime(Translation *own) {
    if (calls_runtime(own, own->syntax, "abort", 0, 0)) {
        emit_effect(own, "call void @llvm.trap()");
    } else if (calls_runtime(own, own->syntax, "puts", 1, 0) &&
               calls_runtime(own, own->following, "abort", 0, 0)) {
        writer_assume(own->writer, "the message before an abort does not matter");
    } else if (calls_runtime(own, own->syntax, "malloc", 1, 1)) {
        writer_assume(own->writer, "malloc does not fail");
        give_value(own, emit_allocation(own, 0, emit_widened(own, operand_at(own, 0))));
    } else if (calls_runtime(own, own->syntax, "free", 1, 0) &&
               !own->translator->makes_descriptors) {
        emit_deallocation(own, bare(own, 0));
    } else if (calls_runtime(own, own->syntax, "free", 1, 0) ||
               calls_runtime(own, own->syntax, "aligned_alloc", 2, 1) ||
               calls_runtime(own, own->syntax, "memrefCopy", 3, 0)) {
        writer_refuse(own->writer, "such a call of @%s", attribute_if_any(own, "callee")->word);
    } else {
        return false;
    }
    flags_of(own);
    return true;
}

static void call(Translation *own) {
    const char *name;
    attribute_if_any(own, "operandSegmentSizes");
    attribute_if_any(own, "callee_type");
    if (!attribute_if_any(own, "callee")) {
        call_through_value(own);
    } else if (!translate_as_runtime(own)) {
        symbol_used(own, "callee", &name);
        emit_call(own, name, own->operands);
    }
}

const OperationRow CALL_ROWS[] = {{"func.return|llvm.return", leave_function, NULL},
                                  {"func.call|llvm.call", call, NULL},
                                  {"func.call_indirect", call_through_value, NULL},
                                  {0}};
