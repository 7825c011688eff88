#include "checker/solver/smt.h"

#include "semantics/term/build.h"
#include "semantics/term/fold.h"

#include <glib.h>
#include <string.h>
#include <z3.h>

enum {
    RLIMIT_PER_SECOND = 1200000,
    LINEAR_RLIMIT_PER_SECOND = 2000000,
    NONLINEAR_RLIMIT_PER_SECOND = 400000,
    SIMPLEX_SOLVER = 2, // in Z3 4.8, quicker on linear facts than the default solver
    BYTES_PER_WORK = 8,
    WORK_PER_CHECK = 2000,
    WORK_PER_TERM = 10,
    WORK_PER_FLOAT_CELL = 100, // Z3 does not count the circuits that it builds for floats
    // Z3's circuit for a remainder doubles with each bit of the exponent.
    MAX_REMAINDER_EXPONENT_BITS = 5,
};

struct Smt {
    Terms *terms;
    Z3_context z3;
    GPtrArray *translated; // by term: a Boolean for width one, else a bit-vector
    int64_t rlimit_spent;  // Z3 counts from the start of the context
};

char *smt_version(void) {
    unsigned major, minor, build, revision;
    Z3_get_version(&major, &minor, &build, &revision);
    return g_strdup_printf("%u.%u.%u", major, minor, build);
}

Smt *smt_new(Terms *terms) {
    Smt *smt = g_new0(Smt, 1);
    Z3_config config = Z3_mk_config();
    smt->terms = terms;
    smt->z3 = Z3_mk_context(config);
    smt->translated = g_ptr_array_new();
    Z3_del_config(config);
    Z3_set_error_handler(smt->z3, NULL);
    return smt;
}

void smt_free(Smt *smt) {
    if (!smt)
        return;
    Z3_del_context(smt->z3);
    g_ptr_array_free(smt->translated, true);
    g_free(smt);
}

static Z3_ast number(Z3_context z3, uint32_t width, uint64_t value) {
    return Z3_mk_unsigned_int64(z3, value, Z3_mk_bv_sort(z3, width));
}

static Z3_ast translation(const Smt *smt, Term term) {
    return smt->translated->pdata[term];
}

static Z3_ast vector(const Smt *smt, Term term) {
    Z3_context z3 = smt->z3;
    Z3_ast ast = translation(smt, term);
    return term_width(smt->terms, term) > 1
               ? ast
               : Z3_mk_ite(z3, ast, number(z3, 1, 1), number(z3, 1, 0));
}

static Z3_ast constant(const Smt *smt, Term term) {
    mpz_t storage;
    Bits bits = {term_words(smt->terms, term), term_width(smt->terms, term)};
    g_autofree char *digits = g_malloc(bits.width / 3 + 4);
    mpz_get_str(digits, 10, bits_view(storage, bits));
    return Z3_mk_numeral(smt->z3, digits, Z3_mk_bv_sort(smt->z3, bits.width));
}

static Z3_func_decl function(const Smt *smt, TermShape shape) {
    Z3_context z3 = smt->z3;
    Z3_sort domain = Z3_mk_bv_sort(z3, term_width(smt->terms, shape.operands[0]));
    return Z3_mk_func_decl(z3, Z3_mk_int_symbol(z3, (int)shape.parameter), 1, &domain,
                           Z3_mk_bv_sort(z3, shape.width));
}

static Z3_ast as_float(const Smt *smt, Term term, uint32_t exponent_bits) {
    uint32_t precision = term_width(smt->terms, term) - exponent_bits;
    return Z3_mk_fpa_to_fp_bv(smt->z3, vector(smt, term),
                              Z3_mk_fpa_sort(smt->z3, exponent_bits, precision));
}

static Z3_ast quiet_nan_bits(Z3_context z3, uint32_t width, uint32_t exponent_bits) {
    Z3_ast ones = Z3_mk_zero_ext(z3, width - exponent_bits - 1,
                                 Z3_mk_bvnot(z3, number(z3, exponent_bits + 1, 0)));
    return Z3_mk_bvshl(z3, ones, number(z3, width, width - exponent_bits - 2));
}

