#include "checker/explain/hints.h"

#include "checker/explain/edit.h"
#include "checker/explain/run.h"

#include <string.h>

// A repair that fails is usually refuted at once, so the cost lies in those that are not decided.
enum {
    MOST_TRIES = 10,
    MOST_UNDECIDED = 1,
    MOST_HINTS = 2,
    MOST_SLOTS = 400,
    FLAGS_THAT_PROMISE = FLAG_INBOUNDS | FLAG_NUSW | FLAG_NUW | FLAG_NSW | FLAG_EXACT |
                         FLAG_DISJOINT | FLAG_NNEG | FLAG_SAMESIGN | FLAG_NNAN | FLAG_NINF |
                         FLAG_NSZ | FLAG_TAIL
};

static const double SECONDS_PER_TRY = 0.03;

static const char *const PROMISING_ATTACHMENTS[] = {
    "range", "nonnull", "noundef",       "align", "dereferenceable", "dereferenceable_or_null",
    "tbaa",  "noalias", "invariant.load"};

static const AttributeKind PROMISING_ATTRIBUTES[] = {
    ATTR_RANGE, ATTR_NONNULL, ATTR_NOUNDEF, ATTR_ALIGN, ATTR_NOFPCLASS, ATTR_DEREFERENCEABLE};

typedef struct {
    Arena *arena;
    const Function *source, *target;
    RefineOptions options;
    Counterexample *example;
    LIST(const ListedStep *) suspects; // the target's slice, the nearest to the fault first
    uint32_t tries, undecided;
} Search;

static bool may_try(const Search *search) {
    return search->tries < MOST_TRIES && search->undecided < MOST_UNDECIDED &&
           search->example->hints.count < MOST_HINTS;
}

static bool offer_if_proved(Search *search, const Function *source, const Function *target,
                            const char *hint) {
    if (!may_try(search))
        return false;
    Arena *scratch = arena_new();
    Outcome outcome = refine_check(scratch, source, target, &search->options);
    arena_free(scratch);
    bool is_proved = outcome.verdict == VERDICT_PROVED && !outcome.vacuous;
    search->tries++;
    search->undecided += outcome.verdict != VERDICT_PROVED && outcome.verdict != VERDICT_REFUTED;
    if (is_proved)
        LIST_PUSH(search->arena, search->example->hints,
                  arena_printf(search->arena, "valid if %s", hint));
    return is_proved;
}

static const Instruction *instruction_at(const Search *search, const ListedStep *step) {
    return search->target->blocks.items[step->block]->instructions.items[step->place];
}

static bool offer_drop(Search *search, const Function *repaired, const ListedStep *step,
                       const char *what) {
    return offer_if_proved(search, search->source, repaired,
                           arena_printf(search->arena, "`%s` is dropped from line %u", what,
                                        instruction_at(search, step)->position.line));
}

static bool try_dropping(Search *search, const ListedStep *step, unsigned flags) {
    if (!flags || !may_try(search))
        return false;
    g_autoptr(GString) spelling = g_string_new(NULL);
#define X(enumerator, word, bit)                                                                   \
    if (flags & (enumerator))                                                                      \
        g_string_append(spelling, " " word);
    INSTRUCTION_FLAGS(X)
#undef X
    Function *repaired = edit_copy(search->arena, search->target);
    edit_instruction(repaired, step->block, step->place)->flags &= ~flags;
    return offer_drop(search, repaired, step, spelling->str + 1);
}

// One flag if that is enough.
static bool try_flags(Search *search, const ListedStep *step) {
    unsigned flags = instruction_at(search, step)->flags & FLAGS_THAT_PROMISE;
    for (unsigned rest = flags & (flags - 1) ? flags : 0; rest; rest &= rest - 1)
        if (try_dropping(search, step, rest & -rest))
            return true;
    return try_dropping(search, step, flags);
}

static bool try_annotations(Search *search, const ListedStep *step) {
    const Instruction *instruction = instruction_at(search, step);
    for (size_t i = 0; i < G_N_ELEMENTS(PROMISING_ATTACHMENTS) && may_try(search); i++) {
        if (!attachment_find(&instruction->attachments, PROMISING_ATTACHMENTS[i]))
            continue;
        Function *repaired = edit_copy(search->arena, search->target);
        edit_drop_attachment(search->arena, edit_instruction(repaired, step->block, step->place),
                             PROMISING_ATTACHMENTS[i]);
        if (offer_drop(search, repaired, step,
                       arena_printf(search->arena, "!%s", PROMISING_ATTACHMENTS[i])))
            return true;
    }
    for (size_t i = 0;
         instruction->call && i < G_N_ELEMENTS(PROMISING_ATTRIBUTES) && may_try(search); i++) {
        const Attribute *promise =
            attribute_find(&instruction->call->attributes.result, PROMISING_ATTRIBUTES[i]);
        if (!promise)
            continue;
        Function *repaired = edit_copy(search->arena, search->target);
        edit_drop_result_attribute(
            search->arena, edit_instruction(repaired, step->block, step->place), promise->kind);
        if (offer_drop(search, repaired, step, promise->spelling))
            return true;
    }
    return false;
}

