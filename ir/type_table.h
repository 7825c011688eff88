// Interns the types of a module while a reader builds it.
#ifndef ASSAY_IR_TYPE_TABLE_H
#define ASSAY_IR_TYPE_TABLE_H

#include "ir/layout.h"

typedef struct TypeTable TypeTable;

// The types live in `arena`, and outlive the table.
TypeTable *type_table_new(Arena *arena);
void type_table_free(TypeTable *table);

// The one type that equals `pattern`, whose `fields` and `name` must live in the arena.
const Type *type_table_intern(TypeTable *table, const Type *pattern);

// A new opaque struct, for the caller to give a body.
Type *type_table_add_named(TypeTable *table, const char *name);

// Lays every struct out. Gives null, or a struct that holds itself or is beyond ir/limits.h.
const Type *type_table_finish(TypeTable *table, const DataLayout *layout);

#endif
