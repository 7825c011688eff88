#include "checker/tv/lines.h"

#include "checker/report/counterexample_text.h"
#include "ir/llvm/printer.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_EXAMPLE_LINES = 40
};

static bool is_vacuous(const json_t *record) {
    return json_is_true(json_object_get(record, "vacuous"));
}

TvClass tv_classify(const TvArguments *arguments, const json_t *record) {
    switch (record ? record_verdict(record) : VERDICT_PROVED) {
    case VERDICT_PROVED:
    case VERDICT_BOUNDED:
        return arguments->fails_vacuous && is_vacuous(record) ? TV_UNPROVED : TV_CORRECT;
    case VERDICT_REFUTED:
        return TV_INCORRECT;
    case VERDICT_UNKNOWN:
        return TV_UNPROVED;
    default:
        return TV_ERROR;
    }
}

void tv_print_pair(Pair pair) {
    g_autoptr(GString) source = g_string_new(NULL), target = g_string_new(NULL);
    llvm_print_function(source, pair.source);
    llvm_print_function(target, pair.target);
    printf("\n----------------------------------------\n%s\n=>\n%s\n", g_strstrip(source->str),
           g_strstrip(target->str));
}

static void print_notes(const json_t *record) {
    const json_t *assumes = json_object_get(record, "assumes");
    for (size_t i = 0; i < json_array_size(assumes); i++)
        printf("NOTE: Assumes %s\n", json_string_value(json_array_get(assumes, i)));
    if (json_object_get(record, "bound"))
        printf("NOTE: Loops were followed only to a bound of %lld\n",
               json_integer_value(json_object_get(record, "bound")));
}

static void print_refutation(const json_t *record) {
    g_autoptr(GString) example = g_string_new(NULL);
    const char *detail = record_text(record, "detail");
    counterexample_text_append(example, (TextStyle){0}, json_object_get(record, "counterexample"),
                               MOST_EXAMPLE_LINES);
    printf("ERROR: %s\n\n", record_text(record, "message"));
    if (example->len > 0)
        printf("Example:\n%s", example->str);
    if (detail)
        printf("  %s\n", detail);
    puts("");
}

static void print_failure(const json_t *record) {
    const char *message = record_text(record, "message");
    if (is_vacuous(record))
        message = "Source function is always UB";
    else if (strstr(message, "time limit") || strstr(message, "budget of work"))
        message = "Timeout";
    else if (strstr(message, "memory limit"))
        message = "Out of memory; skipping function.";
    if (record_verdict(record) == VERDICT_UNSUPPORTED)
        printf("ERROR: Unsupported instruction: %s\nERROR: Could not translate '%s' to Alive IR\n",
               record_text(record, "construct"), record_text(record, "function"));
    else
        printf("ERROR: %s\n\n", message);
}

static void print_outcome(const TvArguments *arguments, const json_t *record, const char *right,
                          const char *wrong) {
    TvClass class = tv_classify(arguments, record);
    if (class == TV_CORRECT || class == TV_INCORRECT)
        printf("%s\n\n", class == TV_CORRECT ? right : wrong);
    else
        print_failure(record);
    if (class == TV_INCORRECT && !arguments->quiet)
        print_refutation(record);
}

void tv_print_verdict(const TvArguments *arguments, const json_t *record) {
    if (is_vacuous(record) && !arguments->fails_vacuous)
        puts("\nWARNING: Source function is always UB.\n");
    if (!arguments->quiet)
        print_notes(record);
    print_outcome(arguments, record,
                  record ? "Transformation seems to be correct!"
                         : "Transformation seems to be correct! (syntactically equal)",
                  "Transformation doesn't verify!");
}

void tv_print_reverse(const TvArguments *arguments, const json_t *record) {
    print_outcome(arguments, record, "These functions seem to be equivalent!",
                  "Reverse transformation doesn't verify!");
}

void tv_print_summary(const unsigned counts[TV_CLASSES]) {
    printf("Summary:\n"
           "  %u correct transformations\n"
           "  %u incorrect transformations\n"
           "  %u failed-to-prove transformations\n"
           "  %u Alive2 errors\n",
           counts[TV_CORRECT], counts[TV_INCORRECT], counts[TV_UNPROVED], counts[TV_ERROR]);
}
