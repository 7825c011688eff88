// Spells a pipeline as one release of opt needs it.
#ifndef ASSAY_CHECKER_OPTIMISER_LLVM_PIPELINE_H
#define ASSAY_CHECKER_OPTIMISER_LLVM_PIPELINE_H

// Keeps instcombine from failing just because a second run would change more, unless the pipeline
// asks for that check. The caller frees the result.
char *pipeline_for_release(const char *pipeline, unsigned release);

#endif
