#include "checker/library/request.h"
#include "checker/report/record.h"
#include "checker/version.h"

#include <stdlib.h>
#include <string.h>

struct AssayResults {
    Answer answer; // what the strings point into
    AssayRecord *records;
    size_t count;
    const char *error;
};

// False if the answer stops first.
static bool take_strings(const Answer *answer, size_t *at, const char **strings, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const char *end =
            *at < answer->size ? memchr(answer->bytes + *at, 0, answer->size - *at) : NULL;
        if (!end)
            return false;
        strings[i] = answer->bytes + *at;
        *at = (size_t)(end - answer->bytes) + 1;
    }
    return true;
}

static bool add_record(AssayResults *results, const char **fields) {
    AssayRecord *larger = reallocarray(results->records, results->count + 1, sizeof *larger);
    if (!larger)
        return false;
    results->records = larger;
    larger[results->count++] = (AssayRecord){fields[0], fields[1], fields[2], fields[3], fields[4]};
    return true;
}

// Whether the answer is whole.
static bool read_answer(AssayResults *results) {
    const Answer *answer = &results->answer;
    const char *kind, *fields[RECORD_FIELDS];
    for (size_t at = 0; take_strings(answer, &at, &kind, 1);) {
        if (*kind == MESSAGE_END)
            return true;
        if (!take_strings(answer, &at, fields, *kind == MESSAGE_RECORD ? RECORD_FIELDS : 1) ||
            (*kind == MESSAGE_RECORD && !add_record(results, fields)))
            return false;
        if (*kind == MESSAGE_ERROR && !results->error)
            results->error = fields[0];
    }
    return false;
}

AssayResults *assay_check(const void *source, size_t source_size, const void *target,
                          size_t target_size, const AssayOptions *options) {
    AssayResults *results = calloc(1, sizeof *results);
    if (!results)
        return NULL;
    Request request = {source, target, source_size, target_size, ASSAY_DEFAULT_OPTIONS};
    if (!source && source_size > 0)
        results->error = "the source is null";
    else if (options && options->size != sizeof *options)
        results->error = "the options' size is wrong; start from ASSAY_DEFAULT_OPTIONS";
    if (results->error)
        return results;
    if (options)
        request.options = *options;
    results->answer = request_send(&request);
    if (!read_answer(results) && !results->error)
        results->error = results->answer.failure ? results->answer.failure : "the check was killed";
    return results;
}

AssayStatus assay_status(const AssayResults *results) {
    bool is_undecided = false;
    for (size_t i = 0; assay_record(results, i); i++) {
        Verdict verdict = VERDICT_UNKNOWN;
        verdict_parse(results->records[i].verdict, &verdict);
        if (verdict_is_fault(verdict))
            return ASSAY_FAULT;
        is_undecided |= verdict != VERDICT_PROVED;
    }
    return assay_error(results) ? ASSAY_ERROR : is_undecided ? ASSAY_UNDECIDED : ASSAY_PASSED;
}

const char *assay_error(const AssayResults *results) {
    return results ? results->error : "out of memory";
}

const AssayRecord *assay_record(const AssayResults *results, size_t index) {
    return results && index < results->count ? &results->records[index] : NULL;
}

void assay_free(AssayResults *results) {
    if (!results)
        return;
    free(results->answer.bytes);
    free(results->records);
    free(results);
}

const char *assay_version(void) {
    return version_of_assay();
}
