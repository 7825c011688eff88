// Attributes and metadata that promise something about one value.
#ifndef ASSAY_SEMANTICS_VALUES_ANNOTATIONS_H
#define ASSAY_SEMANTICS_VALUES_ANNOTATIONS_H

#include "semantics/encoder.h"

// Whether undef and poison are undefined behaviour under these attributes.
bool attributes_forbid_undef(const AttributeSet *set);

// The value that is passed or returned under the attributes.
Lanes attributes_apply(Encoder *encoder, const AttributeSet *set, const Type *type, Lanes value);

// The result of a load or call under the instruction's metadata.
Lanes metadata_apply(Encoder *encoder, const Instruction *instruction, Lanes value);

#endif
