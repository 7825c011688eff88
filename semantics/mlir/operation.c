// Walks regions, and connects each operation with its operands and results.
#include "semantics/mlir/translator.h"

#include <string.h>

enum {
    MOST_CONSTANTS_SHOWN = 4,
    LONGEST_LITERAL_SHOWN = 60
};

static void bind(Translator *translator, const char *name, Operand operand) {
    LIST_PUSH(translator->arena, translator->bindings,
              ((Binding){name, g_hash_table_lookup(translator->values, name)}));
    g_hash_table_insert(translator->values, (void *)name,
                        arena_copy(translator->arena, &operand, sizeof operand));
}

static void unbind_to(Translator *translator, uint32_t count) {
    while (translator->bindings.count > count) {
        Binding last = translator->bindings.items[--translator->bindings.count];
        g_hash_table_insert(translator->values, (void *)last.name, last.shadowed);
    }
}

static void note_constant(Translation *own, const char *name, const char *literal) {
    for (uint32_t i = 0; i < own->constants.count; i += 2)
        if (!strcmp(own->constants.items[i], name))
            return;
    if (!literal || strlen(literal) > LONGEST_LITERAL_SHOWN ||
        own->constants.count == 2 * MOST_CONSTANTS_SHOWN)
        return;
    LIST_PUSH(own->arena, own->constants, name);
    LIST_PUSH(own->arena, own->constants, literal);
}

static void look_up_operands(Translation *own) {
    for (uint32_t i = 0; i < own->syntax->operands.count; i++) {
        const char *name = own->syntax->operands.items[i];
        const Operand *operand = g_hash_table_lookup(own->translator->values, name);
        if (!operand)
            writer_fail(own->writer, "uses %%%s where it is not defined", name);
        if (!mlir_types_equal(operand->type, own->syntax->type->inputs.items[i]))
            writer_fail(own->writer, "uses %%%s as %s, but it is %s", name,
                        own->syntax->type->inputs.items[i]->text, operand->type->text);
        LIST_PUSH(own->arena, own->operands, *operand);
        note_constant(own, name, operand->literal);
    }
}

static void translate_operation(Translator *translator, const MlirOperation *operation,
                                const MlirOperation *following) {
    Translation own = translation_of(translator, operation);
    const OperationRow *row = g_hash_table_lookup(translator->rows, operation->name);
    if (!row)
        writer_refuse(translator->writer, "%s", operation->name);
    if (!translator->writer->current)
        writer_fail(translator->writer, "comes after the end of its block");
    own.core = row->core;
    own.following = following;
    look_up_operands(&own);
    uint32_t labels = translator->writer->blocks.count;
    row->translate(&own);
    translator->writer->origin = origin_of(operation);
    if (own.results_given != operation->type->results.count)
        writer_fail(translator->writer, "has too many results");
    if ((operation->regions.count && labels == translator->writer->blocks.count) ||
        (operation->successors.count && translator->writer->current))
        writer_fail(translator->writer, "has a region or a successor that it cannot have");
    translation_check_attributes(&own);
}

Label *region_prepare(Translator *translator, const char *role, const MlirRegion *region,
                      Exits *exits) {
    if (!region->count)
        writer_fail(translator->writer, "has an empty region");
    exits->region = region;
    exits->labels = ARENA_ARRAY(translator->arena, Label *, region->count);
    for (uint32_t i = 0; i < region->count; i++) {
        const MlirBlock *block = region->items[i];
        exits->labels[i] =
            label_of_block(translator, i && block->name ? block->name : role, block, i == 0);
    }
    return exits->labels[0];
}

static void translate_block(Translator *translator, const MlirBlock *block, Label *label) {
    label_enter(translator, label);
    for (uint32_t i = 0; i < block->arguments.count; i++)
        bind(translator, block->arguments.items[i], label->arguments.items[i]);
    for (uint32_t i = 0; i < block->operations.count; i++)
        translate_operation(translator, block->operations.items[i],
                            i + 1 < block->operations.count ? block->operations.items[i + 1]
                                                            : NULL);
    if (translator->writer->current)
        writer_fail(translator->writer, "ends a block, and is no terminator");
}

