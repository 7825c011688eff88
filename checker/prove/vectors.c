#include "checker/prove/vectors.h"

#include "checker/prove/surgery.h"

#include <string.h>

// The operands that stay scalar when an intrinsic takes vectors.
static const struct {
    const char *prefix;
    uint32_t operand;
} SCALAR_OPERANDS[] = {{"llvm.abs", 1},      {"llvm.ctlz", 1},       {"llvm.cttz", 1},
                       {"llvm.powi", 1},     {"llvm.is.fpclass", 1}, {"llvm.smul.fix", 2},
                       {"llvm.umul.fix", 2}, {"llvm.sdiv.fix", 2},   {"llvm.udiv.fix", 2}};

typedef struct {
    Instance *instance;
    Arena *arena;
    const Fold *fold;
    unsigned lanes;
    GString *out;
    uint32_t line;
    LIST(const Value *) shared; // the constants of the source that may have poison lanes
    const bool *has_whole;      // by slot: there is a copy that is made from constants without any
} Writer;

#define PUT(writer, ...) g_string_append_printf((writer)->out, __VA_ARGS__)

static void refuse(Writer *writer, const char *obstacle) {
    writer->instance->obstacle = obstacle;
    writer->instance->line = writer->line;
}

static void go_to_line(Writer *writer, uint32_t line) {
    for (; writer->line < line; writer->line++)
        PUT(writer, "\n");
}

static const char *spread_type(Writer *writer, const Type *type) {
    if (type->kind == TYPE_STRUCT && type->count == 2)
        return arena_printf(writer->arena, "{%s, %s}", spread_type(writer, type->fields[0]),
                            spread_type(writer, type->fields[1]));
    if (type->kind != TYPE_INTEGER && type->kind != TYPE_FLOAT)
        refuse(writer, "only integers and floats become vectors");
    return arena_printf(writer->arena, "<%u x %s>", writer->lanes, spell_type(writer->arena, type));
}

static bool is_same_constant(const Writer *writer, const Value *a, const Value *b) {
    if (a->kind != b->kind || a->type != b->type)
        return false;
    if (a->kind == VALUE_ARGUMENT)
        return a->slot == b->slot && writer->fold->is_constant[a->slot];
    return a->kind == VALUE_BITS && !memcmp(a->words, b->words, (a->type->bits + 63) / 64 * 8);
}

static bool stays_scalar(const Instruction *instruction, uint32_t operand) {
    for (size_t i = 0; instruction->call && i < G_N_ELEMENTS(SCALAR_OPERANDS); i++)
        if (operand == SCALAR_OPERANDS[i].operand &&
            g_str_has_prefix(instruction->call->callee->global->address.name,
                             SCALAR_OPERANDS[i].prefix))
            return true;
    return false;
}

static const char *whole_operand(Writer *writer, const Value *value) {
    const char *text = spell_value(writer->arena, value);
    if (value->kind == VALUE_INSTRUCTION && writer->has_whole[value->slot])
        return arena_printf(writer->arena, "%%whole.%u", value->slot);
    return value->kind != VALUE_BITS ? text
                                     : arena_printf(writer->arena, "splat (%s %s)",
                                                    spell_type(writer->arena, value->type), text);
}

static const char *holed_operand(Writer *writer, const Value *value) {
    for (uint32_t i = 0; i < writer->shared.count; i++)
        if (is_same_constant(writer, writer->shared.items[i], value))
            return arena_printf(writer->arena, "%%constant.%u", i);
    return value->kind == VALUE_INSTRUCTION ? spell_value(writer->arena, value)
                                            : whole_operand(writer, value);
}

static void put_attributes(Writer *writer, const AttributeSet *set) {
    for (uint32_t i = 0; i < set->count; i++)
        PUT(writer, "%s ", set->items[i]->spelling);
}

