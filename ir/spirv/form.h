// Tells SPIR-V from other input. It is built with or without SPIRV-Tools.
#ifndef ASSAY_IR_SPIRV_FORM_H
#define ASSAY_IR_SPIRV_FORM_H

#include <stddef.h>

typedef enum {
    SPIRV_FORM_NONE,
    SPIRV_FORM_BINARY,
    SPIRV_FORM_ASSEMBLY,
} SpirvForm;

// Judges by how the input begins.
SpirvForm spirv_form_of(const char *bytes, size_t size);

#endif
