#include "checker/solver/congruence.h"

#include "semantics/term/build.h"

#include <stdlib.h>
#include <string.h>

enum {
    KEY_LENGTH = 6
};

// A use, with commutative operands in the order of their values.
typedef struct {
    uint32_t key[KEY_LENGTH]; // the operation and its operands' values
    Term term;
    Term operands[3];
    Term assigned;
} Call;

static bool commutes(TermOp op) {
    return op == TERM_MUL || op == TERM_UMUL_OVERFLOWS || op == TERM_SMUL_OVERFLOWS ||
           op == TERM_FADD || op == TERM_FMUL || op == TERM_FMA;
}

static Call call_of(const Terms *terms, const Use *use) {
    TermShape shape = term_shape(terms, use->term);
    bool swap = commutes(shape.op) && use->operands[0] > use->operands[1];
    return (Call){.key = {shape.op, shape.width, shape.parameter, use->operands[swap],
                          use->operands[!swap], use->operands[2]},
                  .term = use->term,
                  .operands = {shape.operands[swap], shape.operands[!swap], shape.operands[2]},
                  .assigned = use->assigned};
}

static int compare_calls(const void *left, const void *right) {
    const Call *a = left;
    const Call *b = right;
    for (int i = 0; i < KEY_LENGTH; i++)
        if (a->key[i] != b->key[i])
            return a->key[i] < b->key[i] ? -1 : 1;
    return a->term < b->term ? -1 : a->term > b->term;
}

// For terms that are equal in the assignment. The simplifier cancels what two addresses share, so
// that the bytes of two accesses need one comparison. What it gives may rest on other open terms,
// and so be false in the assignment, which the lemma would then fail to exclude.
static Wire equality(Abstraction *abstraction, Term a, Term b) {
    if (a == b)
        return WIRE_TRUE;
    *abstraction->budget -= 4 * TICKS_PER_TERM_BUILT;
    const Wire *simplified = blast(&abstraction->blaster, term_eq(abstraction->terms, a, b));
    if (simplified && sat_value(abstraction->sat, *simplified))
        return *simplified;
    return abstraction_equal(abstraction, a, b);
}

static void equate(Abstraction *abstraction, const Call *a, const Call *b) {
    Gates *gates = &abstraction->blaster.gates;
    Wire premise = WIRE_TRUE;
    for (int i = 0; i < 3; i++)
        premise = gate_and(gates, premise, equality(abstraction, a->operands[i], b->operands[i]));
    sat_assert_equal(abstraction->sat, premise, blaster_find(&abstraction->blaster, a->term)->wires,
                     blaster_find(&abstraction->blaster, b->term)->wires,
                     term_width(abstraction->terms, a->term));
}

bool enforce_congruence(Abstraction *abstraction, const Use *uses, uint32_t count) {
    if (count < 2)
        return false;
    g_autofree Call *calls = g_new(Call, count);
    for (uint32_t i = 0; i < count; i++)
        calls[i] = call_of(abstraction->terms, &uses[i]);
    qsort(calls, count, sizeof *calls, compare_calls);
    bool learned = false;
    for (uint32_t i = 1; i < count; i++) {
        const Call *previous = &calls[i - 1];
        if (memcmp(previous->key, calls[i].key, sizeof previous->key) == 0 &&
            previous->assigned != calls[i].assigned) {
            equate(abstraction, previous, &calls[i]);
            learned = true;
        }
    }
    return learned;
}
