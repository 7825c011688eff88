#include "checker/explain/environment.h"

#include "checker/explain/phrases.h"
#include "checker/explain/poison.h"
#include "checker/explain/wishes.h"
#include "semantics/calls/deoptimise.h"
#include "semantics/calls/exceptions.h"
#include "semantics/calls/volatile.h"
#include "semantics/memory/globals.h"
#include "semantics/memory/races.h"

#include <string.h>

enum {
    MOST_FACTS = 256
};

// Each fact is said twice: for people, and as a word for `assay exec`.
typedef struct {
    ConcreteRun *run;
    Counterexample *example;
    Texts *words;
} Teller;

void environment_describe_arguments(ConcreteRun *run, Counterexample *example) {
    const World *world = run->view.encoder->world;
    for (uint32_t i = 0; i < run->function->parameter_count; i++) {
        const Value *parameter = run->function->parameters[i];
        Lanes lanes = world->arguments[i];
        Binding binding = {.name = notation_name(run->arena, parameter),
                           .type = notation_type_at(run->arena, run->function, i),
                           .value =
                               notation_value(&run->view, parameter->type, lanes, NOTATION_FULL),
                           .hex = notation_hex(&run->view, parameter->type, lanes)};
        LIST_PUSH(run->arena, example->inputs, binding);
        const char *word = notation_value(&run->view, parameter->type, lanes, NOTATION_COMMAND);
        for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++)
            LIST_PUSH(run->arena, example->replay.words[side], word);
    }
}

static void tell(const Teller *teller, Bindings *bindings, Binding binding, const char *word) {
    Arena *arena = teller->run->arena;
    if (teller->words->count >= MOST_FACTS + teller->run->function->parameter_count) {
        teller->example->replay.is_partial = true;
        return;
    }
    bool is_new = true;
    for (uint32_t i = 0; i < bindings->count; i++)
        is_new &= strcmp(bindings->items[i].name, binding.name) != 0 ||
                  strcmp(bindings->items[i].value, binding.value) != 0 ||
                  g_strcmp0(bindings->items[i].type, binding.type) != 0;
    if (is_new)
        LIST_PUSH(arena, *bindings, binding);
    teller->example->replay.is_partial |= !word;
    for (uint32_t i = teller->run->function->parameter_count; word && i < teller->words->count; i++)
        if (!strcmp(teller->words->items[i], word))
            return;
    if (word)
        LIST_PUSH(arena, *teller->words, word);
}

// The type of a load of just these bytes, else an integer.
static Type type_of_supply(const ConcreteRun *run, const Supply *supply, Extent extent) {
    if (supply->read.as_pointer)
        return (Type){.kind = TYPE_POINTER};
    for (uint32_t i = 0; i < run->count; i++) {
        const Moment *load = &run->moments[i];
        const Type *type = type_scalar(load->instruction->result.type);
        if (load->instruction->opcode == OP_LOAD && type->kind == TYPE_FLOAT &&
            type->bits == 8 * extent.length && load->extents.count &&
            extents_overlap(load->extents.items[0], extent))
            return *type;
    }
    return (Type){.kind = TYPE_INTEGER, .bits = 8 * supply->read.size};
}

// Whether a longer read from the same writer shows these bytes too.
static bool is_subsumed(ConcreteRun *run, const Supply *supply, Extent extent) {
    const Trace *trace = trace_of(run->behaviour);
    for (uint32_t i = 0; i < MIN(trace->supplies.count, MOST_FACTS); i++) {
        const Supply *other = &trace->supplies.items[i];
        Extent outer;
        if (other->writer == supply->writer && other->read.size > extent.length &&
            supply_extent(run, other, &outer) && outer.start.block == extent.start.block &&
            (uint64_t)extent.start.offset - (uint64_t)outer.start.offset <=
                outer.length - extent.length &&
            !viewpoint_is_poison(&run->view, other->bytes))
            return true;
    }
    return false;
}

