#include "tests/prover/bytes/script.h"

#include <string.h>

static const struct {
    Class class;
    bool assignable;
} REGISTERS[] = {
#define X(enumerator, class, initial, assignable) {class, assignable},
    SCRIPT_REGISTERS(X)
#undef X
};

static const struct {
    unsigned weight;
    const char *signature;
} KINDS[] = {
#define X(enumerator, weight, signature, text) {weight, signature},
    ACTIONS(X)
#undef X
};

Class register_class(Register name) {
    return REGISTERS[name].class;
}

static Register any_register(GRand *random, Class class, bool to_assign) {
    for (;;) {
        Register name = (Register)below(random, REGISTER_COUNT);
        if (REGISTERS[name].class == class && (!to_assign || REGISTERS[name].assignable))
            return name;
    }
}

// Half the time it is one that the script already uses, so that actions bear on each other.
static Register likely_register(const Script *script, GRand *random, Class class) {
    for (unsigned i = script->count; i-- && !one_in(random, 4);) {
        const Action *action = &script->actions[i];
        if (register_class(action->result) == class)
            return action->result;
        if (register_class(action->operands[0]) == class && one_in(random, 2))
            return action->operands[0];
    }
    return any_register(random, class, false);
}

static ActionKind random_kind(GRand *random, bool with_calls) {
    unsigned total = 0, kind = 0;
    for (unsigned i = 0; i < (with_calls ? ACTION_COUNT : ACTION_CALL_ANYTHING); i++)
        total += KINDS[i].weight;
    for (unsigned left = below(random, total); left >= KINDS[kind].weight; kind++)
        left -= KINDS[kind].weight;
    return (ActionKind)kind;
}

static Class class_of_letter(char letter, Class value, Class anything) {
    switch (letter) {
    case 'p':
    case 'l':
        return CLASS_POINTER;
    case 'b':
        return CLASS_BYTE;
    case 'w':
        return CLASS_WORD;
    case 'f':
        return CLASS_FLAG;
    default:
        return letter == 'v' ? value : anything;
    }
}

static int random_number(GRand *random, ActionKind kind) {
    static const int OFFSETS[] = {1, 1, 1, 2, 2, 3, 4, 5, 0, -1, -1, -2};
    static const int LENGTHS[] = {0, 1, 2, 2, 2, 3, 4, 4};
    return kind == ACTION_OFFSET ? PICK(random, OFFSETS) : PICK(random, LENGTHS);
}

static Register random_operand(const Script *script, GRand *random, char letter, Class class) {
    if (letter == 'l')
        return one_in(random, 2) ? REGISTER_A : REGISTER_B;
    return likely_register(script, random, class);
}

static Action random_action(const Script *script, GRand *random) {
    Action action = {.kind = random_kind(random, script->style.has_calls)};
    const char *signature = KINDS[action.kind].signature;
    Class value = one_in(random, 3) ? CLASS_WORD : CLASS_BYTE;
    Class anything = one_in(random, 4) ? value : CLASS_POINTER;
    if (signature[0] != '-')
        action.result = any_register(random, class_of_letter(signature[0], value, anything), true);
    for (unsigned i = 0; signature[i + 1]; i++)
        action.operands[i] = random_operand(script, random, signature[i + 1],
                                            class_of_letter(signature[i + 1], value, anything));
    if (one_in(random, 6))
        action.guard = likely_register(script, random, CLASS_FLAG);
    action.number = random_number(random, action.kind);
    action.is_strict = one_in(random, action.kind <= ACTION_STORE ? 6 : 2);
    return action;
}

static void insert_action(Script *script, unsigned index, Action action) {
    if (script->count == MOST_ACTIONS)
        return;
    Action *place = &script->actions[index];
    memmove(place + 1, place, (script->count++ - index) * sizeof action);
    *place = action;
}

static Action remove_action(Script *script, unsigned index) {
    Action *place = &script->actions[index], removed = *place;
    memmove(place, place + 1, (--script->count - index) * sizeof removed);
    return removed;
}

static unsigned promises_for_value(Register name) {
    return PROMISE_NOUNDEF | (register_class(name) == CLASS_BYTE ? PROMISE_RANGE
                              : register_class(name) == CLASS_POINTER
                                  ? PROMISE_NONNULL | PROMISE_ALIGNED | PROMISE_DEREFERENCEABLE
                                  : 0);
}

// Those of a call go to its result and to the pointer that it is passed, as far as they suit each.
static unsigned promises_for(const Action *action) {
    unsigned of_access = PROMISE_TYPE | PROMISE_OTHER_TYPE | PROMISE_SCOPE | PROMISE_OUTSIDE_SCOPE;
    switch (action->kind) {
    case ACTION_LOAD:
        return of_access | promises_for_value(action->result);
    case ACTION_STORE:
    case ACTION_FILL:
        return of_access;
    case ACTION_GET_POINTER:
    case ACTION_CALL_FETCH:
    case ACTION_CALL_TOUCH:
        return promises_for_value(REGISTER_P);
    case ACTION_CALL_ANYTHING:
    case ACTION_CALL_PEEK:
        return promises_for_value(REGISTER_P) | PROMISE_RANGE;
    default:
        return 0;
    }
}

