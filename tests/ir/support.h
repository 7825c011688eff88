// What the tests of ir/ share.
#ifndef ASSAY_TESTS_IR_SUPPORT_H
#define ASSAY_TESTS_IR_SUPPORT_H

#include "ir/llvm/printer.h"
#include "ir/llvm/reader.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Module, module_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Diagnostic, diagnostic_clear)

// A syntax error fails the test.
Module *read_module(const char *format, ...) G_GNUC_PRINTF(1, 2);

// The caller frees these texts.
char *read_sample(const char *name);
char *print_module(const Module *module);

// Its globals and all its functions.
bool verify_module(const Module *module, Diagnostic *fault);
void assert_well_formed(const Module *module);

const Function *function_named(const Module *module, const char *name);

// Counted from 0, through all blocks.
const Instruction *instruction_at(const Function *function, uint32_t index);

void assert_contains(const char *text, const char *part);

#endif
