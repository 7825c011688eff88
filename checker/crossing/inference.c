#include "checker/crossing/inference.h"

#include "checker/crossing/origins.h"
#include "checker/crossing/promises.h"
#include "ir/compare.h"
#include "semantics/control/schedule.h"
#include "semantics/memory/promises.h"

enum {
    MOST_INITIALISED_BYTES = 512,
    // A smaller function is encoded, which shows whether its proof is vacuous.
    FEWEST_VALUES_TO_COMPARE = 25
};

static bool may_access(const Origins *origins, const Value *pointer, unsigned access) {
    const AttributeSet *own = &origins->function->attributes.function;
    uint64_t from = origins_of(origins, pointer);
    if (from & ORIGIN_CONSTANT && access & ACCESS_WRITE)
        from |= ORIGIN_OTHER;
    return !(from & (ORIGIN_PARAMETERS | ORIGIN_UNKNOWN) &&
             access & ~allowed_access(own, LOCATION_ARGUMENTS)) &&
           !(from & (ORIGIN_OTHER | ORIGIN_UNKNOWN) &&
             access & ~allowed_access(own, LOCATION_OTHER));
}

static bool call_keeps_memory(const Origins *origins, const Instruction *call) {
    const AttributeSet *own = &origins->function->attributes.function;
    Attributes all = attributes_in_force(origins->arena, call, called_function(call));
    for (MemoryLocation where = LOCATION_INACCESSIBLE; where <= LOCATION_OTHER; where++)
        if (allowed_access(&all.function, where) & ~allowed_access(own, where))
            return false;
    // An argument may have been left where the callee finds it.
    if (allowed_access(&all.function, LOCATION_OTHER) & ~allowed_access(own, LOCATION_ARGUMENTS))
        return false;
    for (uint32_t i = 0; i < call->operand_count; i++)
        if (!may_access(origins, call->operands[i],
                        origins_uses(origins, call, i) & ACCESS_READ_WRITE))
            return false;
    return true;
}

static bool keeps_memory(const Origins *origins, const Instruction *own) {
    if (own->call)
        return is_call_of(own, "assume") || call_keeps_memory(origins, own);
    return (own->opcode != OP_LOAD && own->opcode != OP_STORE) ||
           may_access(origins, own->operands[own->operand_count - 1],
                      own->opcode == OP_LOAD ? ACCESS_READ : ACCESS_WRITE);
}

static unsigned effects_of(const Origins *origins, const Instruction *own) {
    if (!own->call)
        return own->opcode == OP_RESUME ? EFFECT_UNWINDS : 0;
    if (is_transfer_call(own))
        return 0;
    Attributes all = attributes_in_force(origins->arena, own, called_function(own));
    return permissions_of(origins->arena, own, &all).effects;
}

static unsigned effect_ruled_out_by(AttributeKind kind) {
    switch (kind) {
    case ATTR_NOUNWIND:
        return EFFECT_UNWINDS;
    case ATTR_NOFREE:
        return EFFECT_FREES;
    case ATTR_NOSYNC:
        return EFFECT_SYNCHRONISES;
    case ATTR_NORECURSE:
        return EFFECT_RECURSES;
    case ATTR_WILLRETURN:
    case ATTR_MUSTPROGRESS:
        return EFFECT_DIVERGES;
    default:
        return 0;
    }
}

static bool body_keeps(const Origins *origins, const Attribute *promise) {
    unsigned effect = effect_ruled_out_by(promise->kind);
    if ((!effect && promise->kind != ATTR_MEMORY) ||
        (effect == EFFECT_DIVERGES && schedule_build(origins->arena, origins->function)->has_loops))
        return false;
    for (uint32_t i = 0; i < origins->body.count; i++) {
        const Instruction *own = origins->body.items[i];
        if (effect ? effects_of(origins, own) & effect : !keeps_memory(origins, own))
            return false;
    }
    return true;
}

static bool offset_from(const Origins *origins, const Value *pointer, const Value *parameter,
                        int64_t *offset) {
    const DataLayout *layout = &origins->function->module->layout;
    for (*offset = 0; pointer != parameter; pointer = pointer->instruction->operands[0]) {
        const Instruction *step = pointer->kind == VALUE_INSTRUCTION ? pointer->instruction : NULL;
        if (!step || step->opcode != OP_GETELEMENTPTR || step->operand_count != 2 ||
            step->subject_type->kind != TYPE_INTEGER ||
            layout_alloc_size(layout, step->subject_type) != 1 ||
            step->operands[1]->kind != VALUE_BITS || step->operands[1]->type->bits != 64 ||
            step->operands[1]->words[0] > UINT16_MAX)
            return false;
        *offset += (int64_t)step->operands[1]->words[0];
    }
    return true;
}

