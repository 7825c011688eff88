// Branches, calls and returns, of the cf, func and llvm dialects.
#include "semantics/mlir/translator.h"

#include <string.h>

static Label *successor(Translation *own, uint32_t index) {
    const Exits *exits = own->translator->exits;
    const char *name = own->syntax->successors.items[index];
    for (uint32_t i = 1; i < exits->region->count; i++)
        if (!g_strcmp0(exits->region->items[i]->name, name))
            return exits->labels[i];
    writer_fail(own->writer, "goes to ^%s, which is no block that it can go to", name);
}

// A phi has one value for each block before it, so where two edges lead to one block, the later
// gets a block of its own. Gives a branch's operand for each successor.
static const char **edges(Translation *own, const Operands *values, uint32_t count) {
    Translator *translator = own->translator;
    if (own->syntax->successors.count != count)
        writer_fail(translator->writer, "needs %u successors", count);
    const char **targets = ARENA_ARRAY(own->arena, const char *, count);
    CoreBlock *from = translator->writer->current;
    for (uint32_t i = 0; i < count; i++) {
        bool is_repeated = false;
        for (uint32_t j = 0; j < i; j++)
            is_repeated |=
                !strcmp(own->syntax->successors.items[i], own->syntax->successors.items[j]);
        Label *target = is_repeated ? label_new(translator, "edge", NULL, NULL) : successor(own, i);
        targets[i] = label_reach(translator, target, is_repeated ? (Operands){0} : values[i]);
        if (is_repeated) {
            label_enter(translator, target);
            emit_jump(own, successor(own, i), values[i]);
            translator->writer->current = from;
        }
    }
    return targets;
}

static void branch(Translation *own) {
    emit_terminator(own, "br %s", edges(own, &own->operands, 1)[0]);
}

static void conditional_branch(Translation *own) {
    attribute_if_any(own, "branch_weights");
    const char **targets = edges(own, operand_segments(own, 3) + 1, 2);
    emit_terminator(own, "br %s, %s, %s", typed(own, 0), targets[0], targets[1]);
}

static void switch_branch(Translation *own) {
    const Operands *segments = operand_segments(own, 3);
    MlirNumbers sizes = attribute_numbers(own, "case_operand_segments");
    Operands *values = ARENA_ARRAY(own->arena, Operands, sizes.count + 1);
    values[0] = segments[1];
    for (uint32_t i = 0, first = 1 + segments[1].count; i < sizes.count; first += values[++i].count)
        values[i + 1] = operands_from(own, first, sizes.items[i]);
    const char **targets = edges(own, values, sizes.count + 1), *cases = "";
    const MlirType *type = operand_at(own, 0).type;
    for (uint32_t i = 0; i < sizes.count; i++) {
        const TextList *literals =
            &attribute_of(own, "case_values", MLIR_ATTRIBUTE_NUMBERS)->literals;
        if (literals->count != sizes.count)
            writer_fail(own->writer, "needs one value for each case");
        cases = arena_printf(own->arena, "%s %s %s, %s", cases, core_type(own->translator, type),
                             constant_scalar(own, type, literals->items[i]), targets[i + 1]);
    }
    emit_terminator(own, "switch %s, %s [%s ]", typed(own, 0), targets[0], cases);
}

static void unreachable(Translation *own) {
    emit_terminator(own, "unreachable");
}

static void leave_function(Translation *own) {
    Translator *translator = own->translator;
    const char *type = core_result_type(translator, &own->syntax->type->inputs);
    if (translator->exits->onward)
        writer_fail(translator->writer, "is not directly in a function");
    if (*type != '{') {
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

static void call(Translation *own) {
    Translator *translator = own->translator;
    if (!attribute_if_any(own, "callee"))
        writer_refuse(translator->writer, "%s through a pointer", own->syntax->name);
    attribute_if_any(own, "operandSegmentSizes");
    const char *callee = attribute_of(own, "callee", MLIR_ATTRIBUTE_SYMBOL)->word;
    if (g_str_has_prefix(callee, "llvm."))
        writer_refuse(translator->writer, "a call of @%s", callee);
    const MlirTypes *results = &own->syntax->type->results;
    const char *type = core_result_type(translator, results);
    const char *text = arena_printf(
        own->arena, "call %s%s %s(%s) nobuiltin nounwind", flags_of(own), type,
        quoted_name(own->arena, '@', arena_printf(own->arena, "%s%s", translator->prefix, callee)),
        typed_parts(translator, own->operands));
    if (!results->count) {
        emit_effect(own, "%s", text);
        return;
    }
    const char *all = emit_step(own, "results", "%s", text);
    for (uint32_t i = 0, field = 0; i < results->count; i++) {
        const char **parts = ARENA_ARRAY(own->arena, const char *, part_count(results->items[i]));
        for (uint32_t j = 0; j < part_count(results->items[i]); j++)
            parts[j] = *type == '{'
                           ? emit_step(own, "part", "extractvalue %s %s, %u", type, all, field++)
                           : all;
        give_result(own, parts);
    }
}

const OperationRow CONTROL_ROWS[] = {{"cf.br|llvm.br", branch, NULL},
                                     {"cf.cond_br|llvm.cond_br", conditional_branch, NULL},
                                     {"cf.switch|llvm.switch", switch_branch, NULL},
                                     {"ub.unreachable|llvm.unreachable", unreachable, NULL},
                                     {"func.return|llvm.return", leave_function, NULL},
                                     {"func.call|llvm.call", call, NULL},
                                     {0}};
