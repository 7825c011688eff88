// assay-tv: the program under the name that makes it stand in for alive-tv. See docs/alive-tv.md.
#ifndef ASSAY_CHECKER_TV_TV_H
#define ASSAY_CHECKER_TV_TV_H

#include <stdbool.h>

bool tv_is_called(const char *program);

// Gives the exit code.
int tv_execute(char **argv);

#endif
