#include "checker/induction/proof_text.h"

#include "checker/induction/variables.h"

enum {
    DEEPEST_TERM = 6,
    MOST_FACTS_SHOWN = 40
};

typedef struct {
    Arena *arena;
    const Product *product;
    Terms *terms;
    GHashTable *names; // of terms
    Texts lines;
} Writer;

static const char *const SIDE_NAMES[] = {[SIDE_SOURCE] = "source", [SIDE_TARGET] = "target"};

static void name_term(Writer *writer, Term term, const char *name) {
    if (term && !term_is_constant(writer->terms, term) &&
        !g_hash_table_contains(writer->names, GUINT_TO_POINTER(term)))
        g_hash_table_insert(writer->names, GUINT_TO_POINTER(term), (void *)name);
}

static void name_lane(Writer *writer, Lane lane, const char *side, const char *name) {
    lane = undef_settle_lane(writer->product->world->undef, lane);
    const char *whole = arena_printf(writer->arena, "%s%s", side, name);
    name_term(writer, lane.bits, whole);
    name_term(writer, lane.poison, arena_printf(writer->arena, "poison(%s)", whole));
}

static void name_value(Writer *writer, const Encoder *encoder, const Value *value) {
    Lanes lanes = encoder->values[value->slot];
    const char *side = value->kind == VALUE_ARGUMENT          ? "%"
                       : encoder->options.side == SIDE_SOURCE ? "src.%"
                                                              : "tgt.%";
    if (lanes.count == 1)
        name_lane(writer, lanes.items[0], side, value->name);
}

static void name_terms(Writer *writer) {
    const Product *product = writer->product;
    for (uint32_t i = 0; i < product->stations.count; i++) {
        const Station *station = product->stations.items[i];
        const char *side = station_is_source(station) ? "src." : "tgt.";
        name_term(writer, station->count, station->stride > 1 ? "src.k" : "k");
        name_term(writer, station->later, "(past the first lap)");
        for (uint32_t j = 0; j < station->variables.count; j++) {
            const Variable *variable = station->variables.items[j];
            name_lane(writer, variable->raw, side, variable->name);
        }
    }
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++) {
        const Encoder *encoder = product->sides[side]->encoder;
        const Function *function = encoder->function;
        for (uint32_t i = 0; i < function->parameter_count; i++)
            name_value(writer, encoder, function->parameters[i]);
        for (uint32_t i = 0; i < function->blocks.count; i++)
            for (uint32_t j = 0; j < function->blocks.items[i]->instructions.count; j++)
                name_value(writer, encoder,
                           &function->blocks.items[i]->instructions.items[j]->result);
    }
}

static void append_term(const Writer *writer, GString *out, Term term, uint32_t depth);

static void append_infix(const Writer *writer, GString *out, TermShape shape, const char *symbol,
                         uint32_t depth) {
    g_string_append(out, depth ? "(" : "");
    append_term(writer, out, shape.operands[0], depth + 1);
    g_string_append_printf(out, " %s ", symbol);
    append_term(writer, out, shape.operands[1], depth + 1);
    g_string_append(out, depth ? ")" : "");
}

static void append_call(const Writer *writer, GString *out, const char *name, const Term *operands,
                        uint32_t count, uint32_t depth) {
    g_string_append_printf(out, "%s(", name);
    for (uint32_t i = 0; i < count; i++) {
        g_string_append(out, i ? ", " : "");
        append_term(writer, out, operands[i], depth + 1);
    }
    g_string_append_c(out, ')');
}

static const char *infix_of(TermOp op, bool is_negated) {
    static const char *const SYMBOLS[][2] = {
        [TERM_AND] = {"and", NULL}, [TERM_XOR] = {"xor", NULL}, [TERM_EQ] = {"==", "!="},
        [TERM_ULT] = {"<u", ">=u"}, [TERM_SLT] = {"<s", ">=s"}, [TERM_ADD] = {"+", NULL},
        [TERM_MUL] = {"*", NULL}};
    return op < G_N_ELEMENTS(SYMBOLS) ? SYMBOLS[op][is_negated] : NULL;
}

