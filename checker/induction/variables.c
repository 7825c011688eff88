#include "checker/induction/variables.h"

#include "checker/induction/recurrences.h"
#include "checker/induction/regions.h"
#include "semantics/memory/promises.h"

Lane variable_in(const Variable *variable, Edge visit) {
    if (variable->home == HOME_VALUE)
        return visit.values[variable->value].items[variable->lane];
    LocalState state = memory_local(visit.state.memory, variable->local);
    return lane_of_bits(variable->home == HOME_ALIVE      ? state.alive
                        : variable->home == HOME_READABLE ? state.readable
                                                          : state.writable);
}

static Read read_rewritten(Terms *terms, TermRewriter *rewriter, Read read) {
    read.block = term_rewrite(terms, rewriter, read.block);
    read.offset = term_rewrite(terms, rewriter, read.offset);
    return read;
}

static void rewrite_trial(Station *station, TermRewriter *known) {
    Terms *terms = station->product->terms;
    const Variables lists[] = {station->variables, station->cells};
    for (size_t list = 0; list < G_N_ELEMENTS(lists); list++)
        for (uint32_t i = 0; i < lists[list].count; i++)
            if (lists[list].items[i]->next.bits)
                lists[list].items[i]->next = lane_rewrite(terms, known, lists[list].items[i]->next);
    station->stays = term_rewrite(terms, known, station->stays);
    for (uint32_t i = 0; i < station->conditions.count; i++)
        station->conditions.items[i] = term_rewrite(terms, known, station->conditions.items[i]);
    for (uint32_t i = 0; i < station->regions.count; i++) {
        Writes *writes = &station->regions.items[i]->writes;
        for (uint32_t j = 0; j < writes->count; j++) {
            if (!writes->items[j]->span.length)
                continue;
            History *write = arena_copy(terms->arena, writes->items[j], sizeof(History));
            write->span.pointer = lane_rewrite(terms, known, write->span.pointer);
            write->span.length = term_rewrite(terms, known, write->span.length);
            writes->items[j] = write;
        }
    }
}

void variables_resolve_cells(Station *station) {
    Terms *terms = station->product->terms;
    TermRewriter known = {.marks = MARK_INPUT};
    uint32_t changing = 0;
    for (uint32_t i = 0; i < station->cells.count; i++) {
        Variable *cell = station->cells.items[i];
        cell->read = regions_lasting_read(station, read_rewritten(terms, &known, cell->read));
        bool is_written =
            regions_find(station, cell->local)->writes.count &&
            (cell->next.bits != cell->raw.bits || cell->next.poison != cell->raw.poison);
        if (is_written || !station_is_fixed(station, cell->read.offset)) {
            station->cells.items[changing++] = cell;
            continue;
        }
        Lane entry = undef_settle_lane(station->product->world->undef, cell->at[AT_ENTRY]);
        term_map_put(&known.done, cell->raw.bits, entry.bits);
        term_map_put(&known.done, cell->raw.poison, entry.poison);
    }
    station->cells.count = changing;
    rewrite_trial(station, &known);
    term_map_clear(&known.done);
}

bool variables_can_express(Station *station, Term term) {
    Terms *terms = station->product->terms;
    if (station_is_fixed(station, term))
        return true;
    uint32_t count;
    g_autofree Term *parts = term_collect(terms, &term, 1, MARKS_OF_SYMBOLS, &count);
    for (uint32_t i = 0; i < count; i++) {
        TermOp op = term_op(terms, parts[i]);
        if ((op != TERM_VARIABLE && op != TERM_APPLY) || station_is_fixed(station, parts[i]) ||
            recurrences_is_ghost(station, parts[i]))
            continue;
        bool is_known = op == TERM_APPLY && station_describes_entry(station, parts[i]);
        for (uint32_t j = 0; !is_known && j < station->variables.count; j++)
            is_known = parts[i] == station->variables.items[j]->raw.bits ||
                       parts[i] == station->variables.items[j]->raw.poison;
        if (!is_known)
            return false;
    }
    return true;
}

Term point_value(Point *point, Occasion occasion, Term term) {
    const Station *any = point->stations[point->stations[SIDE_TARGET] ? SIDE_TARGET : SIDE_SOURCE];
    return term_rewrite(any->product->terms, &point->valuations[occasion], term);
}

Read point_read(Point *point, Occasion occasion, Read read) {
    read.block = point_value(point, occasion, read.block);
    read.offset = point_value(point, occasion, read.offset);
    return read;
}

