#include "checker/solver/blaster.h"

#include "checker/solver/circuits.h"
#include "checker/solver/soft_float.h"
#include "semantics/term/build.h"

#include <glib.h>
#include <string.h>

enum {
    GATES_PER_CELL = 4, // of a multiplier or a divider
    MAX_CHEAP_GATES = 100,
    MAX_CHEAP_ROWS = 4, // of a product with a constant
};

Blaster blaster_new(Terms *terms, Budget *budget, bool leaves_open) {
    return (Blaster){.terms = terms,
                     .budget = budget,
                     .leaves_open = leaves_open,
                     .gates = gates_new(),
                     .arena = arena_new()};
}

void blaster_free(Blaster *blaster) {
    gates_free(&blaster->gates);
    arena_free(blaster->arena);
    term_map_clear(&blaster->positions);
}

Blasted *blaster_find(const Blaster *blaster, Term term) {
    uint32_t position = term_map_get(&blaster->positions, term);
    return position ? blaster->blasted.items[position - 1] : NULL;
}

static const Wire *wires_of(const Blaster *blaster, Term term) {
    Blasted *blasted = term ? blaster_find(blaster, term) : NULL;
    return blasted ? blasted->wires : NULL;
}

static uint64_t float_circuit_size(const Terms *terms, TermShape shape) {
    uint64_t width = MAX(shape.width, term_width(terms, shape.operands[0]));
    uint64_t precision = width - term_exponent_bits(shape.parameter);
    uint64_t shifter = width * g_bit_storage(width);
    uint64_t array = precision * precision * GATES_PER_CELL;
    switch (shape.op) {
    case TERM_WITH_NAN:
        return 3 * width;
    case TERM_FADD:
        return 8 * shifter;
    case TERM_FMUL:
    case TERM_FDIV:
    case TERM_FSQRT:
        return 6 * shifter + array;
    case TERM_FMA:
        return 20 * shifter + array;
    case TERM_FREM:
        return (precision * GATES_PER_CELL) << MIN(term_exponent_bits(shape.parameter), 24);
    default:
        return 3 * shifter;
    }
}

uint64_t blaster_circuit_size(const Blaster *blaster, Term term) {
    TermShape shape = term_shape(blaster->terms, term);
    if (shape.op >= TERM_FADD)
        return float_circuit_size(blaster->terms, shape);
    if (shape.op < TERM_MUL)
        return shape.width;
    const Wire *a = wires_of(blaster, shape.operands[0]);
    const Wire *b = wires_of(blaster, shape.operands[1]);
    uint64_t width = term_width(blaster->terms, shape.operands[0]);
    if (shape.op >= TERM_SHL)
        return width * g_bit_storage(width);
    if (shape.op < TERM_UDIV)
        return GATES_PER_CELL * circuit_product_size(a, b, width);
    uint64_t rows = circuit_significant_width(a, width);
    return GATES_PER_CELL * rows * MIN(circuit_significant_width(b, width), rows / 2 + 1);
}

static bool is_dear(const Blaster *blaster, Term term) {
    TermShape shape = term_shape(blaster->terms, term);
    if (shape.op >= TERM_FADD)
        return shape.op != TERM_WITH_NAN;
    if (shape.op < TERM_MUL || shape.op > TERM_SREM)
        return false;
    uint64_t cheap = MAX_CHEAP_GATES;
    if (shape.op < TERM_UDIV && (term_is_constant(blaster->terms, shape.operands[0]) ||
                                 term_is_constant(blaster->terms, shape.operands[1])))
        cheap = MAX(cheap, (uint64_t)MAX_CHEAP_ROWS * GATES_PER_CELL *
                               term_width(blaster->terms, shape.operands[0]));
    return blaster_circuit_size(blaster, term) > cheap;
}

// Solving with a circuit costs far more than building it.
static bool can_pay(const Blaster *blaster, Term term) {
    return *blaster->budget > 0 && blaster_circuit_size(blaster, term) <=
                                       (uint64_t)*blaster->budget / TICKS_PER_GATE_SOLVED;
}

static bool needs_definition(TermOp op) {
    return op == TERM_SDIV || op == TERM_SREM || op >= TERM_FADD;
}

static Term signed_division(Terms *terms, TermShape shape) {
    Term a = shape.operands[0];
    Term b = shape.operands[1];
    bool is_quotient = shape.op == TERM_SDIV;
    Term dividend = term_magnitude(terms, a);
    Term magnitude =
        term_binary(terms, is_quotient ? TERM_UDIV : TERM_UREM, dividend, term_magnitude(terms, b));
    Term is_negative = term_sign(terms, a);
    if (is_quotient)
        is_negative = term_xor(terms, is_negative, term_sign(terms, b));
    return term_ite(terms, is_negative, term_negate(terms, magnitude), magnitude);
}

static Term definition_of(Blaster *blaster, Term term) {
    Terms *terms = blaster->terms;
    TermShape shape = term_shape(terms, term);
    uint32_t before = terms->count;
    Term definition =
        shape.op >= TERM_FADD ? soft_float(terms, shape) : signed_division(terms, shape);
    *blaster->budget -= (int64_t)(terms->count - before) * TICKS_PER_TERM_BUILT;
    return definition;
}

