#include "checker/crossing/inliner.h"

#include "checker/crossing/boundary.h"
#include "checker/crossing/scopes.h"

// What a block of an original has become.
typedef struct {
    Block *first;
    const Block *last;
    bool ends_in_site;            // an invoke that is inlined
    LIST(const Block *) throwers; // what then unwinds in its place
} Pieces;

// One copy of a body: the caller's, or a callee's at one site.
typedef struct Frame Frame;
struct Frame {
    Draft *draft;
    const Function *function;
    const Value **values; // by slot
    Pieces *pieces;       // by block
    bool *is_site;        // by slot
    // The rest is for a callee.
    Frame *caller;
    const Instruction *site;
    Boundary boundary;
    InlinedScopes *scopes;
};

static const Value *mapped(const Frame *frame, const Value *value) {
    return value_is_local(value) ? frame->values[value->slot] : value;
}

static Instruction *copy_of(const Frame *frame, const Instruction *original) {
    return (Instruction *)frame->values[original->result.slot]->instruction;
}

// LLVM's inliner gives the same suffix, and names are hints for matching loops.
static const char *name_in(const Frame *frame, const char *name) {
    return frame->caller && name ? arena_printf(frame->draft->arena, "%s.i", name) : name;
}

// All is made ahead, since a use may come before its definition.
static void prepare(Frame *frame) {
    Draft *draft = frame->draft;
    const Function *function = frame->function;
    frame->values = ARENA_ARRAY(draft->arena, const Value *, function->slot_count);
    frame->pieces = ARENA_ARRAY(draft->arena, Pieces, function->blocks.count);
    frame->is_site = ARENA_ARRAY(draft->arena, bool, function->slot_count);
    for (uint32_t i = 0; i < function->blocks.count; i++) {
        const Block *block = function->blocks.items[i];
        frame->pieces[i].first = draft_new_block(draft, name_in(frame, block->name));
        frame->pieces[i].first->position = block->position;
        for (uint32_t j = 0; j < block->instructions.count; j++) {
            Instruction *copy = draft_copy(draft, block->instructions.items[j]);
            copy->result.name = name_in(frame, copy->result.name);
            frame->values[copy->result.slot] = &copy->result;
        }
    }
}

static void map_operands(const Frame *frame, Instruction *copy) {
    for (uint32_t i = 0; i < copy->operand_count; i++)
        copy->operands[i] = mapped(frame, copy->operands[i]);
    for (uint32_t i = 0; copy->opcode != OP_PHI && i < copy->block_count; i++)
        copy->blocks[i] = frame->pieces[copy->blocks[i]->index].first;
    Call *call = (Call *)copy->call;
    if (call)
        call->callee = mapped(frame, call->callee);
    for (uint32_t i = 0; call && i < call->bundles.count; i++)
        for (uint32_t j = 0; j < call->bundles.items[i].operands.count; j++)
            call->bundles.items[i].operands.items[j] =
                mapped(frame, call->bundles.items[i].operands.items[j]);
}

static void map_sources(const Frame *frame, const Instruction *original, const Block *block) {
    Instruction *phi = copy_of(frame, original);
    phi->operand_count = phi->block_count = 0;
    for (uint32_t i = 0; i < original->operand_count; i++) {
        const Pieces *from = &frame->pieces[original->blocks[i]->index];
        const Value *value = mapped(frame, original->operands[i]);
        bool unwinds =
            from->ends_in_site && block_terminator(original->blocks[i])->blocks[1] == block;
        if (!unwinds)
            draft_add_source(frame->draft, phi, value, from->last);
        for (uint32_t j = 0; unwinds && j < from->throwers.count; j++)
            draft_add_source(frame->draft, phi, value, from->throwers.items[j]);
    }
}

// What the callee throws goes where the site's exceptions went.
static void add_as_invoke(const Frame *frame, Instruction *call) {
    Draft *draft = frame->draft;
    Pieces *pieces = frame->caller->pieces;
    Block *next = draft_new_block(draft, name_in(frame, draft->block->name));
    const Block *ways[] = {next, pieces[frame->site->blocks[1]->index].first};
    call->opcode = OP_INVOKE;
    call->flags &= ~FLAG_TAIL;
    call->blocks = arena_copy(draft->arena, ways, sizeof ways);
    call->block_count = G_N_ELEMENTS(ways);
    draft_add(draft, call);
    LIST_PUSH(draft->arena, pieces[frame->site->parent->index].throwers, draft->block);
    draft_enter(draft, next);
}

static void add_from_callee(Frame *frame, const Instruction *original, Instruction *copy) {
    scopes_apply(frame->scopes, original, copy);
    if (copy->opcode == OP_RET)
        boundary_return(&frame->boundary, copy->operand_count ? copy->operands[0] : NULL);
    else if (copy->opcode == OP_ALLOCA)
        boundary_add_local(&frame->boundary, copy, original);
    else if (copy->call && boundary_adapt_call(&frame->boundary, copy))
        add_as_invoke(frame, copy);
    else
        draft_add(frame->draft, copy);
}

static void add_body(Frame *frame);

static void add_callee(Frame *caller, const Instruction *site) {
    Draft *draft = caller->draft;
    Instruction *call = copy_of(caller, site);
    Frame frame = {draft, defined_callee(site), .caller = caller, .site = site};
    draft->position = site->position;
    prepare(&frame);
    frame.boundary = boundary_enter(draft, site, call->operands, frame.values);
    frame.scopes = scopes_begin(draft, site);
    draft_add_branch(draft, frame.pieces[0].first);
    add_body(&frame);
    const Block *normal = site->opcode == OP_INVOKE ? call->blocks[0] : NULL;
    boundary_leave(&frame.boundary, call);
    if (normal)
        draft_add_branch(draft, normal);
    caller->pieces[site->parent->index].ends_in_site = normal;
}

static void add_body(Frame *frame) {
    const Function *function = frame->function;
    for (uint32_t i = 0; i < function->blocks.count; i++) {
        const Block *block = function->blocks.items[i];
        draft_enter(frame->draft, frame->pieces[i].first);
        for (uint32_t j = 0; j < block->instructions.count; j++) {
            const Instruction *original = block->instructions.items[j];
            Instruction *copy = copy_of(frame, original);
            if (instruction_is_debug_call(original))
                continue;
            map_operands(frame, copy);
            if (frame->is_site[original->result.slot])
                add_callee(frame, original);
            else if (frame->caller)
                add_from_callee(frame, original, copy);
            else
                draft_add(frame->draft, copy);
        }
        frame->pieces[i].last = frame->draft->block;
    }
    InstructionList all = instructions_of(frame->draft->arena, function);
    for (uint32_t i = 0; i < all.count; i++)
        if (all.items[i]->opcode == OP_PHI)
            map_sources(frame, all.items[i], all.items[i]->parent);
}

const Function *inliner_apply(Arena *arena, const Function *caller, InstructionList sites) {
    Draft draft = draft_begin(arena, caller);
    Frame frame = {.draft = &draft, .function = caller};
    prepare(&frame);
    for (uint32_t i = 0; i < caller->parameter_count; i++)
        frame.values[caller->parameters[i]->slot] = caller->parameters[i];
    for (uint32_t i = 0; i < sites.count; i++)
        frame.is_site[sites.items[i]->result.slot] = true;
    add_body(&frame);
    return draft_finish(&draft);
}
