#include "checker/explain/scenario.h"

#include "checker/explain/notation.h"
#include "semantics/calls/atomics.h"
#include "semantics/calls/volatile.h"
#include "semantics/memory/blocks.h"

#include <string.h>

static bool read_block(LiteralReader *reader, Fact *fact) {
    fact->kind = FACT_BLOCK;
    fact->bits = TRAITS_OF_A_PLAIN_BLOCK;
    if (term_is_zero(reader->terms, fact->place.bits) != TERM_TRUE ||
        !literal_read_integer(reader, reader->pointer_bits, &fact->size) ||
        term_sign(reader->terms, fact->size) == TERM_TRUE ||
        (literal_take(reader, "@") &&
         !literal_read_integer(reader, reader->pointer_bits, &fact->base)))
        return false;
    if (literal_take(reader, ",dead"))
        fact->bits &= ~(1U << TRAIT_ALIVE);
    if (literal_take(reader, ",constant"))
        fact->bits &= ~(1U << TRAIT_WRITABLE);
    if (literal_take(reader, ",heap"))
        fact->bits |= 1U << TRAIT_HEAP;
    return true;
}

static bool read_bytes(LiteralReader *reader, Fact *fact) {
    Type type;
    fact->kind = FACT_BYTES;
    if (!literal_read_scalar_type(reader, &type) || !literal_take(reader, ":"))
        return false;
    fact->length = ((type.kind == TYPE_POINTER ? reader->pointer_bits : type.bits) + 7) / 8;
    return literal_read(reader, &type, &fact->value);
}

static bool read_outcome(LiteralReader *reader, const Module *module, Fact *fact) {
    const Global *callee = module_find_global(module, fact->callee);
    if (literal_take(reader, "matches:")) {
        fact->kind = FACT_MATCH;
        return callee && literal_read_pointer(reader, &fact->place);
    }
    fact->bits = literal_take(reader, "unwinds") ? EFFECT_UNWINDS
                 : literal_take(reader, "hangs") ? EFFECT_DIVERGES
                                                 : 0;
    fact->kind = fact->bits ? FACT_EFFECT : FACT_RESULT;
    return callee && callee->function &&
           (fact->bits || literal_read(reader, callee->value_type->element, &fact->value));
}

// "volatile#" and "atomic#" number the events of those kinds, as "@f#" does the calls of @f.
static bool read_event(LiteralReader *reader, const char **name) {
    *name = literal_take(reader, "volatile#") ? VOLATILE_EVENT
            : literal_take(reader, "atomic#") ? ATOMIC_EVENT
                                              : NULL;
    return *name;
}

// outcome := 'hangs' | type ':' value
static bool read_outcome_of_event(LiteralReader *reader, Fact *fact) {
    Type type;
    fact->bits = literal_take(reader, "hangs") ? EFFECT_DIVERGES : 0;
    fact->kind = fact->bits ? FACT_EFFECT : FACT_RESULT;
    return fact->bits || (literal_read_scalar_type(reader, &type) && literal_take(reader, ":") &&
                          literal_read(reader, &type, &fact->value));
}

// fact := (name '#' number ':')? pointer '=' (block | bytes) | name '#' number '=' outcome
static bool read_fact(LiteralReader *reader, const Module *module, Fact *fact) {
    LiteralReader ahead = *reader;
    const char *name;
    bool is_event = read_event(&ahead, &name);
    if (is_event || (literal_read_name(&ahead, &name) && literal_take(&ahead, "#"))) {
        Term ordinal;
        *reader = ahead;
        fact->callee = is_event ? name : name + 1;
        if (!literal_read_integer(reader, 32, &ordinal) ||
            !term_as_unsigned(reader->terms, ordinal, &fact->ordinal) || !fact->ordinal)
            return false;
        if (literal_take(reader, "="))
            return is_event ? read_outcome_of_event(reader, fact)
                            : read_outcome(reader, module, fact);
        if (!literal_take(reader, ":") || !(is_event || module_find_global(module, fact->callee)))
            return false;
    }
    if (!literal_read_pointer(reader, &fact->place) || !literal_take(reader, "=") ||
        !literal_take(reader, ""))
        return false;
    return g_ascii_isdigit(*reader->at) && !fact->callee ? read_block(reader, fact)
                                                         : read_bytes(reader, fact);
}

static void note_globals(Scenario *scenario, Arena *arena, const Literal *lanes, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        if (lanes[i].block && lanes[i].block[0] == '@')
            LIST_PUSH(arena, scenario->globals, lanes[i].block);
}

static bool names_a_local(Literals lanes) {
    for (uint32_t i = 0; i < lanes.count; i++)
        if (lanes.items[i].block && lanes.items[i].block[0] == '%')
            return true;
    return false;
}

const char *scenario_read(Scenario *scenario, Terms *terms, const Function *function,
                          char *const *words) {
    Arena *arena = terms->arena;
    LiteralReader reader = {terms, layout_pointer(&function->module->layout, 0).bits, NULL};
    uint32_t count = function->parameter_count;
    *scenario = (Scenario){.arguments = ARENA_ARRAY(arena, Literals, count)};
    for (uint32_t i = 0; i < count; i++) {
        const Value *parameter = function->parameters[i];
        Literals *lanes = &scenario->arguments[i];
        const char *name = notation_name(arena, parameter),
                   *type = notation_type_at(arena, function, i);
        if (!words[i])
            return arena_printf(arena, "no value is given for %s %s", type, name);
        reader.at = words[i];
        if (!literal_read(&reader, parameter->type, lanes) || !literal_at_end(&reader) ||
            names_a_local(*lanes))
            return arena_printf(arena, "'%s' is not a value for %s %s",
                                words[i] + strspn(words[i], " "), type, name);
        note_globals(scenario, arena, lanes->items, lanes->count);
    }
    for (char *const *word = words + count; *word; word++) {
        Fact fact = {0};
        reader.at = *word;
        if (!read_fact(&reader, function->module, &fact) || !literal_at_end(&reader))
            return arena_printf(
                arena,
                "'%s' comes after the %u argument%s, and is not a fact such as A=8, "
                "A+4=i32:7 or @f#1=7",
                *word + strspn(*word, " "), count, count == 1 ? "" : "s");
        note_globals(scenario, arena, &fact.place, 1);
        note_globals(scenario, arena, fact.value.items, fact.value.count);
        LIST_PUSH(arena, scenario->facts, fact);
    }
    return NULL;
}
