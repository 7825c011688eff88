#include "tests/prover/chains/chain.h"

#include "tests/prover/chains/steps.h"

#include <gmp.h>
#include <string.h>

typedef struct {
    unsigned bits, exponent_bits; // no exponent for an integer
    const char *name;
} Scalar;

typedef struct {
    Scalar scalar;
    unsigned lanes; // one for a scalar
} Kind;

typedef struct {
    Arena *arena;
    GRand *random;
    Chain chain;
    GString *body;
    unsigned step_number;
    Kind kind, next_kind;
    const char *operands[3], *variant;
} Builder;

static unsigned total_bits(Kind kind) {
    return kind.lanes * kind.scalar.bits;
}

static Kind random_kind(GRand *random, unsigned lanes) {
    static const Scalar FLOATS[] = {
        {16, 5, "half"}, {32, 8, "float"}, {64, 11, "double"}, {128, 15, "fp128"}};
    static const unsigned WIDTHS[] = {8, 16, 32, 64, 128, 5, 13, 24, 33, 48, 63, 65, 96, 127};
    // Vectors keep to the lanes that machines have.
    if (one_in(random, 2))
        return (Kind){FLOATS[below(random, lanes > 1 ? 3 : 4)], lanes};
    return (Kind){{.bits = lanes > 1 ? WIDTHS[below(random, 4)] : PICK(random, WIDTHS)}, lanes};
}

static unsigned random_lanes(GRand *random) {
    return one_in(random, 3) ? 2 + below(random, 3) : 1;
}

static const char *type_text(Builder *builder, Kind kind) {
    const char *scalar = kind.scalar.name;
    if (!scalar)
        scalar = arena_printf(builder->arena, "i%u", kind.scalar.bits);
    return kind.lanes == 1 ? scalar : arena_printf(builder->arena, "<%u x %s>", kind.lanes, scalar);
}

static const char *mangled(Builder *builder, Kind kind) {
    const char *lanes = kind.lanes > 1 ? arena_printf(builder->arena, "v%u", kind.lanes) : "";
    return arena_printf(builder->arena, "%s%c%u", lanes, kind.scalar.name ? 'f' : 'i',
                        kind.scalar.bits);
}

static const char *in_each_lane(Builder *builder, Kind kind, const char *constant) {
    if (kind.lanes == 1)
        return constant;
    return arena_printf(builder->arena, "splat (%s %s)", type_text(builder, (Kind){kind.scalar, 1}),
                        constant);
}

// Runs of equal bits, which reach the corner cases far more often than uniform bits do.
static void append_bits(GRand *random, mpz_t value, unsigned count) {
    static const unsigned ODDS_OF_FLIP[] = {2, 2, 8, 40, 1000};
    unsigned odds = PICK(random, ODDS_OF_FLIP), bit = below(random, 2);
    for (unsigned i = 0; i < count; i++) {
        mpz_mul_2exp(value, value, 1);
        mpz_add_ui(value, value, bit);
        bit ^= one_in(random, i == 0 || i + 2 == count ? MIN(odds, 4) : odds);
    }
}

static void append_lane(GRand *random, mpz_t value, Scalar scalar) {
    if (!scalar.name) {
        append_bits(random, value, scalar.bits);
        return;
    }
    unsigned top = (1U << scalar.exponent_bits) - 1, near_one = top / 2 - 2 + below(random, 14);
    unsigned exponents[] = {0,        1,        top - 1,  top,     below(random, top),
                            near_one, near_one, near_one, near_one};
    unsigned exponent = PICK(random, exponents), fraction = scalar.bits - scalar.exponent_bits - 1;
    append_bits(random, value, 1);
    mpz_mul_2exp(value, value, scalar.exponent_bits);
    mpz_add_ui(value, value, exponent);
    if (exponent != top && !one_in(random, 5)) {
        append_bits(random, value, fraction);
        return;
    }
    mpz_mul_2exp(value, value, fraction);
    if (exponent == top && one_in(random, 2))
        mpz_setbit(value, fraction - 1);
}

static const char *random_decimal(Builder *builder, Kind kind) {
    mpz_t value;
    mpz_init(value);
    for (unsigned lane = 0; lane < kind.lanes; lane++)
        append_lane(builder->random, value, kind.scalar);
    char *decimal = arena_alloc(builder->arena, mpz_sizeinbase(value, 10) + 2);
    mpz_get_str(decimal, 10, value);
    mpz_clear(value);
    return decimal;
}

static const char *add_input(Builder *builder, Kind kind) {
    ChainInput input = {.bits = total_bits(kind)};
    for (unsigned i = 0; i < DRAWS_PER_CHAIN; i++)
        input.decimals[i] = random_decimal(builder, kind);
    unsigned number = builder->chain.inputs.count;
    LIST_PUSH(builder->arena, builder->chain.inputs, input);
    g_string_append_printf(builder->body, "  %%cast%u = bitcast i%u %%in%u to %s\n", number,
                           input.bits, number, type_text(builder, kind));
    return arena_printf(builder->arena, "%%cast%u", number);
}

static const char *shuffle_mask(Builder *builder) {
    unsigned lanes = builder->kind.lanes;
    const char *mask = arena_printf(builder->arena, "<%u x i32> <", lanes);
    for (unsigned i = 0; i < lanes; i++)
        mask = arena_printf(builder->arena, "%si32 %u%s", mask, below(builder->random, 2 * lanes),
                            i + 1 < lanes ? ", " : ">");
    return mask;
}