static void put_callee(Writer *writer, const Instruction *call) {
    put_attributes(writer, &call->call->attributes.result);
    PUT(writer, "%s @llvm", spread_type(writer, call->result.type));
    g_auto(GStrv) parts = g_strsplit(call->call->callee->global->address.name, ".", -1);
    for (char **part = parts + 1; *part; part++)
        if (!g_regex_match_simple("^(i|b?f)\\d+$", *part, G_REGEX_RAW, 0))
            PUT(writer, ".%s", *part);
    PUT(writer, "(");
}

static void put_computation(Writer *writer, const Instruction *instruction, bool is_whole) {
    const char *(*operand)(Writer *, const Value *) = is_whole ? whole_operand : holed_operand;
    OpcodeForm form = opcode_form(instruction->opcode);
    if (instruction->attachments.count > 0 || instruction->unknown)
        refuse(writer, "metadata and unknown flags are not carried over to vectors");
    PUT(writer, " %s = %s ", operand(writer, &instruction->result),
        opcode_spelling(instruction->opcode));
#define X(enumerator, word, bit)                                                                   \
    if (instruction->flags & (enumerator) & ~(FLAG_TAIL | FLAG_MUSTTAIL | FLAG_NOTAIL))            \
        PUT(writer, word " ");
    INSTRUCTION_FLAGS(X)
#undef X
    if (form == FORM_COMPARE)
        PUT(writer, "%s ", predicate_spelling(instruction->predicate));
    if (form == FORM_CALL)
        put_callee(writer, instruction);
    for (uint32_t i = 0; i < instruction->operand_count; i++) {
        const Value *value = instruction->operands[i];
        bool is_scalar = stays_scalar(instruction, i);
        PUT(writer, "%s", i ? ", " : "");
        if (i == 0 || (form != FORM_BINARY && form != FORM_COMPARE))
            PUT(writer, "%s ",
                is_scalar ? spell_type(writer->arena, value->type)
                          : spread_type(writer, value->type));
        if (form == FORM_CALL)
            put_attributes(writer, &instruction->call->attributes.parameters[i]);
        PUT(writer, "%s", is_scalar ? spell_value(writer->arena, value) : operand(writer, value));
    }
    for (uint32_t i = 0; i < instruction->index_count; i++)
        PUT(writer, ", %u", instruction->indices[i]);
    if (form == FORM_CAST)
        PUT(writer, " to %s", spread_type(writer, instruction->result.type));
    if (form == FORM_CALL) {
        PUT(writer, ") ");
        put_attributes(writer, &instruction->call->attributes.function);
    }
}

static void put_header(Writer *writer, const Function *function, const char *name) {
    go_to_line(writer, function->global.position.line);
    PUT(writer, "define ");
    put_attributes(writer, &function->attributes.result);
    PUT(writer, "%s @%s(", spread_type(writer, function->global.value_type->element), name);
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        PUT(writer, "%s%s ", i ? ", " : "", spread_type(writer, function->parameters[i]->type));
        put_attributes(writer, &function->attributes.parameters[i]);
        PUT(writer, "%s", spell_value(writer->arena, function->parameters[i]));
    }
    for (uint32_t i = 0; i < writer->shared.count; i++)
        PUT(writer, "%s<%u x i1> noundef %%is.poison.%u", i + function->parameter_count ? ", " : "",
            writer->lanes, i);
    PUT(writer, ") ");
    put_attributes(writer, &function->attributes.function);
    PUT(writer, "{");
    for (uint32_t i = 0; i < writer->shared.count; i++) {
        const Value *value = writer->shared.items[i];
        const char *type = spread_type(writer, value->type);
        value = value->kind == VALUE_ARGUMENT ? function->parameters[value->slot] : value;
        PUT(writer, " %%constant.%u = select <%u x i1> %%is.poison.%u, %s poison, %s %s", i,
            writer->lanes, i, type, type, whole_operand(writer, value));
    }
}

