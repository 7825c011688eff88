#include "checker/refine/scalable.h"

#include "checker/explain/stretch.h"
#include "semantics/world.h"

enum {
    MOST_VALUES = 3
};

static bool is_narrower(VscaleRange new, VscaleRange old) {
    return new.least > old.least ||
           (new.greatest && (!old.greatest || new.greatest < old.greatest));
}

// "vscale is 1, 2 or 4"
static const char *spell_values(Arena *arena, unsigned least, unsigned greatest) {
    g_autoptr(GString) text = g_string_new("vscale is ");
    for (unsigned vscale = least; vscale <= greatest; vscale *= 2)
        g_string_append_printf(text, "%s%u",
                               vscale == least      ? ""
                               : vscale == greatest ? " or "
                                                    : ", ",
                               vscale);
    return arena_printf(arena, "%s", text->str);
}

static void name_value(Arena *arena, Outcome *outcome, unsigned vscale) {
    Counterexample *example = &outcome->counterexample;
    const char *number = arena_printf(arena, "%u", vscale);
    if (outcome->verdict == VERDICT_UNKNOWN)
        outcome->detail =
            arena_printf(arena, "%s That is for a vscale of %u.", outcome->detail, vscale);
    if (outcome->verdict != VERDICT_REFUTED)
        return;
    LIST_PUSH(arena, outcome->assumes, spell_values(arena, vscale, vscale));
    LIST_PUSH(arena, example->inputs,
              ((Binding){.name = "vscale", .type = "i32", .value = number}));
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++)
        LIST_PUSH(arena, example->replay.words[side], arena_printf(arena, "vscale=%s", number));
}

static void add_proof(Arena *arena, Outcome *all, const Outcome *one) {
    all->vacuous &= one->vacuous;
    all->rung = one->rung;
    if (one->verdict == VERDICT_BOUNDED) {
        all->bound = all->verdict == VERDICT_BOUNDED ? MIN(all->bound, one->bound) : one->bound;
        all->verdict = VERDICT_BOUNDED;
    }
    for (uint32_t i = 0; i < one->assumes.count; i++)
        outcome_assume(arena, all, one->assumes.items[i]);
}

bool scalable_check(Arena *arena, const Function *source, const Function *target,
                    const RefineOptions *options, Outcome *outcome) {
    if (options->semantics.vscale || !(stretch_is_needed(source) || stretch_is_needed(target)))
        return false;
    VscaleRange range = stretch_range(source);
    if (is_narrower(stretch_range(target), range)) {
        *outcome = (Outcome){.verdict = VERDICT_UNSUPPORTED,
                             .detail = "A narrowed `vscale_range` is not checked.",
                             .construct = "vscale_range",
                             .line = target->global.position.line,
                             .in_target = true};
        return true;
    }
    unsigned greatest = range.least, count = 1;
    for (; count < MOST_VALUES && (!range.greatest || 2 * greatest <= range.greatest); count++)
        greatest *= 2;
    Outcome proof = {.verdict = VERDICT_PROVED, .vacuous = true}, undecided = proof;
    RefineOptions own = *options;
    own.timeout /= count;
    for (unsigned vscale = range.least; vscale <= greatest; vscale *= 2) {
        own.semantics.vscale = vscale;
        *outcome = refine_check(arena, stretch_function(arena, source, vscale),
                                stretch_function(arena, target, vscale), &own);
        name_value(arena, outcome, vscale);
        if (outcome->verdict == VERDICT_REFUTED)
            return true;
        if (outcome->verdict == VERDICT_PROVED || outcome->verdict == VERDICT_BOUNDED)
            add_proof(arena, &proof, outcome);
        else if (undecided.verdict == VERDICT_PROVED)
            undecided = *outcome;
    }
    if (greatest != range.greatest) {
        outcome_assume(arena, &proof, spell_values(arena, range.least, greatest));
        proof.bound = proof.verdict == VERDICT_BOUNDED ? proof.bound : greatest;
        proof.verdict = VERDICT_BOUNDED;
    }
    proof.vacuous &= proof.verdict == VERDICT_PROVED;
    *outcome = undecided.verdict == VERDICT_PROVED ? proof : undecided;
    return true;
}