static Z3_ast rounding_mode(Z3_context z3, Rounding rounding) {
    switch (rounding) {
    case ROUND_AWAY:
        return Z3_mk_fpa_rna(z3);
    case ROUND_UP:
        return Z3_mk_fpa_rtp(z3);
    case ROUND_DOWN:
        return Z3_mk_fpa_rtn(z3);
    case ROUND_TO_ZERO:
        return Z3_mk_fpa_rtz(z3);
    default:
        return Z3_mk_fpa_rne(z3);
    }
}

// fmod from IEEE's remainder, as in C11 F.10.7.1.
static Z3_ast float_modulo(Z3_context z3, Z3_ast a, Z3_ast b) {
    Z3_ast divisor = Z3_mk_fpa_abs(z3, b);
    Z3_ast nearest = Z3_mk_fpa_rem(z3, Z3_mk_fpa_abs(z3, a), divisor);
    Z3_ast magnitude = Z3_mk_ite(z3, Z3_mk_fpa_is_negative(z3, nearest),
                                 Z3_mk_fpa_add(z3, Z3_mk_fpa_rne(z3), nearest, divisor), nearest);
    return Z3_mk_ite(z3, Z3_mk_fpa_is_negative(z3, a), Z3_mk_fpa_neg(z3, magnitude), magnitude);
}

static Z3_ast uninterpreted_modulo(const Smt *smt, TermShape shape) {
    Z3_context z3 = smt->z3;
    g_autofree char *name = g_strdup_printf("frem%u", shape.parameter);
    Z3_sort sort = Z3_mk_bv_sort(z3, shape.width);
    Z3_func_decl modulo =
        Z3_mk_func_decl(z3, Z3_mk_string_symbol(z3, name), 2, (Z3_sort[]){sort, sort}, sort);
    return Z3_mk_app(z3, modulo, 2,
                     (Z3_ast[]){vector(smt, shape.operands[0]), vector(smt, shape.operands[1])});
}

static Z3_ast to_unsigned(const Smt *smt, TermShape shape) {
    Z3_context z3 = smt->z3;
    Term a = shape.operands[0];
    uint32_t exponent_bits = term_exponent_bits(shape.parameter);
    uint32_t sign = term_width(smt->terms, a) - 1;
    uint64_t limit = MIN(low_mask(exponent_bits), low_mask(exponent_bits - 1) + shape.width);
    Z3_ast exponent = Z3_mk_extract(z3, sign - 1, sign - exponent_bits, vector(smt, a));
    Z3_ast magnitude = Z3_mk_fpa_abs(z3, as_float(smt, a, exponent_bits));
    return Z3_mk_ite(z3, Z3_mk_bvult(z3, exponent, number(z3, exponent_bits, limit)),
                     Z3_mk_fpa_to_ubv(z3, Z3_mk_fpa_rtz(z3), magnitude, shape.width),
                     number(z3, shape.width, 0));
}

static Z3_ast with_nan(const Smt *smt, TermShape shape) {
    Z3_context z3 = smt->z3;
    uint32_t exponent_bits = term_exponent_bits(shape.parameter);
    Term a = shape.operands[0];
    Term b = shape.operands[1];
    Z3_ast sign = Z3_mk_extract(z3, shape.width - 1, shape.width - 1, vector(smt, b));
    Z3_ast nan_bits = quiet_nan_bits(z3, shape.width, exponent_bits);
    Z3_ast quieted = Z3_mk_concat(z3, sign, Z3_mk_extract(z3, shape.width - 2, 0, nan_bits));
    Z3_ast nan = Z3_mk_ite(z3, Z3_mk_fpa_is_nan(z3, as_float(smt, b, exponent_bits)),
                           vector(smt, b), quieted);
    return Z3_mk_ite(z3, Z3_mk_fpa_is_nan(z3, as_float(smt, a, exponent_bits)), nan,
                     vector(smt, a));
}

