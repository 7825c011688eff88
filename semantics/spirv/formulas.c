// The small language in which the tables define an instruction on one lane.
//
//   a b c d          the operands            x y       what the first and second `let` bound
//   1, 0.5           numbers                 width     of the type, in bits
//   least            the least integer       f(p, q)   an instruction or intrinsic of the core IR
//   let(p, q)        q, with p bound         unless(p, q)   q, or an undefined value if p holds
//   either, both     of two truths           open(p, q)     a float that nothing is known of
//
// Numbers have the type that the formula computes in. Comparisons give truths.
#include "semantics/shader/manner.h"
#include "semantics/spirv/pointers.h"

#include <string.h>

enum {
    MOST_OPERANDS = 4
};

typedef struct {
    Translation *own;
    const ShaderType *type;
    const char *at;
    const char *const *operands;
    const char *bound[2];
    uint32_t bound_count;
} Formula;

static bool is_among(const char *word, const char *words) {
    size_t length = strlen(word);
    for (const char *at = strstr(words, word); at; at = strstr(at + 1, word))
        if ((at == words || at[-1] == ' ') && (!at[length] || at[length] == ' '))
            return true;
    return false;
}

static bool is_decorated(const Translation *own, SpvDecoration kind) {
    return decoration_of(own->syntax, NO_MEMBER, kind);
}

// NoContraction fixes the result of one operation, and not the order within a formula of several.
static Manner manner_of_instruction(const Translation *own, const ShaderType *type) {
    SpvOp opcode = own->syntax->opcode;
    bool is_single = (opcode >= SpvOpFNegate && opcode <= SpvOpFDiv) ||
                     opcode == SpvOpVectorTimesScalar || opcode == SpvOpMatrixTimesScalar;
    bool is_precise = is_decorated(own, SpvDecorationNoContraction);
    return (is_precise || own->shader->keeps_special_floats ? MANNER_SEALED : 0) |
           (is_precise && is_single ? MANNER_EXACT : 0) |
           (is_decorated(own, SpvDecorationRelaxedPrecision) && type->bits == 32 ? MANNER_COARSE
                                                                                 : 0);
}

static const char *on_floats(Formula *formula, const char *word, const char **in, uint32_t count) {
    Translation *own = formula->own;
    const char *type = formula->type->core, *suffix = formula->type->text;
    Question question = question_new(own);
    for (uint32_t i = 0; i < count; i++)
        question_add(own, &question, formula->type, in[i]);
    if (g_str_equal(word, "open"))
        return question_answer(own, question, "unmodelled", formula->type);
    const char *operands = question_operands(own->arena, question);
    if (!is_among(word, "oeq one olt ogt ole oge ueq une ult ugt ule uge ord uno"))
        return spell(own, LINE_PURE, "call %s @llvm.shader.%s.%s(%s, i8 %u)", type, word, suffix,
                     operands, manner_of_instruction(own, formula->type));
    const char *truth = spell(own, LINE_PURE, "fcmp %s %s %s, %s", word, type, in[0], in[1]);
    return spell(own, LINE_PURE, "call i1 @llvm.shader.decided.%s(%s, i1 %s)", suffix, operands,
                 truth);
}

// Most guards are about literals, and leave no line.
static const char *comparison(Formula *formula, const char *word, const char **in) {
    if (g_ascii_isdigit(*in[0]) && g_ascii_isdigit(*in[1]) && is_among(word, "eq ugt uge")) {
        uint64_t a = g_ascii_strtoull(in[0], NULL, 10), b = g_ascii_strtoull(in[1], NULL, 10);
        return (a == b ? word[2] != 't' : a > b && *word == 'u') ? "true" : "false";
    }
    return spell(formula->own, LINE_PURE, "icmp %s %s %s, %s", word, formula->type->core, in[0],
                 in[1]);
}

static const char *upper_half(Formula *formula, bool is_signed, const char **in) {
    Translation *own = formula->own;
    uint32_t bits = formula->type->bits;
    const char *a = spell_resized(own, in[0], bits, 2 * bits, is_signed);
    const char *b = spell_resized(own, in[1], bits, 2 * bits, is_signed);
    const char *product = spell(own, LINE_PURE, "mul i%u %s, %s", 2 * bits, a, b);
    return spell_resized(own, spell(own, LINE_PURE, "lshr i%u %s, %u", 2 * bits, product, bits),
                         2 * bits, bits, false);
}

