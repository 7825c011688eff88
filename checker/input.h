// A file that the user named, read whole.
#ifndef ASSAY_CHECKER_INPUT_H
#define ASSAY_CHECKER_INPUT_H

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *path; // "-" is standard input
    GBytes *bytes;
} Input;

// False, with errno set, when it cannot be read. `path` must outlive the input.
bool input_read(Input *input, const char *path);
void input_clear(Input *input);

// The text with a terminator, for the caller to free.
char *text_of_bytes(GBytes *bytes);

#endif
