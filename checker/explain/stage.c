#include "checker/explain/stage.h"

#include "semantics/calls/effects.h"
#include "semantics/memory/blocks.h"
#include "semantics/memory/globals.h"

#include <string.h>

enum {
    DEFAULT_SIZE = 4096,
    MOST_OTHER_GLOBALS = 4096,
    RESULT_PLACE_BITS = 32,
    BYTE_POISON = 1 << 8,
    BYTE_UNDEF = 1 << 9,
    FIRST_PRIVATE_PAGE = 64
};

// Whose doing an input is.
typedef struct {
    const char *callee; // null for the caller
    uint64_t ordinal;
} Actor;

static const Function *function_of(const Stage *stage) {
    return stage->world->target;
}

static uint32_t pointer_bits(const Stage *stage) {
    return layout_pointer(&function_of(stage)->module->layout, 0).bits;
}

static uint64_t number_of(const Stage *stage, Term constant) {
    return term_words(stage->world->terms, constant)[0];
}

uint32_t stage_block(const Stage *stage, const char *name) {
    const World *world = stage->world;
    if (!name || !strcmp(name, "null"))
        return NULL_BLOCK;
    if (name[0] == '@') {
        const Global *global = module_find_global(function_of(stage)->module, name + 1);
        if (!global)
            return NULL_BLOCK;
        // One that the function does not refer to is like any other block of the caller.
        uint32_t block = global_block(world, global);
        return block ? block
                     : world->globals.count + 1 + NAMED_BLOCKS + global->index % MOST_OTHER_GLOBALS;
    }
    if (name[0] == '%') {
        for (uint32_t i = 0; stage->rehearsal && i < stage->rehearsal->locals.count; i++) {
            const Local *local = stage->rehearsal->locals.items[i];
            if (local->instruction && !g_strcmp0(local->instruction->result.name, name + 1))
                return local->block;
        }
        return NULL_BLOCK;
    }
    for (uint32_t i = 0; world->argument_blocks && i < function_of(stage)->parameter_count; i++)
        if (world->argument_blocks[i] &&
            !g_strcmp0(stage->scenario->arguments[i].items->block, name))
            return world->argument_blocks[i];
    return world->globals.count + 1 + (uint32_t)(name[0] - 'A');
}

static const Fact *block_fact(const Stage *stage, uint32_t block) {
    for (uint32_t i = stage->scenario->facts.count; i-- > 0;) {
        const Fact *fact = &stage->scenario->facts.items[i];
        if (fact->kind == FACT_BLOCK && stage_block(stage, fact->place.block) == block)
            return fact;
    }
    return NULL;
}

// Blocks lie far apart and well aligned, the private ones after the others.
static uint64_t default_base(const Stage *stage, uint32_t block) {
    uint64_t page =
        block < FIRST_PRIVATE_BLOCK ? block : block - FIRST_PRIVATE_BLOCK + FIRST_PRIVATE_PAGE;
    return page << MIN(pointer_bits(stage) / 2 + 1, 16);
}

static uint64_t base_of(const Stage *stage, uint32_t block) {
    const Fact *fact = block_fact(stage, block);
    if (block == NULL_BLOCK)
        return 0;
    return fact && fact->base ? number_of(stage, fact->base) : default_base(stage, block);
}

static uint64_t fill_block(const Stage *stage, const char *what, uint32_t block) {
    const Fact *fact = block_fact(stage, block);
    if (!strcmp(what, "base"))
        return base_of(stage, block);
    if (!strcmp(what, "traits"))
        return fact ? fact->bits : TRAITS_OF_A_PLAIN_BLOCK;
    return fact ? number_of(stage, fact->size) : block == NULL_BLOCK ? 0 : DEFAULT_SIZE;
}

static bool is_by(const Fact *fact, Actor actor) {
    return !g_strcmp0(fact->callee, actor.callee) && fact->ordinal == actor.ordinal;
}