// SPV_KHR_no_integer_wrap_decoration: an overflow is undefined behaviour.
static void require_no_wrap(Formula *formula, const char *word, bool is_signed, const char **in) {
    Translation *own = formula->own;
    uint32_t bits = formula->type->bits, wide = 2 * bits;
    if (!is_among(word, "add sub mul shl"))
        return;
    const char *a = spell_resized(own, in[0], bits, wide, is_signed);
    // A shift that is too far has an undefined value, and no more.
    const char *b = in[1];
    if (g_str_equal(word, "shl"))
        b = formula_apply(own, "select(uge(b, width), 0, b)", formula->type, in);
    b = spell_resized(own, b, bits, wide, is_signed);
    const char *exact = spell(own, LINE_PURE, "%s i%u %s, %s", word, wide, a, b);
    const char *kept =
        spell_resized(own, spell_resized(own, exact, wide, bits, false), bits, wide, is_signed);
    spell_requirement(own, spell(own, LINE_PURE, "icmp eq i%u %s, %s", wide, exact, kept),
                      "it overflows");
}

static const char *on_integers(Formula *formula, const char *word, const char **in) {
    Translation *own = formula->own;
    const char *type = formula->type->core;
    if (is_among(word, "eq ne ult ugt ule uge slt sgt sle sge"))
        return comparison(formula, word, in);
    if (is_among(word, "smulhi umulhi"))
        return upper_half(formula, *word == 's', in);
    if (is_among(word, "smin smax umin umax"))
        return spell(own, LINE_PURE, "call %s @llvm.%s.%s(%s %s, %s %s)", type, word, type, type,
                     in[0], type, in[1]);
    if (g_str_equal(word, "abs") && is_decorated(own, SpvDecorationNoSignedWrap))
        writer_refuse(own->writer, "NoSignedWrap on SAbs");
    if (!in[1])
        return spell(own, LINE_PURE, "call %s @llvm.%s.%s(%s %s%s)", type, word, type, type, in[0],
                     is_among(word, "abs ctlz cttz") ? ", i1 false" : "");
    if (is_decorated(own, SpvDecorationNoSignedWrap))
        require_no_wrap(formula, word, true, in);
    if (is_decorated(own, SpvDecorationNoUnsignedWrap))
        require_no_wrap(formula, word, false, in);
    return spell(own, LINE_PURE, "%s %s %s, %s", word, type, in[0], in[1]);
}

static const char *of_truths(Translation *own, bool is_either, const char *a, const char *b) {
    const char *decisive = is_either ? "true" : "false";
    if (is_literal(a) || is_literal(b))
        return g_str_equal(is_literal(a) ? a : b, decisive) ? decisive : is_literal(a) ? b : a;
    return spell(own, LINE_PURE, "%s i1 %s, %s", is_either ? "or" : "and", a, b);
}

static const char *apply(Formula *formula, const char *word, const char **in, uint32_t count) {
    Translation *own = formula->own;
    const char *type = formula->type->core;
    if (g_str_equal(word, "let"))
        return in[1];
    if (g_str_equal(word, "select"))
        return spell_select(own, in[0], type, in[1], in[2]);
    if (g_str_equal(word, "unless"))
        return spell_settled(own, type, spell_select(own, in[0], type, UNDEFINED, in[1]));
    if (is_among(word, "either both"))
        return of_truths(own, *word == 'e', in[0], in[1]);
    return formula->type->is_float ? on_floats(formula, word, in, count)
                                   : on_integers(formula, word, in);
}

static const char *leaf(Formula *formula, const char *word) {
    Arena *arena = formula->own->arena;
    if (is_among(word, "a b c d") && !formula->operands[*word - 'a'])
        writer_fail(formula->own->writer, "has too few operands");
    if (is_among(word, "a b c d"))
        return formula->operands[*word - 'a'];
    if (is_among(word, "x y"))
        return formula->bound[*word - 'x'];
    if (g_str_equal(word, "least"))
        return literal_of_bits(arena, formula->type, (uint64_t)1 << (formula->type->bits - 1));
    return literal_of_number(arena, formula->type,
                             g_str_equal(word, "width") ? formula->type->bits
                                                        : g_ascii_strtod(word, NULL));
}

