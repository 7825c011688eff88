#include "checker/solver/linear/translation.h"

#include "semantics/term/fold.h"
#include "semantics/term/rewrite.h"

enum {
    TICKS_PER_WORD = 900,
    WIDEST_SHARING_SLICE = 16,
    MOST_PARTS = 48, // of the operands of an open term
};

static int sign_vote(const Terms *terms, TermShape shape) {
    switch (shape.op) {
    case TERM_SEXT:
    case TERM_SLT:
    case TERM_SDIV:
    case TERM_SREM:
    case TERM_SMUL_OVERFLOWS:
        return 2;
    case TERM_EXTRACT:
        return shape.parameter + 1 == term_width(terms, shape.operands[0]);
    case TERM_CONCAT:
    case TERM_ULT:
    case TERM_UDIV:
    case TERM_UREM:
    case TERM_UMUL_OVERFLOWS:
        return -1;
    default:
        return 0;
    }
}

Translation translation_new(Terms *terms, System *system, Term formula) {
    Translation translation = {.terms = terms, .system = system};
    uint32_t count = 0;
    g_autofree Term *nodes = term_collect(terms, &formula, 1, 0, &count);
    for (uint32_t i = 0; i < count; i++) {
        TermShape shape = term_shape(terms, nodes[i]);
        uint32_t width = term_width(terms, shape.operands[shape.op == TERM_CONCAT]);
        if (width <= WIDEST_WORD)
            translation.sign_votes[width] += sign_vote(terms, shape);
    }
    *system->budget -= (int64_t)count * TICKS_PER_TERM_VISITED;
    return translation;
}

void translation_free(Translation *translation) {
    term_map_clear(&translation->positions);
}

static bool is_signed_width(const Translation *translation, uint32_t width) {
    return width > 1 && translation->sign_votes[width] > 0;
}

static Word *word_of(const Translation *translation, Term term) {
    uint32_t position = term_map_get(&translation->positions, term);
    return position ? &translation->words.items[position - 1] : NULL;
}

static const Form *constant(const Translation *translation, Number value) {
    return form_of_constant(translation->system->arena, value);
}

static Number least_value(uint32_t width, bool is_signed) {
    return is_signed ? -number_power(width - 1) : 0;
}

static bool fits(const Form *form, uint32_t width, bool is_signed) {
    Number least = least_value(width, is_signed);
    return form && form->least >= least && form->most < least + number_power(width);
}

static const Form *wrap(Translation *translation, const Form *form, uint32_t width,
                        bool is_signed) {
    return system_reduce(translation->system, form, number_power(width),
                         least_value(width, is_signed));
}

// May be null.
static const Form *view(Translation *translation, Term term, bool is_signed) {
    uint32_t width = term_width(translation->terms, term);
    Word *word = word_of(translation, term);
    if (!word->value)
        word->value = system_select(translation->system, word->wire, constant(translation, 1),
                                    constant(translation, 0));
    if (width == 1)
        return form_scale(translation->system->arena, is_signed ? -1 : 1, word->value);
    return fits(word->residue, width, is_signed) ? word->residue
                                                 : wrap(translation, word->value, width, is_signed);
}

static const Form *value_of(Translation *translation, Term term) {
    return view(translation, term,
                is_signed_width(translation, term_width(translation->terms, term)));
}

static Wire sign_of(Translation *translation, Term term) {
    uint32_t width = term_width(translation->terms, term);
    const Form *value = value_of(translation, term);
    return is_signed_width(translation, width)
               ? system_at_most(translation->system, value, -1)
               : wire_not(system_at_most(translation->system, value, number_power(width - 1) - 1));
}

static const Form *difference(Translation *translation, Term a, Term b) {
    const Form *first = value_of(translation, a);
    return form_add(translation->system->arena, first, -1, value_of(translation, b));
}

// The signed and the unsigned order differ just where the signs do, so one atom serves both.
static Wire less(Translation *translation, Term a, Term b, bool is_signed) {
    Gates *gates = &translation->system->gates;
    Wire is_less = system_at_most(translation->system, difference(translation, a, b), -1);
    if (is_signed == is_signed_width(translation, term_width(translation->terms, a)))
        return is_less;
    Wire a_sign = sign_of(translation, a), b_sign = sign_of(translation, b);
    Wire decisive = is_signed ? a_sign : b_sign;
    return gate_mux(gates, b_sign, gate_mux(gates, a_sign, is_less, decisive),
                    gate_mux(gates, a_sign, decisive, is_less));
}

static Number constant_value(const Terms *terms, Term term, bool is_signed) {
    uint64_t bits = *term_words(terms, term);
    return is_signed ? (Number)sign_extend(bits, term_width(terms, term)) : (Number)bits;
}

