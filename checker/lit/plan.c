#include "checker/lit/plan.h"

#include "checker/jobs/process.h"
#include "checker/lit/call.h"
#include "checker/lit/script.h"
#include "checker/lit/shell.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_CHAIN = 16
};

// What a pipe or a temporary file holds: a file as it is, what opt prints, or neither.
typedef struct {
    const char *file; // as the line spells it
    Recipe *recipe;
    unsigned length; // of the chain of calls that makes it
    bool is_split;   // into parts, by the first of them
} Stream;

typedef struct {
    Suite *suite;
    const Input *test;
    GArray *plan;
    GHashTable *temporaries; // streams, by their names in the lines
    GStringChunk *names;
    GPtrArray *recipes;
    Planned place; // only `ordinal` and `line`
} Planning;

static void clear_planned(void *data) {
    Planned *planned = data;
    g_free(planned->passes);
    g_free(planned->flags);
    g_free(planned->reason);
    g_clear_pointer(&planned->recipe, recipe_unref);
}

// Takes the reason.
static Planned *add(Planning *planning, PlannedKind kind, char *reason) {
    Planned planned = planning->place;
    planned.kind = kind;
    planned.reason = reason;
    g_array_append_val(planning->plan, planned);
    return &g_array_index(planning->plan, Planned, planning->plan->len - 1);
}

static bool matches(const char *pattern, const char *word) {
    return g_regex_match_simple(pattern, word, G_REGEX_RAW, 0);
}

// Gives the word with %s, %S and %p filled in. Null if it has another substitution.
static char *expand(const Planning *planning, const char *word) {
    g_autofree char *folder = g_path_get_dirname(planning->test->path);
    g_autoptr(GString) text = g_string_new(NULL);
    for (const char *at = word; *at; at++) {
        if (*at != '%') {
            g_string_append_c(text, *at == *SCRIPT_PERCENT ? '%' : *at);
            continue;
        }
        at += 1 + (at[1] == '/');
        if (!*at || !strchr("sSp", *at) || g_ascii_isalnum(at[1]) || at[1] == '_')
            return NULL;
        g_string_append(text, *at == 's' ? planning->test->path : folder);
    }
    return g_string_free(g_steal_pointer(&text), FALSE);
}

static bool names_input(const char *word) {
    return matches("^%/?s$|^%/?[tT](?![a-z]{3})|\\.(ll|bc|mlir|mlirbc)$", word);
}

static const char *base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static bool is_the_optimiser(const Planning *planning, const char *word) {
    const char *path = planning->suite->optimiser->path;
    if (strcmp(word, planning->suite->optimiser->driver->program) == 0 ||
        strcmp(word, base_name(path)) == 0)
        return true;
    g_autofree char *named = strchr(word, '/') ? realpath(word, NULL) : NULL;
    g_autofree char *ours = named ? realpath(path, NULL) : NULL;
    return named && g_strcmp0(named, ours) == 0;
}

// Whether another program is, or may well run, some opt.
static bool may_optimise(const Planning *planning, char *const *words) {
    if (matches("^(FileCheck|grep|echo|sed|diff|rm|mkdir)$", *words))
        return false;
    if (matches("^[%$].*opt|(^|[/(])(mlir-)?opt(-\\d+)?$", *words))
        return true;
    for (char *const *word = words + 1; *word; word++)
        if (is_the_optimiser(planning, *word) || matches("^%?opt ", *word) ||
            (strchr("%$", **words) && matches("^--?passes=", *word)))
            return true;
    return false;
}

static Stream stream_named(Planning *planning, const char *name) {
    const Stream *known = g_hash_table_lookup(planning->temporaries, name);
    if (known)
        return *known;
    g_autofree char *path = expand(planning, name);
    return (Stream){.file = path ? g_string_chunk_insert(planning->names, name) : NULL};
}

// Gives what is left for the pipe.
static Stream send(Planning *planning, Stream stream, const char *name) {
    if (!name || strcmp(name, "-") == 0)
        return stream;
    g_hash_table_insert(planning->temporaries, g_strdup(name), g_memdup2(&stream, sizeof stream));
    return (Stream){0};
}

