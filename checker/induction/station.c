#include "checker/induction/station.h"

#include "semantics/control/progress.h"

enum {
    FIXED = 1,
    CHANGING
};

Station *station_new(Product *product, Encoder *encoder, const Gate *gate, const char *name,
                     Edge entry) {
    Station *station = ARENA_NEW(product->arena, Station);
    *station = (Station){.product = product,
                         .encoder = encoder,
                         .gate = gate,
                         .name = name,
                         .visits = {entry},
                         .stride = 1,
                         .first_term = product->terms->count};
    LIST_PUSH(product->arena, product->stations, station);
    return station;
}

// The store holds one encoding, so ids tell when a term was first made. The source comes after the
// whole target, whose symbols from this point on belong to a lap or follow it.
static bool is_older(const Station *station, Term term) {
    const Station *partner = station_partner(station);
    if (partner && term >= partner->first_term && term < station->product->first_source_term)
        return false;
    return term < station->first_term;
}

bool station_describes_entry(const Station *station, Term symbol) {
    const Terms *terms = station->product->terms;
    const char *name = term_symbol_name(terms, term_shape(terms, symbol).parameter);
    return g_str_has_prefix(name, "memory.") || g_str_has_prefix(name, "block.") ||
           g_str_has_prefix(name, "base.");
}

static uint32_t judge(Station *station, Term term) {
    Terms *terms = station->product->terms;
    TermShape shape = term_shape(terms, term);
    if ((shape.op == TERM_VARIABLE || shape.op == TERM_APPLY) &&
        (term_symbol_mark(terms, shape.parameter) & MARK_TARGET_READING ||
         (!is_older(station, term) && !station_describes_entry(station, term))))
        return CHANGING;
    for (uint32_t i = 0; i < term_op_arity(shape.op); i++)
        if (term_map_get(&station->fixedness, shape.operands[i]) == CHANGING)
            return CHANGING;
    return FIXED;
}

bool station_is_fixed(Station *station, Term term) {
    if (!term)
        return true;
    uint32_t count;
    g_autofree Term *parts =
        term_collect_new(station->product->terms, term, 0, &station->fixedness, &count);
    for (uint32_t i = 0; i < count; i++)
        term_map_put(&station->fixedness, parts[i], judge(station, parts[i]));
    return term_map_get(&station->fixedness, term) != CHANGING;
}

bool station_lane_is_fixed(Station *station, Lane lane) {
    return station_is_fixed(station, lane.bits) && station_is_fixed(station, lane.poison) &&
           station_is_fixed(station, lane.provenance);
}

Lane station_read_entry(Station *station, Read read) {
    Terms *terms = station->product->terms;
    Lane lane = memory_read(station->encoder, station->visits[AT_ENTRY].state.memory, read);
    if (!station_is_fixed(station, read.block) || !station_is_fixed(station, read.offset))
        return lane;
    uint32_t count;
    g_autofree Term *parts =
        term_collect(terms, (Term[]){lane.bits, lane.poison, lane.provenance}, 3, 0, &count);
    for (uint32_t i = 0; i < count; i++)
        if (!term_has_marks(terms, parts[i], MARK_TARGET_READING))
            term_map_put(&station->fixedness, parts[i], FIXED);
    return lane;
}

const char *station_guess(const Station *station, const char *what, const char *subject) {
    return arena_printf(station->product->arena, "%s %s %s", station->name, what, subject);
}

Term station_substitute(const Station *station, Term term, Term variable, Term value) {
    TermRewriter rewriter = {.marks = MARK_INPUT};
    term_map_put(&rewriter.done, variable, value);
    term = term_rewrite(station->product->terms, &rewriter, term);
    term_map_clear(&rewriter.done);
    return term;
}

bool station_must_progress(const Station *station) {
    return loop_must_progress(station->encoder->schedule, station->encoder->function,
                              station->gate->loop, !station_is_source(station));
}
