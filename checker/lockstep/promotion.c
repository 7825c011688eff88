#include "checker/lockstep/promotion.h"

#include "semantics/memory/tbaa.h"

#include <string.h>

enum {
    LARGEST_SLOT = 1 << 28
};

typedef struct {
    const Instruction *access;
    uint64_t offset, size;
    const Type *type;
} PartAccess;

typedef struct {
    StackSlot slot; // first, so that a pointer to it is one to this
    LIST(PartAccess) accesses;
    bool is_blocked, is_listed;
} Candidate;

typedef struct {
    Candidate *candidate;
    uint64_t offset;
} Pointer;

typedef struct {
    Outline *outline;
    Arena *arena;
    const DataLayout *layout;
    Pointer *pointers; // by slot
    LIST(Candidate *) candidates;
    bool has_saved_stack; // so that a later local may end before the function does
} Promotion;

static Pointer pointer_of(const Promotion *promotion, const Value *value) {
    return value->kind == VALUE_INSTRUCTION ? promotion->pointers[value->slot] : (Pointer){0};
}

static bool is_small_number(const Value *value, uint64_t *number) {
    *number = value->kind == VALUE_BITS ? value->words[0] : 0;
    return value->kind == VALUE_BITS && value->type->kind == TYPE_INTEGER &&
           value->type->bits <= 64 && *number < LARGEST_SLOT &&
           !(*number >> (value->type->bits - 1));
}

static bool has_small_size(const DataLayout *layout, const Type *type) {
    return layout_has_size(layout, type) && layout_alloc_size(layout, type) < LARGEST_SLOT;
}

static void add_candidate(Promotion *promotion, const Instruction *alloca) {
    const DataLayout *layout = promotion->layout;
    uint64_t count = 1;
    if (alloca->parent->index || promotion->has_saved_stack || alloca->result.type->address_space ||
        !has_small_size(layout, alloca->subject_type) ||
        (alloca->operand_count && !is_small_number(alloca->operands[0], &count)) ||
        count * layout_alloc_size(layout, alloca->subject_type) >= LARGEST_SLOT)
        return;
    Candidate *candidate = ARENA_NEW(promotion->arena, Candidate);
    candidate->slot =
        (StackSlot){alloca, count * layout_alloc_size(layout, alloca->subject_type),
                    .align = alloca->align ? alloca->align
                                           : layout_preferred_align(layout, alloca->subject_type)};
    promotion->pointers[alloca->result.slot].candidate = candidate;
    Note *note = &promotion->outline->notes[alloca->result.slot];
    note->role = ROLE_NONE;
    note->slot = &candidate->slot;
}

// Steps that go forwards and stay inside break no flag.
static bool follows_step(Promotion *promotion, const Instruction *gep, Pointer pointer) {
    const Type *type = gep->subject_type;
    if (!has_small_size(promotion->layout, type) || gep->result.type->kind != TYPE_POINTER)
        return false;
    for (uint32_t i = 1; i < gep->operand_count; i++) {
        uint64_t index;
        if (!is_small_number(gep->operands[i], &index) || (i > 1 && type->kind == TYPE_VECTOR))
            return false;
        pointer.offset += i == 1 ? index * layout_alloc_size(promotion->layout, type)
                                 : layout_member_offset(promotion->layout, type, index);
        type = i == 1 ? type : type_member(type, index);
    }
    promotion->pointers[gep->result.slot] = pointer;
    return pointer.offset <= pointer.candidate->slot.size;
}

static bool adds_access(Promotion *promotion, const Instruction *access, Pointer pointer) {
    const Type *type = access->opcode == OP_LOAD ? access->result.type : access->operands[0]->type;
    StackSlot *slot = &pointer.candidate->slot;
    if (!has_small_size(promotion->layout, type) || type->kind > TYPE_VECTOR ||
        attachment_find(&access->attachments, "invariant.load"))
        return false;
    PartAccess use = {access, pointer.offset, layout_store_size(promotion->layout, type), type};
    uint64_t align = access->align ? access->align : layout_align(promotion->layout, type);
    LIST_PUSH(promotion->arena, pointer.candidate->accesses, use);
    return use.offset + use.size <= slot->size && align <= slot->align && use.offset % align == 0;
}

static bool is_harmless(Promotion *promotion, const Instruction *user, uint32_t operand,
                        Pointer pointer) {
    Note *note = &promotion->outline->notes[user->result.slot];
    if (calls_intrinsic(user, "lifetime.")) {
        note->slot = &pointer.candidate->slot;
        return pointer.candidate->slot.has_markers = true;
    }
    if (user->opcode == OP_GETELEMENTPTR)
        return operand == 0 && follows_step(promotion, user, pointer);
    return (note->role == ROLE_LOAD || (note->role == ROLE_STORE && operand == 1)) &&
           adds_access(promotion, user, pointer);
}

static void note_use(Promotion *promotion, const Instruction *user, uint32_t operand,
                     const Value *value) {
    Pointer pointer = pointer_of(promotion, value);
    if (!pointer.candidate)
        return;
    pointer.candidate->is_blocked |= !is_harmless(promotion, user, operand, pointer);
    if (!pointer.candidate->is_listed &&
        (user->opcode != OP_GETELEMENTPTR || pointer.candidate->is_blocked)) {
        pointer.candidate->is_listed = true;
        LIST_PUSH(promotion->arena, promotion->candidates, pointer.candidate);
    }
}

