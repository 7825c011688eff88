// Prints IR as text that the release which wrote it accepts.
#ifndef ASSAY_IR_LLVM_PRINTER_H
#define ASSAY_IR_LLVM_PRINTER_H

#include "ir/module.h"

#include <glib.h>

void llvm_print_module(GString *out, const Module *module);
void llvm_print_function(GString *out, const Function *function);
void llvm_print_global(GString *out, const Global *global); // of any kind
void llvm_print_instruction(GString *out, const Instruction *instruction);
void llvm_print_type(GString *out, const Type *type);

// As an operand, without its type: `%x`, `@"a b"`, `-1`, `<i8 1, i8 poison>`.
void llvm_print_value(GString *out, const Value *value);

#endif
