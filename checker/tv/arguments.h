// alive-tv's command line, as options of assay's.
#ifndef ASSAY_CHECKER_TV_ARGUMENTS_H
#define ASSAY_CHECKER_TV_ARGUMENTS_H

#include "checker/cli/options.h"

typedef struct {
    Options options; // with the files, and a pipeline even if none will run
    char *source_name, *target_name;
    gboolean bidirectional, quiet, exits_on_error, fails_vacuous, always_verifies;
    char *help; // null unless it is asked for
} TvArguments;

// False, with one line in `error`, for a wrong call. Clear the arguments either way.
bool tv_arguments_parse(TvArguments *arguments, char **argv, GError **error);
void tv_arguments_clear(TvArguments *arguments);

#endif