// `callee` is null for the bytes that are there on entry.
static void tell_supplies(const Teller *teller, const CallSite *call, const char *callee) {
    ConcreteRun *run = teller->run;
    const Trace *trace = trace_of(run->behaviour);
    teller->example->replay.is_partial |= trace->supplies.count > MOST_FACTS;
    for (uint32_t i = 0; i < MIN(trace->supplies.count, MOST_FACTS); i++) {
        Supply supply = trace->supplies.items[i];
        Extent extent;
        teller->example->replay.is_partial |=
            supply.read.block == block_constant(run->view.encoder->terms, UNNAMED_BLOCK);
        if (supply.writer != call || !supply_extent(run, &supply, &extent) ||
            extent.start.block == NULL_BLOCK || extent.start.block == UNNAMED_BLOCK ||
            is_subsumed(run, &supply, extent))
            continue;
        // What a callee puts into a block of its own making is filed under no real block.
        bool is_in_result = extent.start.block == LAST_BLOCK;
        if (is_in_result && call && call->result.count)
            extent.start.block = viewpoint_pointee(&run->view, call->result.items[0]).block;
        Type type = type_of_supply(run, &supply, extent);
        Lane lane = supply.read.as_pointer ? pointer_of_bytes(run->view.encoder, supply.bytes)
                                           : supply.bytes;
        Lanes lanes = {&lane, 1};
        const char *spelling = notation_type(run->arena, &type),
                   *place = notation_location(&run->view, extent.start, NOTATION_FULL),
                   *value = notation_value(&run->view, &type, lanes, NOTATION_FULL);
        const char *word =
            arena_printf(run->arena, "%s%s%s=%s:%s", call ? callee : "", call ? ":" : "",
                         notation_location(&run->view, extent.start, NOTATION_COMMAND), spelling,
                         notation_value(&run->view, &type, lanes, NOTATION_COMMAND));
        if (call)
            tell(teller, &teller->example->calls,
                 (Binding){.name = callee,
                           .value = arena_printf(run->arena, "writes %s %s to %s", spelling, value,
                                                 place)},
                 is_in_result ? NULL : word);
        else
            tell(teller, &teller->example->memory,
                 (Binding){place, spelling, value, .hex = notation_hex(&run->view, &type, lanes)},
                 word);
    }
}

// The types that the exception of the call is found to match.
static void tell_matches(const Teller *teller, const CallSite *call, const char *name,
                         bool is_named) {
    ConcreteRun *run = teller->run;
    const World *world = run->view.encoder->world;
    for (uint32_t block = 1;
         call->instruction->opcode == OP_INVOKE && block <= world->globals.count; block++) {
        if (!viewpoint_holds(&run->view,
                             exception_matches(call, block_constant(world->terms, block))))
            continue;
        const char *type = notation_block(&run->view, block);
        tell(teller, &teller->example->calls,
             (Binding){.name = name,
                       .value = arena_printf(run->arena, "throws what matches %s", type)},
             is_named ? arena_printf(run->arena, "%s=matches:%s", name, type) : NULL);
    }
}

static void tell_call(const Teller *teller, const Moment *moment, uint32_t ordinal) {
    ConcreteRun *run = teller->run;
    const CallSite *call = moment->call;
    const Value *callee = moment->instruction->call ? moment->instruction->call->callee : NULL;
    bool is_named =
        callee && callee->kind == VALUE_GLOBAL && !strcmp(callee->name, call->callee->name);
    const char *event = !strcmp(call->callee->name, VOLATILE_EVENT) ? "volatile"
                        : call->atomic                              ? "atomic"
                                                                    : NULL;
    const char *name = arena_printf(run->arena, "%s#%u",
                                    event                    ? event
                                    : callee && callee->name ? notation_name(run->arena, callee)
                                                             : call->callee->name,
                                    ordinal);
    is_named |= event != NULL;
    tell_supplies(teller, call, name);
    // No fact makes a callee break a promise.
    teller->example->replay.is_partial |=
        moment == run->undefined && !strstr(run->hazard->cause, "poison");
    const char *text = NULL, *word = NULL;
    if (call_is_resume(call) || !strcmp(call->callee->name, DEOPTIMISATION))
        return;
    if (viewpoint_holds(&run->view, call->lands)) {
        text = "unwinds";
        word = "unwinds";
    } else if (moment == run_last(run) && !run->hazard && !run->is_cut_short) {
        bool unwinds = viewpoint_holds(&run->view, call->unwinds);
        text = unwinds ? "unwinds" : "never returns";
        word = unwinds ? "unwinds" : "hangs";
    } else if (call->result.count &&
               (moment != run->undefined || lanes_have_poison(run, call->result))) {
        text = arena_printf(
            run->arena, "%s %s %s", event ? "reads" : "returns",
            notation_type(run->arena, call->result_type),
            notation_value(&run->view, call->result_type, call->result, NOTATION_FULL));
        word = notation_value(&run->view, call->result_type, call->result, NOTATION_COMMAND);
        is_named &= !event || call->result_type->kind <= TYPE_POINTER;
        if (event)
            word = arena_printf(run->arena, "%s:%s",
                                call->result_type->kind == TYPE_POINTER
                                    ? "ptr"
                                    : notation_type(run->arena, call->result_type),
                                word);
    }
    if (text)
        tell(teller, &teller->example->calls, (Binding){.name = name, .value = text},
             is_named ? arena_printf(run->arena, "%s=%s", name, word) : NULL);
    if (!g_strcmp0(word, "unwinds"))
        tell_matches(teller, call, name, is_named);
}

