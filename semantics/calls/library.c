#include "semantics/calls/library.h"

#include "semantics/calls/allocation.h"
#include "semantics/calls/copies.h"
#include "semantics/calls/effects.h"
#include "semantics/calls/output.h"
#include "semantics/calls/strings.h"
#include "semantics/memory/promises.h"
#include "semantics/memory/transfers.h"
#include "semantics/values/floats.h"
#include "semantics/values/integers.h"
#include "semantics/values/intrinsics.h"

#include <string.h>

static Lane absolute_value(const Operation *operation, const Lane *in) {
    return integer_abs(operation, (Lane[]){in[0], lane_of_bits(TERM_TRUE)});
}

static Lane first_set_bit(const Operation *operation, const Lane *in) {
    Terms *terms = operation->terms;
    Term position =
        term_zext(terms, term_count_trailing_zeros(terms, in[0].bits), operation->type->bits);
    return lane_of_bits(term_ite(terms, term_is_zero(terms, in[0].bits),
                                 term_like(terms, position, 0),
                                 term_add(terms, position, term_like(terms, position, 1))));
}

// C allows fmin and fmax either zero.
static Lane extreme_of_c(const Operation *operation, const Lane *in) {
    Operation loose = *operation;
    loose.flags |= FLAG_NSZ;
    return floats_extreme(&loose, in);
}

#define OUTPUT(name, signature, function)                                                          \
    { name, signature, NULL, NULL, function }

// clang-format off
static const Intrinsic FUNCTIONS[] = {
    WHOLE("malloc", "pn", allocation_new, 0),
    WHOLE("calloc", "pnn", allocation_new, ALLOCATES_ZEROED),
    WHOLE("aligned_alloc", "pnn", allocation_new, ALLOCATES_ALIGNED),
    WHOLE("realloc", "ppn", allocation_resize, 0),
    WHOLE("free", "vp", allocation_free, 0),
    WHOLE(SURE_ALLOCATION, "pnn", allocation_new, ALLOCATES_ALIGNED | ALLOCATES_SURELY),
    WHOLE(SURE_DEALLOCATION, "vp", allocation_free, 0),
    WHOLE("_Znwm", "pn", allocation_new, ALLOCATES_OR_THROWS),
    WHOLE("_Znam", "pn", allocation_new, ALLOCATES_OR_THROWS),
    WHOLE("_Znwj", "pn", allocation_new, ALLOCATES_OR_THROWS),
    WHOLE("_Znaj", "pn", allocation_new, ALLOCATES_OR_THROWS),
    WHOLE("_ZnwmRKSt9nothrow_t", "pnp", allocation_new, 0),
    WHOLE("_ZnamRKSt9nothrow_t", "pnp", allocation_new, 0),
    WHOLE("_ZdlPv", "vp", allocation_free, 0),
    WHOLE("_ZdaPv", "vp", allocation_free, 0),
    WHOLE("_ZdlPvm", "vpn", allocation_free, 0),
    WHOLE("_ZdaPvm", "vpn", allocation_free, 0),

    WHOLE("memcpy", "pppn", transfer_copy, 0),
    WHOLE("memmove", "pppn", transfer_copy, TRANSFER_MAY_OVERLAP),
    WHOLE("memset", "ppnn", transfer_fill, 0),
    WHOLE("strlen", "np", string_length, SCAN_STOPS_AT_NUL),
    WHOLE("strnlen", "npn", string_length, SCAN_STOPS_AT_NUL | SCAN_HAS_LIMIT),
    WHOLE("strcmp", "npp", string_compare, SCAN_STOPS_AT_NUL),
    WHOLE("strncmp", "nppn", string_compare, SCAN_STOPS_AT_NUL | SCAN_HAS_LIMIT),
    WHOLE("memcmp", "nppn", string_compare, SCAN_HAS_LIMIT),
    WHOLE("bcmp", "nppn", string_compare, SCAN_HAS_LIMIT | SCAN_TELLS_ONLY_EQUALITY),
    WHOLE("strchr", "ppn", string_find, SCAN_STOPS_AT_NUL),
    WHOLE("memchr", "ppnn", string_find, SCAN_HAS_LIMIT),

    LANES("abs", "II", absolute_value, 0),
    LANES("labs", "II", absolute_value, 0),
    LANES("llabs", "II", absolute_value, 0),
    LANES("ffs", "nn", first_set_bit, 0),
    LANES("ffsl", "nn", first_set_bit, 0),
    LANES("ffsll", "nn", first_set_bit, 0),

    OUTPUT("printf", "np", OUTPUT_PRINTF),
    OUTPUT("puts", "np", OUTPUT_PUTS),
    OUTPUT("putchar", "nn", OUTPUT_PUTCHAR),
    OUTPUT("fprintf", "npp", OUTPUT_FPRINTF),
    OUTPUT("fputs", "npp", OUTPUT_FPUTS),
    OUTPUT("fputc", "nnp", OUTPUT_FPUTC),
    OUTPUT("putc", "nnp", OUTPUT_FPUTC),
    OUTPUT("fwrite", "npnnp", OUTPUT_FWRITE),
};