static uint64_t byte_of(const Stage *stage, const Fact *fact, uint64_t index) {
    Terms *terms = stage->world->terms;
    Literal value = fact->value.items[0];
    if (value.is_poison || value.is_undef)
        return value.is_poison ? BYTE_POISON : BYTE_UNDEF;
    Term bits = term_zext(terms, value.bits, 8 * fact->length);
    if (value.block)
        bits = term_add(terms, bits,
                        term_unsigned(terms, 8 * fact->length,
                                      base_of(stage, stage_block(stage, value.block))));
    if (function_of(stage)->module->layout.big_endian)
        index = fact->length - 1 - index;
    return number_of(stage, term_extract(terms, bits, 8 * (uint32_t)index, 8));
}

// `place` ends in a block and an offset. Of two facts about one byte, the later holds.
static uint64_t fill_memory(const Stage *stage, const char *what, Actor actor, Term place) {
    Terms *terms = stage->world->terms;
    Term offset = term_extract(terms, place, 0, pointer_bits(stage));
    uint64_t block = number_of(stage, term_extract(terms, place, pointer_bits(stage), BLOCK_BITS));
    for (uint32_t i = stage->scenario->facts.count; i-- > 0;) {
        const Fact *fact = &stage->scenario->facts.items[i];
        if (fact->kind != FACT_BYTES || !is_by(fact, actor) ||
            stage_block(stage, fact->place.block) != block)
            continue;
        uint64_t index = number_of(stage, term_sub(terms, offset, fact->place.bits));
        if (index >= fact->length)
            continue;
        if (!strcmp(what, "byte"))
            return byte_of(stage, fact, index);
        return strcmp(what, "keeps") ? stage_block(stage, fact->value.items->block) : 0;
    }
    return !strcmp(what, "keeps");
}

static Term fill_lane(const Stage *stage, const char *what, Literals lanes, uint64_t index,
                      uint32_t width) {
    Terms *terms = stage->world->terms;
    Literal lane = index < lanes.count ? lanes.items[index] : (Literal){0};
    if (!strcmp(what, "bits") || !strcmp(what, "result"))
        return lane.bits ? term_zext(terms, lane.bits, width) : term_zero(terms, width);
    return term_unsigned(terms, width,
                         !strcmp(what, "poison")  ? lane.is_poison
                         : !strcmp(what, "undef") ? lane.is_undef
                         : !strcmp(what, "null")  ? !g_strcmp0(lane.block, "null")
                         : !strcmp(what, "block") ? stage_block(stage, lane.block)
                                                  : 0);
}

// Events are numbered by the semantics, and pure calls here as they come.
static Actor actor_of(Stage *stage, bool is_event, const char *callee, Term identity) {
    Actor actor = {callee, is_event ? number_of(stage, identity) + 1 : 1};
    for (uint32_t i = 0; !is_event && i < stage->pure_calls.count; i++) {
        if (strcmp(stage->pure_calls.items[i].callee, callee) != 0)
            continue;
        if (stage->pure_calls.items[i].identity == identity)
            return actor;
        actor.ordinal++;
    }
    Arena *arena = stage->world->terms->arena;
    if (!is_event)
        LIST_PUSH(arena, stage->pure_calls,
                  ((PureCall){arena_printf(arena, "%s", callee), identity}));
    return actor;
}

static const Fact *call_fact(const Stage *stage, FactKind kind, Actor actor) {
    for (uint32_t i = stage->scenario->facts.count; i-- > 0;)
        if (stage->scenario->facts.items[i].kind == kind &&
            is_by(&stage->scenario->facts.items[i], actor))
            return &stage->scenario->facts.items[i];
    return NULL;
}

static uint64_t fill_effects(const Stage *stage, Actor actor) {
    const Fact *fact = call_fact(stage, FACT_EFFECT, actor);
    const Global *callee = module_find_global(function_of(stage)->module, actor.callee);
    bool never_returns = callee && callee->function &&
                         attribute_find(&callee->function->attributes.function, ATTR_NORETURN);
    return fact ? fact->bits : never_returns ? EFFECT_DIVERGES : 0;
}