typedef enum {
    MEETING_NONE,
    MEETING_WRITES,
    MEETING_TOO_SOON
} Meeting;

// What the instruction does about a byte that is yet to be written.
static Meeting meeting_with(const Origins *origins, const Instruction *own, uint32_t parameter,
                            int64_t byte) {
    const Function *function = origins->function;
    if (own->opcode == OP_RET || effects_of(origins, own) & EFFECT_UNWINDS)
        return MEETING_TOO_SOON;
    for (uint32_t i = 0; i < own->operand_count; i++) {
        if (!(origins_of(origins, own->operands[i]) >> parameter & 1))
            continue;
        unsigned uses = origins_uses(origins, own, i);
        const Value *length = is_transfer_call(own) ? own->operands[2] : NULL;
        int64_t offset, size = 0;
        if (own->opcode == OP_LOAD || (own->opcode == OP_STORE && i == 1))
            size = (int64_t)layout_store_size(&function->module->layout,
                                              i ? own->operands[0]->type : own->result.type);
        else if (length && length->kind == VALUE_BITS && own->operands[1] != own->operands[0])
            size = (int64_t)MIN(length->words[0], INT32_MAX);
        bool is_placed = size && offset_from(origins, own->operands[i],
                                             function->parameters[parameter], &offset);
        if (is_placed && (byte < offset || byte >= offset + size))
            continue;
        if (uses & (USE_READS | USE_KEEPS_FOR_READING | USE_KEEPS_FOR_WRITING))
            return MEETING_TOO_SOON;
        // A copy reads before it writes.
        if (is_placed && (!length || !(origins_of(origins, own->operands[1]) >> parameter & 1)))
            return MEETING_WRITES;
    }
    return MEETING_NONE;
}

static bool is_written_first(const Origins *origins, uint32_t parameter, int64_t byte) {
    const Function *function = origins->function;
    bool *is_seen = ARENA_ARRAY(origins->arena, bool, function->blocks.count);
    BlockList pending = {0};
    LIST_PUSH(origins->arena, pending, function->blocks.items[0]);
    while (pending.count) {
        const Block *block = pending.items[--pending.count];
        Meeting meeting = MEETING_NONE;
        for (uint32_t i = 0; !meeting && i < block->instructions.count; i++)
            meeting = meeting_with(origins, block->instructions.items[i], parameter, byte);
        if (meeting == MEETING_TOO_SOON)
            return false;
        const Instruction *end = block_terminator(block);
        for (uint32_t i = 0; !meeting && i < end->block_count; i++) {
            if (!is_seen[end->blocks[i]->index])
                LIST_PUSH(origins->arena, pending, end->blocks[i]);
            is_seen[end->blocks[i]->index] = true;
        }
    }
    return true;
}

static bool initialises(const Origins *origins, uint32_t parameter, const Attribute *promise) {
    uint32_t count = 0;
    for (uint32_t i = 0; i + 1 < promise->bounds.count; i += 2)
        for (int64_t byte = (int64_t)promise->bounds.items[i]->words[0];
             byte < (int64_t)promise->bounds.items[i + 1]->words[0]; byte++)
            if (count++ == MOST_INITIALISED_BYTES || !is_written_first(origins, parameter, byte))
                return false;
    return true;
}

static unsigned captures_of(unsigned uses) {
    return (uses & USE_KEEPS_ADDRESS ? CAPTURE_ADDRESS_IS_NULL : 0) |
           (uses & USE_KEEPS_WHOLE_ADDRESS ? CAPTURE_ADDRESS : 0) |
           (uses & USE_KEEPS_FOR_READING ? CAPTURE_READ_PROVENANCE : 0) |
           (uses & USE_KEEPS_FOR_WRITING ? CAPTURE_PROVENANCE : 0);
}