// Pure calls that are the same call share a number.
static void tell_calls(const Teller *teller) {
    ConcreteRun *run = teller->run;
    Moment *distinct[MOST_FACTS];
    uint32_t count = 0, i = 0;
    for (; i < run->count && count < MOST_FACTS; i++) {
        const CallSite *call = run->moments[i].call;
        uint32_t ordinal = 1;
        bool is_new = call;
        for (uint32_t j = 0; is_new && j < count; j++) {
            const CallSite *earlier = distinct[j]->call;
            if (earlier->callee != call->callee || earlier->is_event != call->is_event)
                continue;
            is_new = viewpoint_evaluate(&run->view, earlier->identity) !=
                     viewpoint_evaluate(&run->view, call->identity);
            ordinal++;
        }
        if (is_new) {
            distinct[count++] = &run->moments[i];
            tell_call(teller, &run->moments[i], ordinal);
        }
    }
    teller->example->replay.is_partial |= i < run->count;
}

// A block that nothing has asked about has no size, and is neither alive nor writable.
static void append_traits(ConcreteRun *run, Term block, uint64_t size, GString *text,
                          GString *word) {
    Encoder *encoder = run->view.encoder;
    bool is_on_heap = viewpoint_holds(&run->view, block_is_on_heap(encoder, block)),
         is_alive =
             viewpoint_holds(&run->view, block_is_alive(encoder, encoder->entry_memory, block)),
         is_writable = viewpoint_holds(&run->view, block_is_writable(encoder, block));
    const char *traits[] = {(size || is_on_heap) && !is_alive ? "dead" : NULL,
                            size && is_alive && !is_writable ? "constant" : NULL,
                            is_on_heap ? "heap" : NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(traits); i++) {
        if (traits[i]) {
            g_string_append_printf(text, ", %s", traits[i]);
            g_string_append_printf(word, ",%s", traits[i]);
        }
    }
}

static void tell_block(const Teller *teller, uint32_t block) {
    ConcreteRun *run = teller->run;
    Encoder *encoder = run->view.encoder;
    Term id = block_constant(encoder->terms, block);
    uint64_t size = viewpoint_number(&run->view, block_size(encoder, id)),
             base = viewpoint_number(&run->view, block_base(encoder, id));
    bool is_global = global_of_block(encoder->world, block);
    if (is_global && (!base || encoder->world->is_shader))
        return;
    GString *text = g_string_new(phrase_size(run, block)), *word = g_string_new(NULL);
    const char *name = notation_block(&run->view, block);
    g_string_printf(word, "%s=%" G_GUINT64_FORMAT, name, size);
    if (base)
        g_string_append_printf(word, "@0x%" G_GINT64_MODIFIER "x", base);
    const Local *local = block_local(encoder, block);
    if (!is_global && !(local && local->instruction))
        append_traits(run, id, size, text, word);
    // The two sides may each have a constant of one name.
    Bindings *blocks = &teller->example->blocks, unshown = {0};
    for (uint32_t i = 0; i < teller->example->blocks.count; i++)
        if (!strcmp(teller->example->blocks.items[i].name, name))
            blocks = &unshown;
    tell(teller, blocks, (Binding){.name = name, .value = notation_keep(run->arena, text)},
         notation_keep(run->arena, word));
}

