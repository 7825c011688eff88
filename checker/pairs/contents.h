// Compares the initialisers of a variable in two modules.
#ifndef ASSAY_CHECKER_PAIRS_CONTENTS_H
#define ASSAY_CHECKER_PAIRS_CONTENTS_H

#include "ir/module.h"

// From best to worst.
typedef enum {
    CONTENTS_KEPT,    // the same, or a refinement
    CONTENTS_UNCLEAR, // spelled differently, as addresses can be
    CONTENTS_CHANGED,
} ContentsChange;

// Follows pointers to the module's own constants, which whoever sees the variable can read too.
ContentsChange contents_compare(const Value *source, const DataLayout *source_layout,
                                const Value *target, const DataLayout *target_layout);

static inline bool global_is_local(const Global *global) {
    return global->linkage == LINKAGE_PRIVATE || global->linkage == LINKAGE_INTERNAL;
}

#endif