Lane variable_of_partners(Terms *terms, const Variable *variable, Occasion occasion) {
    // A fixed partner may really be narrower than what stands for it after the skipped laps.
    const Variable *first = variable->partners.items[0];
    Lane all = first->law == LAW_FIXED ? first->fixed : first->at[occasion];
    for (uint32_t i = 1; i < variable->partners.count; i++) {
        Lane one = variable->partners.items[i]->at[occasion];
        all = (Lane){variable->folds_complements
                         ? term_or(terms, all.bits, one.bits)
                         : term_binary(terms, variable->fold, all.bits, one.bits),
                     term_or(terms, all.poison, one.poison), NO_TERM};
    }
    if (variable->home == HOME_CELL && !all.provenance)
        all.provenance = provenance_of_integer(terms);
    return all;
}

// Relations speak of one member of each set. A paired variable of the source is taken to be its
// partner, which it may always become.
static void note_value(Station *station, const Variable *variable, Occasion occasion) {
    Terms *terms = station->product->terms;
    Point *point = station->point;
    const Variable *owner = variable->partners.count == 1 ? variable->partners.items[0] : variable;
    Lane lane = owner->law == LAW_FIXED    ? owner->fixed
                : owner->law == LAW_PAIRED ? variable_of_partners(terms, owner, occasion)
                                           : owner->at[occasion];
    lane = undef_settle_lane(station->product->world->undef, lane);
    if (owner->law == LAW_CLOSED)
        lane.bits = point_value(point, occasion, owner->closed);
    term_map_put(&point->valuations[occasion].done, variable->raw.bits, lane.bits);
    if (variable->raw.poison != TERM_FALSE)
        term_map_put(&point->valuations[occasion].done, variable->raw.poison, lane.poison);
}

const char *variable_provenance_guess(const Station *station, const Variable *variable) {
    return station_guess(station, variable->looseness ? "points to few" : "points as before",
                         variable->name);
}

const char *variable_steady_guess(const Station *station, const Variable *variable) {
    return station_guess(station, "is no set", station->gate->values.items[variable->value]->name);
}

static bool may_have_provenance(World *world, const Variable *variable, bool as_tag,
                                uint32_t number) {
    Lane seen[] = {variable->at[AT_ENTRY], variable->next};
    bool may = variable->looseness == LOOSEST_PROVENANCE;
    for (size_t i = 0; i < G_N_ELEMENTS(seen); i++)
        if (seen[i].provenance)
            may |= (as_tag ? pointer_has_tag(world, seen[i], number)
                           : term_eq(world->terms, pointer_block(world, seen[i]),
                                     block_constant(world->terms, number))) != TERM_FALSE;
    return may;
}

// `field` if it is `number`, and else `otherwise`.
static Term allow(Terms *terms, Term field, uint32_t number, Term otherwise) {
    Term constant = term_unsigned(terms, term_width(terms, field), number);
    return otherwise ? term_ite(terms, term_eq(terms, field, constant), constant, otherwise)
                     : constant;
}

Term variable_fit_provenance(Station *station, const Variable *variable, Term provenance) {
    World *world = station->product->world;
    Terms *terms = world->terms;
    const Encoder *encoder = station->encoder;
    Term entry = undef_settle(world->undef, variable->at[AT_ENTRY].provenance);
    if (!variable->looseness)
        return entry ? entry : provenance_of_integer(terms);
    Term any_block = term_zext(terms, provenance, BLOCK_BITS),
         any_tag = term_extract(terms, provenance, BLOCK_BITS, TAG_BITS), tag = NO_TERM;
    Term block = term_zext(terms, term_zext(terms, any_block, BLOCK_BITS - 1), BLOCK_BITS);
    for (uint32_t i = 0; i < station->visits[AT_ENTRY].state.memory->locals.count; i++)
        if (may_have_provenance(world, variable, false, encoder->behaviour->locals.items[i]->block))
            block = allow(terms, any_block, encoder->behaviour->locals.items[i]->block, block);
    for (uint32_t i = 0; i < encoder->function->parameter_count + 2; i++) {
        uint32_t number = i == 0 ? TAG_NONE : i == 1 ? TAG_FROM_CALLEE : parameter_tag(i - 2);
        if (i == 1 || may_have_provenance(world, variable, true, number))
            tag = allow(terms, any_tag, number, tag);
    }
    Term flags = variable->is_pointer ? term_zero(terms, 2)
                                      : term_extract(terms, provenance, INTEGER_BIT, 2);
    return term_concat(terms, flags, term_concat(terms, tag, block));
}

static Term own_input(const Station *station, const Variable *variable, uint32_t width,
                      const char *what) {
    return term_variable(station->product->terms, width, MARK_INPUT, "%s.%u.%s", station->name,
                         variable->raw.bits, what);
}