static void make_free(Blaster *blaster, Term term, Wire *wires) {
    TermNode node = blaster->terms->nodes[term];
    uint64_t known = node.shape.width <= 64 ? node.zeros | node.ones : 0;
    bool is_narrowed = blaster->symbol_width && node.shape.op <= TERM_APPLY;
    for (uint32_t i = 0; i < node.shape.width && !(is_narrowed && i == blaster->symbol_width); i++)
        wires[i] = known && known >> i & 1 ? node.ones >> i & 1 : gate_free(&blaster->gates);
}

static bool is_negative_multiple(const Blaster *blaster, Term term) {
    TermShape shape = term_shape(blaster->terms, term);
    if (shape.op != TERM_MUL || blaster_find(blaster, term)->is_open)
        return false;
    for (int i = 0; i < 2; i++)
        if (term_is_constant(blaster->terms, shape.operands[i]))
            return wires_of(blaster, shape.operands[i])[shape.width - 1] == WIRE_TRUE;
    return false;
}

static void add(Blaster *blaster, TermShape shape, Wire *sum) {
    bool is_swapped = is_negative_multiple(blaster, shape.operands[0]);
    Term addend = shape.operands[!is_swapped];
    memcpy(sum, wires_of(blaster, shape.operands[is_swapped]), shape.width * sizeof *sum);
    if (is_negative_multiple(blaster, addend))
        circuit_add_product(
            &blaster->gates, sum, wires_of(blaster, term_operand(blaster->terms, addend, 0)),
            wires_of(blaster, term_operand(blaster->terms, addend, 1)), shape.width);
    else
        circuit_accumulate(&blaster->gates, sum, wires_of(blaster, addend), shape.width, false);
}

// A sum without its constant, which is last.
typedef struct {
    Term base;
    const Wire *offset; // null if there is none
} Displaced;

static Displaced displaced(const Blaster *blaster, Term term) {
    TermShape shape = term_shape(blaster->terms, term);
    if (shape.op == TERM_ADD && term_is_constant(blaster->terms, shape.operands[1]))
        return (Displaced){shape.operands[0], wires_of(blaster, shape.operands[1])};
    return (Displaced){term, NULL};
}

// a + j == b + k as a - b == k - j, so that all the bytes of two accesses share one subtraction,
// and what one comparison says of the others follows without search.
static Wire equal(Blaster *blaster, TermShape shape) {
    Gates *gates = &blaster->gates;
    uint32_t width = term_width(blaster->terms, shape.operands[0]);
    Displaced x = displaced(blaster, shape.operands[0]);
    Displaced y = displaced(blaster, shape.operands[1]);
    if (x.offset == y.offset)
        return circuit_equal(gates, wires_of(blaster, x.base), wires_of(blaster, y.base), width);
    Displaced a = x.base < y.base ? x : y;
    Displaced b = x.base < y.base ? y : x;
    g_autofree Wire *distance = g_new0(Wire, width);
    if (b.offset)
        memcpy(distance, b.offset, width * sizeof *distance);
    if (a.offset)
        circuit_accumulate(gates, distance, a.offset, width, true);
    g_autofree Wire *difference = g_memdup2(wires_of(blaster, a.base), width * sizeof *difference);
    circuit_accumulate(gates, difference, wires_of(blaster, b.base), width, true);
    *blaster->budget -= (int64_t)width * 4 * TICKS_PER_WIRE;
    return circuit_equal(gates, difference, distance, width);
}

static Wire bitwise(Blaster *blaster, Term term, const Wire *const *x, uint32_t i) {
    const Terms *terms = blaster->terms;
    const TermShape *shape = &terms->nodes[term].shape;
    switch (shape->op) {
    case TERM_CONSTANT:
        return term_words(terms, term)[i / 64] >> i % 64 & 1;
    case TERM_NOT:
        return wire_not(x[0][i]);
    case TERM_AND:
        return gate_and(&blaster->gates, x[0][i], x[1][i]);
    case TERM_XOR:
        return gate_xor(&blaster->gates, x[0][i], x[1][i]);
    case TERM_CONCAT: {
        uint32_t low = term_width(terms, shape->operands[1]);
        return i < low ? x[1][i] : x[0][i - low];
    }
    case TERM_EXTRACT:
        return x[0][shape->parameter + i];
    case TERM_SEXT:
        return x[0][MIN(i, term_width(terms, shape->operands[0]) - 1)];
    default:
        return gate_mux(&blaster->gates, x[0][0], x[1][i], x[2][i]);
    }
}

