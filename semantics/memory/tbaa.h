// Type-based alias analysis (LangRef, "'tbaa' Metadata").
#ifndef ASSAY_SEMANTICS_MEMORY_TBAA_H
#define ASSAY_SEMANTICS_MEMORY_TBAA_H

#include "ir/module.h"

// Whether it is a struct-path tag or an old scalar one, over a finite tree of types.
bool tbaa_is_understood(const Metadata *tag);

bool tbaa_may_alias(const Metadata *a, const Metadata *b);
bool tbaa_is_immutable(const Metadata *tag);

#endif