static Term skipped_provenance(Station *station, Variable *variable) {
    Terms *terms = station->product->terms;
    bool can_have = variable->is_pointer ||
                    term_width(terms, variable->raw.bits) == offset_width(station->encoder);
    if (!can_have)
        return variable->home == HOME_CELL ? provenance_of_integer(terms) : NO_TERM;
    variable->looseness = variable->next.provenance != variable->raw.provenance;
    while (variable->looseness < LOOSEST_PROVENANCE &&
           plan_refuses(station->product->plan, variable_provenance_guess(station, variable)))
        variable->looseness++;
    if (!variable->looseness && !variable->raw.provenance)
        return NO_TERM;
    return variable_fit_provenance(station, variable,
                                   own_input(station, variable, PROVENANCE_BITS, "provenance"));
}

// Whatever set a value is, it is the image of some function of one reading. The lane as it is
// stays the member that relations speak of.
static Lane as_arbitrary_set(Station *station, Variable *variable, Lane lane) {
    Terms *terms = station->product->terms;
    Lanes whole = station->visits[AT_ENTRY].values[variable->value];
    uint32_t all = 0, width = term_width(terms, lane.bits);
    for (uint32_t i = 0; i < whole.count; i++)
        all += term_width(terms, whole.items[i].bits) + 1;
    variable->varies =
        term_variable(terms, 1, MARK_INPUT, "%s.varies.%u", station->name, variable->value);
    world_set_hint(station->product->world, variable->varies, (InputHint){.kind = INPUT_RARE});
    Term reading = undef_reading(terms, variable->varies, term_zero(terms, all), 0);
    Term member = term_apply(terms, width + 1, MARK_INPUT, reading, "%s.%u.member", station->name,
                             variable->raw.bits);
    Term is_settled = term_is_zero(terms, reading);
    return (Lane){term_ite(terms, is_settled, lane.bits, term_zext(terms, member, width)),
                  term_ite(terms, is_settled, lane.poison, term_sign(terms, member)),
                  lane.provenance};
}

// The source needs no set of its own: it may always become one member.
static Lane skipped_lane(Station *station, Variable *variable) {
    Terms *terms = station->product->terms;
    if (variable->law == LAW_FIXED || variable->law == LAW_PAIRED)
        return variable->law == LAW_FIXED ? variable->fixed
                                          : variable_of_partners(terms, variable, AT_SKIP);
    Term bits = variable->law == LAW_CLOSED
                    ? point_value(station->point, AT_SKIP, variable->closed)
                    : own_input(station, variable, term_width(terms, variable->raw.bits), "bits");
    if (variable->home > HOME_CELL)
        return lane_of_bits(bits);
    Lane lane = {bits, own_input(station, variable, 1, "poison"),
                 skipped_provenance(station, variable)};
    world_set_hint(station->product->world, lane.poison, (InputHint){.kind = INPUT_IS_POISON});
    bool is_set = !station_is_source(station) &&
                  plan_refuses(station->product->plan, variable_steady_guess(station, variable));
    return is_set ? as_arbitrary_set(station, variable, lane) : lane;
}

static void put_in(Station *station, const Variable *variable, Edge *visit) {
    Lane lane = variable->at[AT_SKIP];
    if (variable->home == HOME_VALUE)
        visit->values[variable->value].items[variable->lane] = lane;
    if (variable->home < HOME_ALIVE || variable->home > HOME_WRITABLE)
        return;
    LocalState *state = &memory_edit(station->encoder)->locals.items[variable->local->index];
    *(variable->home == HOME_ALIVE      ? &state->alive
      : variable->home == HOME_READABLE ? &state->readable
                                        : &state->writable) = lane.bits;
}

void variables_skip(Station *station, Edge *visit) {
    Arena *arena = station->product->arena;
    visit->values = ARENA_ARRAY(arena, Lanes, station->gate->values.count);
    for (uint32_t i = 0; i < station->gate->values.count; i++)
        visit->values[i] = lanes_copy(arena, station->visits[AT_ENTRY].values[i]);
    recurrences_note_ghosts(station);
    for (uint32_t i = 0; i < station->variables.count; i++) {
        Variable *variable = station->variables.items[i];
        variable->at[AT_SKIP] = skipped_lane(station, variable);
        put_in(station, variable, visit);
        note_value(station, variable, AT_ENTRY);
        note_value(station, variable, AT_SKIP);
    }
}

void variables_come_back(Station *station) {
    Edge back = station->visits[AT_BACK];
    for (uint32_t i = 0; i < station->variables.count; i++) {
        Variable *variable = station->variables.items[i];
        station->product->reader = variable->reader;
        variable->at[AT_BACK] =
            variable->home == HOME_CELL
                ? memory_read(station->encoder, back.state.memory,
                              point_read(station->point, AT_BACK, variable->read))
            : variable->home == HOME_WRITTEN
                ? lane_of_bits(regions_span_is_written(station, variable))
                : variable_in(variable, back);
        note_value(station, variable, AT_BACK);
    }
    station->product->reader = NULL;
}
