#include "checker/induction/trial.h"

#include "checker/induction/regions.h"
#include "checker/induction/variables.h"
#include "semantics/calls/site.h"
#include "semantics/control/aside.h"
#include "semantics/memory/aliasing.h"

enum {
    MOST_CELLS = 512,
    MOST_VARIABLES = 2048,
    WEIGHT_OF_ACCESS = 32
};

typedef struct {
    Station *station;
    TermRewriter on_entry; // raw terms as on the first lap
    bool takes_any_read;
} Trial;

static Variable *add_variable(Trial *trial, Variables *list, Variable description) {
    Station *station = trial->station;
    Product *product = station->product;
    Variable *variable = arena_copy(product->arena, &description, sizeof description);
    Lane entry = undef_settle_lane(product->world->undef, variable->at[AT_ENTRY]);
    variable->raw = (Lane){term_variable(product->terms, term_width(product->terms, entry.bits),
                                         MARK_INPUT, "raw.%u", product->terms->count),
                           TERM_FALSE, entry.provenance};
    term_map_put(&trial->on_entry.done, variable->raw.bits, entry.bits);
    if (variable->home <= HOME_CELL) {
        variable->raw.poison =
            term_variable(product->terms, 1, MARK_INPUT, "raw.%u", product->terms->count);
        term_map_put(&trial->on_entry.done, variable->raw.poison, entry.poison);
    }
    LIST_PUSH(product->arena, *list, variable);
    return variable;
}

static Lanes raw_value(Trial *trial, uint32_t index) {
    Station *station = trial->station;
    Arena *arena = station->product->arena;
    const Value *value = station->gate->values.items[index];
    Lanes entry = station->visits[AT_ENTRY].values[index], raw = lanes_new(arena, entry.count);
    for (uint32_t i = 0; i < entry.count; i++) {
        Variable description = {.name = entry.count > 1
                                            ? arena_printf(arena, "%%%s[%u]", value->name, i)
                                            : arena_printf(arena, "%%%s", value->name),
                                .value = index,
                                .lane = i,
                                .is_pointer = lane_type(value->type, i)->kind == TYPE_POINTER,
                                .at = {entry.items[i]}};
        raw.items[i] = add_variable(trial, &station->variables, description)->raw;
    }
    return raw;
}

static const char *name_of_cell(const Station *station, const Region *region, Read read) {
    Product *product = station->product;
    const Instruction *reader = station->encoder->instruction;
    uint64_t offset;
    if (region->local && term_as_unsigned(product->terms, read.offset, &offset))
        return arena_printf(product->arena, "%s(%s + %" G_GUINT64_FORMAT ", %u bytes)",
                            read.as_pointer ? "pointer" : "memory", region->name, offset,
                            read.size);
    return arena_printf(product->arena, "load %u (%%%s)", station->cells.count,
                        reader->result.name);
}

// Each read gets a raw value of its own. Which of them never change shows afterwards.
static Lane answer_with_cell(Trial *trial, Region *region, Read read) {
    Station *station = trial->station;
    Terms *terms = station->product->terms;
    const Instruction *reader = station->encoder->instruction;
    if (region->local && term_is_constant(terms, read.offset))
        read = (Read){read.block, read.offset, read.size, 1, NULL, read.as_pointer};
    for (uint32_t i = 0; i < station->cells.count; i++)
        if (regions_read_covers(station->cells.items[i]->read, read))
            return station->cells.items[i]->raw;
    if ((!trial->takes_any_read && reader->opcode != OP_LOAD) || station->cells.count == MOST_CELLS)
        return (Lane){0};
    Read first = read;
    first.block = term_rewrite(terms, &trial->on_entry, read.block);
    first.offset = term_rewrite(terms, &trial->on_entry, read.offset);
    Variable description = {.name = name_of_cell(station, region, read),
                            .home = HOME_CELL,
                            .read = read,
                            .reader = reader->opcode == OP_LOAD ? reader : NULL,
                            .local = region->local,
                            .is_pointer = read.as_pointer,
                            .at = {station_read_entry(station, first)}};
    return add_variable(trial, &station->cells, description)->raw;
}