static Z3_ast float_value(const Smt *smt, TermShape shape) {
    Z3_context z3 = smt->z3;
    uint32_t exponent_bits = term_exponent_bits(shape.parameter);
    uint32_t second = term_second_parameter(shape.parameter);
    Z3_sort sort = Z3_mk_fpa_sort(z3, exponent_bits, shape.width - exponent_bits);
    Z3_ast even = Z3_mk_fpa_rne(z3);
    if (shape.op == TERM_FROM_UNSIGNED)
        return Z3_mk_fpa_to_fp_unsigned(z3, even, vector(smt, shape.operands[0]), sort);
    if (shape.op == TERM_FCONVERT)
        return Z3_mk_fpa_to_fp_float(z3, even, as_float(smt, shape.operands[0], second), sort);
    Z3_ast x[3] = {0};
    for (uint32_t i = 0; i < term_op_arity(shape.op); i++)
        x[i] = as_float(smt, shape.operands[i], exponent_bits);
    switch (shape.op) {
    case TERM_FADD:
        return Z3_mk_fpa_add(z3, even, x[0], x[1]);
    case TERM_FMUL:
        return Z3_mk_fpa_mul(z3, even, x[0], x[1]);
    case TERM_FDIV:
        return Z3_mk_fpa_div(z3, even, x[0], x[1]);
    case TERM_FREM:
        return float_modulo(z3, x[0], x[1]);
    case TERM_FMA:
        return Z3_mk_fpa_fma(z3, even, x[0], x[1], x[2]);
    case TERM_FSQRT:
        return Z3_mk_fpa_sqrt(z3, even, x[0]);
    default:
        return Z3_mk_fpa_round_to_integral(z3, rounding_mode(z3, (Rounding)second), x[0]);
    }
}

static Z3_ast float_operation(const Smt *smt, TermShape shape) {
    Z3_context z3 = smt->z3;
    uint32_t exponent_bits = term_exponent_bits(shape.parameter);
    if (shape.op == TERM_TO_UNSIGNED)
        return to_unsigned(smt, shape);
    if (shape.op == TERM_WITH_NAN)
        return with_nan(smt, shape);
    if (shape.op == TERM_FREM && exponent_bits > MAX_REMAINDER_EXPONENT_BITS)
        return uninterpreted_modulo(smt, shape);
    Z3_ast value = float_value(smt, shape);
    return value ? Z3_mk_ite(z3, Z3_mk_fpa_is_nan(z3, value),
                             quiet_nan_bits(z3, shape.width, exponent_bits),
                             Z3_mk_fpa_to_ieee_bv(z3, value))
                 : NULL;
}

// Z3's own predicates for signed overflow are wrong on constants in some releases.
static Z3_ast signed_product_overflows(Z3_context z3, Z3_ast a, Z3_ast b, uint32_t width) {
    Z3_ast exact = Z3_mk_bvmul(z3, Z3_mk_sign_ext(z3, width, a), Z3_mk_sign_ext(z3, width, b));
    return Z3_mk_not(z3, Z3_mk_eq(z3, exact, Z3_mk_sign_ext(z3, width, Z3_mk_bvmul(z3, a, b))));
}

typedef Z3_ast (*BinaryConstructor)(Z3_context, Z3_ast, Z3_ast);

static Z3_ast vector_operation(const Smt *smt, TermShape shape) {
    static const BinaryConstructor constructors[] = {
        [TERM_AND] = Z3_mk_bvand,   [TERM_XOR] = Z3_mk_bvxor,   [TERM_CONCAT] = Z3_mk_concat,
        [TERM_ULT] = Z3_mk_bvult,   [TERM_SLT] = Z3_mk_bvslt,   [TERM_ADD] = Z3_mk_bvadd,
        [TERM_MUL] = Z3_mk_bvmul,   [TERM_UDIV] = Z3_mk_bvudiv, [TERM_UREM] = Z3_mk_bvurem,
        [TERM_SDIV] = Z3_mk_bvsdiv, [TERM_SREM] = Z3_mk_bvsrem, [TERM_SHL] = Z3_mk_bvshl,
        [TERM_LSHR] = Z3_mk_bvlshr, [TERM_ASHR] = Z3_mk_bvashr,
    };
    Z3_context z3 = smt->z3;
    Z3_ast a = vector(smt, shape.operands[0]);
    Z3_ast b = shape.operands[1] ? vector(smt, shape.operands[1]) : NULL;
    uint32_t operand_width = term_width(smt->terms, shape.operands[0]);
    switch (shape.op) {
    case TERM_APPLY:
        return Z3_mk_app(z3, function(smt, shape), 1, &a);
    case TERM_NOT:
        return Z3_mk_bvnot(z3, a);
    case TERM_EXTRACT:
        return Z3_mk_extract(z3, shape.parameter + shape.width - 1, shape.parameter, a);
    case TERM_SEXT:
        return Z3_mk_sign_ext(z3, shape.width - operand_width, a);
    case TERM_UMUL_OVERFLOWS:
        return Z3_mk_not(z3, Z3_mk_bvmul_no_overflow(z3, a, b, false));
    case TERM_SMUL_OVERFLOWS:
        return signed_product_overflows(z3, a, b, operand_width);
    default:
        return constructors[shape.op](z3, a, b);
    }
}

