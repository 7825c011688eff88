// What the readers of each compiler's dumps share.
#ifndef ASSAY_CHECKER_STEPS_SCAN_H
#define ASSAY_CHECKER_STEPS_SCAN_H

#include "checker/steps/index.h"

#include <xxhash.h>

typedef struct Scan Scan;

typedef struct {
    // False if the line is no heading of this format. `next` is where the following line starts.
    bool (*take_heading)(Scan *scan, const char *line, Extent next);
    // A dump has no end mark, and warnings or other programs may write after it.
    bool (*continues)(const char *line);
    // For each line of an open dump but its leading empty ones. It keeps `in_body` up to date, and
    // gives what is wrong with such a dump, or null.
    const char *(*take_line)(Scan *scan, const char *line);
} DumpFormat;

extern const DumpFormat LLVM_DUMPS, MLIR_DUMPS, SPIRV_DUMPS;

typedef struct {
    Extent extent; // of size 0 for none
    XXH64_hash_t module, contents;
} Dump;

struct Scan {
    StepIndex index;
    GVariantBuilder steps;
    const DumpFormat *format; // of the last heading
    GRegex *heading;          // of LLVM's dumps, once there is one
    GString *messages;
    GString *undumped; // the passes since the last dump that left none, each with a comma
    Dump previous, current;
    bool is_open, in_body;
    const char *objection;
    char *pass, *unit; // of the open dump, if it comes after a pass
    char *announced;   // the pass that follows the open dump, if its heading says
};

void scan_close_dump(Scan *scan);

// Takes `pass` and `unit`, which are null unless the dump comes after a pass.
void scan_open_dump(Scan *scan, Extent start, char *pass, char *unit);

// Takes the text. The first one stands.
void scan_set_error(Scan *scan, char *text);

#endif
