// What a fuzzer or a JIT does with libassay: it has IR before and after a rewrite, and asks.
#include <assay.h>
#include <stdio.h>
#include <string.h>

static const char BEFORE[] = "define i8 @half(i8 %x) {\n"
                             "  %y = udiv i8 %x, 2\n"
                             "  ret i8 %y\n"
                             "}\n";

static AssayStatus check_fold(const char *shift) {
    char after[100];
    snprintf(after, sizeof after,
             "define i8 @half(i8 %%x) {\n  %%y = %s i8 %%x, 1\n  ret i8 %%y\n}\n", shift);
    AssayOptions options = ASSAY_DEFAULT_OPTIONS;
    options.timeout = 2;

    AssayResults *results = assay_check(BEFORE, strlen(BEFORE), after, strlen(after), &options);
    const AssayRecord *record;
    for (size_t i = 0; (record = assay_record(results, i)); i++)
        printf("udiv to %s: %s", shift, record->text);
    if (assay_error(results))
        fprintf(stderr, "%s\n", assay_error(results));
    AssayStatus status = assay_status(results);
    assay_free(results);
    return status;
}

int main(void) {
    return check_fold("lshr") == ASSAY_PASSED && check_fold("ashr") == ASSAY_FAULT ? 0 : 1;
}