// Into wires that are all false.
static void build_circuit(Blaster *blaster, Term term, Wire *result) {
    Gates *gates = &blaster->gates;
    TermShape shape = term_shape(blaster->terms, term);
    const Wire *x[3];
    for (int i = 0; i < 3; i++)
        x[i] = wires_of(blaster, shape.operands[i]);
    uint32_t width = x[0] ? term_width(blaster->terms, shape.operands[0]) : 0;
    switch (shape.op) {
    case TERM_EQ:
        *result = equal(blaster, shape);
        break;
    case TERM_ULT:
    case TERM_SLT:
        *result = circuit_less(gates, x[0], x[1], width, shape.op == TERM_SLT);
        break;
    case TERM_ADD:
        add(blaster, shape, result);
        break;
    case TERM_MUL:
        circuit_add_product(gates, result, x[0], x[1], width);
        break;
    case TERM_UMUL_OVERFLOWS:
    case TERM_SMUL_OVERFLOWS:
        *result =
            circuit_product_overflows(gates, x[0], x[1], width, shape.op != TERM_UMUL_OVERFLOWS);
        break;
    case TERM_UDIV:
    case TERM_UREM: {
        g_autofree Wire *other = g_new(Wire, width);
        bool is_quotient = shape.op == TERM_UDIV;
        circuit_divide(gates, x[0], x[1], width, is_quotient ? result : other,
                       is_quotient ? other : result);
        break;
    }
    case TERM_SHL:
    case TERM_LSHR:
    case TERM_ASHR:
        circuit_shift(gates, x[0], x[1], width, shape.op == TERM_SHL,
                      shape.op == TERM_ASHR ? x[0][width - 1] : WIRE_FALSE, result);
        break;
    default:
        for (uint32_t i = 0; i < shape.width; i++)
            result[i] = bitwise(blaster, term, x, i);
    }
}

static Wire *make_wires(Blaster *blaster, Term term, bool is_free) {
    uint32_t width = term_width(blaster->terms, term);
    uint32_t before = blaster->gates.count;
    Wire *wires = ARENA_ARRAY(blaster->arena, Wire, width);
    if (is_free)
        make_free(blaster, term, wires);
    else
        build_circuit(blaster, term, wires);
    *blaster->budget -= TICKS_PER_TERM_VISITED + (int64_t)width * TICKS_PER_WIRE +
                        (int64_t)(blaster->gates.count - before) * TICKS_PER_GATE_BUILT;
    return wires;
}

// For a term whose operands have wires. It gets wires too, or a definition to wait for.
static Blasted *begin(Blaster *blaster, Term term) {
    TermOp op = term_op(blaster->terms, term);
    Blasted *blasted = ARENA_NEW(blaster->arena, Blasted);
    blasted->term = term;
    blasted->is_open = op == TERM_APPLY || (blaster->leaves_open && is_dear(blaster, term));
    if (op == TERM_READING || *blaster->budget <= 0 ||
        (!blasted->is_open && !can_pay(blaster, term)))
        return NULL;
    if (!blasted->is_open && needs_definition(op)) {
        blasted->definition = definition_of(blaster, term);
        blasted->is_open = !blasted->definition;
    }
    if (!blasted->definition)
        blasted->wires = make_wires(blaster, term, blasted->is_open || op == TERM_VARIABLE);
    if (op == TERM_VARIABLE)
        LIST_PUSH(blaster->arena, blaster->variables, term);
    LIST_PUSH(blaster->arena, blaster->blasted, blasted);
    term_map_put(&blaster->positions, term, blaster->blasted.count);
    return blasted;
}

static Term operand_without_wires(const Blaster *blaster, Term term) {
    TermShape shape = term_shape(blaster->terms, term);
    for (int i = 0; i < 3 && shape.operands[i]; i++)
        if (!wires_of(blaster, shape.operands[i]))
            return shape.operands[i];
    return NO_TERM;
}

const Wire *blast(Blaster *blaster, Term term) {
    if (wires_of(blaster, term))
        return wires_of(blaster, term);
    g_autoptr(GArray) path = g_array_new(false, false, sizeof(Term));
    g_array_append_val(path, term);
    while (path->len) {
        Term top = g_array_index(path, Term, path->len - 1);
        Blasted *blasted = blaster_find(blaster, top);
        Term needed = blasted ? NO_TERM : operand_without_wires(blaster, top);
        if (!needed) {
            blasted = blasted ? blasted : begin(blaster, top);
            if (!blasted)
                return NULL;
            if (!blasted->wires && wires_of(blaster, blasted->definition))
                blasted->wires = blaster_find(blaster, blasted->definition)->wires;
            needed = blasted->wires ? NO_TERM : blasted->definition;
        }
        // A longer path than there are terms: a definition was simplified to what it defines.
        if (path->len > blaster->terms->count)
            return NULL;
        if (needed)
            g_array_append_val(path, needed);
        else
            g_array_set_size(path, path->len - 1);
    }
    return wires_of(blaster, term);
}

const Wire *blaster_close(Blaster *blaster, Term term) {
    if (!can_pay(blaster, term))
        return NULL;
    bool is_defined = needs_definition(term_op(blaster->terms, term));
    Term definition = is_defined ? definition_of(blaster, term) : NO_TERM;
    if (is_defined && !definition)
        return NULL;
    const Wire *wires = is_defined ? blast(blaster, definition) : make_wires(blaster, term, false);
    if (wires) {
        Blasted *blasted = blaster_find(blaster, term);
        blasted->is_open = false;
        blasted->definition = definition;
    }
    return wires;
}
