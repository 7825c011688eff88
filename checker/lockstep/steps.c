#include "checker/lockstep/steps.h"

#include "checker/lockstep/debts.h"
#include "checker/lockstep/goals.h"
#include "checker/lockstep/loads.h"
#include "checker/lockstep/promises.h"
#include "checker/lockstep/thread.h"
#include "semantics/calls/effects.h"

#include <string.h>

enum {
    FARTHEST_CHOICE = 3000
};

static bool do_the_same(const Instruction *source, const Instruction *target) {
    bool are_alike =
        source->opcode == target->opcode && source->predicate == target->predicate &&
        source->operand_count == target->operand_count &&
        !(target->flags & ~source->flags & FLAGS_FAST) &&
        type_same_shape(source->result.type, target->result.type) &&
        (source->opcode == OP_CALL || !(target->flags & ~source->flags)) &&
        metadata_is_kept(source, target, "fpmath") &&
        (!source->call || !strcmp(source->call->callee->name, target->call->callee->name));
    for (uint32_t i = 0; are_alike && i < source->operand_count; i++)
        are_alike = type_same_shape(source->operands[i]->type, target->operands[i]->type);
    return are_alike;
}

// Gives the source's operands in the target's order, or none.
static Nodes matching_operands(LockstepRun *run, const Entry *source, const Entry *target,
                               bool is_exact) {
    const Instruction *instruction = source->instruction;
    bool commutes = instruction->opcode == OP_FADD || instruction->opcode == OP_FMUL ||
                    calls_intrinsic(instruction, "fma") || calls_intrinsic(instruction, "fmuladd");
    Nodes operands = source->operands;
    for (uint32_t turn = 0; turn <= commutes; turn++) {
        bool match = true;
        for (uint32_t i = 0; match && i < operands.count; i++)
            match = is_exact ? nodes_have_same_bits(operands.items[i], target->operands.items[i])
                             : nodes_look_alike(run, operands.items[i], target->operands.items[i]);
        if (match)
            return operands;
        operands.items = arena_copy(run->arena, operands.items, operands.count * sizeof(Node *));
        if (commutes) {
            operands.items[0] = source->operands.items[1];
            operands.items[1] = source->operands.items[0];
        }
    }
    return (Nodes){0};
}

static const char *choice_guess(LockstepRun *run, const Entry *source, const Entry *target) {
    return run_guess(run, "chooses", source->instruction->result.slot,
                     target->instruction->result.slot, 0);
}

// The source may repeat any result that the target has had. The target may get one of the source's
// once, and within the lap: the source could then have chosen it in the first place.
static const Entry *find_offer(LockstepRun *run, const Entry *own, bool is_exact) {
    TermMap taken = {0};
    const Entry *best = NULL;
    uint32_t distance = 0;
    for (const Entry *entry = own->before; entry && distance++ < FARTHEST_CHOICE;
         entry = entry->before) {
        if (entry->kind == ENTRY_LOOP && own->side == SIDE_TARGET)
            break;
        if (entry->kind != ENTRY_CHOICE)
            continue;
        const Entry *source = own->side == SIDE_SOURCE ? own : entry,
                    *target = own->side == SIDE_SOURCE ? entry : own;
        bool is_taken =
            own->side == SIDE_SOURCE ? term_map_get(&taken, entry->value->id) : entry->is_answered;
        if (entry->side == own->side)
            term_map_put(&taken, entry->value->id, TERM_TRUE);
        else if (!(is_taken && (best || own->side == SIDE_TARGET || !is_exact)) &&
                 do_the_same(source->instruction, target->instruction) &&
                 matching_operands(run, source, target, is_exact).count &&
                 !run_refuses(run, choice_guess(run, source, target)))
            best = entry;
    }
    term_map_clear(&taken);
    return best;
}

// A frozen value is its operand wherever that is defined.
static const Node *new_choice(LockstepRun *run, Thread *thread, const Entry *own) {
    Terms *terms = run->terms;
    bool freezes = own->instruction->opcode == OP_FREEZE, is_steady = !own->instruction->call;
    for (uint32_t i = 0; i < own->operands.count; i++)
        is_steady &= own->operands.items[i]->is_steady;
    const Node *atom =
        graph_atom(run->graph, (AtomDescription){arena_printf(run->arena, "choice%u.%u", own->side,
                                                              own->instruction->result.slot),
                                                 own->instruction->result.type, own->serial,
                                                 is_steady || freezes, freezes, false, false});
    for (uint32_t i = 0; freezes && is_steady && i < atom->lanes.count; i++) {
        Lane operand = own->operands.items[0]->lanes.items[i], frozen = atom->lanes.items[i];
        Term same = term_eq(terms, term_concat(terms, operand.provenance, operand.bits),
                            term_concat(terms, frozen.provenance, frozen.bits));
        path_add_fact(run, &thread->path, atom, term_or(terms, operand.poison, same));
    }
    return atom;
}