static bool exception_is_of(const Stage *stage, Actor actor, uint64_t block) {
    for (uint32_t i = 0; i < stage->scenario->facts.count; i++) {
        const Fact *fact = &stage->scenario->facts.items[i];
        if (fact->kind == FACT_MATCH && is_by(fact, actor) &&
            stage_block(stage, fact->place.block) == block)
            return true;
    }
    return false;
}

// The symbol is FORM.WHAT.WIDTH.CALLEE, applied to the call's identity and perhaps a place.
static Term fill_call(Stage *stage, char **parts, Term argument, uint32_t width) {
    static const char *const OF_BYTES[] = {"byte", "provenance", "keeps", NULL},
                             *const OF_LANES[] = {"result", "poison", "undef", "block", NULL},
                             *const OF_CALLS[] = {"effects", "null", "differs", NULL};
    Terms *terms = stage->world->terms;
    const char *what = parts[1];
    bool is_of_bytes = g_strv_contains(OF_BYTES, what),
         is_of_lane = g_strv_contains(OF_LANES, what);
    bool is_of_type = !strcmp(what, "matches");
    if (!is_of_bytes && !is_of_lane && !is_of_type && !g_strv_contains(OF_CALLS, what))
        return term_unsigned(terms, width, strcmp(what, "size") ? 0 : DEFAULT_SIZE);
    uint32_t place_bits = is_of_bytes  ? BLOCK_BITS + pointer_bits(stage)
                          : is_of_lane ? RESULT_PLACE_BITS
                          : is_of_type ? BLOCK_BITS
                                       : 0;
    Actor actor = actor_of(
        stage, !strcmp(parts[0], "event"), parts[3],
        term_extract(terms, argument, place_bits, term_width(terms, argument) - place_bits));
    if (is_of_bytes)
        return term_unsigned(terms, width, fill_memory(stage, what, actor, argument));
    if (is_of_type)
        return term_bool(exception_is_of(stage, actor, (uint16_t)number_of(stage, argument)));
    if (!strcmp(what, "effects"))
        return term_unsigned(terms, width, fill_effects(stage, actor));
    const Fact *fact = call_fact(stage, FACT_RESULT, actor);
    if (!strcmp(what, "differs"))
        return term_bool(fact);
    return fill_lane(stage, what, fact ? fact->value : (Literals){0},
                     is_of_lane ? (uint32_t)number_of(stage, argument) : 0, width);
}

Term stage_fill(void *context, const Model *model G_GNUC_UNUSED, Term point) {
    Stage *stage = context;
    Terms *terms = stage->world->terms;
    TermShape shape = term_shape(terms, point);
    g_auto(GStrv) parts = g_strsplit(term_symbol_name(terms, shape.parameter), ".", 4);
    guint count = g_strv_length(parts);
    Term argument = shape.op == TERM_APPLY ? shape.operands[0] : NO_TERM;
    if (count == 4 && !strcmp(parts[0], "argument"))
        return fill_lane(stage, parts[3],
                         stage->scenario->arguments[g_ascii_strtoull(parts[1], NULL, 10)],
                         g_ascii_strtoull(parts[2], NULL, 10), shape.width);
    if (count == 4 && argument && (!strcmp(parts[0], "event") || !strcmp(parts[0], "pure")))
        return fill_call(stage, parts, argument, shape.width);
    uint64_t value = 0;
    if (count == 2 && argument && !strcmp(parts[0], "block"))
        value = fill_block(stage, parts[1], (uint32_t)number_of(stage, argument));
    else if (count == 2 && argument && !strcmp(parts[0], "memory"))
        value = fill_memory(stage, parts[1], (Actor){0}, argument);
    else if (count == 2 && !strcmp(parts[0], "base"))
        value = base_of(stage, (uint32_t)g_ascii_strtoull(parts[1], NULL, 10));
    else if (world_hint(stage->world, point).kind == INPUT_DISTINCT)
        value = ++stage->serial;
    return term_unsigned(terms, shape.width, value);
}
