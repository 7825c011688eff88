// For the programs that take each pass as a flag.
#ifndef ASSAY_CHECKER_OPTIMISER_FLAGS_H
#define ASSAY_CHECKER_OPTIMISER_FLAGS_H

// Turns `--a --b=x` into `a,b{x}`, with these two marks around each value. Passes that are not
// given as flags stay as they are. The caller frees the result.
char *flags_as_pipeline(const char *passes, const char *opening, const char *closing);

#endif