typedef struct {
    Trial *trial;
    Region *region;
    Watch watch;
} Lookout;

static Lane answer(void *context, const History *watch, Read read) {
    (void)watch;
    Lookout *lookout = context;
    return answer_with_cell(lookout->trial, lookout->region, read);
}

static const History *watched(Trial *trial, const Local *local, const History *history) {
    Station *station = trial->station;
    Lookout *lookout = ARENA_NEW(station->product->arena, Lookout);
    *lookout = (Lookout){trial, regions_add(station, local), {answer, lookout}};
    return lookout->region->start =
               history_append(station->encoder, history,
                              (History){.kind = HISTORY_WATCH, .watch = &lookout->watch});
}

static Term raw_flag(Trial *trial, Home home, const Local *local, Term entry) {
    static const char *const NAMES[] = {
        [HOME_ALIVE] = "alive", [HOME_READABLE] = "readable", [HOME_WRITABLE] = "writable"};
    Station *station = trial->station;
    Variable description = {.name = arena_printf(station->product->arena, "%s(%s)", NAMES[home],
                                                 regions_name(station, local)),
                            .home = home,
                            .local = local,
                            .at = {lane_of_bits(entry)}};
    return add_variable(trial, &station->variables, description)->raw.bits;
}

static Edge raw_visit(Trial *trial) {
    Station *station = trial->station;
    Encoder *encoder = station->encoder;
    Edge visit = {station->visits[AT_ENTRY].state,
                  ARENA_ARRAY(encoder->arena, Lanes, station->gate->values.count)};
    for (uint32_t i = 0; i < station->gate->values.count; i++)
        visit.values[i] = raw_value(trial, i);
    encoder->state = visit.state;
    Memory *memory = memory_edit(encoder);
    memory->shared = watched(trial, NULL, memory->shared);
    for (uint32_t i = 0; i < memory->locals.count; i++) {
        LocalState *state = &memory->locals.items[i];
        const Local *local = encoder->behaviour->locals.items[i];
        if (state->history)
            *state = (LocalState){watched(trial, local, state->history),
                                  raw_flag(trial, HOME_ALIVE, local, state->alive),
                                  raw_flag(trial, HOME_READABLE, local, state->readable),
                                  raw_flag(trial, HOME_WRITABLE, local, state->writable)};
    }
    visit.state.memory = memory_snapshot(encoder);
    return visit;
}

// What a lap stores in a private block may be read only after the loop.
static void add_stored_cells(Trial *trial, Region *region) {
    Station *station = trial->station;
    Terms *terms = station->product->terms;
    for (uint32_t i = 0; region->local && i < region->writes.count; i++) {
        const History *write = region->writes.items[i];
        if (write->kind == HISTORY_STORE && term_is_constant(terms, write->span.pointer.bits))
            answer_with_cell(
                trial, region,
                (Read){block_constant(terms, region->local->block), write->span.pointer.bits,
                       term_width(terms, write->value.bits) / 8, 1, NULL, write->is_pointer});
    }
}