static bool try_alignment(Search *search, const ListedStep *step) {
    const Instruction *access = instruction_at(search, step);
    if (!step->undefined || !strstr(step->undefined, "misaligned") || access->call)
        return false;
    Function *repaired = edit_copy(search->arena, search->target);
    edit_instruction(repaired, step->block, step->place)->align = 1;
    return offer_if_proved(
        search, search->source, repaired,
        arena_printf(search->arena, "line %u has `align 1`", access->position.line));
}

static bool is_irregular(const char *value) {
    return value && (strstr(value, "poison") || strstr(value, "undef"));
}

static bool offer_freeze(Search *search, Function *repaired, const Value *value) {
    edit_freeze(search->arena, repaired, value);
    return offer_if_proved(
        search, search->source, repaired,
        arena_printf(search->arena, "`%s` is frozen", notation_name(search->arena, value)));
}

static bool is_irregular_input(const Search *search, uint32_t parameter) {
    const Binding *input = &search->example->inputs.items[parameter];
    return is_irregular(input->value) && !input->is_irrelevant;
}

static bool try_freezing(Search *search) {
    for (uint32_t i = 0; i < search->example->inputs.count && may_try(search); i++)
        if (is_irregular_input(search, i) &&
            offer_freeze(search, edit_copy(search->arena, search->target),
                         search->target->parameters[i]))
            return true;
    for (uint32_t i = 0; i < search->suspects.count && may_try(search); i++) {
        const ListedStep *step = search->suspects.items[i];
        const Instruction *instruction = instruction_at(search, step);
        if (!is_irregular(step->value) || instruction->result.type->kind == TYPE_VOID ||
            opcode_is_terminator(instruction->opcode))
            continue;
        Function *repaired = edit_copy(search->arena, search->target);
        if (offer_freeze(search, repaired,
                         &edit_instruction(repaired, step->block, step->place)->result))
            return true;
    }
    return false;
}

// For the arguments that are poison or undef here, or with `is_for_all` for every one.
static bool try_noundef(Search *search, bool is_for_all) {
    Function *source = edit_copy(search->arena, search->source),
             *target = edit_copy(search->arena, search->target);
    g_autoptr(GString) names = g_string_new(NULL);
    uint32_t irregular = 0, count = 0;
    for (uint32_t i = 0; i < search->example->inputs.count; i++) {
        irregular += is_irregular_input(search, i);
        if (!is_for_all && !is_irregular_input(search, i))
            continue;
        edit_add_noundef(search->arena, source, i);
        edit_add_noundef(search->arena, target, i);
        g_string_append_printf(names, "%s`%s`", count++ ? " and " : "",
                               search->example->inputs.items[i].name);
    }
    if (!irregular || (is_for_all && count == irregular))
        return false;
    const char *promise =
        source->module->language == LANGUAGE_MLIR ? "free of poison" : "`noundef`";
    return offer_if_proved(search, source, target,
                           arena_printf(search->arena, "%s %s %s",
                                        is_for_all ? "every argument" : names->str,
                                        is_for_all || count == 1 ? "is" : "are", promise));
}

static void list_suspects(Search *search, const Transcript *transcript) {
    const ListedStep **by_rank =
        ARENA_ARRAY(search->arena, const ListedStep *, transcript->steps.count + 1);
    for (uint32_t i = 0; i < transcript->steps.count; i++)
        by_rank[MIN(transcript->steps.items[i].rank, transcript->steps.count)] =
            &transcript->steps.items[i];
    for (uint32_t rank = 1; rank <= transcript->steps.count; rank++)
        if (by_rank[rank] && !instruction_is_step(instruction_at(search, by_rank[rank])))
            LIST_PUSH(search->arena, search->suspects, by_rank[rank]);
}

// Only what gave poison, or comes just before the fault, is worth a try.
static bool try_promises(Search *search) {
    for (uint32_t i = 0; i < search->suspects.count; i++) {
        const ListedStep *step = search->suspects.items[i];
        bool is_suspect = step->is_at_fault || is_irregular(step->value);
        if ((is_suspect && try_flags(search, step)) || try_annotations(search, step) ||
            try_alignment(search, step))
            return true;
    }
    return false;
}

void hints_add(Arena *arena, const Function *source, const Function *target,
               const RefineOptions *options, Counterexample *example) {
    const Transcript *transcript = example->transcripts[SIDE_TARGET];
    if (!transcript || source->slot_count + target->slot_count > MOST_SLOTS)
        return;
    Search search = {.arena = arena,
                     .source = source,
                     .target = target,
                     .options = {.semantics = options->semantics,
                                 .timeout = MIN(SECONDS_PER_TRY, options->timeout)},
                     .example = example};
    list_suspects(&search, transcript);
    if (!try_promises(&search) && target->module->language != LANGUAGE_MLIR)
        try_freezing(&search);
    if (!try_noundef(&search, false))
        try_noundef(&search, true);
}