// Each also has a form for float, with an "f" after its name, and one for long double, with an "l".
static const Intrinsic MATHS_OF_C[] = {
    LANES("fmin", "FFF", extreme_of_c, EXTREME_NUM),
    LANES("fmax", "FFF", extreme_of_c, EXTREME_NUM | EXTREME_GREATEST),
    LANES("fmod", "FFF", floats_arithmetic, OP_FREM),
};

// These are the intrinsic of the same name. The exact ones never set errno.
static const char *const EXACT_MATHS[] = {
    "fabs", "copysign", "floor", "ceil", "trunc", "rint", "nearbyint", "round", "roundeven", NULL};
static const char *const FALLIBLE_MATHS[] = {
    "sqrt", "fma", "ldexp", "lround", "llround", "lrint", "llrint", "pow", "exp", "exp2", "exp10", "log",
    "log2", "log10", "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", NULL};

// Functions that passes rewrite or annotate, and that have no semantics here.
static const char *const KNOWN_PREFIXES[] = {
    "str", "stp", "mem", "wcs", "wmem", "bcopy", "bzero", "ato", "isdigit", "isascii", "toascii", "fls",
    "sprintf", "snprintf", "siprintf", "iprintf", "fiprintf", "vsprintf", "vsnprintf", "__small_",
    "__mem", "__str", "__stp", "__s", "__v", "__cxa_atexit", "atexit", "_Zn", "_Zd", "valloc",
    "posix_memalign", "access", "reallocf", "fputc_", "fputs_", "fwrite_", "fgetc_", "fread_", "putc_", NULL};
static const char *const KNOWN_MATHS[] = {
    "cbrt", "erf", "expm1", "log1p", "logb", "ilogb", "asinh", "acosh", "atanh", "hypot", "cabs", "fdim",
    "frexp", "modf", "nan", "nextafter", "remainder", "remquo", "scalbn", "sinpi", "cospi", "tgamma",
    "__cospi", "fmaximum_num", "fminimum_num", "nexttoward", "scalbln", "sincos", NULL};

// Their first argument is a string that they only read, and keep nothing of.
static const char *const READERS_OF_A_STRING[] = {
    "access", "atof", "atoi", "atol", "atoll", "chmod", "chown", "fopen", "getenv", "getpwnam",
    "lchown", "lstat", "mkdir", "open", "opendir", "perror", "readlink", "realpath", "remove",
    "rename", "rmdir", "stat", "statvfs", "unlink", "unsetenv", "utime", "utimes", NULL};
// clang-format on

static bool is_builtin(const Encoder *encoder, const Instruction *call, const Function *function) {
    const AttributeSet *own = &call->call->attributes.function,
                       *caller = &encoder->function->attributes.function;
    if (function->global.linkage == LINKAGE_INTERNAL || function->global.linkage == LINKAGE_PRIVATE)
        return false;
    if (attribute_find(own, ATTR_BUILTIN))
        return true;
    g_autofree char *ban = g_strconcat("no-builtin-", function->global.address.name, NULL);
    return !attribute_find(own, ATTR_NOBUILTIN) &&
           !attribute_find(&function->attributes.function, ATTR_NOBUILTIN) &&
           !attribute_find_string(caller, "no-builtins") && !attribute_find_string(caller, ban);
}

static const Intrinsic *find_row(const Intrinsic *rows, size_t count, const char *name) {
    for (size_t i = 0; i < count; i++)
        if (!strcmp(rows[i].name, name))
            return &rows[i];
    return NULL;
}