static void note_results(Trial *trial, const Aside *aside, Edge back) {
    Station *station = trial->station;
    Encoder *encoder = station->encoder;
    const Behaviour *behaviour = encoder->behaviour;
    trial->takes_any_read = true;
    for (uint32_t i = 0; i < station->regions.count; i++) {
        Region *region = station->regions.items[i];
        region->writes = regions_writes(region, back.state.memory);
        station->writes |= region->writes.count;
        add_stored_cells(trial, region);
    }
    trial->takes_any_read = false;
    encoder->instruction = block_terminator(station->gate->block);
    for (uint32_t i = 0; i < station->variables.count; i++)
        station->variables.items[i]->next = variable_in(station->variables.items[i], back);
    for (uint32_t i = 0; i < station->cells.count; i++) {
        Variable *cell = station->cells.items[i];
        if (station_is_fixed(station, cell->read.offset))
            cell->next = memory_read(encoder, back.state.memory, cell->read);
    }
    station->stays = back.state.guard->path;
    for (uint32_t i = aside->behaviour.hazards.count; i < behaviour->hazards.count; i++)
        LIST_PUSH(encoder->arena, station->conditions, behaviour->hazards.items[i].condition);
    for (uint32_t i = aside->behaviour.calls.count; i < behaviour->calls.count; i++)
        station->has_events |= behaviour->calls.items[i]->is_event;
    station->writes_hidden =
        memory_counter(encoder, back.state.memory, COUNTER_HIDDEN_WRITES) !=
        memory_counter(encoder, station->visits[AT_ENTRY].state.memory, COUNTER_HIDDEN_WRITES);
    station->scopes = aliasing_scopes_since(encoder, aside->encoder.declared_scopes.count);
}

static uint32_t size_of_instruction(const Instruction *instruction) {
    bool is_store = instruction->opcode == OP_STORE;
    if (instruction_is_debug_call(instruction) || instruction->opcode == OP_PHI)
        return 0;
    uint32_t lanes =
        lane_count(is_store ? instruction->operands[0]->type : instruction->result.type);
    return MAX(1, lanes) *
           (is_store || instruction->opcode == OP_LOAD || instruction->call ? WEIGHT_OF_ACCESS : 1);
}

static uint32_t size_of(const Station *station) {
    const Schedule *schedule = station->encoder->schedule;
    uint32_t size = 0;
    for (uint32_t i = 0; i < schedule->cfg->order.count; i++) {
        const Block *block = schedule->cfg->order.items[i];
        if (loop_contains(schedule, station->gate->loop, block))
            for (uint32_t j = 0; j < block->instructions.count; j++)
                size += size_of_instruction(block->instructions.items[j]);
    }
    return size;
}

bool trial_run(Station *station) {
    Product *product = station->product;
    Encoder *encoder = station->encoder;
    Trial *trial = ARENA_NEW(product->arena, Trial);
    *trial = (Trial){station, {.marks = MARK_INPUT}, false};
    Aside aside = aside_begin(encoder);
    product->manner = MANNER_TRIAL;
    Edge back = laps_run_alone(encoder, station->gate, raw_visit(trial));
    if (visit_happens(back) && back.state.memory->locals.count > aside.behaviour.locals.count)
        product_fail(product, "a loop allocates");
    if (station->variables.count > MOST_VARIABLES)
        product_fail(product, "a loop carries too many values");
    bool comes_round = visit_happens(back) && !product->failure && !encoder_has_failed(encoder);
    if (comes_round)
        note_results(trial, &aside, back);
    product->manner = MANNER_REAL;
    aside_forget(encoder, &aside);
    term_map_clear(&trial->on_entry.done);
    station->size = size_of(station);
    return comes_round;
}

void trial_pass_loop(Run *run, const Gate *gate) {
    Encoder *encoder = run->encoder;
    bool took_every_way = run->takes_every_way;
    Edge visit = laps_enter(run, gate);
    for (uint32_t i = 0; visit_happens(visit) && i < gate->values.count; i++) {
        visit.values[i] = lanes_copy(encoder->arena, visit.values[i]);
        for (uint32_t j = 0; j < visit.values[i].count; j++) {
            Term *bits = &visit.values[i].items[j].bits;
            *bits = term_variable(encoder->terms, term_width(encoder->terms, *bits), MARK_INPUT,
                                  "raw.%u", encoder->terms->count);
        }
    }
    run->takes_every_way = true;
    Edge back = laps_run(run, gate, visit);
    // What only a whole lap writes must show too.
    laps_run(run, gate, back);
    run->takes_every_way = took_every_way;
}