static void append_negation(const Writer *writer, GString *out, Term term, uint32_t depth) {
    Terms *terms = writer->terms;
    TermShape shape = term_shape(terms, term);
    bool is_named = g_hash_table_contains(writer->names, GUINT_TO_POINTER(term));
    if (!is_named && infix_of(shape.op, true)) {
        append_infix(writer, out, shape, infix_of(shape.op, true), depth);
    } else if (!is_named && shape.op == TERM_AND) {
        shape.operands[0] = term_not(terms, shape.operands[0]);
        shape.operands[1] = term_not(terms, shape.operands[1]);
        append_infix(writer, out, shape, "or", depth);
    } else {
        g_string_append(out, "not ");
        append_term(writer, out, term, depth + 1);
    }
}

static void append_term(const Writer *writer, GString *out, Term term, uint32_t depth) {
    Terms *terms = writer->terms;
    TermShape shape = term_shape(terms, term);
    const char *name = g_hash_table_lookup(writer->names, GUINT_TO_POINTER(term));
    int64_t number;
    if (name || depth > DEEPEST_TERM || shape.op == TERM_VARIABLE) {
        g_string_append(out, name ? name : "...");
    } else if (shape.op == TERM_CONSTANT && shape.width == 1) {
        g_string_append(out, term == TERM_TRUE ? "true" : "false");
    } else if (shape.op == TERM_CONSTANT) {
        g_string_append(out, term_as_signed(terms, term, &number)
                                 ? arena_printf(writer->arena, "%" G_GINT64_FORMAT, number)
                                 : "...");
    } else if (shape.op == TERM_NOT) {
        append_negation(writer, out, shape.operands[0], depth);
    } else if (infix_of(shape.op, false)) {
        append_infix(writer, out, shape, infix_of(shape.op, false), depth);
    } else if (shape.op == TERM_CONCAT && term_is_zero(terms, shape.operands[0]) == TERM_TRUE) {
        append_call(writer, out, "zext", shape.operands + 1, 1, depth);
    } else if (shape.op == TERM_EXTRACT) {
        uint32_t highest = shape.parameter + shape.width - 1;
        bool is_sign = shape.width == 1 && highest + 1 == term_width(terms, shape.operands[0]);
        append_call(writer, out,
                    is_sign ? "negative"
                            : arena_printf(writer->arena, "bits%u..%u", shape.parameter, highest),
                    shape.operands, 1, depth);
    } else {
        append_call(writer, out,
                    shape.op == TERM_APPLY ? term_symbol_name(terms, shape.parameter)
                                           : term_op_name(shape.op),
                    shape.operands, term_op_arity(shape.op), depth);
    }
}

static void add_line(Writer *writer, GString *line) {
    LIST_PUSH(writer->arena, writer->lines, arena_printf(writer->arena, "%s", line->str));
    g_string_free(line, true);
}

static void append_law(const Writer *writer, GString *line, const Variable *variable) {
    if (variable->law == LAW_PAIRED) {
        g_string_append(line, " is refined by ");
        const char *fold = variable->folds_complements ? "or" : infix_of(variable->fold, false);
        for (uint32_t i = 0; i < variable->partners.count; i++)
            g_string_append_printf(line, "%s%s%stgt.%s", i ? " " : "", i ? fold : "", i ? " " : "",
                                   variable->partners.items[i]->name);
        return;
    }
    g_string_append(line, variable->coefficients.count ? " = {" : " = ");
    for (uint32_t i = 0; i < variable->coefficients.count; i++) {
        g_string_append(line, i ? ",+," : "");
        append_term(writer, line, variable->coefficients.items[i], 1);
    }
    if (variable->coefficients.count)
        g_string_append_c(line, '}');
    else
        append_term(writer, line,
                    variable->law == LAW_CLOSED
                        ? variable->closed
                        : undef_settle(writer->product->world->undef, variable->fixed.bits),
                    0);
}

