#include "tests/prover/bytes/promises.h"

#include <stdlib.h>
#include <string.h>

static Datum of_bytes(unsigned low, unsigned high) {
    return low == BYTE_POISON || high == BYTE_POISON ? POISONED : (Datum){.bytes = {low, high}};
}

static int size_of(Register name) {
    return register_class(name) == CLASS_WORD ? 2 : 1;
}

static bool is_within(const Machine *machine, Datum pointer, int size) {
    return pointer.offset >= 0 && pointer.offset + size <= machine->sizes[pointer.object];
}

// Null if the access is undefined.
static uint8_t *reach(Machine *machine, Datum pointer, int size, bool is_aligned) {
    if (!is_poison(pointer) && is_within(machine, pointer, size) &&
        !(is_aligned && (pointer.offset + machine->is_odd[pointer.object]) % 2))
        return &machine->memory.bytes[pointer.object][pointer.offset];
    machine_stop(machine, TRACE_UNDEFINED);
    return NULL;
}

static uint8_t *reach_to_write(Machine *machine, Datum pointer, int size, bool is_aligned) {
    if (machine->is_dead[pointer.object] || machine->is_constant[pointer.object])
        machine_stop(machine, TRACE_UNDEFINED);
    uint8_t *bytes = reach(machine, pointer, size, is_aligned);
    for (int i = 0; bytes && i < size; i++)
        promises_see_write(machine, pointer, i);
    return bytes;
}

// False if the access is undefined.
static bool read_bytes(Machine *machine, Datum pointer, int size, bool is_aligned, uint8_t *into) {
    const uint8_t *bytes = reach(machine, pointer, size, is_aligned);
    for (int i = 0; bytes && i < size; i++)
        into[i] = promises_allow_read(machine, pointer, i) ? bytes[i] : BYTE_POISON;
    return bytes;
}

static Datum load(Machine *machine, Datum pointer, int size, bool is_aligned) {
    uint8_t bytes[2] = {0};
    if (!read_bytes(machine, pointer, size, is_aligned, bytes) || machine->is_dead[pointer.object])
        return POISONED;
    return of_bytes(bytes[0], bytes[1]);
}

static void store(Machine *machine, Datum pointer, Datum value, int size, bool is_aligned) {
    uint8_t *bytes = reach_to_write(machine, pointer, size, is_aligned);
    for (int i = 0; bytes && i < size; i++)
        bytes[i] = is_poison(value) ? BYTE_POISON : value.bytes[i];
}

static void fill(Machine *machine, Datum pointer, Datum value, int size) {
    uint8_t *bytes = size ? reach_to_write(machine, pointer, size, false) : NULL;
    if (bytes)
        memset(bytes, value.bytes[0], size);
}

static void copy(Machine *machine, Datum to, Datum from, int size, bool may_overlap) {
    if (!size)
        return;
    uint8_t read[LARGEST_OBJECT];
    bool is_read = read_bytes(machine, from, size, false, read);
    uint8_t *written = reach_to_write(machine, to, size, false);
    int distance = abs(to.offset - from.offset);
    if (!may_overlap && to.object == from.object && distance && distance < size)
        machine_stop(machine, TRACE_UNDEFINED);
    if (machine->is_dead[from.object])
        machine_stop(machine, TRACE_GIVEN_UP);
    if (written && is_read)
        memcpy(written, read, size);
}

static int well_defined(Machine *machine, Datum value) {
    if (value.bytes[0] < BYTE_VALUES)
        return value.bytes[0];
    machine_stop(machine, TRACE_UNDEFINED);
    return 0;
}

// Whether an index or a condition is a value. Undef would give a set that a Datum cannot hold.
static bool is_plain(Machine *machine, Datum value) {
    if (value.bytes[0] == BYTE_UNDEF)
        machine_stop(machine, TRACE_GIVEN_UP);
    return value.bytes[0] < BYTE_VALUES;
}

static Datum offset_by(const Machine *machine, Datum base, int offset, bool in_bounds) {
    Datum moved = base;
    moved.offset += offset;
    if (in_bounds && offset && !(is_within(machine, base, 0) && is_within(machine, moved, 0)))
        return POISONED;
    return moved;
}