static unsigned uses_of(const Origins *origins, uint32_t parameter, bool *is_returned) {
    unsigned uses = 0;
    for (uint32_t i = 0; i < origins->body.count; i++) {
        const Instruction *user = origins->body.items[i];
        for (uint32_t j = 0; j < user->operand_count; j++) {
            bool is_it = origins_of(origins, user->operands[j]) >> parameter & 1;
            *is_returned |= is_it && user->opcode == OP_RET;
            uses |= is_it && user->opcode != OP_RET ? origins_uses(origins, user, j) : 0;
        }
    }
    // What is kept may come back in any pointer.
    return uses & USE_KEEPS_FOR_WRITING   ? USES_ALL
           : uses & USE_KEEPS_FOR_READING ? uses | USE_READS
                                          : uses;
}

static bool parameter_keeps(const Origins *origins, uint32_t parameter, const Attribute *promise) {
    if (parameter >= MOST_TRACED_PARAMETERS ||
        origins->function->parameters[parameter]->type->kind != TYPE_POINTER)
        return false;
    bool is_returned = false;
    unsigned uses = uses_of(origins, parameter, &is_returned);
    AttributeSet alone = {&promise, 1, 1};
    switch (promise->kind) {
    case ATTR_READNONE:
    case ATTR_READONLY:
    case ATTR_WRITEONLY:
        return !(uses & ACCESS_READ_WRITE & ~allowed_through(&alone));
    case ATTR_NOFREE:
        return !(uses & USE_FREES);
    case ATTR_CAPTURES:
    case ATTR_NOCAPTURE:
        return !(captures_of(uses) & ~allowed_captures(&alone, false)) &&
               (!is_returned || allowed_captures(&alone, true) == CAPTURE_ALL);
    default:
        return promise->kind == ATTR_INITIALIZES && initialises(origins, parameter, promise);
    }
}

static bool number_keeps(const Value *number, const Attribute *promise) {
    if (promise->kind == ATTR_NOUNDEF)
        return true;
    if (promise->kind != ATTR_RANGE || number->type->bits > 64)
        return false;
    uint64_t mask = UINT64_MAX >> (64 - number->type->bits),
             low = promise->bounds.items[0]->words[0], high = promise->bounds.items[1]->words[0];
    return ((number->words[0] - low) & mask) < ((high - low) & mask);
}

// Whether it is one of some numbers that all have the attribute.
static bool value_keeps(const Value *value, const Attribute *promise, bool *is_seen) {
    if (value->kind != VALUE_INSTRUCTION)
        return value->kind == VALUE_BITS && value->type->kind == TYPE_INTEGER &&
               number_keeps(value, promise);
    const Instruction *own = value->instruction;
    if (is_seen[value->slot])
        return true;
    is_seen[value->slot] = true;
    bool selects = own->opcode == OP_SELECT && promise->kind != ATTR_NOUNDEF;
    for (uint32_t i = selects; (selects || own->opcode == OP_PHI) && i < own->operand_count; i++)
        if (!value_keeps(own->operands[i], promise, is_seen))
            return false;
    return selects || own->opcode == OP_PHI;
}

// Marks the `noalias` calls that the pointer comes from. False if it may come from anything else.
static bool mark_makers(Origins *origins, const Value *pointer, bool *is_seen) {
    if (pointer->kind != VALUE_INSTRUCTION)
        return pointer->kind == VALUE_ZERO;
    const Instruction *own = pointer->instruction;
    if (is_seen[pointer->slot])
        return true;
    is_seen[pointer->slot] = true;
    if (own->call) {
        origins->of_slot[pointer->slot] = 1U << MARKED_ORIGIN;
        Attributes all = attributes_in_force(origins->arena, own, called_function(own));
        return attribute_find(&all.result, ATTR_NOALIAS);
    }
    bool merges = own->opcode == OP_PHI || own->opcode == OP_SELECT;
    for (uint32_t i = own->opcode == OP_SELECT; merges && i < own->operand_count; i++)
        if (!mark_makers(origins, own->operands[i], is_seen))
            return false;
    return merges;
}

static bool returns_new_object(const Origins *plain) {
    Arena *arena = plain->arena;
    uint32_t count = plain->function->slot_count;
    Origins origins = {arena, plain->function, .of_slot = ARENA_ARRAY(arena, uint32_t, count)};
    bool *is_seen = ARENA_ARRAY(arena, bool, count), is_returned = false;
    for (uint32_t i = 0; i < plain->body.count; i++) {
        const Instruction *own = plain->body.items[i];
        if (own->opcode == OP_RET && !mark_makers(&origins, own->operands[0], is_seen))
            return false;
    }
    origins_trace(&origins);
    return !(captures_of(uses_of(&origins, MARKED_ORIGIN, &is_returned)) & CAPTURE_PROVENANCE);
}