// The name of the form for double. The caller frees it.
static char *maths_stem(const char *name, const Type *type) {
    const Type *first = type->count ? type->fields[0] : NULL;
    if (!first || first->kind != TYPE_FLOAT)
        return g_strdup("");
    if (first->float_kind == FLOAT_DOUBLE)
        return g_strdup(name);
    return g_str_has_suffix(name, first->float_kind == FLOAT_SINGLE ? "f" : "l")
               ? g_strndup(name, strlen(name) - 1)
               : g_strdup("");
}

static const Intrinsic *find_maths(const char *stem) {
    if (!g_strv_contains(EXACT_MATHS, stem) && !g_strv_contains(FALLIBLE_MATHS, stem))
        return find_row(MATHS_OF_C, G_N_ELEMENTS(MATHS_OF_C), stem);
    g_autofree char *intrinsic = g_strconcat("llvm.", stem, NULL);
    return intrinsic_find(intrinsic);
}

bool library_has_known_prefix(const char *name) {
    for (size_t i = 0; KNOWN_PREFIXES[i]; i++)
        if (g_str_has_prefix(name, KNOWN_PREFIXES[i]))
            return true;
    return false;
}

bool library_is_known(const Encoder *encoder, const Instruction *call) {
    const Function *function = called_function(call);
    if (!function || !is_builtin(encoder, call, function))
        return false;
    const char *name = function->global.address.name;
    g_autofree char *stem = maths_stem(name, function->global.value_type);
    return library_has_known_prefix(name) || find_row(FUNCTIONS, G_N_ELEMENTS(FUNCTIONS), name) ||
           find_maths(stem) || g_strv_contains(KNOWN_MATHS, stem);
}

bool library_only_reads_first(const Encoder *encoder, const Instruction *call) {
    const Function *function = called_function(call);
    return function && !function->blocks.count && call->operand_count &&
           call->operands[0]->type->kind == TYPE_POINTER &&
           g_strv_contains(READERS_OF_A_STRING, function->global.address.name) &&
           is_builtin(encoder, call, function);
}

static bool may_set_errno(const Operation *operation, const Function *function, const char *stem) {
    const AttributeSet *sets[] = {&operation->instruction->call->attributes.function,
                                  &function->attributes.function};
    for (size_t i = 0; i < G_N_ELEMENTS(sets); i++)
        if (!((allowed_access(sets[i], LOCATION_ERRNO) | allowed_access(sets[i], LOCATION_OTHER)) &
              ACCESS_WRITE))
            return false;
    return g_strv_contains(FALLIBLE_MATHS, stem) || !strcmp(stem, "fmod");
}

const char *library_allocator_of(const Function *function) {
    const char *name = function->global.address.name;
    const Intrinsic *row = find_row(FUNCTIONS, G_N_ELEMENTS(FUNCTIONS), name);
    if (g_str_has_prefix(name, "_Zna") || g_str_has_prefix(name, "_Zda"))
        return "_Znam";
    if (g_str_has_prefix(name, "_Znw") || g_str_has_prefix(name, "_Zdl"))
        return "_Znwm";
    if (row && (row->on_values == allocation_new || row->on_values == allocation_free ||
                row->on_values == allocation_resize))
        return "malloc";
    const Attribute *family = attribute_find_string(&function->attributes.function, "alloc-family");
    return family ? family->text : NULL;
}

bool library_call(const Operation *operation, const Function *function, Lanes *result) {
    Encoder *encoder = operation->encoder;
    if (!is_builtin(encoder, operation->instruction, function))
        return false;
    const char *name = function->global.address.name;
    g_autofree char *stem = maths_stem(name, function->global.value_type);
    const Intrinsic *row = find_row(FUNCTIONS, G_N_ELEMENTS(FUNCTIONS), name);
    row = row ? row : find_maths(stem);
    Operation declared = *operation;
    declared.count = function->parameter_count;
    if (!row)
        return copies_call(&declared, name, result);
    if (!intrinsic_signature_fits(row->signature, &declared))
        return false;
    if (!row->on_lanes && !row->on_values) {
        *result = encoder_poison(encoder, operation->type);
        return output_call(operation, row->variant);
    }
    if (may_set_errno(operation, function, stem))
        encoder_assume(encoder, "errno is not read after a function of the maths library");
    *result = intrinsic_apply(row, &declared);
    return true;
}
