#include "checker/reduce/narrow.h"

#include <string.h>

// Strings and comments are left alone.
#define OUTSIDE_TEXT "(?:\"[^\"]*\"|;.*)(*SKIP)(*FAIL)|"

// The edits are made to the text, and opt refuses what they leave ill-typed.
static char *replace(const char *text, const char *pattern, const char *replacement) {
    g_autofree char *whole = g_strconcat(OUTSIDE_TEXT, pattern, NULL);
    g_autoptr(GRegex) regex = g_regex_new(whole, G_REGEX_RAW, 0, NULL);
    char *replaced = g_regex_replace(regex, text, -1, 0, replacement, 0, NULL);
    return replaced ? replaced : g_strdup(text);
}

void resize_number(mpz_t number, Widths widths) {
    mpz_t sign_bit, distance;
    mpz_inits(sign_bit, distance, NULL);
    mpz_setbit(sign_bit, widths.from - 1);
    mpz_abs(distance, number);
    mpz_sub(distance, distance, sign_bit);
    if (mpz_cmp_ui(number, widths.from - 1) == 0) {
        mpz_set_ui(number, widths.to - 1);
    } else if (mpz_cmpabs_ui(distance, 2) <= 0) {
        mpz_setbit(sign_bit, widths.to - 1);
        mpz_clrbit(sign_bit, widths.from - 1);
        mpz_add(distance, distance, sign_bit);
        mpz_mul_si(number, distance, mpz_sgn(number));
    }
    mpz_fdiv_r_2exp(number, number, widths.to);
    if (mpz_tstbit(number, widths.to - 1))
        mpz_cdiv_r_2exp(number, number, widths.to);
    mpz_clears(sign_bit, distance, NULL);
}

static gboolean append_narrow_number(const GMatchInfo *match, GString *out, void *widths) {
    g_autofree char *digits = g_match_info_fetch(match, 0);
    mpz_t number;
    mpz_init_set_str(number, digits, 10);
    resize_number(number, *(const Widths *)widths);
    g_autofree char *narrow = g_malloc(mpz_sizeinbase(number, 10) + 2);
    g_string_append(out, mpz_get_str(narrow, 10, number));
    mpz_clear(number);
    return FALSE;
}

static char *narrow_integers(const char *text, Widths widths) {
    // A constant follows its type, or is a further operand on a line that names the type.
    g_autofree char *constant =
        g_strdup_printf("(?:\\bi%u |, |\\[ )\\K-?\\d+(?=[,)>\\]]|$)", widths.from);
    g_autofree char *type = g_strdup_printf("(?<![%%@\\w])(v\\d+)?i%u\\b(?!:)", widths.from);
    g_autofree char *narrow_type = g_strdup_printf("\\g<1>i%u", widths.to);
    g_autoptr(GRegex) constants = g_regex_new(constant, G_REGEX_RAW, 0, NULL);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        if (!g_regex_match_simple(type, *line, G_REGEX_RAW, 0))
            continue;
        g_autofree char *old = *line;
        g_autofree char *renumbered =
            g_regex_replace_eval(constants, old, -1, 0, 0, append_narrow_number, &widths, NULL);
        *line = replace(renumbered ? renumbered : old, type, narrow_type);
    }
    return g_strjoinv("\n", lines);
}

static char *narrow_floats(const char *text, Widths widths) {
    g_autofree char *type =
        g_strdup_printf("(?<![%%@.\\w])%s\\b(?!:)", widths.from == 64 ? "double" : "float");
    g_autofree char *suffix = g_strdup_printf("(\\.(?:v\\d+)?)f%u\\b", widths.from);
    g_autofree char *narrow_suffix = g_strdup_printf("\\g<1>f%u", widths.to);
    g_autofree char *retyped = replace(text, type, widths.to == 32 ? "float" : "half");
    return replace(retyped, suffix, narrow_suffix);
}

static char *narrow_vectors(const char *text, Widths lanes) {
    g_autofree char *type = g_strdup_printf("(<|\\.v)%u( x |[ifp]\\d)", lanes.from);
    g_autofree char *narrow_type = g_strdup_printf("\\g<1>%u\\g<2>", lanes.to);
    return replace(text, type, narrow_type);
}

typedef char *(*Edit)(const char *text, Widths widths);

// Null if the result is not IR.
static GBytes *edited(const Reduction *reduction, GBytes *module, Edit edit, Widths widths) {
    g_autofree char *text = text_of_bytes(module);
    char *narrow = edit(text, widths);
    g_autoptr(GBytes) bytes = g_bytes_new_take(narrow, strlen(narrow));
    return reduction_respell(reduction, bytes);
}

static bool try_edit(Reduction *reduction, Edit edit, Widths widths) {
    const Case *best = &reduction->best;
    g_autoptr(GBytes) source = edited(reduction, best->source, edit, widths);
    g_autoptr(GBytes) target =
        source && !best->passes ? edited(reduction, best->target, edit, widths) : NULL;
    g_autofree char *passes = g_strdup(best->passes);
    return source && (passes || target) &&
           reduction_offer(reduction, (Candidate){source, target, passes, .preferred = true});
}

static int compare_widths(const void *a, const void *b) {
    return (*(const unsigned *)a > *(const unsigned *)b) -
           (*(const unsigned *)a < *(const unsigned *)b);
}

// The distinct numbers that the pattern's group matches, smallest first.
static GArray *numbers_in(GBytes *module, const char *pattern) {
    g_autofree char *text = text_of_bytes(module),
                    *whole = g_strconcat(OUTSIDE_TEXT, pattern, NULL);
    g_autoptr(GRegex) regex = g_regex_new(whole, G_REGEX_RAW, 0, NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    GArray *numbers = g_array_new(FALSE, FALSE, sizeof(unsigned));
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *digits = g_match_info_fetch(match, 1);
        unsigned number = (unsigned)g_ascii_strtoull(digits, NULL, 10);
        if (g_hash_table_add(seen, GUINT_TO_POINTER(number)))
            g_array_append_val(numbers, number);
    }
    g_array_sort(numbers, compare_widths);
    return numbers;
}

// Narrow types go first, to make room for the wider ones that they are extended to.
static void narrow_each(Reduction *reduction, const char *pattern, Edit edit, unsigned least) {
    g_autoptr(GArray) found = numbers_in(reduction->best.source, pattern);
    for (guint i = 0; i < found->len; i++) {
        unsigned from = g_array_index(found, unsigned, i), to = least;
        while (to < from && !try_edit(reduction, edit, (Widths){from, to}))
            to *= 2;
    }
}

static bool mentions(const Reduction *reduction, const char *word) {
    g_autofree char *text = text_of_bytes(reduction->best.source);
    return strstr(text, word) != NULL;
}

void narrow_types(Reduction *reduction) {
    narrow_each(reduction, "(?<![%@\\w])i(\\d{1,7})\\b", narrow_integers, 8);
    narrow_each(reduction, "<(\\d{1,7}) x ", narrow_vectors, 2);
    if (mentions(reduction, "float"))
        try_edit(reduction, narrow_floats, (Widths){32, 16});
    if (mentions(reduction, "double") && !try_edit(reduction, narrow_floats, (Widths){64, 16}))
        try_edit(reduction, narrow_floats, (Widths){64, 32});
}