// The model does not follow what a callee accesses.
static unsigned promises_for_parameter(Style style) {
    return promises_for_value(REGISTER_P) | PROMISE_NOT_KEPT | PROMISE_READONLY |
           (style.has_calls
                ? 0
                : PROMISE_WRITEONLY | PROMISE_READNONE | PROMISE_NOALIAS | PROMISE_INITIALIZES);
}

static void vary(unsigned *promises, unsigned suitable, GRand *random) {
    const unsigned exclusive =
        PROMISE_READONLY | PROMISE_WRITEONLY | PROMISE_READNONE | PROMISE_INITIALIZES;
    unsigned bit = 0;
    while (!(bit & suitable))
        bit = 1U << below(random, g_bit_storage(suitable));
    *promises = (*promises & ~(bit & exclusive ? exclusive & ~bit : 0)) ^ bit;
    if (bit & (PROMISE_OTHER_TYPE | PROMISE_OUTSIDE_SCOPE))
        *promises |= bit >> 1;
}

void script_vary_promise(Script *script, GRand *random) {
    Action *action = &script->actions[below(random, MAX(script->count, 1))];
    if (script->count && promises_for(action) && !one_in(random, 5))
        vary(&action->promises, promises_for(action), random);
    else if (!one_in(random, 8))
        vary(&script->parameters[one_in(random, 3)], promises_for_parameter(script->style), random);
    else
        vary(&script->promises,
             promises_for_value(script->result) |
                 (script->style.has_calls ? 0 : PROMISE_ARGUMENTS_ONLY),
             random);
}

void script_generate(Script *script, GRand *random, Style style) {
    *script = (Script){.style = style};
    for (unsigned wanted = 2 + below(random, 8); script->count < wanted;)
        insert_action(script, script->count, random_action(script, random));
    Action load = {.kind = ACTION_LOAD};
    load.result = one_in(random, 3) ? REGISTER_WORD_0 : REGISTER_BYTE_0;
    load.operands[0] = likely_register(script, random, CLASS_POINTER);
    if (one_in(random, 2))
        insert_action(script, script->count, load);
    script->result = likely_register(script, random, register_class(load.result));
    for (unsigned left = style.has_promises ? 1 + below(random, 10) : 0; left; left--)
        script_vary_promise(script, random);
}

void script_fill_locals(Script *script) {
    for (unsigned i = script->count; i--;)
        if (script->actions[i].kind == ACTION_START_LIFE)
            remove_action(script, i);
    for (Register local = REGISTER_A; local <= REGISTER_B; local++)
        insert_action(
            script, 0,
            (Action){ACTION_FILL, .operands = {local, REGISTER_ONE}, .number = LOCAL_SIZE});
}

static void change_operand(const Script *script, Action *action, GRand *random) {
    const char *letters = KINDS[action->kind].signature + 1;
    if (!*letters)
        return;
    unsigned i = below(random, strlen(letters));
    action->operands[i] =
        random_operand(script, random, letters[i], register_class(action->operands[i]));
}

// A load gives way to a register, as when a store is forwarded to it.
static void forward_to_load(const Script *script, Action *action, GRand *random) {
    if (action->kind != ACTION_LOAD && action->kind != ACTION_GET_POINTER)
        return;
    Register value = likely_register(script, random, register_class(action->result));
    for (const Action *earlier = script->actions; earlier < action; earlier++) {
        Register stored = earlier->operands[earlier->kind == ACTION_STORE];
        if ((earlier->kind == ACTION_STORE || earlier->kind == ACTION_PUT_POINTER) &&
            register_class(stored) == register_class(value))
            value = stored;
    }
    *action =
        (Action){ACTION_SELECT, action->result, {REGISTER_C, value, value}, .guard = action->guard};
}

static void change_action(const Script *script, Action *action, GRand *random) {
    switch (below(random, 7)) {
    case 0:
        action->guard = action->guard ? REGISTER_NONE : any_register(random, CLASS_FLAG, false);
        break;
    case 1:
        action->is_strict = !action->is_strict;
        break;
    case 2:
        action->number = random_number(random, action->kind);
        if (action->kind == ACTION_MOVE && one_in(random, 2))
            action->kind = ACTION_COPY;
        break;
    case 3:
    case 4:
        forward_to_load(script, action, random);
        break;
    default:
        change_operand(script, action, random);
    }
}

static void swap_locals(Script *script) {
    for (unsigned i = 0; i < script->count; i++)
        for (Register *name = script->actions[i].operands; name < script->actions[i].operands + 3;
             name++)
            if (*name == REGISTER_A || *name == REGISTER_B)
                *name = *name == REGISTER_A ? REGISTER_B : REGISTER_A;
}

void script_mutate(Script *script, GRand *random) {
    if (script->style.has_promises && one_in(random, 3)) {
        script_vary_promise(script, random);
        return;
    }
    unsigned kind = script->count ? below(random, 16) : 0;
    unsigned here = below(random, MAX(script->count, 1));
    unsigned there = below(random, MAX(script->count, 1));
    if (kind == 0)
        insert_action(script, there, random_action(script, random));
    else if (kind == 1)
        insert_action(script, there, script->actions[here]);
    else if (kind == 2)
        swap_locals(script);
    else if (kind < 6)
        remove_action(script, here);
    else if (kind < 10)
        insert_action(script, there, remove_action(script, here));
    else
        change_action(script, &script->actions[here], random);
}
