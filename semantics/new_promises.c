#include "semantics/new_promises.h"

#include "semantics/calls/effects.h"
#include "semantics/calls/library.h"
#include "semantics/control/progress.h"
#include "semantics/memory/blocks.h"

#include <string.h>

typedef LIST(const Instruction *) Instructions;

static Instructions instructions_of(Arena *arena, const Function *function) {
    Instructions all = {0};
    for (uint32_t i = 0; i < function->blocks.count; i++)
        for (uint32_t j = 0; j < function->blocks.items[i]->instructions.count; j++)
            LIST_PUSH(arena, all, function->blocks.items[i]->instructions.items[j]);
    return all;
}

static bool has(const Function *function, AttributeKind kind) {
    bool found = attribute_find(&function->attributes.function, kind);
    for (uint32_t i = 0; i < function->parameter_count; i++)
        found |= attribute_find(&function->attributes.parameters[i], kind) != NULL;
    return found;
}

static bool gains(const Function *old, const Function *new, AttributeKind kind) {
    return has(new, kind) && !has(old, kind);
}

// A callee with a body answers for its attributes in a check of its own.
static void screen_callee(Encoder *encoder, const Function *new) {
    const char *name = new->global.address.name;
    const Global *namesake = module_find_global(encoder->world->source->module, name);
    const Function *old = namesake ? namesake->function : NULL;
    if (has(new, ATTR_CONVERGENT) &&
        gains(encoder->function, encoder->world->source, ATTR_CONVERGENT))
        encoder_suspect(encoder, TERM_TRUE, "the loss of `convergent`");
    if (new->blocks.count || g_str_has_prefix(name, "llvm.") ||
        library_may_annotate(encoder->world, name))
        return;
    if (!old) {
        if (has(new, ATTR_SPECULATABLE))
            encoder_suspect(encoder, TERM_TRUE,
                            "`speculatable` on a callee that only the target has");
        return;
    }
    if (gains(old, new, ATTR_ALLOCKIND) || gains(old, new, ATTR_ALLOCALIGN) ||
        (gains(old, new, ATTR_MUSTPROGRESS) && !has(new, ATTR_WILLRETURN)))
        encoder_suspect(encoder, TERM_TRUE, "an attribute that only the target's callee has");
    if (gains(new, old, ATTR_CONVERGENT))
        encoder_suspect(encoder, TERM_TRUE, "the loss of `convergent`");
}

static bool may_free(Encoder *encoder, const Instruction *call) {
    const Function *callee = called_function(call);
    Attributes attributes = attributes_in_force(encoder->arena, call, callee);
    unsigned effects = permissions_of(encoder->arena, call, &attributes).effects &
                       effects_allowed_within(encoder->function);
    return !(callee && g_str_has_prefix(callee->global.address.name, "llvm.")) &&
           (effects & EFFECT_FREES ||
            (effects & EFFECT_SYNCHRONISES && effects & EFFECT_WRITES_OTHER));
}

static bool is_dereferenceable(const Function *function, uint32_t parameter) {
    const AttributeSet *set = &function->attributes.parameters[parameter];
    return attribute_find(set, ATTR_DEREFERENCEABLE) ||
           attribute_find(set, ATTR_DEREFERENCEABLE_OR_NULL);
}

// Passes take such a parameter to stay so until the function returns.
static void screen_dereferenceable(Encoder *encoder) {
    for (uint32_t i = 0; i < encoder->function->parameter_count; i++) {
        if (!is_dereferenceable(encoder->function, i) ||
            is_dereferenceable(encoder->world->source, i))
            continue;
        Lane pointer = undef_settle_lane(encoder->undef, encoder->world->arguments[i].items[0]);
        encoder_suspect(encoder,
                        block_can_be_freed(encoder, pointer_block(encoder->world, pointer)),
                        "whether a parameter that has become `dereferenceable` is freed");
    }
}

static int count(Instructions instructions, bool (*counts)(const Instruction *)) {
    int sum = 0;
    for (uint32_t i = 0; i < instructions.count; i++)
        sum += counts(instructions.items[i]);
    return sum;
}

static bool ends_parallel_loop(const Instruction *latch) {
    return latch_has_property(latch, "llvm.loop.parallel_accesses");
}

static bool is_in_access_group(const Instruction *access) {
    return attachment_find(&access->attachments, "llvm.access.group");
}

static bool is_not_to_be_duplicated(const Instruction *call) {
    const Function *callee = call->call ? called_function(call) : NULL;
    return (call->call && attribute_find(&call->call->attributes.function, ATTR_NODUPLICATE)) ||
           (callee && has(callee, ATTR_NODUPLICATE));
}

static const char *callee_name(const Instruction *call) {
    const Function *callee = call->call ? called_function(call) : NULL;
    return callee ? callee->global.address.name : "";
}

static bool transfers_inline(const Instruction *call) {
    return g_str_has_prefix(callee_name(call), "llvm.mem") && strstr(callee_name(call), ".inline.");
}

static bool may_transfer_by_library(const Instruction *call) {
    return (g_str_has_prefix(callee_name(call), "llvm.mem") ||
            g_str_has_prefix(callee_name(call), "mem")) &&
           !transfers_inline(call);
}

// These bind later passes and the code generator.
static void screen_demands(Encoder *encoder, Instructions old, Instructions new) {
    if (count(new, ends_parallel_loop) &&
        (count(new, is_in_access_group) || !count(old, ends_parallel_loop)))
        encoder_suspect(encoder, TERM_TRUE, "whether the laps of a parallel loop are independent");
    if (count(new, is_not_to_be_duplicated) > count(old, is_not_to_be_duplicated))
        encoder_suspect(encoder, TERM_TRUE, "a copy of a `noduplicate` call");
    if (count(new, transfers_inline) < count(old, transfers_inline) &&
        count(new, may_transfer_by_library) > count(old, may_transfer_by_library))
        encoder_suspect(encoder, TERM_TRUE, "a transfer that is no longer `inline`");
}

static const char *vscale_range_of(const Function *function) {
    const Attribute *range = attribute_find(&function->attributes.function, ATTR_VSCALE_RANGE);
    return range ? range->spelling : NULL;
}

void new_promises_screen(Encoder *encoder) {
    const Function *source = encoder->world->source;
    if (encoder->options.side == SIDE_SOURCE || encoder->world->oracle)
        return;
    Instructions instructions = instructions_of(encoder->arena, encoder->function);
    bool frees = false;
    for (uint32_t i = 0; i < instructions.count; i++) {
        const Instruction *call = instructions.items[i];
        frees = frees || (call->call && may_free(encoder, call));
        if (call->call && called_function(call))
            screen_callee(encoder, called_function(call));
    }
    if (frees)
        screen_dereferenceable(encoder);
    screen_demands(encoder, instructions_of(encoder->arena, source), instructions);
    if (vscale_range_of(encoder->function) &&
        g_strcmp0(vscale_range_of(encoder->function), vscale_range_of(source)))
        encoder_suspect(encoder, TERM_TRUE, "a changed `vscale_range`");
}
