// A counterexample and its explanation, as plain text and numbers. See docs/commands.md.
#ifndef ASSAY_CHECKER_COUNTEREXAMPLE_H
#define ASSAY_CHECKER_COUNTEREXAMPLE_H

#include "ir/support/arena.h"

#include <stdbool.h>

typedef LIST(const char *) Texts;

typedef struct {
    const char *name;  // `%x`
    const char *type;  // `i8`; null when it has none
    const char *value; // `poison`
    const char *hex;   // null when the value shows its bits
    bool is_irrelevant;
} Binding;

typedef LIST(Binding) Bindings;

// A place in the program that the IR was compiled from.
typedef struct {
    const char *file; // null if it is not known
    uint32_t line, column;
    const char *text; // null if the file cannot be read
} Origin;

typedef struct {
    const char *text;
    bool in_target;
    uint32_t line;
    const char *instruction; // at fault; null on entry
    Origin origin;
} Cause;

typedef struct {
    uint32_t line;
    const char *text;
} ListedInstruction;

typedef struct {
    const char *name;
    uint32_t visits;
    Texts successors, taken;
    LIST(ListedInstruction) instructions;
} ListedBlock;

typedef struct {
    uint32_t block, index;
    uint32_t place; // in the block itself, whose listing may leave instructions out
    const char *value;
    uint32_t iteration, rank; // each is 0 if it has none
    bool is_in_slice, is_at_fault;
    const char *undefined;
} ListedStep;

// A function, and one run of it.
typedef struct {
    const char *header, *path;
    LIST(ListedBlock) blocks;
    LIST(ListedStep) steps;
    uint32_t omitted;
    const char *incomplete;
} Transcript;

// What `assay exec` needs to repeat each side's run.
typedef struct {
    Texts words[2];        // by side
    unsigned llvm_release; // 0 for the default
    unsigned index_bits;   // the same
    Texts definitions;     // the files of --intrinsics
    bool target_shares_name, is_partial;
} Replay;

typedef struct {
    Bindings inputs;
    Bindings memory; // the caller's memory on entry, as far as it is read
    Bindings calls;  // what the callees do
    // What each side does on these inputs: "returns i8 3", "has undefined behaviour at ...".
    const char *source, *target;
    Bindings blocks;
    Cause cause;
    const char *parting;
    Texts hints;
    Replay replay;
    const Transcript *transcripts[2]; // by side; both or neither may be null
} Counterexample;

#endif