// A phi may come before what it uses.
static void scan(Promotion *promotion, bool of_phis) {
    const BlockList *order = &promotion->outline->schedule->cfg->order;
    for (uint32_t i = 0; i < order->count; i++) {
        for (uint32_t j = 0; j < order->items[i]->instructions.count; j++) {
            const Instruction *user = order->items[i]->instructions.items[j];
            if ((user->opcode == OP_PHI) != of_phis || instruction_is_debug_call(user))
                continue;
            promotion->has_saved_stack |= calls_intrinsic(user, "stacksave");
            if (user->opcode == OP_ALLOCA)
                add_candidate(promotion, user);
            for (uint32_t k = 0; k < user->operand_count; k++)
                note_use(promotion, user, k, user->operands[k]);
            if (user->call)
                note_use(promotion, user, UINT32_MAX, user->call->callee);
        }
    }
}

// The target's accesses must not break their aliasing promises either.
static bool go_together(const Promotion *promotion, const PartAccess *a, const PartAccess *b) {
    if (a->offset + a->size <= b->offset || b->offset + b->size <= a->offset)
        return true;
    const Metadata *x = attachment_find(&a->access->attachments, "tbaa"),
                   *y = attachment_find(&b->access->attachments, "tbaa");
    bool may_clash = attachment_find(&a->access->attachments, "alias.scope") ||
                     (x && (!tbaa_is_understood(x) || tbaa_is_immutable(x))) ||
                     (x && y && x != y && (!tbaa_is_understood(y) || !tbaa_may_alias(x, y)));
    return a->offset == b->offset && type_same_shape(a->type, b->type) &&
           !(promotion->outline->side == SIDE_TARGET && may_clash);
}

static bool has_whole_parts(const Promotion *promotion, const Candidate *candidate) {
    for (uint32_t i = 0; i < candidate->accesses.count; i++)
        for (uint32_t j = 0; j < candidate->accesses.count; j++)
            if (!go_together(promotion, &candidate->accesses.items[i],
                             &candidate->accesses.items[j]))
                return false;
    return true;
}

static void promote(Promotion *promotion, Candidate *candidate) {
    Outline *outline = promotion->outline;
    StackSlot *slot = &candidate->slot;
    TermMap variables = {0}; // by offset plus one
    slot->is_promoted = true;
    slot->first_variable = outline->variables.count;
    for (uint32_t i = 0; i < candidate->accesses.count; i++) {
        const PartAccess *use = &candidate->accesses.items[i];
        uint32_t key = (uint32_t)use->offset + 1;
        if (!term_map_get(&variables, key))
            term_map_put(&variables, key,
                         outline_add_variable(outline, (RunVariable){use->type, NULL, slot}));
        Note *note = &outline->notes[use->access->result.slot];
        note->role = ROLE_PROMOTED;
        note->accessed = term_map_get(&variables, key);
        note->slot = slot;
    }
    slot->variable_count = variables.count;
    term_map_clear(&variables);
    if (slot->has_markers && outline->side == SIDE_TARGET)
        slot->alive = outline_add_variable(outline, (RunVariable){NULL, NULL, slot});
}

static void run_backwards(const Outline *outline, const Block *block, bool *is_live) {
    for (uint32_t i = block->instructions.count; i-- > 0;) {
        const Instruction *instruction = block->instructions.items[i];
        const Note *note = note_of(outline, instruction);
        if (note->role == ROLE_PROMOTED && note->accessed)
            is_live[note->accessed] = instruction->opcode == OP_LOAD;
        else if (note->role == ROLE_PROMOTED)
            memset(is_live + note->slot->first_variable, 0, note->slot->variable_count);
    }
}

static void find_live_parts(Promotion *promotion, uint32_t first) {
    Outline *outline = promotion->outline;
    const BlockList *order = &outline->schedule->cfg->order;
    uint32_t count = outline->variables.count;
    bool **live = ARENA_ARRAY(promotion->arena, bool *, outline->function->blocks.count),
         *own = ARENA_ARRAY(promotion->arena, bool, count);
    for (uint32_t i = 0; i < order->count; i++)
        live[order->items[i]->index] = ARENA_ARRAY(promotion->arena, bool, count);
    for (bool changes = true; changes;) {
        changes = false;
        for (uint32_t i = order->count; i-- > 0;) {
            const Block *block = order->items[i];
            const Instruction *terminator = block_terminator(block);
            memset(own + first, 0, count - first);
            for (uint32_t j = 0; j < terminator->block_count; j++)
                for (uint32_t v = first; v < count; v++)
                    own[v] |= live[terminator->blocks[j]->index][v];
            run_backwards(outline, block, own);
            changes |= memcmp(own + first, live[block->index] + first, count - first) != 0;
            memcpy(live[block->index] + first, own + first, count - first);
        }
    }
    outline->is_live = (const bool **)live;
}

void promotion_add_slots(Outline *outline, bool promotes) {
    Arena *arena = outline->encoder->arena;
    Promotion promotion = {outline, arena, outline->encoder->layout,
                           .pointers = ARENA_ARRAY(arena, Pointer, outline->function->slot_count)};
    scan(&promotion, false);
    scan(&promotion, true);
    uint32_t first = outline->variables.count;
    for (uint32_t i = 0; i < promotion.candidates.count; i++) {
        Candidate *candidate = promotion.candidates.items[i];
        LIST_PUSH(arena, outline->slots, &candidate->slot);
        if (!candidate->is_blocked && (promotes || !candidate->accesses.count) &&
            has_whole_parts(&promotion, candidate))
            promote(&promotion, candidate);
    }
    for (uint32_t i = 0; i < outline->function->slot_count; i++)
        if (outline->notes[i].role == ROLE_EFFECT && outline->notes[i].slot &&
            outline->notes[i].slot->is_promoted)
            outline->notes[i].role = ROLE_PROMOTED;
    if (outline->variables.count > first)
        find_live_parts(&promotion, first);
}
