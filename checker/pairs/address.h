// Where a constant pointer points, however it is spelled.
#ifndef ASSAY_CHECKER_PAIRS_ADDRESS_H
#define ASSAY_CHECKER_PAIRS_ADDRESS_H

#include "ir/module.h"

typedef struct {
    const Global *base;
    uint64_t offset;
} Address;

// Looks through aliases, bitcasts and getelementptr. False unless every step stays within `base`,
// so that no flag can make the pointer poison. The module's globals must be verified.
bool address_resolve(const Value *pointer, const DataLayout *layout, Address *address);

#endif
