// The user's names for the bytes of a variable that a front end made.
#ifndef ASSAY_IR_FIELDS_H
#define ASSAY_IR_FIELDS_H

#include "ir/support/arena.h"

typedef struct Field {
    const char *name; // with the dot that joins it to what it is part of
    uint64_t offset;
    uint64_t stride, count; // of an array, whose one member is its element; a count of 0 is any
    LIST(const struct Field *) members;
} Field;

// Such as "lights[2].radius". Null unless a scalar begins at that offset.
const char *field_name_at(Arena *arena, const Field *whole, uint64_t offset);

#endif
