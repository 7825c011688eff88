#include "checker/explain/run.h"

#include "semantics/calls/deoptimise.h"

typedef struct {
    ConcreteRun *run;
    const Moment **latest; // by slot
    const Moment *arrival;
    uint32_t published; // the moments before it are in `latest`
} Follower;

static const Moment *producer_of(const Follower *follower, const Value *value) {
    return value->kind == VALUE_INSTRUCTION ? follower->latest[value->slot] : NULL;
}

// The phis of a block take their values together, so none sees another's.
static void publish(Follower *follower) {
    for (; follower->published < follower->run->count; follower->published++) {
        const Moment *moment = &follower->run->moments[follower->published];
        if (moment->instruction->result.type->kind != TYPE_VOID)
            follower->latest[moment->instruction->result.slot] = moment;
    }
}

static void link_operands(Follower *follower, Moment *moment) {
    const Instruction *instruction = moment->instruction;
    bool is_phi = instruction->opcode == OP_PHI;
    if (!is_phi)
        publish(follower);
    moment->producers =
        ARENA_ARRAY(follower->run->arena, const Moment *, instruction->operand_count);
    for (uint32_t i = 0; i < instruction->operand_count; i++) {
        if (is_phi &&
            !(moment->arrival && instruction->blocks[i] == moment->arrival->instruction->parent))
            continue;
        moment->producers[i] = producer_of(follower, instruction->operands[i]);
        moment->incoming = i;
    }
    if (instruction->call)
        moment->callee = producer_of(follower, instruction->call->callee);
}

static void add_moment(Follower *follower, const TracedStep *step) {
    ConcreteRun *run = follower->run;
    const Block *block = step->instruction->parent;
    if (step->instruction == block->instructions.items[0]) {
        run->visits[block->index]++;
        follower->arrival = run_last(run);
        if (run->count)
            run->moments[run->count - 1].destination = block;
    }
    Moment *moment = &run->moments[run->count];
    *moment = (Moment){step->instruction, run->count, run->visits[block->index], step->result,
                       .arrival = follower->arrival};
    link_operands(follower, moment);
    for (uint32_t i = 0; i < step->accesses.count; i++) {
        const TracedAccess *access = &step->accesses.items[i];
        if (viewpoint_holds(&run->view, access->condition))
            LIST_PUSH(
                run->arena, moment->extents,
                ((Extent){viewpoint_pointee(&run->view, access->span.pointer),
                          viewpoint_number(&run->view, access->span.length), access->is_write}));
    }
    run->count++;
}

static const Hazard *first_hazard(ConcreteRun *run, const Hazard *known) {
    for (uint32_t i = 0; i < run->behaviour->hazards.count; i++) {
        const Hazard *hazard = &run->behaviour->hazards.items[i];
        if (hazard == known || viewpoint_holds(&run->view, hazard->condition))
            return hazard;
    }
    return known;
}

// A hazard that was found after the last step is put at the last execution of its instruction.
static void follow_trace(ConcreteRun *run, const Trace *trace) {
    const Behaviour *behaviour = run->behaviour;
    Follower follower = {
        .run = run, .latest = ARENA_ARRAY(run->arena, const Moment *, run->function->slot_count)};
    for (uint32_t i = 0; i < trace->steps.count; i++) {
        const TracedStep *step = &trace->steps.items[i];
        if (run->hazard && run->hazard - behaviour->hazards.items < step->hazards_before)
            break;
        if (!viewpoint_holds(&run->view, step->reached))
            continue;
        add_moment(&follower, step);
        uint32_t calls_after =
            i + 1 < trace->steps.count ? step[1].calls_before : behaviour->calls.count;
        if (calls_after > step->calls_before &&
            viewpoint_holds(&run->view, behaviour->calls.items[step->calls_before]->occurs))
            run->moments[run->count - 1].call = behaviour->calls.items[step->calls_before];
        if (run->hazard && run->hazard->instruction == step->instruction)
            run->undefined = run_last(run);
    }
    if (run->undefined)
        run->count = run->undefined->index + 1;
}

ConcreteRun run_follow(Viewpoint view, const Hazard *hazard) {
    const Encoder *encoder = view.encoder;
    const Trace *trace = trace_of(encoder->behaviour);
    ConcreteRun run = {.view = view,
                       .arena = encoder->arena,
                       .function = encoder->function,
                       .behaviour = encoder->behaviour,
                       .moments = ARENA_ARRAY(encoder->arena, Moment, trace->steps.count),
                       .visits =
                           ARENA_ARRAY(encoder->arena, uint32_t, encoder->function->blocks.count),
                       .is_cut_short = trace->is_cut_short};
    run.hazard = first_hazard(&run, hazard);
    follow_trace(&run, trace);
    return run;
}

const Moment *run_last(const ConcreteRun *run) {
    return run->count ? &run->moments[run->count - 1] : NULL;
}

const Moment *run_find_call(const ConcreteRun *run, const CallSite *call) {
    for (uint32_t i = 0; call && i < run->count; i++)
        if (run->moments[i].call == call)
            return &run->moments[i];
    return NULL;
}

Lanes run_operand(const ConcreteRun *run, const Moment *moment, uint32_t operand) {
    const Value *value = moment->instruction->operands[operand];
    if (value->kind == VALUE_INSTRUCTION)
        return moment->producers[operand] ? moment->producers[operand]->result : (Lanes){0};
    if (value->kind == VALUE_METADATA || value->kind == VALUE_OTHER ||
        instruction_is_debug_call(moment->instruction))
        return (Lanes){0};
    return encoder_value(run->view.encoder, value);
}

