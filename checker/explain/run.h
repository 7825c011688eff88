// One side's concrete run: the instructions that it executes, and where their operands come from.
#ifndef ASSAY_CHECKER_EXPLAIN_RUN_H
#define ASSAY_CHECKER_EXPLAIN_RUN_H

#include "checker/explain/notation.h"
#include "semantics/calls/site.h"
#include "semantics/trace.h"

typedef struct {
    Location start;
    uint64_t length;
    bool is_write;
} Extent;

// One execution of an instruction.
typedef struct Moment Moment;
struct Moment {
    const Instruction *instruction;
    uint32_t index; // in the run
    uint32_t visit; // of its block, from 1
    Lanes result;
    const Moment **producers; // by operand; null for a constant or an argument
    const Moment *callee;     // what computed the pointer that is called
    uint32_t incoming;        // the operand that a phi takes
    const Moment *arrival;    // the terminator that led to its block
    const Block *destination; // a terminator's
    LIST(Extent) extents;
    const CallSite *call;
};

typedef struct {
    Viewpoint view;
    Arena *arena;
    const Function *function;
    const Behaviour *behaviour;
    Moment *moments;
    uint32_t count;
    uint32_t *visits;        // by block
    const Hazard *hazard;    // that strikes, or null
    const Moment *undefined; // where; null on entry
    bool is_cut_short;
} ConcreteRun;

// The run ends where undefined behaviour first strikes. That is `hazard`, which may be null, unless
// the viewpoint's choices show an earlier one.
ConcreteRun run_follow(Viewpoint view, const Hazard *hazard);

// Null if nothing was executed.
const Moment *run_last(const ConcreteRun *run);

// Null if the run does not make the call.
const Moment *run_find_call(const ConcreteRun *run, const CallSite *call);

// No lanes for an operand that is no value, or whose producer gave none.
Lanes run_operand(const ConcreteRun *run, const Moment *moment, uint32_t operand);

bool extents_overlap(Extent a, Extent b);

// Whether the moment, or its callee, writes some of the bytes.
bool run_writes(ConcreteRun *run, const Moment *moment, Extent extent);

// The last moment before `end` that writes some of the bytes, or null.
const Moment *run_last_writer(ConcreteRun *run, uint32_t end, Extent extent);

// Whether the supply is of fixed bytes that are read while the run is defined, and then which.
bool supply_extent(ConcreteRun *run, const Supply *supply, Extent *extent);

// The name with its sigil.
const char *run_label(const ConcreteRun *run, const Block *block);

// Its result, what it stores or returns, or where it goes; null if it has none of these.
const char *run_value_text(ConcreteRun *run, const Moment *moment, Notation notation);

// "returns i8 3", "has undefined behaviour at line 4: division by zero".
const char *run_ending(ConcreteRun *run);

static inline bool moment_is_decision(const Moment *moment) {
    return (moment->instruction->opcode == OP_BR || moment->instruction->opcode == OP_SWITCH) &&
           moment->instruction->operand_count;
}

static inline bool instruction_is_step(const Instruction *instruction) {
    return instruction->gloss && instruction->gloss->is_step;
}

static inline uint32_t moment_line(const Moment *moment) {
    return moment->instruction->position.line;
}

#endif
