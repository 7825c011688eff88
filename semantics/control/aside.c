#include "semantics/control/aside.h"

#include "semantics/calls/site.h"
#include "semantics/memory/aliasing.h"

Aside aside_begin(Encoder *encoder) {
    const World *world = encoder->world;
    memory_snapshot(encoder);
    Aside aside = {*encoder,           *encoder->behaviour, world->facts.count,
                   world->probe_facts, world->preferred,    term_map_copy(&world->topics)};
    aside.encoder.fast_expression_of = term_map_copy(&encoder->fast_expression_of);
    encoder->options.follows_choices = false;
    return aside;
}

static void replace_map(TermMap *map, TermMap with) {
    term_map_clear(map);
    *map = with;
}

static void restore_encoder(Encoder *encoder, const Aside *aside) {
    const Encoder *before = &aside->encoder;
    memory_snapshot(encoder);
    encoder->options = before->options;
    encoder->state = before->state;
    encoder->instruction = before->instruction;
    encoder->declared_scopes.count = before->declared_scopes.count;
    encoder->slots.count = before->slots.count;
    encoder->varying_stores.count = before->varying_stores.count;
    encoder->observed_blocks.count = before->observed_blocks.count;
    replace_map(&encoder->fast_expression_of, before->fast_expression_of);
    encoder->behaviour->fast_expressions = aside->behaviour.fast_expressions;
    encoder->behaviour->choices = aside->behaviour.choices;
    encoder->behaviour->unwinds = aside->behaviour.unwinds;
}

void aside_forget(Encoder *encoder, Aside *aside) {
    World *world = encoder->world;
    Behaviour *behaviour = encoder->behaviour;
    restore_encoder(encoder, aside);
    encoder->accesses.count = aside->encoder.accesses.count;
    behaviour->hazards = aside->behaviour.hazards;
    behaviour->calls = aside->behaviour.calls;
    behaviour->legal = aside->behaviour.legal;
    world->facts.count = aside->facts;
    world->probe_facts = aside->probe_facts;
    world->preferred = aside->preferred;
    replace_map(&world->topics, aside->topics);
    // What they hold may rest on facts that are now gone.
    term_map_clear(&encoder->base_of_selection);
}

void aside_keep_excuses(Encoder *encoder, Aside *aside) {
    Behaviour *behaviour = encoder->behaviour;
    aliasing_mark_ahead(encoder, aside->encoder.accesses.count,
                        encoder->declared_scopes.count > aside->encoder.declared_scopes.count);
    restore_encoder(encoder, aside);
    uint32_t kept = aside->behaviour.calls.count;
    for (uint32_t i = kept; i < behaviour->calls.count; i++)
        if (!behaviour->calls.items[i]->is_event &&
            behaviour->calls.items[i]->unwinds == TERM_FALSE)
            behaviour->calls.items[kept++] = behaviour->calls.items[i];
    behaviour->calls.count = kept;
    term_map_clear(&aside->topics);
}
