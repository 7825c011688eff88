// assay run: the optimiser makes the source and the target.
#include "checker/cli/build.h"
#include "checker/cli/run_lines.h"
#include "checker/cli/task.h"
#include "checker/cli/tree.h"
#include "checker/steps/database.h"

static const char *objection(const Options *options) {
    const OptimiserOptions *optimiser = &options->optimiser;
    unsigned ways = !!optimiser->passes + !!optimiser->command + optimiser->run_lines;
    unsigned databases = 0;
    for (char **file = options->files; *file; file++)
        databases += database_is_named(*file);
    if (databases > 0 && (databases < g_strv_length(options->files) || optimiser->run_lines))
        return "compile_commands.json does not go with other files or with --run-lines";
    if (databases > 0 && ways == 0 && (optimiser->plugins || optimiser->program))
        return "a build has its own compiler and plugins; --opt and --plugin need --passes";
    if (ways + databases == 0)
        return "run needs a pipeline, as in --passes instcombine; or --run-lines, or --command";
    if (ways > 1)
        return "run takes only one of --passes, --run-lines and --command";
    if (optimiser->command && optimiser->plugins)
        return "--plugin is for opt; with --command, name the plugin in the command";
    if (!options->files[0])
        return "run needs a file";
    // The flags go to the run that prints the source too, which must run no pass.
    for (char **flag = optimiser->flags; flag && *flag; flag++)
        if (g_regex_match_simple("^--?(O[0-3sz]$|(p|passes)(=|$))", *flag, G_REGEX_RAW, 0))
            return "name passes with --passes, not after --; -O2 is --passes 'default<O2>'";
    return NULL;
}

static void add_file(Session *session, unsigned index, void *context G_GNUC_UNUSED, Place place) {
    Input input;
    if (!command_read_input(&input, session->paths->pdata[index], place))
        return;
    g_autoptr(Recipe) recipe = recipe_new(&session->optimiser, &input);
    json_auto_t *origin = record_origin(input.path);
    record_set_text(origin, "pass", optimiser_pipeline(&recipe->options));
    if (session_takes(session, &input, place))
        task_add((Task){session, recipe, origin, .warns_of_optnone = true, .splits = true}, place);
    input_clear(&input);
}

static void add_steps(Session *session) {
    if (database_is_named(session->options->files[0])) {
        build_add_steps(session);
        return;
    }
    if (session->options->optimiser.run_lines) {
        run_lines_add_steps(session);
        return;
    }
    session->paths = tree_expand(session->options->files, tree_of_ir(session->optimiser.driver),
                                 schedule_next_place(session->schedule));
    session_add_inputs(session, session->paths->len, add_file, NULL);
}

const Command RUN_COMMAND = {
    .name = "run",
    .objection = objection,
    .add_steps = add_steps,
    .counts_unchanged = true,
    .nothing_to_check = "no function to check: none is defined both before and after the passes",
};
