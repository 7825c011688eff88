// The shape of a function: terminators, phis and dominance (LangRef, "Well-Formedness").
#include "ir/cfg.h"
#include "ir/compare.h"
#include "ir/verify/verifier.h"

// The edges from one block into the block whose phi is being checked.
typedef struct {
    uint32_t edges, sources;
    const Value *value;
} Inflow;

typedef struct {
    Verifier *v;
    const Cfg *cfg;
    Inflow *inflows; // by the index of the block; zero between phis
} Flow;

static bool verify_block_shape(Verifier *v, const Block *block) {
    v->position = block->position;
    if (block->instructions.count == 0)
        return verifier_fail(v, "the block %%%s is empty", block->name);
    for (uint32_t i = 0; i < block->instructions.count; i++) {
        const Instruction *instruction = block->instructions.items[i];
        const Instruction *previous = i ? block->instructions.items[i - 1] : NULL;
        bool at_top = !previous || previous->opcode == OP_PHI || previous->opcode == OP_UNKNOWN;
        v->position = instruction->position;
        if (!require(v, at_top || instruction->opcode != OP_PHI,
                     "phis must come first in their block") ||
            !require(v, !previous || !opcode_is_terminator(previous->opcode),
                     "nothing may follow a terminator in its block") ||
            !verify_operation(v, instruction) || !verify_attachments(v, instruction))
            return false;
    }
    const Instruction *last = block_terminator(block);
    if (!opcode_is_terminator(last->opcode) && last->opcode != OP_UNKNOWN)
        return verifier_fail(v, "the block %%%s does not end in a terminator", block->name);
    for (uint32_t i = 0; i < last->block_count; i++)
        if (last->blocks[i]->index == 0)
            return verifier_fail(v, "nothing may branch to the entry block");
    return true;
}

// Whether every path to `block` takes the normal edge of the invoke.
static bool normal_edge_dominates(const Cfg *cfg, const Instruction *call, const Block *block) {
    const Block *landing = call->blocks[0];
    const BlockList *sources = &cfg->nodes[landing->index].predecessors;
    uint32_t edges = 0;
    for (uint32_t i = 0; i < sources->count; i++) {
        if (sources->items[i] == call->parent)
            edges++;
        else if (!cfg_dominates(cfg, landing, sources->items[i]))
            return false;
    }
    return edges == 1 && cfg_dominates(cfg, landing, block);
}

// A phi uses its operand at the end of `block`; any other `user` is in `block`.
static bool verify_use(Flow *flow, const Value *value, const Instruction *user,
                       const Block *block) {
    if (value->kind != VALUE_INSTRUCTION || !cfg_is_reachable(flow->cfg, block))
        return true;
    const Instruction *definition = value->instruction;
    bool dominates;
    if (definition->opcode == OP_INVOKE)
        dominates = (user->opcode == OP_PHI && block == definition->parent &&
                     user->parent == definition->blocks[0]) ||
                    normal_edge_dominates(flow->cfg, definition, block);
    else if (definition->parent == block)
        dominates = user->opcode == OP_PHI || value->slot < user->result.slot;
    else
        dominates = cfg_dominates(flow->cfg, definition->parent, block);
    return dominates ||
           verifier_fail(flow->v, "%%%s is not defined on every path to this use", value->name);
}

// LLVM folds constants, so two that are spelled differently may be one.
static bool may_be_same(const Value *a, const Value *b) {
    if (a->kind == VALUE_BITS && b->kind == VALUE_BITS)
        return compare_constants_equal(a, b);
    return a == b ||
           (a->kind > VALUE_INSTRUCTION && b->kind > VALUE_INSTRUCTION &&
            (a->kind == VALUE_EXPRESSION || b->kind == VALUE_EXPRESSION ||
             (a->kind != b->kind && a->type->count > 0) || compare_constants_equal(a, b)));
}

static bool verify_phi(Flow *flow, const Instruction *phi) {
    const BlockList *predecessors = &flow->cfg->nodes[phi->parent->index].predecessors;
    for (uint32_t i = 0; i < predecessors->count; i++)
        flow->inflows[predecessors->items[i]->index].edges++;
    for (uint32_t i = 0; i < phi->operand_count; i++) {
        const Block *source = phi->blocks[i];
        Inflow *inflow = &flow->inflows[source->index];
        if (inflow->edges == 0)
            return verifier_fail(flow->v, "%%%s does not branch to this phi's block", source->name);
        if (inflow->value && !may_be_same(inflow->value, phi->operands[i]))
            return verifier_fail(flow->v, "this phi has two different values from %%%s",
                                 source->name);
        inflow->sources++;
        inflow->value = phi->operands[i];
        if (!verify_use(flow, phi->operands[i], phi, source))
            return false;
    }
    for (uint32_t i = 0; i < predecessors->count; i++) {
        Inflow *inflow = &flow->inflows[predecessors->items[i]->index];
        if (inflow->sources != inflow->edges)
            return verifier_fail(flow->v, "this phi needs one source for each edge from %%%s",
                                 predecessors->items[i]->name);
        *inflow = (Inflow){0};
    }
    return true;
}

static bool verify_uses(Flow *flow, const Value *const *values, uint32_t count,
                        const Instruction *user) {
    for (uint32_t i = 0; i < count; i++)
        if (!verify_use(flow, values[i], user, user->parent))
            return false;
    return true;
}

static bool verify_instruction_flow(Flow *flow, const Instruction *instruction) {
    flow->v->position = instruction->position;
    if (instruction->opcode == OP_PHI)
        return verify_phi(flow, instruction);
    const Call *call = instruction->call;
    for (uint32_t i = 0; call && i < call->bundles.count; i++) {
        const Bundle *bundle = &call->bundles.items[i];
        if (!verify_uses(flow, bundle->operands.items, bundle->operands.count, instruction))
            return false;
    }
    return verify_uses(flow, instruction->operands, instruction->operand_count, instruction) &&
           (!call || verify_uses(flow, &call->callee, 1, instruction));
}

static bool verify_flow(Verifier *v, const Function *function) {
    Arena *arena = arena_new();
    Flow flow = {v, cfg_build(arena, function), ARENA_ARRAY(arena, Inflow, function->blocks.count)};
    bool sound = true;
    for (uint32_t i = 0; i < function->blocks.count && sound; i++) {
        const Block *block = function->blocks.items[i];
        for (uint32_t j = 0; j < block->instructions.count && sound; j++)
            sound = verify_instruction_flow(&flow, block->instructions.items[j]);
    }
    arena_free(arena);
    return sound;
}

bool verify_function(const Function *function, Diagnostic *fault) {
    Verifier verifier = {function->module, function, function->fault_position, fault};
    if (function->fault)
        return verifier_fail(&verifier, "%s", function->fault);
    if (!verify_header(&verifier, function))
        return false;
    for (uint32_t i = 0; i < function->blocks.count; i++)
        if (!verify_block_shape(&verifier, function->blocks.items[i]))
            return false;
    return function->blocks.count == 0 || verify_flow(&verifier, function);
}
