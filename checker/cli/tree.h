// The files that the operands stand for.
#ifndef ASSAY_CHECKER_CLI_TREE_H
#define ASSAY_CHECKER_CLI_TREE_H

#include "checker/jobs/schedule.h"

// Whether a walk takes this entry of a folder.
typedef bool (*TreeFilter)(const char *name, bool is_folder);

// Takes the names that end in .ll or .bc.
bool tree_takes_ir(const char *name, bool is_folder);

bool tree_is_folder(const char *path);

// Adds the files below `folder` to `paths`, relative to it and in the order of their bytes. Names
// that start with a dot are left out. Adds an error at `place` for each folder that cannot be read.
void tree_list(GPtrArray *paths, const char *folder, TreeFilter filter, Place place);

// The operands, with each folder replaced by the files below it.
GPtrArray *tree_expand(char **operands, TreeFilter filter, Place place);

#endif
