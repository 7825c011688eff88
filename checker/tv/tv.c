#include "checker/tv/tv.h"

#include "checker/cli/command.h"
#include "checker/cli/help.h"
#include "checker/optimiser/driver.h"
#include "checker/optimiser/llvm/bitcode.h"
#include "checker/optimiser/optimise.h"
#include "checker/tv/lines.h"
#include "ir/compare.h"
#include "ir/llvm/reader.h"
#include "ir/verify.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    TvArguments arguments;
    Session session;
    Input input;
    Module *source, *target;
    char *error;
    unsigned counts[TV_CLASSES];
} Tv;

typedef struct {
    const Validator *validator;
    Pair pair;
    json_t *record;
    Channel channel;
} PairWork;

static GBytes *decide(const void *data) {
    const PairWork *work = data;
    return decision_make(work->pair, work->record, work->validator->refine,
                         work->validator->decision, &work->channel);
}

static json_t *record_of_malformed(json_t *record, Diagnostic *fault) {
    record_set_outcome(record, &(Outcome){VERDICT_INVALID, .detail = fault->rendered}, 0);
    diagnostic_clear(fault);
    return record;
}

// Null for functions that are spelled alike.
static json_t *check_pair(const Tv *tv, Pair pair) {
    json_auto_t *record = record_origin(pair.source->module->path);
    record_set_text(record, "function", pair.source->global.address.name);
    record_set_text(record, "target_function", pair.target->global.address.name);
    record_set_text(record, "target_file", tv->target ? pair.target->module->path : NULL);
    Diagnostic fault = {0};
    if (!verify_function(pair.source, &fault) || !verify_function(pair.target, &fault))
        return record_of_malformed(g_steal_pointer(&record), &fault);
    if (tv->target && !tv->arguments.always_verifies &&
        compare_functions_unchanged(pair.source, pair.target))
        return NULL;
    PairWork work = {&tv->session.validator, pair, .record = record};
    Limits limits = work.validator->limits;
    fflush(stdout);
    Worker *worker = worker_start_with_channel(decide, &work, limits, &work.channel);
    WorkerResult result = worker ? worker_finish(worker)
                                 : (WorkerResult){.ending = {ENDING_NOT_STARTED, errno, limits}};
    g_autoptr(GBytes) reply = result.reply;
    json_t *decided = decision_read(reply);
    if (!decided)
        decision_set_lost(record, &result);
    return decided ? decided : g_steal_pointer(&record);
}

static TvClass report_pair(Tv *tv, Pair pair) {
    const TvArguments *arguments = &tv->arguments;
    json_auto_t *record = check_pair(tv, pair);
    TvClass class = tv_classify(arguments, record);
    if (!arguments->quiet && class != TV_ERROR)
        tv_print_pair(pair);
    tv_print_verdict(arguments, record);
    if (arguments->bidirectional && class == TV_CORRECT) {
        json_auto_t *reverse = check_pair(tv, (Pair){pair.target, pair.source});
        tv_print_reverse(arguments, reverse);
    }
    return class;
}

static GBytes *disassemble(const void *data) {
    const Tv *tv = data;
    const OptimiserOptions *options = &tv->arguments.options.optimiser;
    Product product = {0};
    product.source =
        bitcode_disassemble(&tv->input, options->program, options->limits, &product.message);
    return product_pack(&product);
}

static GBytes *run_passes(const void *data) {
    const Tv *tv = data;
    Product product = optimise(&tv->session.optimiser, &tv->input);
    return product_pack(&product);
}

static Product produce(Tv *tv, Work work) {
    WorkerResult result = worker_run(work, tv, (Limits){0});
    g_autoptr(GBytes) reply = result.reply;
    return reply ? product_unpack(reply)
                 : (Product){.message = ending_describe(result.ending, "The worker")};
}

// A null `text` is the fault that `product` names.
static bool read_text(Tv *tv, GBytes *text, const Product *product, Module **module) {
    if (!text) {
        tv->error = g_strdup(product->message ? product->message : TARGET_REJECTED);
        return false;
    }
    size_t size;
    const char *bytes = g_bytes_get_data(text, &size);
    Diagnostic fault = {0};
    g_clear_pointer(module, module_free);
    *module = llvm_read(tv->input.path, size ? bytes : "", size, &fault);
    if (!*module || !verify_globals(*module, &fault))
        tv->error = g_strdup(fault.rendered);
    diagnostic_clear(&fault);
    return !tv->error;
}

