// --save: writes a failing or undecided step as a file of its own, and takes up such a file again.
#ifndef ASSAY_CHECKER_CLI_SAVE_H
#define ASSAY_CHECKER_CLI_SAVE_H

#include "checker/cli/command.h"
#include "checker/pairs/saved.h"

// The file for `record` with the texts of `pair`, whose options are ignored. The caller frees it.
GString *save_print(const Validator *validator, SavedPair pair, const json_t *record);

// Writes that file to `folder`, and names it in the record. Adds an error at `place` if
// it cannot.
void save_record(const char *folder, const Validator *validator, SavedPair pair, json_t *record,
                 Place place);

// Checks from now on with the pair's options, where the command line gives no others. Gives an
// error for the caller to free, or null.
char *save_adopt(Session *session, const SavedPair *pair, const char *path);

#endif
