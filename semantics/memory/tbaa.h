// Type-based alias analysis (LangRef, "'tbaa' Metadata").
#ifndef ASSAY_SEMANTICS_MEMORY_TBAA_H
#define ASSAY_SEMANTICS_MEMORY_TBAA_H

#include "ir/module.h"

// Whether it is a struct-path tag or an old scalar one, over a finite tree of types.
bool tbaa_is_understood(const Metadata *tag);

bool tbaa_may_alias(const Metadata *a, const Metadata *b);

// Whether all that `first` may alias, `second` may too. They may be of different modules.
bool tbaa_implies(const Metadata *first, const Metadata *second);

// Whether it is the tag of C's `char`, which may alias any other of its language.
bool tbaa_promises_nothing(const Metadata *tag);

bool tbaa_is_immutable(const Metadata *tag);

typedef struct {
    uint32_t offset, size;
    const Metadata *tag;
} TbaaField;

// How many fields a `!tbaa.struct` has. Zero unless they are in order and apart, since Clang 14
// lists every member of a union.
uint32_t tbaa_field_count(const Metadata *fields);
TbaaField tbaa_field(const Metadata *fields, uint32_t index);

#endif