// A matcher looks past poison lanes, so the preconditions are about the constants without them.
static void put_function(Writer *writer, const Function *function, const char *name) {
    const bool *is_for_precondition = feeds_preconditions(writer->arena, function),
               *is_for_result = feeds_effects(writer->arena, function);
    bool *has_whole = ARENA_ARRAY(writer->arena, bool, function->slot_count + 1);
    writer->has_whole = has_whole;
    put_header(writer, function, name);
    const Block *block = function->blocks.items[0];
    for (uint32_t i = 0; i < block->instructions.count; i++) {
        const Instruction *instruction = block->instructions.items[i];
        go_to_line(writer, instruction->position.line);
        if (is_precondition(instruction)) {
            PUT(writer,
                " %%all.%u = call i1 @llvm.vector.reduce.and.v%ui1(<%u x i1> %s)"
                " call void @llvm.assume(i1 %%all.%u)",
                i, writer->lanes, writer->lanes, whole_operand(writer, instruction->operands[0]),
                i);
        } else if (is_computation(instruction)) {
            uint32_t slot = instruction->result.slot;
            has_whole[slot] = is_for_precondition[slot] && writer->shared.count > 0;
            if (has_whole[slot])
                put_computation(writer, instruction, true);
            if (!has_whole[slot] || is_for_result[slot])
                put_computation(writer, instruction, false);
        } else if (instruction->operand_count > 0) {
            PUT(writer, " ret %s %s }", spread_type(writer, instruction->operands[0]->type),
                holed_operand(writer, instruction->operands[0]));
        }
    }
}

// The operands on the way to the result.
static GPtrArray *operands_of(Arena *arena, const Function *function) {
    GPtrArray *operands = g_ptr_array_new();
    const bool *is_for_result = feeds_effects(arena, function);
    const Block *block = function->blocks.items[0];
    for (uint32_t i = 0; i < block->instructions.count; i++) {
        const Instruction *instruction = block->instructions.items[i];
        bool counts = is_computation(instruction) ? is_for_result[instruction->result.slot]
                                                  : !is_precondition(instruction);
        for (uint32_t j = 0; counts && j < instruction->operand_count; j++)
            if (!stays_scalar(instruction, j))
                g_ptr_array_add(operands, (void *)instruction->operands[j]);
    }
    return operands;
}

// Poison in a constant that only the source has can only make the fold easier.
static void find_shared(Writer *writer) {
    g_autoptr(GPtrArray) source = operands_of(writer->arena, writer->instance->source);
    g_autoptr(GPtrArray) target = operands_of(writer->arena, writer->instance->target);
    for (guint i = 0; i < source->len; i++) {
        bool is_shared = false;
        for (guint j = 0; j < target->len; j++)
            is_shared |= is_same_constant(writer, source->pdata[i], target->pdata[j]);
        for (uint32_t j = 0; j < writer->shared.count; j++)
            is_shared &= !is_same_constant(writer, source->pdata[i], writer->shared.items[j]);
        if (is_shared)
            LIST_PUSH(writer->arena, writer->shared, source->pdata[i]);
    }
}

const char *vectors_write(Instance *instance, const Fold *fold, Shape shape) {
    const Function *source = instance->source, *target = instance->target;
    if (!is_straight(source) || !is_straight(target)) {
        instance->obstacle = "branches, memory and calls have no vector form";
        return NULL;
    }
    g_autoptr(GString) out = g_string_new(NULL);
    Writer writer = {instance, instance->arena, fold, shape.lanes, out, .line = 1};
    if (shape.has_poison_lanes)
        find_shared(&writer);
    bool is_source_first = source->global.position.line <= target->global.position.line;
    put_function(&writer, is_source_first ? source : target, is_source_first ? "src" : "tgt");
    put_function(&writer, is_source_first ? target : source, is_source_first ? "tgt" : "src");
    return instance->obstacle ? NULL : arena_strndup(instance->arena, out->str, out->len);
}