// Narrow slices that meet share the unknown for what lies above their seam. For a wide one, that
// would take too large a coefficient.
static const Form *slice(Translation *translation, TermShape shape) {
    System *system = translation->system;
    const Form *whole = value_of(translation, shape.operands[0]);
    Number unit = number_power(shape.parameter), modulus = number_power(shape.width);
    const Form *upper = shape.parameter ? system_divide(system, whole, unit) : whole;
    if (fits(upper, shape.width, false) || fits(upper, shape.width, true))
        return upper;
    if (!shape.parameter)
        return system_reduce(system, whole, modulus, 0);
    if (shape.width > WIDEST_SHARING_SLICE)
        return system_divide(system, system_reduce(system, whole, unit * modulus, 0), unit);
    Form *bits =
        form_add(system->arena, upper, -modulus, system_divide(system, whole, unit * modulus));
    if (bits) {
        bits->least = MAX(bits->least, 0);
        bits->most = MIN(bits->most, modulus - 1);
    }
    return bits;
}

// By a constant. A negative dividend is first moved up, so that rounding down rounds to zero.
static const Form *division(Translation *translation, TermShape shape) {
    System *system = translation->system;
    bool is_signed = shape.op == TERM_SDIV || shape.op == TERM_SREM;
    Number divisor = constant_value(translation->terms, shape.operands[1], is_signed);
    Number size = number_magnitude(divisor);
    if (!divisor)
        return NULL;
    const Form *lift =
        system_select(system, is_signed ? sign_of(translation, shape.operands[0]) : WIRE_FALSE,
                      constant(translation, size - 1), constant(translation, 0));
    const Form *lifted =
        form_add(system->arena, view(translation, shape.operands[0], is_signed), 1, lift);
    if (shape.op == TERM_UDIV || shape.op == TERM_SDIV)
        return form_scale(system->arena, divisor < 0 ? -1 : 1, system_divide(system, lifted, size));
    return form_add(system->arena, system_reduce(system, lifted, size, 0), -1, lift);
}

// Sums are flattened, so that the order of their addends does not matter. A constant is added to
// the wrapped value, so that neighbouring addresses differ by at most one more wrap.
static const Form *sum(Translation *translation, Term a, Term b) {
    const Word *first = word_of(translation, a);
    return form_add(translation->system->arena,
                    term_is_constant(translation->terms, b) ? first->value : first->residue, 1,
                    word_of(translation, b)->residue);
}

static const Form *concatenation(Translation *translation, Term high, Term low, bool is_signed) {
    Number unit = number_power(term_width(translation->terms, low));
    const Form *lower = view(translation, low, false);
    if (term_width(translation->terms, high) > 1)
        return form_add(translation->system->arena, lower, unit,
                        view(translation, high, is_signed));
    return form_add(translation->system->arena, lower, 1,
                    system_select(translation->system, word_of(translation, high)->wire,
                                  constant(translation, is_signed ? -unit : unit),
                                  constant(translation, 0)));
}

// For a linear operation whose operands are stated. Null if its numbers are too big.
static const Form *residue_of(Translation *translation, Term term) {
    Terms *terms = translation->terms;
    Arena *arena = translation->system->arena;
    TermShape shape = term_shape(terms, term);
    Term a = shape.operands[0], b = shape.operands[1];
    switch (shape.op) {
    case TERM_CONSTANT:
        return constant(translation, constant_value(terms, term, true));
    case TERM_NOT:
        return form_add(arena, constant(translation, -1), -1, value_of(translation, a));
    case TERM_CONCAT:
        return concatenation(translation, a, b, is_signed_width(translation, shape.width));
    case TERM_EXTRACT:
        return slice(translation, shape);
    case TERM_SEXT:
        return view(translation, a, true);
    case TERM_ITE:
        return system_select(translation->system, word_of(translation, a)->wire,
                             word_of(translation, b)->value,
                             word_of(translation, shape.operands[2])->value);
    case TERM_ADD:
        return sum(translation, a, b);
    case TERM_MUL:
        return form_scale(arena, constant_value(terms, b, true), value_of(translation, a));
    default:
        return division(translation, shape);
    }
}

// Whether a multiple leaves the range of its width.
static Wire overflow(Translation *translation, TermShape shape) {
    System *system = translation->system;
    bool is_signed = shape.op == TERM_SMUL_OVERFLOWS;
    uint32_t width = term_width(translation->terms, shape.operands[0]);
    const Form *product =
        form_scale(system->arena, constant_value(translation->terms, shape.operands[1], is_signed),
                   view(translation, shape.operands[0], is_signed));
    Number least = least_value(width, is_signed);
    Wire is_below = system_at_most(system, product, least - 1);
    return gate_or(&system->gates, is_below,
                   wire_not(system_at_most(system, product, least + number_power(width) - 1)));
}