// Null, with `fault` set, if one cannot be expanded.
static char **expand_flags(const Planning *planning, char **flags, char **fault) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (char **flag = flags; *flag; flag++) {
        g_autofree char *expanded = expand(planning, *flag);
        if (!expanded) {
            *fault = g_strdup_printf("the substitution in %s", *flag);
            return NULL;
        }
        g_strv_builder_add(builder, expanded);
    }
    return g_strv_builder_end(builder);
}

// Null, with the kind and the reason set, if there is none.
static Recipe *make_recipe(Planning *planning, const OptCall *call, Stream input,
                           Planned *planned) {
    planned->kind = PLANNED_UNSUPPORTED;
    g_auto(GStrv) flags = expand_flags(planning, call->flags, &planned->reason);
    g_autofree char *passes = call->passes ? expand(planning, call->passes) : NULL;
    if (!flags)
        return NULL;
    if (call->passes && !passes)
        planned->reason = g_strdup_printf("the substitution in %s", call->passes);
    else if (call->second_input)
        planned->reason = g_strdup_printf("the words %s and %s, of which one at most is the input",
                                          call->input, call->second_input);
    else if (!input.file && (!input.recipe || input.length > LONGEST_CHAIN))
        planned->reason = g_strdup("an input that another program makes, or an unknown "
                                   "substitution names");
    if (planned->reason)
        return NULL;

    g_autofree char *path = input.file ? expand(planning, input.file) : NULL;
    Input file = {path ? path : planning->test->path, NULL};
    if (path && strcmp(path, planning->test->path) == 0) {
        file.bytes = g_bytes_ref(planning->test->bytes);
    } else if (path && !(g_file_test(path, G_FILE_TEST_IS_REGULAR) && input_read(&file, path))) {
        planned->kind = PLANNED_ERROR;
        planned->reason = g_strdup_printf("cannot read the file %s", path);
        return NULL;
    }
    Recipe *recipe = recipe_new(planning->suite->optimiser, &file);
    input_clear(&file);
    recipe_set_call(recipe, passes, flags);
    if (input.recipe)
        recipe_set_feeder(recipe, input.recipe);
    g_ptr_array_add(planning->recipes, recipe);
    planned->kind = PLANNED_CHECK;
    planned->recipe = recipe_ref(recipe);
    return recipe;
}

static void turn_into(Planned *planned, PlannedKind kind, char *reason) {
    planned->kind = kind;
    g_free(planned->reason);
    planned->reason = reason;
}

static Stream plan_call(Planning *planning, char *const *arguments, Stream piped,
                        const char *fault) {
    g_auto(OptCall) call = opt_call_parse(arguments, &planning->suite->catalogue, names_input);
    Stream input = strcmp(call.input, "-") == 0 ? piped : stream_named(planning, call.input);
    Planned *planned = add(planning, PLANNED_UNSUPPORTED, g_strdup(fault));
    planned->passes = g_strdup(call.passes);
    planned->splits = input.recipe ? input.is_split : call.splits;
    planned->flags = *call.flags ? process_command_line(call.flags, "-") : NULL;
    Recipe *recipe = fault ? NULL : make_recipe(planning, &call, input, planned);
    // A word that is not understood may have stood for passes.
    bool is_plain =
        !fault && !call.second_input && !strchr(planned->flags ? planned->flags : "", '%');
    if (call.instrumenter)
        turn_into(planned, PLANNED_SKIP,
                  g_strdup_printf("%s changes behaviour on purpose", call.instrumenter));
    else if (!call.passes && (recipe || (is_plain && (input.file || !strchr(call.input, '%') ||
                                                      names_input(call.input)))))
        turn_into(planned, PLANNED_SKIP,
                  planned->flags ? g_strdup_printf("no pass is among its flags: %s", planned->flags)
                                 : g_strdup("it runs no pass"));
    Stream output = {.recipe = call.prints_no_ir ? NULL : recipe,
                     .length = input.length + 1,
                     .is_split = planned->splits};
    return send(planning, output, call.output);
}

