#include "tests/prover/laps/mutate.h"

#include "ir/llvm/reader.h"
#include "ir/verify.h"
#include "tests/prover/trial.h"

#include <string.h>

// In a replacement, `$` becomes a random digit and `?` the name of a random value.
static const struct {
    const char *pattern, *replacement;
} EDITS[] = {
    {"(?<=[ (])-?\\d+(?=[,)>]|$)", "$"},
    {"(?<=[ (])-?\\d+(?=[,)>]|$)", "-$"},
    {"(?<=[ (])-?\\d+(?=[,)>]|$)", "?"},
    {"(?<=[^ ] )%[\\w.]+", "?"},
    {"(?<=[^ ] )%[\\w.]+", "?"},
    {"(?<=[^ ] )%[\\w.]+", "$"},
    {"(?<=[^ ] )(%[\\w.]+|\\d+)(?=[,)]|$)", "undef"},
    {"(?<=[^ ] )(%[\\w.]+|\\d+|undef)(?=[,)]|$)", "poison"},
    {"(?<=ptr )[%@][\\w.]+", "@g"},
    {"= (add|sub|mul|shl|trunc) ", "= \\1 nsw "},
    {"= (add|sub|mul|shl|trunc|getelementptr) ", "= \\1 nuw "},
    {"= getelementptr i8", "= getelementptr inbounds i8"},
    {"= zext", "= zext nneg"},
    {"= icmp", "= icmp samesign"},
    {"= (add|xor) ", "= or disjoint "},
    {"= (add|or|xor|and) ", "= sub "},
    {"= (sub|or|xor|mul) ", "= add "},
    {"= (add|and|or) ", "= udiv "},
    {"= zext( nneg)?", "= sext"},
    {"= sext", "= zext"},
    {" (nsw|nuw|inbounds)", ""},
    {"icmp s(..) ", "icmp u\\1 "},
    {"icmp u(..) ", "icmp s\\1 "},
    {"icmp ([su].)t ", "icmp \\1e "},
    {"icmp ([su].)e ", "icmp \\1t "},
    {"icmp [su]l. ", "icmp ne "},
    {"icmp ne ", "icmp ult "},
    {"icmp eq ", "icmp uge "},
    {"label (%[\\w.]+), label (%[\\w.]+)", "label \\2, label \\1"},
    {"br i1 %[\\w.]+", "br i1 true"},
    {"br i1 %[\\w.]+", "br i1 false"},
    {"= freeze (\\w+) (.*)", "= add \\1 \\2, 0"},
    {"^  (store|call) .*", ""},
    {"^  (store|call) .*", "\\0\n\\0"},
    {"!tbaa !\\d+", "!tbaa !$"},
    {"^(define .*\\)).*", "\\1 mustprogress {"},
    {"^(define .*\\)).*", "\\1 {"},
    // A value that is wrong now and then, one that is frozen, and a doubling of any undef.
    {"^  (%[\\w.]+) = (\\w+ (?:n[su]w )*(i\\d+) .*)",
     "  \\1.o = \\2\n  \\1.c = icmp eq \\3 ?, $\n  \\1 = select i1 \\1.c, \\3 $, \\3 \\1.o"},
    {"^  (%[\\w.]+) = (\\w+ (?:n[su]w )*(i\\d+) .*)", "  \\1.o = \\2\n  \\1 = freeze \\3 \\1.o"},
    {"^  (%[\\w.]+) = (\\w+ (?:n[su]w )*(i\\d+) .*)",
     "  \\1.o = \\2\n  \\1.d = add \\3 \\1.o, \\1.o\n  \\1 = sub \\3 \\1.d, \\1.o"},
};

// Lines of the function, with its heading.
typedef struct {
    GRand *random;
    GPtrArray *lines;
    unsigned first, count;
} Body;

static unsigned some_line(const Body *body) {
    return body->first + below(body->random, body->count);
}

static char *some_name(const Body *body) {
    static const char *const ARGUMENTS[] = {"%n", "%a", "%b", "%p", "%q"};
    const char *line = body->lines->pdata[some_line(body)];
    return g_str_has_prefix(line, "  %") ? g_strndup(line + 2, strcspn(line + 2, " "))
                                         : g_strdup(PICK(body->random, ARGUMENTS));
}

static char *filled_in(const Body *body, const char *replacement) {
    GString *text = g_string_new(NULL);
    for (const char *at = replacement; *at; at++) {
        g_autofree char *name = *at == '?' ? some_name(body) : NULL;
        if (name)
            g_string_append(text, name);
        else
            g_string_append_c(text, *at == '$' ? '0' + (int)below(body->random, 8) : *at);
    }
    return g_string_free(text, FALSE);
}

static bool replace_in_line(Body *body, const GRegex *regex, const char *replacement) {
    char **line = (char **)&body->lines->pdata[some_line(body)];
    g_autoptr(GMatchInfo) match = NULL;
    int from = one_in(body->random, 2) ? 0 : (int)below(body->random, strlen(*line) + 1), start,
        end;
    if (!g_regex_match_full(regex, *line, -1, from, 0, &match, NULL))
        return false;
    g_match_info_fetch_pos(match, 0, &start, &end);
    g_autofree char *filled = filled_in(body, replacement), *old = *line;
    g_autofree char *expanded = g_match_info_expand_references(match, filled, NULL);
    *line = g_strdup_printf("%.*s%s%s", start, old, expanded, old + end);
    return true;
}

static void edit(Body *body, const GRegex *regex, const char *replacement) {
    if (!regex) {
        void *line = g_ptr_array_steal_index(body->lines, some_line(body));
        g_ptr_array_insert(body->lines, (int)some_line(body), line);
    }
    for (unsigned left = body->count; regex && left && !replace_in_line(body, regex, replacement);)
        left--;
}

static Module *read_if_well_formed(const char *text) {
    Diagnostic fault = {0};
    Module *module = llvm_read("mutant.ll", text, strlen(text), &fault);
    const Global *global = module ? module_find_global(module, "f") : NULL;
    if (global && verify_function(global->function, &fault))
        return module;
    diagnostic_clear(&fault);
    g_clear_pointer(&module, module_free);
    return NULL;
}

static Module *try_edit(const Module *module, GRand *random, const GRegex *regex,
                        const char *replacement) {
    g_autofree char **lines = g_strsplit(module->text, "\n", -1);
    g_autoptr(GPtrArray) all = g_ptr_array_new_with_free_func(g_free);
    Body body = {random, all, 0, 0};
    for (unsigned i = 0; lines[i]; i++) {
        g_ptr_array_add(all, lines[i]);
        body.first = g_str_has_prefix(lines[i], "define") ? i : body.first;
        body.count = g_str_equal(lines[i], "}") ? i - body.first : body.count;
    }
    edit(&body, regex, replacement);
    g_ptr_array_add(all, NULL);
    g_autofree char *text = g_strjoinv("\n", (char **)all->pdata);
    return g_str_equal(text, module->text) ? NULL : read_if_well_formed(text);
}

// One edit in six moves an instruction.
Module *mutate_loops(const Module *module, GRand *random) {
    enum {
        TRIES_FOR_ONE_KIND = 12
    };
    Module *mutant = NULL;
    while (!mutant) {
        unsigned kind = below(random, G_N_ELEMENTS(EDITS));
        g_autoptr(GRegex) regex =
            one_in(random, 6) ? NULL : g_regex_new(EDITS[kind].pattern, 0, 0, NULL);
        for (unsigned left = TRIES_FOR_ONE_KIND; left && !mutant; left--)
            mutant = try_edit(module, random, regex, EDITS[kind].replacement);
    }
    return mutant;
}