// A block comes after one that leads to it, hence after all that dominate it. One that nothing
// reaches is left out.
void translate_region(Translator *translator, const MlirRegion *region, Exits exits) {
    const Exits *outer = translator->exits;
    UserOperation owner = translator->writer->origin;
    uint32_t bindings = translator->bindings.count, count = 1;
    uint32_t *order = ARENA_ARRAY(translator->arena, uint32_t, region->count);
    bool *is_met = ARENA_ARRAY(translator->arena, bool, region->count);
    translator->exits = &exits;
    for (uint32_t next = 0; next < count; next++) {
        const MlirBlock *block = region->items[order[next]];
        translate_block(translator, block, exits.labels[order[next]]);
        const TextList *successors =
            &block->operations.items[block->operations.count - 1]->successors;
        for (uint32_t i = 0; i < successors->count; i++)
            for (uint32_t j = 1; j < region->count; j++)
                if (!is_met[j] && !g_strcmp0(region->items[j]->name, successors->items[i])) {
                    is_met[j] = true;
                    order[count++] = j;
                }
    }
    unbind_to(translator, bindings);
    translator->exits = outer;
    translator->writer->origin = owner;
}

const MlirRegion *region_at(Translation *own, uint32_t index) {
    if (index >= own->syntax->regions.count)
        writer_fail(own->writer, "has too few regions");
    return &own->syntax->regions.items[index];
}

Operands operands_from(Translation *own, uint32_t first, int64_t count) {
    if (count < 0 || first > own->operands.count || count > own->operands.count - first)
        writer_fail(own->writer, "has too few operands");
    return count ? (Operands){own->operands.items + first, (uint32_t)count, 0} : (Operands){0};
}

Operands operands_after(Translation *own, uint32_t first) {
    return operands_from(own, first, (int64_t)own->operands.count - first);
}

Operand operand_at(Translation *own, uint32_t index) {
    operands_from(own, index, 1);
    return own->operands.items[index];
}

void expect_operands(Translation *own, uint32_t count) {
    if (own->operands.count != count)
        writer_fail(own->writer, "needs %u operands", count);
}

void expect_type(Translation *own, const MlirType *found, const MlirType *expected) {
    if (!mlir_types_equal(found, expected))
        writer_fail(own->writer, "has %s where it needs %s", found->text, expected->text);
}

TextList indices_of(Translation *own, Operands operands) {
    TextList values = {0};
    for (uint32_t i = 0; i < operands.count; i++) {
        expect_type(own, operands.items[i].type, &(MlirType){MLIR_TYPE_INDEX, .text = "index"});
        LIST_PUSH(own->arena, values, operands.items[i].parts[0]);
    }
    return values;
}

const char *bare(Translation *own, uint32_t index) {
    core_type(own->translator, operand_at(own, index).type);
    return operand_at(own, index).parts[0];
}

const char *typed(Translation *own, uint32_t index) {
    return arena_printf(own->arena, "%s %s",
                        core_type(own->translator, operand_at(own, index).type), bare(own, index));
}

const MlirType *result_type(Translation *own) {
    if (own->results_given >= own->syntax->type->results.count)
        writer_fail(own->writer, "has too few results");
    return own->syntax->type->results.items[own->results_given];
}

const char *result_name(Translation *own) {
    result_type(own);
    return own->syntax->results.count ? own->syntax->results.items[own->results_given] : "(unused)";
}

static void give(Translation *own, const char **parts, const char *literal) {
    bind(own->translator, result_name(own), (Operand){result_type(own), parts, literal});
    own->results_given++;
}

void give_result(Translation *own, const char **parts) {
    give(own, parts, NULL);
}

void give_constant(Translation *own, const char *value, const char *literal) {
    core_type(own->translator, result_type(own));
    give(own, arena_copy(own->arena, &value, sizeof value), literal);
}

void give_value(Translation *own, const char *value) {
    int64_t number;
    give_constant(own, value, is_known(value, &number) ? value : NULL);
}