static bool has_own_address(const Machine *machine, Datum pointer) {
    if (pointer.object == OBJECT_NULL)
        return !pointer.offset;
    return is_within(machine, pointer, 1) && !machine->is_dead[pointer.object];
}

static Datum same_address(Machine *machine, Datum a, Datum b) {
    if (is_poison(a) || is_poison(b))
        return POISONED;
    if (a.object != b.object && !(has_own_address(machine, a) && has_own_address(machine, b)))
        machine_stop(machine, TRACE_GIVEN_UP);
    return of_bytes(a.object == b.object && a.offset == b.offset, 0);
}

static unsigned xor_bytes(unsigned a, unsigned b) {
    return MAX(a, b) >= BYTE_UNDEF ? MAX(a, b) : a ^ b;
}

static Datum freeze(Machine *machine, Datum value, int size) {
    Datum frozen = {0};
    for (int i = 0; i < size; i++)
        frozen.bytes[i] = is_poison(value) || value.bytes[i] == BYTE_UNDEF
                              ? choose(machine->choices, BYTE_VALUES)
                              : value.bytes[i];
    return frozen;
}

static Datum call(Machine *machine, const Action *action, const Datum *in) {
    Datum pointer = in[0];
    if (action->kind != ACTION_CALL_FETCH)
        pointer = promised_value(machine, action->promises, CLASS_POINTER, pointer);
    if (action->kind != ACTION_CALL_PEEK)
        promises_see_lent(machine, pointer, action->kind != ACTION_CALL_TOUCH);
    return environment_call(machine, action->kind, pointer, in[1]);
}

static Datum *pointer_place(Machine *machine, const Action *action) {
    if (action->is_strict && machine->script->promises & PROMISE_ARGUMENTS_ONLY)
        machine_stop(machine, TRACE_UNDEFINED);
    return action->is_strict ? &machine->memory.slot : &machine->cell;
}

static Datum result_of(Machine *machine, const Action *action, const Datum *in) {
    switch (action->kind) {
    case ACTION_LOAD:
        return load(machine, in[0], size_of(action->result), action->is_strict);
    case ACTION_OFFSET:
        return offset_by(machine, in[0], action->number, action->is_strict);
    case ACTION_INDEX:
        return is_plain(machine, in[1])
                   ? offset_by(machine, in[0], in[1].bytes[0], action->is_strict)
                   : POISONED;
    case ACTION_SELECT:
        return is_plain(machine, in[0]) ? in[in[0].bytes[0] ? 1 : 2] : POISONED;
    case ACTION_XOR:
        return of_bytes(xor_bytes(in[0].bytes[0], in[1].bytes[0]),
                        xor_bytes(in[0].bytes[1], in[1].bytes[1]));
    case ACTION_FREEZE:
        return freeze(machine, in[0], size_of(action->result));
    case ACTION_LOW_BYTE:
    case ACTION_WIDEN:
        return of_bytes(in[0].bytes[0], 0);
    case ACTION_HIGH_BYTE:
        return is_poison(in[0]) ? POISONED : of_bytes(in[0].bytes[1], 0);
    case ACTION_LOW_BIT:
        return in[0].bytes[0] < BYTE_VALUES ? of_bytes(in[0].bytes[0] % 2, 0) : in[0];
    case ACTION_IS_NULL:
    case ACTION_IS_SAME:
        return same_address(machine, in[0], in[1]);
    case ACTION_GET_POINTER:
        return *pointer_place(machine, action);
    default:
        return call(machine, action, in);
    }
}

