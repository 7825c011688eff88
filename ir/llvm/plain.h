// IR as people save or paste it, made fit for programs that take less than our reader does.
#ifndef ASSAY_IR_LLVM_PLAIN_H
#define ASSAY_IR_LLVM_PLAIN_H

#include <glib.h>

// Both keep the line numbers, and leave alone what is not text. The caller unrefs the result.

// Without a byte-order mark, CR, non-breaking spaces, colour codes and Markdown.
GBytes *llvm_plain_text(GBytes *text);

// The same, and with quotes around the names that are not ASCII.
GBytes *llvm_plain_module(GBytes *text);

// The reader's syntax error if the text is UTF-16, else null. The caller frees it.
char *llvm_encoding_error(const char *path, GBytes *text);

#endif