static Kind kind_for_field(const Builder *builder, char field) {
    switch (g_ascii_toupper(field)) {
    case 'T':
        return builder->kind;
    case 'U':
        return builder->next_kind;
    default:
        return (Kind){{.bits = field == 'B' ? 1 : 32}, builder->kind.lanes};
    }
}

static const char *field_text(Builder *builder, char field) {
    Kind kind = builder->kind;
    switch (field) {
    case 'x':
    case 'y':
    case 'z':
        return builder->operands[field - 'x'];
    case 'o':
        return builder->variant;
    case 'w':
        return in_each_lane(builder, kind, arena_printf(builder->arena, "%u", kind.scalar.bits));
    case 'k':
        return shuffle_mask(builder);
    case 'n':
        return arena_printf(builder->arena, "%u", below(builder->random, kind.lanes));
    default:
        return (g_ascii_isupper(field) ? type_text : mangled)(builder,
                                                              kind_for_field(builder, field));
    }
}

static void append_line(Builder *builder, const char *line) {
    char last_type = 'T';
    for (const char *at = line; *at; at++) {
        if (*at == '$') {
            g_string_append(builder->body, field_text(builder, *++at));
            if (g_ascii_isupper(*at))
                last_type = *at;
        } else if (*at == '[') {
            const char *constant = arena_strndup(builder->arena, at + 1, strcspn(at + 1, "]"));
            at += strlen(constant) + 1;
            g_string_append(builder->body,
                            in_each_lane(builder, kind_for_field(builder, last_type),
                                         *constant == '$' ? builder->variant : constant));
        } else if (*at == '%') {
            g_string_append_printf(builder->body, "%%s%u.", builder->step_number);
        } else {
            g_string_append_c(builder->body, *at);
        }
    }
    g_string_append_c(builder->body, '\n');
}

static void append_step(Builder *builder, const char *text) {
    g_auto(GStrv) lines = g_strsplit(text, ";", -1);
    const char *result = arena_printf(builder->arena, "%%s%u", ++builder->step_number);
    for (char **line = lines; *line; line++) {
        g_string_append(builder->body, "  ");
        if (!line[1])
            g_string_append_printf(builder->body, "%s = ", result);
        append_line(builder, *line);
    }
    builder->operands[0] = result;
    builder->kind = builder->next_kind;
}

static bool step_takes(const Step *step, Kind kind) {
    unsigned bits = kind.scalar.bits;
    return step->takes & (kind.scalar.name ? TAKES_FLOAT : TAKES_INTEGER) &&
           !(step->takes & ONLY_VECTORS && kind.lanes == 1) &&
           !(step->takes & NO_VECTORS && kind.lanes > 1) &&
           !(step->takes & ONLY_BYTE_PAIRS && bits % 16) &&
           !(step->takes & NO_QUAD && bits == 128) && !(step->takes & NO_HALF && bits == 16);
}

static bool pick_result(Builder *builder, Gives gives) {
    Kind from = builder->kind, *to = &builder->next_kind;
    *to = random_kind(builder->random,
                      gives == GIVES_BITS ? random_lanes(builder->random) : from.lanes);
    bool is_alike = !to->scalar.name == !from.scalar.name;
    switch (gives) {
    case GIVES_NARROWER:
        return is_alike && to->scalar.bits < from.scalar.bits;
    case GIVES_WIDER:
        return is_alike && to->scalar.bits > from.scalar.bits;
    case GIVES_INTEGER:
        return !to->scalar.name;
    case GIVES_FLOAT:
        return to->scalar.name;
    case GIVES_BITS:
        return total_bits(*to) == total_bits(from);
    default:
        *to = (Kind){from.scalar, gives == GIVES_LANE ? 1 : from.lanes};
        return true;
    }
}

static bool step_fits(Builder *builder, const Step *step) {
    for (unsigned attempt = 0; attempt < 8 && step_takes(step, builder->kind); attempt++)
        if (pick_result(builder, step->gives))
            return true;
    return false;
}

static void add_step(Builder *builder) {
    const Step *step = random_step(builder->random);
    while (!step_fits(builder, step))
        step = random_step(builder->random);
    g_auto(GStrv) variants = g_strsplit(step->variants, " ", -1);
    builder->variant = variants[below(builder->random, g_strv_length(variants))];
    for (unsigned i = 1; i < 3; i++)
        if (strstr(step->text, i == 1 ? "$y" : "$z"))
            builder->operands[i] = one_in(builder->random, 8) ? builder->operands[0]
                                                              : add_input(builder, builder->kind);
    append_step(builder, step->text);
    // The bits of a NaN are not determined, so it gives way to a number that seldom arises.
    if (builder->kind.scalar.name)
        append_step(builder, "%nan = fcmp uno $T $x, $x;%mark = sitofp $I [-1237] to $T;"
                             "select $B %nan, $T %mark, $T $x");
}

Chain chain_generate(Arena *arena, GRand *random) {
    g_autoptr(GString) body = g_string_new(NULL);
    Builder builder = {.arena = arena, .random = random, .body = body};
    builder.kind = random_kind(random, random_lanes(random));
    builder.operands[0] = add_input(&builder, builder.kind);
    for (unsigned left = 1 + below(random, 4); left; left--)
        add_step(&builder);
    unsigned bits = builder.chain.result_bits = total_bits(builder.kind);
    builder.chain.body = arena_printf(arena, "%s  %%result = bitcast %s %s to i%u\n", body->str,
                                      type_text(&builder, builder.kind), builder.operands[0], bits);
    return builder.chain;
}
