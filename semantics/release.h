// What --llvm N changes. A rule is listed only where older optimisers rely on the older one.
#ifndef ASSAY_SEMANTICS_RELEASE_H
#define ASSAY_SEMANTICS_RELEASE_H

#include "semantics/options.h"

#include <stdbool.h>

// Each enumerator is the first release in which the rule holds.
typedef enum {
    RULE_COUNT_OF_ZERO_IS_POISON = 14,     // ctlz and cttz with the flag set; was undef
    RULE_VIOLATED_METADATA_IS_POISON = 16, // !range, !nonnull, !align; was undefined behaviour
    RULE_UNDEF_MASK_LANE_IS_POISON = 17,   // shufflevector; was undef
    RULE_MINNUM_ORDERS_ZEROS = 21,         // and may quieten a signalling NaN; either zero before
    RULE_ONLY_ADDRESSES_ARE_COMPARED = 22, // by icmp and nonnull; was every bit of a pointer
} ReleaseRule;

static inline bool release_has(const SemanticsOptions *options, ReleaseRule rule) {
    return options->llvm_release >= (unsigned)rule;
}

#endif