// Null if Z3 refuses the term.
static Z3_ast translate_node(const Smt *smt, Term term) {
    Z3_context z3 = smt->z3;
    TermShape shape = term_shape(smt->terms, term);
    bool is_boolean = shape.width == 1;
    Z3_ast x[3] = {0};
    for (uint32_t i = 0; i < term_op_arity(shape.op); i++)
        x[i] = translation(smt, shape.operands[i]);
    switch (shape.op) {
    case TERM_READING:
        return NULL;
    case TERM_CONSTANT:
        if (is_boolean)
            return term == TERM_TRUE ? Z3_mk_true(z3) : Z3_mk_false(z3);
        return constant(smt, term);
    case TERM_VARIABLE:
        return Z3_mk_const(z3, Z3_mk_int_symbol(z3, (int)shape.parameter),
                           is_boolean ? Z3_mk_bool_sort(z3) : Z3_mk_bv_sort(z3, shape.width));
    case TERM_ITE:
        return Z3_mk_ite(z3, x[0], x[1], x[2]);
    case TERM_EQ:
        return Z3_mk_eq(z3, x[0], x[1]);
    default:
        break;
    }
    if (is_boolean && shape.op == TERM_NOT)
        return Z3_mk_not(z3, x[0]);
    if (is_boolean && shape.op == TERM_AND)
        return Z3_mk_and(z3, 2, x);
    Z3_ast ast = shape.op >= TERM_FADD ? float_operation(smt, shape) : vector_operation(smt, shape);
    if (ast && is_boolean && Z3_get_sort_kind(z3, Z3_get_sort(z3, ast)) == Z3_BV_SORT)
        return Z3_mk_eq(z3, ast, number(z3, 1, 1));
    return ast;
}

static Z3_ast translate(Smt *smt, const Term *nodes, uint32_t count, unsigned universal_marks) {
    g_autoptr(GPtrArray) bound = g_ptr_array_new();
    g_ptr_array_set_size(smt->translated, (int)smt->terms->count);
    for (uint32_t i = 0; i < count; i++) {
        Term term = nodes[i];
        if (!translation(smt, term))
            smt->translated->pdata[term] = translate_node(smt, term);
        if (!translation(smt, term))
            return NULL;
        if (term_op(smt->terms, term) == TERM_VARIABLE &&
            term_has_marks(smt->terms, term, universal_marks))
            g_ptr_array_add(bound, Z3_to_app(smt->z3, translation(smt, term)));
    }
    Z3_ast body = translation(smt, nodes[count - 1]);
    if (!bound->len)
        return body;
    return Z3_mk_forall_const(smt->z3, 0, bound->len, (Z3_app *)bound->pdata, 0, NULL, body);
}

// Zero for what the model leaves open.
static Term read_value(const Smt *smt, Z3_model found, Z3_ast ast, uint32_t width) {
    Z3_context z3 = smt->z3;
    Z3_ast value = NULL;
    if (!Z3_model_eval(z3, found, ast, true, &value))
        return term_zero(smt->terms, width);
    if (Z3_get_sort_kind(z3, Z3_get_sort(z3, value)) == Z3_BOOL_SORT)
        return term_bool(Z3_get_bool_value(z3, value) == Z3_L_TRUE);
    g_autofree uint64_t *words = g_new0(uint64_t, words_for(width));
    if (Z3_get_ast_kind(z3, value) == Z3_NUMERAL_AST) {
        mpz_t integer;
        mpz_init_set_str(integer, Z3_get_numeral_string(z3, value), 10);
        mpz_export(words, NULL, -1, sizeof *words, 0, 0, integer);
        mpz_clear(integer);
    }
    return term_from_words(smt->terms, width, words);
}