bool extents_overlap(Extent a, Extent b) {
    uint64_t distance = (uint64_t)b.start.offset - (uint64_t)a.start.offset;
    return a.start.block == b.start.block && a.length && b.length &&
           (distance < a.length || -distance < b.length);
}

bool supply_extent(ConcreteRun *run, const Supply *supply, Extent *extent) {
    const Terms *terms = run->view.encoder->terms;
    bool is_too_late =
        run->hazard && run->hazard - run->behaviour->hazards.items < supply->hazards_before;
    if (is_too_late || !term_is_constant(terms, supply->read.block) ||
        !term_is_constant(terms, supply->read.offset))
        return false;
    *extent = (Extent){viewpoint_location(&run->view, supply->read.block, supply->read.offset),
                       supply->read.size, false};
    return true;
}

bool run_writes(ConcreteRun *run, const Moment *moment, Extent extent) {
    for (uint32_t i = 0; i < moment->extents.count; i++)
        if (moment->extents.items[i].is_write && extents_overlap(moment->extents.items[i], extent))
            return true;
    const Trace *trace = trace_of(run->behaviour);
    for (uint32_t i = 0; moment->call && i < trace->supplies.count; i++) {
        Extent supplied;
        if (trace->supplies.items[i].writer == moment->call &&
            supply_extent(run, &trace->supplies.items[i], &supplied) &&
            extents_overlap(supplied, extent))
            return true;
    }
    return false;
}

const Moment *run_last_writer(ConcreteRun *run, uint32_t end, Extent extent) {
    while (end-- > 0)
        if (run_writes(run, &run->moments[end], extent))
            return &run->moments[end];
    return NULL;
}

static const char *value_text(ConcreteRun *run, const Type *type, Lanes lanes, Notation notation) {
    return lanes.count ? notation_value(&run->view, type, lanes, notation) : NULL;
}

const char *run_label(const ConcreteRun *run, const Block *block) {
    return arena_printf(run->arena, "%c%s",
                        run->function->module->language == LANGUAGE_MLIR ? '^' : '%', block->name);
}

const char *run_value_text(ConcreteRun *run, const Moment *moment, Notation notation) {
    const Instruction *instruction = moment->instruction;
    if (moment == run->undefined)
        return NULL;
    if (moment->destination)
        return moment_is_decision(moment)
                   ? arena_printf(run->arena, "to %s", run_label(run, moment->destination))
                   : NULL;
    if (instruction->opcode == OP_RET && instruction->operand_count)
        return value_text(run, instruction->operands[0]->type, run->behaviour->result, notation);
    if (instruction->opcode == OP_STORE)
        return value_text(run, instruction->operands[0]->type, run_operand(run, moment, 0),
                          notation);
    return value_text(run, instruction->result.type, moment->result, notation);
}

static bool can_vary(const Terms *terms, Lanes lanes) {
    bool varies = false;
    for (uint32_t i = 0; i < lanes.count; i++)
        varies |= !term_is_constant(terms, lanes.items[i].bits) &&
                  term_op(terms, lanes.items[i].bits) != TERM_READING &&
                  lanes.items[i].poison != TERM_TRUE;
    return varies;
}

static const char *why_no_return(ConcreteRun *run) {
    const Moment *last = run_last(run);
    if (viewpoint_holds(&run->view, run->behaviour->cut_off))
        return viewpoint_holds(&run->view, run->behaviour->spins)
                   ? "never returns: it repeats the same laps of a loop"
                   : "is still in a loop where the run is cut off";
    if (!last || run->is_cut_short)
        return "does not return";
    if (last->instruction->opcode == OP_RESUME)
        return arena_printf(run->arena, "resumes unwinding at line %u", moment_line(last));
    if (!last->instruction->call)
        return arena_printf(run->arena, "stops at line %u", moment_line(last));
    if (last->call && !g_strcmp0(last->call->callee->name, DEOPTIMISATION))
        return arena_printf(run->arena, "deoptimises at line %u", moment_line(last));
    bool unwinds = viewpoint_holds(&run->view, run->behaviour->unwinds);
    return arena_printf(run->arena, "%s the call at line %u",
                        unwinds ? "unwinds from" : "never returns from", moment_line(last));
}

const char *run_ending(ConcreteRun *run) {
    const Type *type = run->function->global.value_type->element;
    Lanes result = run->behaviour->result;
    if (run->hazard && run->hazard->instruction)
        return arena_printf(run->arena, "has undefined behaviour at line %u: %s",
                            run->hazard->instruction->position.line, run->hazard->cause);
    if (run->hazard)
        return arena_printf(run->arena, "has undefined behaviour on entry: %s", run->hazard->cause);
    if (!viewpoint_holds(&run->view, run->behaviour->returns))
        return why_no_return(run);
    if (type->kind == TYPE_VOID)
        return "returns";
    const char *hex = notation_hex(&run->view, type, result);
    return arena_printf(run->arena, "%s %s %s%s",
                        can_vary(run->view.encoder->terms, result) ? "may return" : "returns",
                        notation_type_at(run->arena, run->function, run->function->parameter_count),
                        notation_value(&run->view, type, result, NOTATION_FULL),
                        hex ? arena_printf(run->arena, " (%s)", hex) : "");
}