static bool read_file(Tv *tv, const char *path, Module **module) {
    input_clear(&tv->input);
    if (!input_read(&tv->input, path)) {
        tv->error = g_strdup_printf("cannot read %s: %s", path, g_strerror(errno));
        return false;
    }
    g_auto(Product) product = input_is_bitcode(&tv->input)
                                  ? produce(tv, disassemble)
                                  : (Product){.source = g_bytes_ref(tv->input.bytes)};
    return read_text(tv, product.source, &product, module);
}

static bool optimise_source(Tv *tv) {
    if (!optimiser_open(&tv->session.optimiser, &LLVM_DRIVER, &tv->arguments.options.optimiser,
                        &tv->error))
        return false;
    g_auto(Product) product = produce(tv, run_passes);
    return read_text(tv, product.source, &product, &tv->source) &&
           read_text(tv, product.target, &product, &tv->target);
}

static GArray *keep_pairs(GArray *pairs, char **functions) {
    for (guint i = pairs->len; i-- > 0;) {
        Pair pair = g_array_index(pairs, Pair, i);
        if (!pair.source || !pair.target ||
            (functions &&
             !g_strv_contains((const char *const *)functions, pair.source->global.address.name)))
            g_array_remove_index(pairs, i);
    }
    return pairs;
}

// Null after an error. As in alive-tv, --func does not choose among the pairs of one file.
static GArray *find_pairs(Tv *tv) {
    const TvArguments *arguments = &tv->arguments;
    char **files = arguments->options.files;
    if (!files[0] || g_strv_length(files) > 2)
        tv->error = g_strdup("it takes one file or two; see 'assay-tv --help'");
    if (tv->error || !read_file(tv, files[0], &tv->source))
        return NULL;
    if (!files[1]) {
        g_autoptr(GArray) pairs = keep_pairs(
            pair_by_prefix(tv->source, arguments->source_name, arguments->target_name), NULL);
        if (pairs->len > 0)
            return g_steal_pointer(&pairs);
    }
    if (files[1] ? !read_file(tv, files[1], &tv->target) : !optimise_source(tv))
        return NULL;
    return keep_pairs(pair_across(tv->source, tv->target), arguments->options.functions);
}

// alive-tv's exit code: 1 if a function could not be translated, whatever the verdicts.
static int check_files(Tv *tv) {
    g_autoptr(GArray) pairs = find_pairs(tv);
    if (!pairs) {
        fprintf(stderr, "assay-tv: %s\n", g_strchomp(tv->error));
        return EXIT_ERROR;
    }
    session_set_validator(&tv->session, &tv->arguments.options);
    tv->session.validator.decision.polishes = !tv->arguments.quiet;
    for (guint i = 0; i < pairs->len; i++) {
        TvClass class = report_pair(tv, g_array_index(pairs, Pair, i));
        tv->counts[class]++;
        if (class == TV_INCORRECT && tv->arguments.exits_on_error)
            return 0;
    }
    if (tv->target || pairs->len > 1)
        tv_print_summary(tv->counts);
    return tv->counts[TV_ERROR] > 0;
}

bool tv_is_called(const char *program) {
    g_autofree char *name = g_path_get_basename(program);
    return strcmp(name, "assay-tv") == 0 || strcmp(name, "alive-tv") == 0;
}

int tv_execute(char **argv) {
    Tv tv = {0};
    g_autoptr(GError) error = NULL;
    int code = 0;
    if (!tv_arguments_parse(&tv.arguments, argv, &error)) {
        fprintf(stderr, "assay-tv: %s; see 'assay-tv --help'\n", error->message);
        code = EXIT_ERROR;
    } else if (tv.arguments.help) {
        fputs(tv.arguments.help, stdout);
    } else if (tv.arguments.options.version) {
        help_print_version();
    } else {
        code = check_files(&tv);
    }
    g_clear_pointer(&tv.source, module_free);
    g_clear_pointer(&tv.target, module_free);
    g_free(tv.error);
    input_clear(&tv.input);
    optimiser_clear(&tv.session.optimiser);
    tv_arguments_clear(&tv.arguments);
    return code;
}