// Where a local lies is worth a word only if the program looks, or if it is not the start of a
// page.
static bool lies_oddly(ConcreteRun *run, const Local *local) {
    return local->instruction && local->base &&
           term_is_constant(run->view.encoder->terms, local->base) &&
           (local->observed || viewpoint_number(&run->view, local->base) % LOWEST_PLAIN_ADDRESS);
}

// Whether an input is set that no fact can state: an allocation fails, a callee frees, and so on.
static bool has_untold_inputs(const World *world) {
    const Model *oracle = world->oracle;
    for (uint32_t i = 0; i < oracle->points.count; i++) {
        Term point = oracle->points.items[i];
        g_auto(GStrv) parts = g_strsplit(
            term_symbol_name(world->terms, term_shape(world->terms, point).parameter), ".", 3);
        uint64_t value = term_words(world->terms, term_map_get(&oracle->values, point))[0];
        bool is_of_call = parts[1] && (!strcmp(parts[0], "event") || !strcmp(parts[0], "pure"));
        if (is_of_call && !strcmp(parts[1], "effects"))
            value &= ~(uint64_t)(EFFECT_UNWINDS | EFFECT_DIVERGES);
        bool is_untold = is_of_call
                             ? g_str_has_prefix(parts[1], "thrown") ||
                                   !strcmp(parts[1], "selector") || !strcmp(parts[1], "filter") ||
                                   !strcmp(parts[1], "effects") || !strcmp(parts[1], "frees") ||
                                   !strcmp(parts[1], "size") || g_str_has_prefix(parts[1], "uses")
                             : !strcmp(parts[0], "allocation") || !strcmp(parts[0], "denormals") ||
                                   !strcmp(parts[0], "absent") || !strcmp(parts[0], "fixed") ||
                                   !strcmp(parts[0], "exception") || !strcmp(parts[0], "space") ||
                                   !strcmp(parts[0], "variadic") || !strcmp(parts[0], "shader");
        if (is_untold && value)
            return true;
    }
    return false;
}

static void tell_race(const Teller *teller) {
    ConcreteRun *run = teller->run;
    Contention other = race_contention(run->view.encoder);
    Location place = {(uint32_t)viewpoint_number(&run->view, other.block),
                      (int64_t)viewpoint_number(&run->view, other.offset)};
    uint64_t releases = viewpoint_number(&run->view, other.releases);
    if (place.block != NULL_BLOCK)
        tell(teller, &teller->example->calls,
             (Binding){
                 .name = "another thread",
                 .value = arena_printf(
                     run->arena, "uses %s%s", notation_location(&run->view, place, NOTATION_FULL),
                     releases
                         ? arena_printf(run->arena, " after release %" G_GUINT64_FORMAT, releases)
                         : " all the time")},
             NULL);
}

void environment_describe_rest(ConcreteRun *runs, Counterexample *example) {
    Teller tellers[2];
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++) {
        tellers[side] = (Teller){&runs[side], example, &example->replay.words[side]};
        tell_supplies(&tellers[side], NULL, NULL);
        tell_calls(&tellers[side]);
    }
    const World *world = runs->view.encoder->world;
    if (world->source_has_atomics)
        tell_race(&tellers[SIDE_SOURCE]);
    example->replay.is_partial |= has_untold_inputs(world);
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++) {
        const BlockNames *names = runs[side].view.names;
        for (uint32_t i = 0; i < names->count; i++)
            if (names->items[i] < FIRST_PRIVATE_BLOCK ||
                block_local(runs[side].view.encoder, names->items[i]))
                tell_block(&tellers[side], names->items[i]);
        for (uint32_t i = 0; i < runs[side].behaviour->locals.count; i++)
            if (lies_oddly(&runs[side], runs[side].behaviour->locals.items[i]))
                tell_block(&tellers[side], runs[side].behaviour->locals.items[i]->block);
        for (uint32_t block = 1; block <= world->globals.count; block++) {
            const Global *global = global_as_seen_by(world, side, block);
            if (global->kind == GLOBAL_VARIABLE &&
                module_find_global(runs[side].function->module, global->address.name) == global)
                tell_block(&tellers[side], block);
        }
        if (world->null_is_valid)
            tell_block(&tellers[side], NULL_BLOCK);
    }
}