static void write_station(Writer *writer, const Station *station) {
    const char *side = station_is_source(station) ? "src" : "tgt";
    for (uint32_t i = 0; i < station->variables.count; i++) {
        const Variable *variable = station->variables.items[i];
        if (variable->law == LAW_NONE || variable->home > HOME_CELL)
            continue;
        GString *line = g_string_new(NULL);
        g_string_printf(line, "  %s.%s", side, variable->name);
        append_law(writer, line, variable);
        add_line(writer, line);
    }
    for (uint32_t i = 0; i < station->regions.count; i++) {
        const Region *region = station->regions.items[i];
        if (region->is_common)
            LIST_PUSH(
                writer->arena, writer->lines,
                arena_printf(writer->arena, "  the target's %s%s refines the source's%s",
                             region->local ? "block " : "", region->name,
                             region->spans.count ? ", but where only the source stores" : ""));
    }
    for (uint32_t i = 0; i < station->kept.count; i++)
        LIST_PUSH(writer->arena, writer->lines,
                  arena_printf(writer->arena, "  %s.%%%s loads what was there before the loop",
                               side, station->kept.items[i].reader->result.name));
}

static void write_heading(Writer *writer, const Point *point) {
    const Station *source = point->stations[SIDE_SOURCE];
    GString *line = g_string_new(NULL);
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET && point->stations[side]; side++) {
        const Block *block = point->stations[side]->gate->block;
        g_string_append_printf(line, "%s%s at %%%s (line %u)", side ? ", " : "", SIDE_NAMES[side],
                               block->name, block->position.line);
    }
    if (!point->stations[SIDE_TARGET])
        g_string_append(line, ", alone");
    g_string_append(line, ", after k laps");
    if (source->stride > 1)
        g_string_append_printf(line, " of the target and src.k = %u * k of the source",
                               source->stride);
    if (source->lead)
        g_string_append_printf(line, ", with the source %u ahead", source->lead);
    g_string_append_c(line, ':');
    add_line(writer, line);
}

static void write_claim(Writer *writer, const char *before, Term term, const char *after) {
    GString *line = g_string_new(before);
    append_term(writer, line, term, 0);
    add_line(writer, g_string_append(line, after));
}

static void write_facts(Writer *writer, const Claims *claims, const Point *point) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < claims->facts.count; i++) {
        const Claim *fact = claims->facts.items[i];
        if (fact->point == point && !fact->has_failed && count++ < MOST_FACTS_SHOWN)
            write_claim(writer, "  ", fact->raw, fact->is_weak ? ", past the first lap" : "");
    }
    if (count > MOST_FACTS_SHOWN)
        LIST_PUSH(writer->arena, writer->lines,
                  arena_printf(writer->arena, "  and %u more", count - MOST_FACTS_SHOWN));
    for (uint32_t i = 0; i < claims->measures.count; i++) {
        if (claims->measures.items[i]->point != point || claims->measures.items[i]->has_failed)
            continue;
        write_claim(writer, "  it ends, since each lap lowers ", claims->measures.items[i]->raw,
                    "");
        return;
    }
    if (!point->stations[SIDE_TARGET] && !claims_need_measure(point))
        LIST_PUSH(writer->arena, writer->lines,
                  "  it ends, or breaks its promise to make progress");
}

Texts proof_text(Arena *arena, const Claims *claims) {
    const Product *product = claims->product;
    g_autoptr(GHashTable) names = g_hash_table_new(NULL, NULL);
    Writer writer = {arena, product, product->terms, names, {0}};
    name_terms(&writer);
    for (uint32_t i = 0; i < product->passed.count; i++) {
        const Point *point = product->passed.items[i];
        write_heading(&writer, point);
        for (Side side = SIDE_TARGET + 1; side-- > SIDE_SOURCE;)
            if (point->stations[side])
                write_station(&writer, point->stations[side]);
        write_facts(&writer, claims, point);
    }
    return writer.lines;
}
