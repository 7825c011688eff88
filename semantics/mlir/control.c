// The branches of the cf and llvm dialects.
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
    const Operands *segments = operand_segments(own, 3);
    if (segments[0].count != 1)
        writer_fail(own->writer, "needs one condition");
    const char **targets = edges(own, segments + 1, 2);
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

// A poison condition is undefined, as for a branch.
static void assertion(Translation *own) {
    Translator *translator = own->translator;
    attribute_if_any(own, "msg");
    expect_operands(own, 1);
    Label *holds = label_new(translator, "holds", NULL, NULL);
    Label *fails = label_new(translator, "fails", NULL, NULL);
    emit_terminator(own, "br %s, %s, %s", typed(own, 0),
                    label_reach(translator, holds, (Operands){0}),
                    label_reach(translator, fails, (Operands){0}));
    label_enter(translator, fails);
    emit_effect(own, "call void @llvm.trap()");
    unreachable(own);
    label_enter(translator, holds);
}

const OperationRow CONTROL_ROWS[] = {{"cf.br|llvm.br", branch, NULL},
                                     {"cf.cond_br|llvm.cond_br", conditional_branch, NULL},
                                     {"cf.switch|llvm.switch", switch_branch, NULL},
                                     {"cf.assert", assertion, NULL},
                                     {"ub.unreachable|llvm.unreachable", unreachable, NULL},
                                     {0}};