static void read_point(const Smt *smt, Z3_model found, Term application, Z3_ast argument,
                       Model *model) {
    Terms *terms = smt->terms;
    TermShape shape = term_shape(terms, application);
    Term at = read_value(smt, found, argument, term_width(terms, shape.operands[0]));
    Z3_ast value = Z3_mk_app(smt->z3, function(smt, shape), 1, &argument);
    model_set(model, model_point(terms, application, at),
              read_value(smt, found, value, shape.width));
}

// Under a quantifier, a function matters at more points than its arguments' values.
static void read_table(const Smt *smt, Z3_model found, Term application, Model *model) {
    Z3_context z3 = smt->z3;
    Z3_func_decl declaration = function(smt, term_shape(smt->terms, application));
    if (!Z3_model_has_interp(z3, found, declaration))
        return;
    Z3_func_interp table = Z3_model_get_func_interp(z3, found, declaration);
    Z3_func_interp_inc_ref(z3, table);
    for (unsigned i = 0; i < Z3_func_interp_get_num_entries(z3, table); i++) {
        Z3_func_entry entry = Z3_func_interp_get_entry(z3, table, i);
        Z3_func_entry_inc_ref(z3, entry);
        read_point(smt, found, application, Z3_func_entry_get_arg(z3, entry, 0), model);
        Z3_func_entry_dec_ref(z3, entry);
    }
    Z3_func_interp_dec_ref(z3, table);
}

static void read_model(const Smt *smt, Z3_model found, const Term *nodes, uint32_t count,
                       unsigned universal_marks, Model *model) {
    Z3_model_inc_ref(smt->z3, found);
    for (uint32_t i = 0; i < count; i++) {
        Term term = nodes[i];
        TermShape shape = term_shape(smt->terms, term);
        bool is_universal = term_has_marks(smt->terms, term, universal_marks);
        if (shape.op == TERM_VARIABLE && !is_universal)
            model_set(model, term, read_value(smt, found, translation(smt, term), shape.width));
        else if (shape.op == TERM_APPLY && !is_universal)
            read_point(smt, found, term, vector(smt, shape.operands[0]), model);
        else if (shape.op == TERM_APPLY)
            read_table(smt, found, term, model);
    }
    Z3_model_dec_ref(smt->z3, found);
}

static void set_parameter(Z3_context z3, Z3_solver solver, const char *name, unsigned value) {
    Z3_params parameters = Z3_mk_params(z3);
    Z3_params_inc_ref(z3, parameters);
    Z3_params_set_uint(z3, parameters, Z3_mk_string_symbol(z3, name), value);
    Z3_solver_set_params(z3, solver, parameters);
    Z3_params_dec_ref(z3, parameters);
}

static int64_t rlimit_spent(Smt *smt, Z3_solver solver) {
    Z3_context z3 = smt->z3;
    int64_t before = smt->rlimit_spent;
    Z3_stats statistics = Z3_solver_get_statistics(z3, solver);
    if (!statistics)
        return 0;
    Z3_stats_inc_ref(z3, statistics);
    for (unsigned i = 0; i < Z3_stats_size(z3, statistics); i++)
        if (strcmp(Z3_stats_get_key(z3, statistics, i), "rlimit count") == 0)
            smt->rlimit_spent = Z3_stats_is_uint(z3, statistics, i)
                                    ? Z3_stats_get_uint_value(z3, statistics, i)
                                    : (int64_t)Z3_stats_get_double_value(z3, statistics, i);
    Z3_stats_dec_ref(z3, statistics);
    return MAX(smt->rlimit_spent - before, 0);
}