// These hand on the IR that they are given. So does `cp`, to its second operand.
static Stream plan_copy(Planning *planning, char *const *words, Stream stream) {
    const char *output = NULL;
    unsigned inputs = 0;
    for (char *const *word = words + 1; *word; word++) {
        if (strcmp(*word, "-o") == 0 && word[1])
            output = *++word;
        else if (g_str_has_prefix(*word, "-o="))
            output = *word + strlen("-o=");
        else if (**word != '-' && inputs == 1 && strcmp(*words, "cp") == 0)
            output = *word;
        else if (**word != '-')
            stream = inputs++ ? (Stream){0} : stream_named(planning, *word);
    }
    return send(planning, stream, output);
}

// A program that is not understood may write any temporary file that it names.
static Stream plan_other(Planning *planning, char *const *words) {
    if (may_optimise(planning, words))
        add(planning, PLANNED_UNSUPPORTED,
            g_strdup_printf("the program %s, which --opt or --subst could name", *words));
    if (!matches("^(FileCheck|grep|diff|cmp|count|llc|lli)$", *words))
        for (char *const *word = words + 1; *word; word++)
            g_hash_table_remove(planning->temporaries, *word);
    return (Stream){0};
}

static Stream plan_command(Planning *planning, const ShellCommand *command, Stream piped,
                           const char *fault) {
    char *const *words = (char **)command->words->pdata, *const *program = words;
    while (program[1] && (strcmp(*program, "not") == 0 || strcmp(*program, "--crash") == 0))
        program++;
    Stream input = command->input ? stream_named(planning, command->input) : piped, output = {0};
    if (program != words &&
        (is_the_optimiser(planning, *program) || may_optimise(planning, program)))
        add(planning, PLANNED_SKIP, g_strdup("`not` expects the optimiser to fail"));
    else if (is_the_optimiser(planning, *program))
        output = plan_call(planning, program + 1, input, fault ? fault : command->fault);
    else if (matches("^(llvm-as|llvm-dis|cat|cp)$", *program))
        output = plan_copy(planning, program, input);
    else
        output = plan_other(planning, program);
    return send(planning, output, command->output);
}

static void plan_line(Planning *planning, const RunLine *line) {
    g_autoptr(GArray) commands = shell_split(line->text);
    guint planned = planning->plan->len;
    Stream stream = {0};
    for (guint i = 0; i < commands->len; i++) {
        const ShellCommand *command = &g_array_index(commands, ShellCommand, i);
        stream =
            plan_command(planning, command, command->is_piped ? stream : (Stream){0}, line->fault);
    }
    if (planning->plan->len > planned)
        return;
    const char *program =
        commands->len ? g_array_index(commands, ShellCommand, 0).words->pdata[0] : "nothing";
    add(planning, PLANNED_SKIP, g_strdup_printf("it runs %s, and no optimiser", program));
}

GArray *plan_test(Suite *suite, const Input *test) {
    g_auto(Script) script = script_read(test->bytes, suite->substitutions, &suite->features);
    g_autoptr(GHashTable) temporaries =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GStringChunk) names = g_string_chunk_new(0);
    g_autoptr(GPtrArray) recipes = g_ptr_array_new_with_free_func((GDestroyNotify)recipe_unref);
    Planning planning = {suite,       test,  g_array_new(FALSE, FALSE, sizeof(Planned)),
                         temporaries, names, .recipes = recipes};
    g_array_set_clear_func(planning.plan, clear_planned);
    if (script.lines->len == 0)
        add(&planning, PLANNED_SKIP, g_strdup("it has no RUN line"));
    for (guint i = 0; i < script.lines->len; i++) {
        const RunLine *line = &g_array_index(script.lines, RunLine, i);
        planning.place = (Planned){.ordinal = i + 1, .line = line->line};
        if (script.exclusion)
            add(&planning, PLANNED_SKIP, g_strdup(script.exclusion));
        else
            plan_line(&planning, line);
    }
    return planning.plan;
}