static const Node *choose(LockstepRun *run, Thread *thread, Side side,
                          const Instruction *instruction, Nodes operands) {
    if (instruction->opcode == OP_FREEZE &&
        is_plainly_defined(run, thread->path, operands.items[0]))
        return operands.items[0];
    Lane first = node_lane(operands.items[0]);
    if (instruction->opcode == OP_INTTOPTR && instruction->result.type->kind == TYPE_POINTER &&
        !instruction->result.type->address_space &&
        term_is_zero(run->terms, first.bits) == TERM_TRUE &&
        (side == SIDE_SOURCE || (operands.items[0]->is_steady && first.poison == TERM_FALSE)))
        return graph_constant(run->graph, side,
                              &(Value){VALUE_ZERO, .type = instruction->result.type});
    Entry *own = path_add(
        run, &thread->path,
        (Entry){ENTRY_CHOICE, .side = side, .instruction = instruction, .operands = operands});
    const Entry *offer = find_offer(run, own, true);
    offer = offer ? offer : find_offer(run, own, false);
    if (!offer)
        return own->value = new_choice(run, thread, own);
    const Entry *source = side == SIDE_SOURCE ? own : offer,
                *target = side == SIDE_SOURCE ? offer : own;
    Nodes ordered = matching_operands(run, source, target, true);
    ordered = ordered.count ? ordered : matching_operands(run, source, target, false);
    for (uint32_t i = 0; i < ordered.count; i++)
        run_require(run, (Goal){GOAL_REFINES, own, ordered.items[i], target->operands.items[i],
                                .guess = choice_guess(run, source, target)});
    ((Entry *)source)->is_answered = true;
    return own->value = offer->value;
}

static const Node *operate(LockstepRun *run, Thread *thread, Side side,
                           const Instruction *instruction) {
    const Note *note = note_of(run->sides[side], instruction);
    Attributes attributes = instruction->call ? attributes_in_force(run->arena, instruction,
                                                                    called_function(instruction))
                                              : (Attributes){0};
    Nodes operands = {0};
    for (uint32_t i = 0; i < instruction->operand_count; i++) {
        const Node *operand = thread_value(run, thread, side, instruction->operands[i]);
        if (instruction->call)
            operand = promises_keep(run, thread, side, attributes.parameters[i],
                                    instruction->operands[i]->type, operand);
        LIST_PUSH(run->arena, operands, operand);
    }
    if (run_is_over(run))
        return operands.items[0];
    const Node *value = note->role == ROLE_CHOICE ? choose(run, thread, side, instruction, operands)
                                                  : graph_apply(run->graph, &note->result,
                                                                operands.items, operands.count);
    if (note->role == ROLE_CHECKED)
        debts_demand(run, thread, side, GOAL_TRUE,
                     graph_apply(run->graph, &note->safety, operands.items, operands.count));
    return promises_keep(run, thread, side, attributes.result, instruction->result.type,
                         promises_keep_metadata(run, thread, side, instruction, value));
}

// The source may find undef in a dead local, which is less than the poison that it gets.
static void use_local(LockstepRun *run, Thread *thread, Side side, const Instruction *instruction) {
    const Outline *outline = run->sides[side];
    const Note *note = note_of(outline, instruction);
    const StackSlot *slot = note->slot;
    if (instruction->call) {
        for (uint32_t i = slot->first_variable; i < slot->first_variable + slot->variable_count;
             i++)
            thread_set(thread, side, i, graph_undef(run->graph, outline->variables.items[i].type));
        if (slot->alive)
            thread_set(thread, side, slot->alive,
                       calls_intrinsic(instruction, "lifetime.start")
                           ? graph_integer(run->graph, TERM_TRUE)
                           : NULL);
        return;
    }
    const Node *held = thread_variable(run, thread, side, note->accessed);
    if ((slot->alive && !thread->values[side][slot->alive]) ||
        (!held && instruction->opcode == OP_LOAD) ||
        (side == SIDE_TARGET && needs_twin(run, instruction)))
        run_fail(run, "an access to a local may be undefined");
    else if (instruction->opcode == OP_STORE)
        thread_set(thread, side, note->accessed,
                   thread_value(run, thread, side, instruction->operands[0]));
    else
        thread_define(run, thread, side, instruction,
                      promises_keep_metadata(run, thread, side, instruction, held));
}

void step_run(LockstepRun *run, Thread *thread, Side side, const Instruction *instruction) {
    run->lessons->work -= 2;
    switch (note_of(run->sides[side], instruction)->role) {
    case ROLE_ASSUME:
        debts_demand(run, thread, side, GOAL_TRUE,
                     thread_value(run, thread, side, instruction->operands[0]));
        break;
    case ROLE_PROMOTED:
        use_local(run, thread, side, instruction);
        break;
    case ROLE_LOAD: {
        const Node *value = loads_run(run, thread, side, instruction);
        if (!run_is_over(run))
            thread_define(run, thread, side, instruction,
                          promises_keep_metadata(run, thread, side, instruction, value));
        break;
    }
    default:
        thread_define(run, thread, side, instruction, operate(run, thread, side, instruction));
    }
}
