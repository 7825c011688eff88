// libassay: does one piece of LLVM IR, MLIR or SPIR-V refine another?
//
// A check runs in processes of its own. Whatever the input, it does not exit, print, or take more
// than its limits, and it leaves the caller's signal handlers and descriptors alone. Any number of
// threads may check at once. The caller gets a SIGCHLD for each check, and may ignore it.
#ifndef ASSAY_H
#define ASSAY_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

// As the exit codes of the program.
typedef enum {
    ASSAY_PASSED = 0,   // every pair is proved
    ASSAY_FAULT = 1,    // some pair is refuted or invalid
    ASSAY_ERROR = 2,    // see assay_error
    ASSAY_UNDECIDED = 3 // some pair is bounded, unknown or unsupported
} AssayStatus;

// Start from ASSAY_DEFAULT_OPTIONS. Later releases add fields only at the end.
typedef struct {
    size_t size;          // of this struct
    double timeout;       // wall-clock seconds for one pair
    unsigned memory;      // megabytes for one pair, and for reading the IR
    unsigned llvm;        // the release whose semantics apply; 0 for the newest
    unsigned unroll;      // how far to follow loops that are not proved outright; 0 for the default
    const char *undef;    // which inputs may be undef: "none", "arguments" or "all"
    const char *function; // the only one to check; null for all
} AssayOptions;

#define ASSAY_DEFAULT_OPTIONS                                                                      \
    { sizeof(AssayOptions), 10, 2048, 0, 0, "arguments", NULL }

// The result for one pair. Later releases add fields only at the end.
typedef struct {
    // "proved", "refuted", "invalid", "bounded", "unknown" or "unsupported"
    const char *verdict;
    const char *function; // without `@`; empty for a whole module or a variable
    const char *reason;   // of a refutation, such as "poison"; else empty
    const char *text;     // the report for people
    const char *json;     // the whole record, as `assay check --json` writes it
} AssayRecord;

typedef struct AssayResults AssayResults;

// Checks each function of `target` against that of the same name in `source`. With a null `target`,
// checks @tgt against @src. The buffers hold text or bitcode, and need no terminator; bitcode needs
// llvm-dis on PATH. `options` may be null. Returns null only if memory has run out, which the
// functions below take as an error.
AssayResults *assay_check(const void *source, size_t source_size, const void *target,
                          size_t target_size, const AssayOptions *options);

AssayStatus assay_status(const AssayResults *results);

// The first reason why something could not be checked, such as a malformed source; else null.
const char *assay_error(const AssayResults *results);

// The records in the order of the source; null past the last. They live as long as `results`.
const AssayRecord *assay_record(const AssayResults *results, size_t index);

void assay_free(AssayResults *results);

// "MAJOR.MINOR.PATCH"
const char *assay_version(void);

#ifdef __cplusplus
}
#endif

#endif