static Wire wire_of(Translation *translation, Term term) {
    System *system = translation->system;
    TermShape shape = term_shape(translation->terms, term);
    Term a = shape.operands[0], b = shape.operands[1];
    Wire x[3] = {0};
    for (uint32_t i = 0; i < term_op_arity(shape.op); i++)
        x[i] = word_of(translation, shape.operands[i])->wire;
    switch (shape.op) {
    case TERM_CONSTANT:
        return term == TERM_TRUE ? WIRE_TRUE : WIRE_FALSE;
    case TERM_VARIABLE:
        LIST_PUSH(system->arena, translation->flags, term);
        return gate_free(&system->gates);
    case TERM_NOT:
        return wire_not(x[0]);
    case TERM_AND:
        return gate_and(&system->gates, x[0], x[1]);
    case TERM_XOR:
        return gate_xor(&system->gates, x[0], x[1]);
    case TERM_ITE:
        return gate_mux(&system->gates, x[0], x[1], x[2]);
    case TERM_EQ:
        return system_is_zero(system, difference(translation, a, b));
    case TERM_ULT:
    case TERM_SLT:
        return less(translation, a, b, shape.op == TERM_SLT);
    case TERM_EXTRACT:
        if (shape.parameter + 1 == term_width(translation->terms, a))
            return sign_of(translation, a);
        return wire_not(system_at_most(
            system, wrap(translation, value_of(translation, a), shape.parameter + 1, false),
            number_power(shape.parameter) - 1));
    default:
        return overflow(translation, shape);
    }
}

static bool is_linear(const Terms *terms, TermShape shape) {
    if (term_width(terms, shape.operands[0]) > WIDEST_WORD)
        return false;
    if (shape.op == TERM_VARIABLE || shape.op == TERM_AND || shape.op == TERM_XOR)
        return shape.width == 1;
    if (shape.op == TERM_UMUL_OVERFLOWS || shape.op == TERM_SMUL_OVERFLOWS)
        return term_is_constant(terms, shape.operands[1]);
    if (shape.op >= TERM_MUL)
        return shape.op <= TERM_SREM && shape.width > 1 &&
               term_is_constant(terms, shape.operands[1]);
    if (shape.op == TERM_ADD || shape.op == TERM_SEXT)
        return shape.width > 1;
    return shape.op != TERM_APPLY && shape.op != TERM_READING;
}

Term open_operation(const Terms *terms, Term open) {
    Term whole = term_operand(terms, open, 0);
    return term_op(terms, open) == TERM_EXTRACT && term_width(terms, whole) > WIDEST_WORD ? whole
                                                                                          : open;
}

// Where a term too wide for a word is cut in two.
static uint32_t seam_of(const Terms *terms, Term term) {
    return term_op(terms, term) == TERM_CONCAT ? term_width(terms, term_operand(terms, term, 1))
                                               : WIDEST_WORD;
}

static Term half(Terms *terms, Term term, uint32_t seam, bool is_upper) {
    return term_extract(terms, term, is_upper ? seam : 0,
                        is_upper ? term_width(terms, term) - seam : seam);
}

// An equal term over words, for one over something wider; or NO_TERM.
static Term narrowed(Terms *terms, Term term) {
    TermShape shape = term_shape(terms, term), wide = term_shape(terms, shape.operands[0]);
    if (wide.width <= WIDEST_WORD || !terms->rewriting)
        return NO_TERM;
    if (shape.op == TERM_EXTRACT && wide.op == TERM_ITE) {
        Term then = term_extract(terms, wide.operands[1], shape.parameter, shape.width);
        return term_ite(terms, wide.operands[0], then,
                        term_extract(terms, wide.operands[2], shape.parameter, shape.width));
    }
    if (shape.op != TERM_EQ)
        return NO_TERM;
    uint32_t seam = seam_of(terms, shape.operands[wide.op != TERM_CONCAT]);
    Term both = TERM_TRUE;
    for (int is_upper = 0; is_upper < 2; is_upper++) {
        Term a = half(terms, shape.operands[0], seam, is_upper);
        Term b = half(terms, shape.operands[1], seam, is_upper);
        both = term_and(terms, both, term_eq(terms, a, b));
    }
    return both;
}

// The words that a term's translation is made from.
typedef struct {
    Term items[MOST_PARTS];
    uint32_t count; // greater than MOST_PARTS if there are too many
} Parts;

