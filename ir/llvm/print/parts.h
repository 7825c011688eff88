// What the files of the printer share.
#ifndef ASSAY_IR_LLVM_PRINT_PARTS_H
#define ASSAY_IR_LLVM_PRINT_PARTS_H

#include "ir/llvm/printer.h"

// Quoted where it needs to be; `sigil` may be empty.
void print_name(GString *out, const char *sigil, const char *name);
void print_string(GString *out, const char *bytes, size_t size);
void print_struct_body(GString *out, const Type *type);
void print_typed_value(GString *out, const Value *value);
void print_typed_values(GString *out, const Value *const *values, uint64_t count);
void print_expression(GString *out, const Instruction *expression);

// A reference, if the node has a number.
void print_metadata(GString *out, const Metadata *node);
void print_node_body(GString *out, const Metadata *node);
void print_debug_record(GString *out, const Metadata *record);

// Each item comes after `separator`, or after a space.
void print_attachments(GString *out, const char *separator, const Attachments *attachments);
void print_attributes(GString *out, const AttributeSet *set);
void print_word(GString *out, const char *word);

#endif
