#include "checker/solver/dump.h"

#include "checker/solver/decide.h"

#include <glib.h>
#include <stdio.h>

void solver_dump_to(Solver *solver, const char *prefix) {
    solver->dump_prefix = prefix;
}

// Z3 knows a symbol by its number. A name may come from the IR, so it is escaped.
static void append_symbols(GString *out, Terms *terms, Term formula) {
    uint32_t count;
    g_autofree Term *parts = term_collect(terms, &formula, 1, MARKS_OF_SYMBOLS, &count);
    TermMap seen = {0};
    for (uint32_t i = 0; i < count; i++) {
        TermShape shape = term_shape(terms, parts[i]);
        if ((shape.op != TERM_VARIABLE && shape.op != TERM_APPLY) ||
            term_map_get(&seen, shape.parameter + 1))
            continue;
        term_map_put(&seen, shape.parameter + 1, TERM_TRUE);
        g_autofree char *name = g_strescape(term_symbol_name(terms, shape.parameter), NULL);
        g_string_append_printf(out, "; k!%u is %s\n", shape.parameter, name);
    }
    term_map_clear(&seen);
}

// A context of its own keeps the dump from changing how any query is solved.
void solver_dump(Solver *solver, const char *name, Term formula, unsigned universal_marks) {
    if (!solver->dump_prefix)
        return;
    g_autoptr(GString) text = g_string_new(NULL);
    append_symbols(text, solver->terms, formula);
    Smt *smt = smt_new(solver->terms);
    g_autofree char *script = smt_script(smt, name, formula, universal_marks);
    smt_free(smt);
    g_string_append(text, script ? script : "; Z3 cannot express this query\n");
    g_autofree char *path =
        g_strdup_printf("%s.%03u.%s.smt2", solver->dump_prefix, ++solver->dumps, name);
    g_autoptr(GError) error = NULL;
    if (!g_file_set_contents_full(path, text->str, (gssize)text->len, G_FILE_SET_CONTENTS_NONE,
                                  0666, &error))
        fprintf(stderr, "assay: --dump-smt: %s\n", error->message);
}

Solved solver_ask(Solver *solver, const char *name, Term formula, int64_t *work, Model *model) {
    solver_dump(solver, name, formula, 0);
    int64_t before = *work;
    Stopwatch stopwatch = stats_begin_query(solver, name, formula, 0);
    Solved solved = solver_check(solver, formula, work, model);
    return stats_end(stopwatch, solved, (*work - before) * TICKS_PER_WORK);
}
