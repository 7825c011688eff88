// assay check: the source and the target are files.
#include "checker/cli/command.h"
#include "checker/cli/dumps.h"
#include "checker/cli/save.h"
#include "checker/cli/sequel.h"
#include "checker/cli/tree.h"
#include "checker/optimiser/driver.h"
#include "checker/optimiser/product.h"

typedef struct {
    const Session *session;
    Input source, target;  // the target is zero when one file holds both sides
    const char *rejection; // from a saved pair
} Files;

static const char *objection(const Options *options) {
    guint count = g_strv_length(options->files);
    if (optimiser_pipeline(&options->optimiser) || options->optimiser.plugins)
        return "check runs no optimiser; --passes, --command and --plugin are for run";
    if (options->dumps)
        return count > 0 ? NULL : "check --dumps needs a log or a folder";
    return count == 1 || count == 2 ? NULL : "check takes SRC and TGT, or one FILE with both";
}

static void free_files(Files *files) {
    input_clear(&files->source);
    input_clear(&files->target);
    g_free(files);
}

static json_t *origin_of(const Files *files) {
    json_t *origin = record_origin(files->source.path);
    record_set_text(origin, "target_file", files->target.path);
    return origin;
}

static bool needs_printing(const Input *input) {
    return input->bytes && driver_of_input(input)->needs_printing(input);
}

static char *name_of_text(const Input *input) {
    bool is_bitcode = needs_printing(input) && driver_of_input(input) == &LLVM_DRIVER;
    return g_strconcat(input->path, is_bitcode ? " (disassembled)" : "", NULL);
}

static void validate_texts(const Files *files, GBytes *source, GBytes *target, Place place) {
    json_auto_t *origin = origin_of(files);
    g_autofree char *source_name = name_of_text(&files->source);
    g_autofree char *target_name =
        name_of_text(files->target.bytes ? &files->target : &files->source);
    if (target && !files->target.bytes)
        json_object_set_new(origin, "two_modules", json_true());
    Step step = {
        {source_name, source}, {target_name, target}, origin, .rejection = files->rejection};
    step.recipient = sequel_new(files->session, &step, NULL);
    validate_step(&files->session->validator, &step, place);
}

static GBytes *text_of(const Session *session, const Input *input, char **error) {
    return driver_text_of(input, session->optimiser.path, session->options->optimiser.limits,
                          error);
}

static GBytes *print_sides(const void *data) {
    const Files *files = data;
    Product product = {0};
    product.source = text_of(files->session, &files->source, &product.message);
    if (!product.source)
        product.kind = PRODUCT_ERROR;
    else if (files->target.bytes &&
             !(product.target = text_of(files->session, &files->target, &product.message)))
        product.kind = PRODUCT_ERROR;
    return product_pack(&product);
}

static void finish_printing(void *data, const WorkerResult *result, Place place) {
    Files *files = data;
    if (result->reply) {
        g_auto(Product) product = product_unpack(result->reply);
        if (product.kind == PRODUCT_ERROR)
            place_add_note(place, EVENT_ERROR, "%s", product.message);
        else
            validate_texts(files, product.source, product.target, place);
    } else {
        json_auto_t *origin = origin_of(files);
        place_add_record(place, validate_lost_file(origin, result));
    }
    free_files(files);
}

static void validate_one_file(Session *session, Files *files, Place place) {
    g_auto(SavedPair) pair = {0};
    if (!saved_pair_read(files->source.bytes, &pair)) {
        validate_texts(files, files->source.bytes, NULL, place);
        return;
    }
    g_autofree char *error = save_adopt(session, &pair, files->source.path);
    files->rejection = pair.rejection;
    if (error)
        place_add_note(place, EVENT_ERROR, "%s", error);
    else
        validate_texts(files, pair.source, pair.target, place);
}

static void add_files(Session *session, unsigned index, void *context G_GNUC_UNUSED, Place place) {
    // The second path is null when one file holds both sides.
    char **paths =
        session->paths ? (char **)session->paths->pdata + 2 * index : session->options->files;
    Files *files = g_new0(Files, 1);
    files->session = session;
    bool readable = command_read_input(&files->source, paths[0], place) &&
                    (!paths[1] || command_read_input(&files->target, paths[1], place));
    if (readable && (needs_printing(&files->source) || needs_printing(&files->target))) {
        place_add_job(place, (Job){print_sides, finish_printing, .data = files});
        return;
    }
    if (readable && paths[1])
        validate_texts(files, files->source.bytes, files->target.bytes, place);
    else if (readable)
        validate_one_file(session, files, place);
    free_files(files);
}

// Gives the paths of each source and its target in turn.
static GPtrArray *pair_folders(const Session *session, char *const folders[2], Place place) {
    g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) targets = g_ptr_array_new_with_free_func(g_free);
    tree_list(sources, folders[0], tree_of_ir(NULL), place);
    tree_list(targets, folders[1], tree_of_ir(NULL), place);
    if (sources->len == 0)
        place_add_note(place, EVENT_ERROR, "there is no file of IR in %s", folders[0]);
    g_autoptr(GHashTable) paired = g_hash_table_new(g_str_hash, g_str_equal);
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < sources->len; i++) {
        g_hash_table_add(paired, sources->pdata[i]);
        for (unsigned side = 0; side < 2; side++)
            g_ptr_array_add(paths, g_build_filename(folders[side], sources->pdata[i], NULL));
    }
    for (guint i = 0; i < targets->len && session->options->shard.index == 1; i++) {
        g_autofree char *path = g_build_filename(folders[1], targets->pdata[i], NULL);
        if (!g_hash_table_contains(paired, targets->pdata[i]))
            place_add_note(place, EVENT_UNPAIRED, "%s", path);
    }
    return paths;
}

static void add_steps(Session *session) {
    if (session->options->dumps) {
        dumps_add_steps(session);
        return;
    }
    char **operands = session->options->files;
    if (operands[1] && tree_is_folder(operands[0]) && tree_is_folder(operands[1]))
        session->paths = pair_folders(session, operands, schedule_next_place(session->schedule));
    session_add_inputs(session, session->paths ? session->paths->len / 2 : 1, add_files, NULL);
}

const Command CHECK_COMMAND = {
    .name = "check",
    .objection = objection,
    .add_steps = add_steps,
    .nothing_to_check = "no function to check: a pair is one name in two files, @src and @tgt in "
                        "one, or two functions with => between them",
};
