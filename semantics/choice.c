// Choices, and how the source follows the target's.
#include "semantics/encoder.h"

static Term key_of(Terms *terms, ChoiceKind kind, uint32_t width, Term key, uint32_t ordinal) {
    Term label = term_unsigned(terms, 64, (uint64_t)ordinal << 32 | width << 8 | kind);
    return term_apply(terms, 1, MARK_INPUT, term_concat(terms, label, key), "key.%u",
                      term_width(terms, key));
}

// How many choices with this key came before, counting this one in.
static uint32_t take_ordinal(Terms *terms, TermMap *counts, const Choice *choice, uint32_t width) {
    Term key = key_of(terms, choice->kind, width, choice->key, 0);
    uint32_t ordinal = term_map_get(counts, key) + 1;
    term_map_put(counts, key, ordinal);
    return ordinal;
}

// Ordinal zero maps to the last choice with the key.
static void index_partner_choices(Encoder *encoder) {
    Terms *terms = encoder->terms;
    TermMap counts = {0};
    for (uint32_t i = 0; i < encoder->options.partner->choices.count; i++) {
        const Choice *choice = &encoder->options.partner->choices.items[i];
        uint32_t width = term_width(terms, choice->variable);
        uint32_t ordinals[] = {0, take_ordinal(terms, &counts, choice, width)};
        for (uint32_t j = 0; j < G_N_ELEMENTS(ordinals); j++)
            term_map_put(&encoder->partner_choices,
                         key_of(terms, choice->kind, width, choice->key, ordinals[j]), i + 1);
    }
    term_map_clear(&counts);
}

// The n-th choice with a key follows the partner's n-th, or else its last.
static Term partner_choice(Encoder *encoder, const Choice *choice, uint32_t width) {
    Terms *terms = encoder->terms;
    if (!encoder->options.follows_choices || !encoder->options.partner->choices.count)
        return NO_TERM;
    if (!encoder->partner_choices.count)
        index_partner_choices(encoder);
    uint32_t ordinal = take_ordinal(terms, &encoder->choices_made, choice, width);
    uint32_t number = term_map_get(&encoder->partner_choices,
                                   key_of(terms, choice->kind, width, choice->key, ordinal));
    if (!number)
        number = term_map_get(&encoder->partner_choices,
                              key_of(terms, choice->kind, width, choice->key, 0));
    const Choice *same = number ? &encoder->options.partner->choices.items[number - 1] : NULL;
    // The target makes one in a later loop anew on each lap, so this one cannot follow it.
    return same && !(same->passed & ~choice->passed) ? same->variable : NO_TERM;
}

static Term new_choice_variable(Encoder *encoder, uint32_t width) {
    bool is_source = encoder->options.side == SIDE_SOURCE;
    return term_variable(encoder->terms, width, is_source ? MARK_SOURCE_CHOICE : MARK_TARGET_CHOICE,
                         "%s.choice.%u", is_source ? "source" : "target", encoder->terms->count);
}

Term encoder_choose(Encoder *encoder, ChoiceKind kind, uint32_t width, Term key) {
    Choice choice = {
        .kind = kind, .key = undef_settle(encoder->undef, key), .passed = encoder->state.passed};
    choice.variable = partner_choice(encoder, &choice, width);
    if (!choice.variable)
        choice.variable = new_choice_variable(encoder, width);
    choice.outcome = choice.variable;
    LIST_PUSH(encoder->arena, encoder->behaviour->choices, choice);
    return choice.variable;
}

// Renaming makes indices dense, so those of operands stay far below these.
uint32_t encoder_unused_index(Encoder *encoder) {
    return (1U << 24) + encoder->indices_used++;
}

Term encoder_choose_for(Encoder *encoder, ChoiceKind kind, uint32_t width, Term operands) {
    Term once = encoder_choose(encoder, kind, width, operands);
    return undef_reading(encoder->terms, undef_taint(encoder->undef, operands), once,
                         encoder_unused_index(encoder));
}

void encoder_note_outcome(Encoder *encoder, Term outcome) {
    encoder->behaviour->choices.items[encoder->behaviour->choices.count - 1].outcome = outcome;
}

Term encoder_approximate(Encoder *encoder, const char *name, const Type *scalar, Term argument) {
    Terms *terms = encoder->terms;
    uint32_t width = scalar->kind == TYPE_FLOAT ? float_format_of(scalar).width
                                                : encoder_lane_width(encoder, scalar);
    if (!encoder->behaviour->approximation)
        encoder->behaviour->approximation = name;
    // A counterexample must hold whatever the function gives, so there the source picks that.
    // Of a value that comes from undef it may give another at each use.
    if (encoder->world->oracle)
        return undef_reading(
            terms,
            encoder->options.side == SIDE_SOURCE ? undef_taint(encoder->undef, argument)
                                                 : TERM_FALSE,
            term_variable(terms, width, MARK_SOURCE_CHOICE, "%s.%u.%u", name, width, argument),
            encoder_unused_index(encoder));
    Term result = term_apply(terms, width, MARK_INPUT, argument, "%s.%u.%u.%u", name, width,
                             scalar->float_kind, term_width(terms, argument));
    return world_input(encoder->world, result, world_hint_for(scalar));
}