static const char *evaluate(Formula *formula) {
    formula->at += strspn(formula->at, " ");
    size_t length = strcspn(formula->at, "(,);");
    const char *word = arena_strndup(formula->own->arena, formula->at, length);
    formula->at += length;
    if (*formula->at != '(')
        return leaf(formula, word);
    const char *in[MOST_OPERANDS] = {NULL};
    uint32_t count = 0;
    while (*formula->at++ != ')') {
        in[count++] = evaluate(formula);
        if (count == 1 && g_str_equal(word, "let"))
            formula->bound[formula->bound_count++] = in[0];
    }
    return apply(formula, word, in, count);
}

const char *formula_apply(Translation *own, const char *formula, const ShaderType *type,
                          const char *const *scalars) {
    return evaluate(&(Formula){own, type, formula, .operands = scalars});
}

// Only the low 16 bits of such an integer are sure, unless it fits in them.
static const char *in_precision(Translation *own, const ShaderType *type, const char *scalar) {
    if (type->is_float || type->bits != 32 || !is_decorated(own, SpvDecorationRelaxedPrecision))
        return scalar;
    return formula_apply(
        own,
        type->is_signed
            ? "or(and(a, 65535), and(unless(either(slt(a, -32768), sgt(a, 32767)), a), -65536))"
            : "or(and(a, 65535), and(unless(ugt(a, 65535), a), -65536))",
        type, (const char *[]){scalar});
}

void give_in_precision(Translation *own, uint64_t lane, const char *scalar) {
    const ShaderType *type = scalar_type_in(own, own->type, lane);
    if (type->is_float && manner_of_instruction(own, type) & MANNER_COARSE)
        scalar = spell(own, LINE_PURE, "call float @llvm.shader.convert.f32.f32(float %s, i8 %u)",
                       scalar, MANNER_COARSE);
    give_computed(own, lane, in_precision(own, type, scalar));
}

// A count of bits may have a width of its own. One that is too great stays so.
static const char *as_operand(Translation *own, Operand operand, uint64_t lane,
                              const ShaderType *type) {
    const char *scalar = scalar_in(own, operand, lane);
    const ShaderType *given = scalar_type_in(own, operand.type, 0);
    if (given->bits > type->bits && !given->is_float)
        scalar = formula_apply(own, "umin(a, 127)", given, &scalar);
    return given->is_float ? scalar : spell_resized(own, scalar, given->bits, type->bits, false);
}

// The second result is the struct's second member, or goes where the last operand points.
void translate_by_formula(Translation *own) {
    const char *second = strchr(own->core, ';');
    bool stores = second && !type_is(own->type, SpvOpTypeStruct);
    uint32_t count = MIN(word_count(own) - stores, MOST_OPERANDS);
    Operand operands[MOST_OPERANDS] = {settled_at(own, 0)};
    for (uint32_t i = 1; i < count; i++)
        operands[i] = settled_at(own, i);
    const ShaderType *type = scalar_type_in(own, operands[0].type, 0);
    uint64_t lanes = own->type->scalars / (second && !stores ? 2 : 1);
    const char **others = scalars_new(own->shader, own->type);
    for (uint64_t lane = 0; lane < lanes; lane++) {
        const char *in[MOST_OPERANDS] = {NULL};
        for (uint32_t i = 0; i < count; i++)
            in[i] = as_operand(own, operands[i], lane, type);
        const ShaderType *wanted = scalar_type(own->type, lane);
        const char *result = formula_apply(own, own->core, type, in);
        if (wanted->bits > 1 && !type->is_float)
            result = spell_resized(own, result, type->bits, wanted->bits, true);
        give_computed(own, lane, in_precision(own, wanted, result));
        others[lane] = second ? formula_apply(own, second + 1, type, in) : NULL;
        if (second && !stores)
            give_computed(own, lanes + lane, others[lane]);
    }
    if (stores)
        pointer_store(own, pointer_at(own, count), (Operand){own->type, others, NULL});
}