// For a solver whose assertions were the last thing that Z3 was told.
static Z3_lbool run(Smt *smt, Z3_solver solver, int64_t rlimit_per_second, int64_t *work) {
    Z3_context z3 = smt->z3;
    if (Z3_get_error_code(z3) != Z3_OK)
        return Z3_L_UNDEF;
    int64_t rlimit = MIN(*work, INT32_MAX) * rlimit_per_second / WORK_PER_SECOND;
    set_parameter(z3, solver, "rlimit", (unsigned)CLAMP(rlimit, 1, INT32_MAX));
    set_parameter(z3, solver, "random_seed", 0);
    Z3_lbool answer = Z3_solver_check(z3, solver);
    if (Z3_get_error_code(z3) != Z3_OK)
        answer = Z3_L_UNDEF;
    *work -= rlimit_spent(smt, solver) * WORK_PER_SECOND / rlimit_per_second;
    return answer;
}

bool smt_refutes(Smt *smt, const char *commands, bool is_linear, int64_t *work) {
    Z3_context z3 = smt->z3;
    *work -= WORK_PER_CHECK + (int64_t)strlen(commands) / BYTES_PER_WORK;
    if (*work <= 0)
        return false;
    static const char *const steps[] = {"smt", "solve-eqs", "simplify"};
    Z3_tactic tactic = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        Z3_tactic step = Z3_mk_tactic(z3, steps[i]);
        Z3_tactic_inc_ref(z3, step);
        Z3_tactic rest = tactic;
        tactic = rest ? Z3_tactic_and_then(z3, step, rest) : step;
        if (rest) {
            Z3_tactic_inc_ref(z3, tactic);
            Z3_tactic_dec_ref(z3, step);
            Z3_tactic_dec_ref(z3, rest);
        }
    }
    Z3_solver solver = Z3_mk_solver_from_tactic(z3, tactic);
    Z3_solver_inc_ref(z3, solver);
    Z3_tactic_dec_ref(z3, tactic);
    unsigned version[4];
    Z3_get_version(&version[0], &version[1], &version[2], &version[3]);
    if (is_linear && version[0] < 5)
        set_parameter(z3, solver, "arith.solver", SIMPLEX_SOLVER);
    Z3_solver_from_string(z3, solver, commands);
    Z3_lbool answer =
        run(smt, solver, is_linear ? LINEAR_RLIMIT_PER_SECOND : NONLINEAR_RLIMIT_PER_SECOND, work);
    Z3_solver_dec_ref(z3, solver);
    return answer == Z3_L_FALSE;
}

char *smt_script(Smt *smt, const char *name, Term formula, unsigned universal_marks) {
    uint32_t count = 0;
    g_autofree Term *nodes = term_collect(smt->terms, &formula, 1, 0, &count);
    Z3_ast assertion = translate(smt, nodes, count, universal_marks);
    return assertion ? g_strdup(Z3_benchmark_to_smtlib_string(smt->z3, name, "", "unknown", "", 0,
                                                              NULL, assertion))
                     : NULL;
}

Solved smt_check(Smt *smt, Term formula, unsigned universal_marks, int64_t *work, Model *model) {
    Z3_context z3 = smt->z3;
    uint32_t count = 0;
    g_autofree Term *nodes = term_collect(smt->terms, &formula, 1, 0, &count);
    *work -= WORK_PER_CHECK + (int64_t)count * WORK_PER_TERM;
    for (uint32_t i = 0; universal_marks && i < count; i++) {
        TermShape shape = term_shape(smt->terms, nodes[i]);
        if (shape.op >= TERM_FMUL && shape.op <= TERM_FSQRT)
            *work -= (int64_t)shape.width * shape.width * WORK_PER_FLOAT_CELL;
    }
    Z3_ast assertion = *work > 0 ? translate(smt, nodes, count, universal_marks) : NULL;
    if (!assertion)
        return SOLVED_UNKNOWN;

    Z3_solver solver = Z3_mk_solver(z3);
    Z3_solver_inc_ref(z3, solver);
    Z3_solver_assert(z3, solver, assertion);
    Z3_lbool answer = run(smt, solver, RLIMIT_PER_SECOND, work);
    Z3_model found = answer == Z3_L_TRUE ? Z3_solver_get_model(z3, solver) : NULL;
    if (found)
        read_model(smt, found, nodes, count, universal_marks, model);
    Z3_solver_dec_ref(z3, solver);
    if (answer == Z3_L_FALSE)
        return SOLVED_UNSAT;
    return found ? SOLVED_SAT : SOLVED_UNKNOWN;
}