static bool result_keeps(const Origins *origins, const Attribute *promise) {
    if (origins->function->global.value_type->element->kind == TYPE_VOID)
        return false;
    const AttributeSet *all = &origins->function->attributes.result;
    const Attribute *range = attribute_find(all, ATTR_RANGE);
    if (promise->kind != ATTR_RANGE && promise->kind != ATTR_NOUNDEF)
        return promise->kind == ATTR_NOALIAS && returns_new_object(origins);
    bool *is_seen = ARENA_ARRAY(origins->arena, bool, origins->function->slot_count);
    for (uint32_t i = 0; i < origins->body.count; i++) {
        const Instruction *own = origins->body.items[i];
        if (own->opcode == OP_RET && !value_keeps(own->operands[0], promise, is_seen))
            return false;
    }
    // A result outside its range is poison.
    return !range || promise == range || result_keeps(origins, range);
}

enum {
    OF_FUNCTION = UINT32_MAX,
    OF_RESULT = UINT32_MAX - 1
};

// `whose` is one of those, or the index of a parameter.
static bool is_kept(Origins *origins, uint32_t whose, const Attribute *promise) {
    if (!origins->of_slot)
        origins_trace(origins);
    return origins->is_complete &&
           (whose == OF_FUNCTION ? body_keeps(origins, promise)
            : whose == OF_RESULT ? result_keeps(origins, promise)
                                 : parameter_keeps(origins, whose, promise));
}

static bool limits_access(const Attribute *attribute) {
    return attribute->kind == ATTR_READNONE || attribute->kind == ATTR_READONLY ||
           attribute->kind == ATTR_WRITEONLY;
}

// The source's takes the place of one that goes, so that the sides become alike. That only gives
// the target more to keep.
static AttributeSet without_kept(Origins *origins, uint32_t whose, const AttributeSet *own,
                                 const AttributeSet *old, bool *changes) {
    AttributeSet rest = {0};
    for (uint32_t i = 0; i < own->count; i++) {
        const Attribute *promise = own->items[i];
        if (promise->kind >= ATTR_STRING || !attribute_is_gained(old, promise) ||
            !is_kept(origins, whose, promise)) {
            LIST_PUSH(origins->arena, rest, promise);
            continue;
        }
        *changes = true;
        for (uint32_t j = 0; j < old->count; j++)
            if (old->items[j]->kind == promise->kind ||
                (promise->kind == ATTR_READNONE && limits_access(old->items[j])))
                LIST_PUSH(origins->arena, rest, old->items[j]);
    }
    return rest;
}

Outcome inference_check(Arena *arena, const Function *source, const Function *target,
                        const RefineOptions *options) {
    if (!type_same_shape(source->global.value_type, target->global.value_type))
        return refine_check(arena, source, target, options);
    Origins origins = {arena, .function = target};
    const Attributes *own = &target->attributes, *old = &source->attributes;
    Function *rest = arena_copy(arena, target, sizeof *target);
    rest->global.function = rest;
    bool changes = false;
    rest->attributes.function =
        without_kept(&origins, OF_FUNCTION, &own->function, &old->function, &changes);
    rest->attributes.result =
        without_kept(&origins, OF_RESULT, &own->result, &old->result, &changes);
    rest->attributes.parameters = ARENA_ARRAY(arena, AttributeSet, target->parameter_count);
    for (uint32_t i = 0; i < target->parameter_count; i++)
        rest->attributes.parameters[i] =
            without_kept(&origins, i, &own->parameters[i], &old->parameters[i], &changes);
    if (!changes)
        return refine_check(arena, source, target, options);
    if (target->slot_count >= FEWEST_VALUES_TO_COMPARE && compare_functions_unchanged(source, rest))
        return (Outcome){VERDICT_PROVED, .rung = "data flow"};
    RefineOptions quiet = *options;
    quiet.simplifying = (Simplifying){0};
    Outcome outcome = refine_check(arena, source, rest, &quiet);
    // A counterexample is to be of the function as it is written.
    return outcome.verdict == VERDICT_REFUTED ? refine_check(arena, source, target, options)
                                              : outcome;
}
