// The files that the operands stand for.
#ifndef ASSAY_CHECKER_CLI_TREE_H
#define ASSAY_CHECKER_CLI_TREE_H

#include "checker/jobs/schedule.h"
#include "checker/optimiser/driver.h"

// Which entries of a folder a walk takes. Zero takes all.
typedef struct {
    bool takes_only_ir;
    const Driver *driver; // whose IR; null for that of any
    // By lit's convention a test is text, and a folder named Inputs holds none.
    bool takes_only_tests;
} TreeFilter;

TreeFilter tree_of_ir(const Driver *driver);

bool tree_is_folder(const char *path);

// Adds the files below `folder` to `paths`, relative to it and in the order of their bytes. Names
// that start with a dot are left out. Adds an error at `place` for each folder that cannot be read.
void tree_list(GPtrArray *paths, const char *folder, TreeFilter filter, Place place);

// Whether a walk would find a file.
bool tree_has_any(const char *folder, TreeFilter filter);

// The operands, with each folder replaced by the files below it.
GPtrArray *tree_expand(char **operands, TreeFilter filter, Place place);

#endif