static void add_parts(Terms *terms, Parts *parts, Term term) {
    if (term_width(terms, term) > WIDEST_WORD && parts->count <= MOST_PARTS) {
        for (int is_upper = 0; is_upper < 2; is_upper++)
            add_parts(terms, parts, half(terms, term, seam_of(terms, term), is_upper));
    } else if (parts->count++ < MOST_PARTS) {
        parts->items[parts->count - 1] = term;
    }
}

static void list_operands(Terms *terms, Parts *parts, Term term) {
    TermShape shape = term_shape(terms, open_operation(terms, term));
    parts->count = 0;
    for (uint32_t i = 0; i < term_op_arity(shape.op); i++)
        add_parts(terms, parts, shape.operands[i]);
}

// With too many parts, nothing at all is known of it.
static const Form *open_unknown(Translation *translation, Term term, const Parts *parts) {
    Terms *terms = translation->terms;
    Forms operands = {0};
    bool is_tracked = parts->count <= MOST_PARTS;
    for (uint32_t i = 0; is_tracked && i < parts->count; i++) {
        const Form *value = value_of(translation, parts->items[i]);
        LIST_PUSH(translation->system->arena, operands, value);
    }
    uint32_t width = term_width(terms, term);
    Number least = term_least(terms, term), most = term_greatest(terms, term);
    if (is_signed_width(translation, width) && most >= number_power(width - 1)) {
        least = least_value(width, true);
        most = -least - 1;
    }
    return system_add_open(translation->system, least, most, is_tracked ? term : NO_TERM, operands);
}

static Word state(Translation *translation, Term term, const Parts *parts) {
    uint32_t width = term_width(translation->terms, term);
    bool is_stated = parts->count <= MOST_PARTS &&
                     is_linear(translation->terms, term_shape(translation->terms, term));
    if (is_stated && width == 1)
        return (Word){.wire = wire_of(translation, term)};
    const Form *residue = is_stated ? residue_of(translation, term) : NULL;
    const Form *value = wrap(translation, residue, width, is_signed_width(translation, width));
    if (!value)
        residue = value = open_unknown(translation, term, parts);
    Wire wire = width == 1 ? wire_not(system_at_most(translation->system, value, 0)) : WIRE_FALSE;
    return (Word){wire, residue, value};
}

static bool push_missing(const Translation *translation, GArray *path, const Parts *parts) {
    uint32_t before = path->len;
    for (uint32_t i = parts->count <= MOST_PARTS ? parts->count : 0; i--;)
        if (!word_of(translation, parts->items[i]))
            g_array_append_val(path, parts->items[i]);
    return path->len > before;
}

Wire translate(Translation *translation, Term term) {
    Terms *terms = translation->terms;
    g_autoptr(GArray) path = g_array_new(false, false, sizeof(Term));
    TermMap begun = {0};
    g_array_append_val(path, term);
    while (path->len && *translation->system->budget > 0) {
        Term top = g_array_index(path, Term, path->len - 1);
        if (word_of(translation, top)) {
            g_array_set_size(path, path->len - 1);
            continue;
        }
        Term equal = narrowed(terms, top);
        Parts parts;
        parts.items[0] = equal;
        parts.count = 1;
        if (!equal)
            list_operands(terms, &parts, top);
        if (push_missing(translation, path, &parts)) {
            // Slicing can lead back to a term that is being stated. That one is left open.
            if (!term_map_get(&begun, top)) {
                term_map_put(&begun, top, top);
                continue;
            }
            while (g_array_index(path, Term, path->len - 1) != top)
                g_array_set_size(path, path->len - 1);
            parts.count = MOST_PARTS + 1;
            equal = NO_TERM;
        }
        Word word = equal ? *word_of(translation, equal) : state(translation, top, &parts);
        LIST_PUSH(translation->system->arena, translation->words, word);
        term_map_put(&translation->positions, top, translation->words.count);
        *translation->system->budget -= TICKS_PER_WORD;
    }
    term_map_clear(&begun);
    return word_of(translation, term) ? translation_wire(translation, term) : WIRE_TRUE;
}

Wire translation_wire(const Translation *translation, Term term) {
    return word_of(translation, term)->wire;
}

Term translation_value(Translation *translation, Term operand) {
    Terms *terms = translation->terms;
    uint32_t width = term_width(terms, operand), seam = seam_of(terms, operand);
    if (width > WIDEST_WORD) {
        Term high = translation_value(translation, half(terms, operand, seam, true));
        Term low = translation_value(translation, half(terms, operand, seam, false));
        return rewrite(terms, (TermShape){TERM_CONCAT, width, {high, low}, 0});
    }
    const Form *value = word_of(translation, operand)->value;
    return term_unsigned(terms, width, (uint64_t)system_value(translation->system, value));
}
