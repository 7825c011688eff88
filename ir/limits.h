// What a reader refuses, so that no later stage can overflow its stack or allocate without end.
#ifndef ASSAY_IR_LIMITS_H
#define ASSAY_IR_LIMITS_H

enum {
    LIMIT_FILE_BYTES = 1 << 30,
    LIMIT_NESTING = 256,
    LIMIT_INTEGER_BITS = 1 << 16,
    LIMIT_VECTOR_LANES = 1 << 16,
    LIMIT_TYPE_PARTS = 1 << 22, // with every named struct spelled out; an array counts once
    LIMIT_ATTRIBUTES = 1024,    // in one set
    LIMIT_ADDRESS_SPACE = (1 << 24) - 1,
};

#endif