static void perform(Machine *machine, const Action *action) {
    Datum in[3];
    machine->action = action;
    for (unsigned i = 0; i < 3; i++)
        in[i] = machine->registers[action->operands[i]];
    switch (action->kind) {
    case ACTION_STORE:
        store(machine, in[0], in[1], size_of(action->operands[1]), action->is_strict);
        break;
    case ACTION_COPY:
    case ACTION_MOVE:
        copy(machine, in[0], in[1], action->number, action->kind == ACTION_MOVE);
        break;
    case ACTION_COPY_SOME:
        copy(machine, in[0], in[1], well_defined(machine, in[2]), true);
        break;
    case ACTION_FILL:
        fill(machine, in[0], in[1], action->number);
        break;
    case ACTION_FILL_SOME:
        fill(machine, in[0], in[1], well_defined(machine, in[2]));
        break;
    case ACTION_PUT_POINTER:
        *pointer_place(machine, action) = in[0];
        if (action->is_strict)
            promises_see_lent(machine, in[0], true);
        break;
    case ACTION_START_LIFE:
    case ACTION_END_LIFE:
        machine->is_dead[in[0].object] = action->kind == ACTION_END_LIFE;
        memset(machine->memory.bytes[in[0].object], BYTE_UNDEF, LOCAL_SIZE);
        for (int i = 0; i < LOCAL_SIZE; i++)
            machine->trace->is_doubtful |=
                machine->uses[in[0].object][i].reads || machine->uses[in[0].object][i].writes;
        memset(machine->uses[in[0].object], 0, sizeof *machine->uses);
        break;
    case ACTION_CALL_TOUCH:
        call(machine, action, in);
        break;
    default:
        machine->registers[action->result] =
            promised_value(machine, action->promises, register_class(action->result),
                           result_of(machine, action, in));
    }
}

static void enter(Machine *machine, const Script *script) {
    Datum *registers = machine->registers;
    for (Object object = OBJECT_LOCAL_0; object <= OBJECT_LOCAL_1; object++) {
        machine->sizes[object] = LOCAL_SIZE;
        memset(machine->memory.bytes[object], BYTE_UNDEF, LOCAL_SIZE);
    }
    for (Register name = REGISTER_P; name <= REGISTER_Q; name++) {
        registers[name].origin = name;
        registers[name] = promised_value(machine, script->parameters[name - REGISTER_P],
                                         CLASS_POINTER, registers[name]);
    }
    registers[REGISTER_A] = registers[REGISTER_POINTER_0] = (Datum){.object = OBJECT_LOCAL_0};
    registers[REGISTER_B] = machine->cell = (Datum){.object = OBJECT_LOCAL_1};
    registers[REGISTER_G] = (Datum){.object = OBJECT_GLOBAL};
    registers[REGISTER_POINTER_1] = registers[REGISTER_P];
    registers[REGISTER_ONE] = of_bytes(1, 0);
    registers[REGISTER_BYTE_0] = of_bytes(2, 0);
    registers[REGISTER_BYTE_1] = of_bytes(3, 0);
    registers[REGISTER_WORD_1] = of_bytes(2, 1);
    for (unsigned i = 0; i < script->count; i++)
        if (script->actions[i].kind == ACTION_START_LIFE)
            machine->is_dead[registers[script->actions[i].operands[0]].object] = true;
}

static void run_lap(Machine *machine) {
    const Script *script = machine->script;
    for (unsigned i = 0; i < script->count && machine->trace->end == TRACE_GOES_ON; i++) {
        const Action *action = &script->actions[i];
        if (!action->guard || well_defined(machine, machine->registers[action->guard]))
            perform(machine, action);
    }
}

void run_script(const Script *script, const Machine *start, Choices *choices, Trace *trace) {
    Machine machine = *start;
    machine.script = script;
    machine.choices = choices;
    machine.trace = trace;
    trace->end = TRACE_GOES_ON;
    trace->is_doubtful = false;
    trace->count = 0;
    enter(&machine, script);
    for (unsigned left = script->style.repeats ? machine.laps : 1; left > 1; left--) {
        Datum on_entry[REGISTER_COUNT];
        memcpy(on_entry, machine.registers, sizeof on_entry);
        run_lap(&machine);
        memcpy(machine.registers, on_entry, sizeof on_entry);
    }
    run_lap(&machine);
    if (trace->end != TRACE_GOES_ON)
        return;
    promises_see_return(&machine);
    environment_return(&machine,
                       promised_value(&machine, script->promises, register_class(script->result),
                                      machine.registers[script->result]));
}
