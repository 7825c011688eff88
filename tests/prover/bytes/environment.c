// The caller and the callees. What they do depends on the input and on the number of calls so far,
// never on what they see, so both sides meet the same ones.
#include "tests/prover/bytes/state.h"

typedef struct {
    uint64_t state;
} Stream;

static Stream stream_for(const Machine *machine, unsigned moment) {
    return (Stream){(uint64_t)machine->input << 8 | moment};
}

// SplitMix64. A GRand takes longer to seed than a script to run.
static unsigned draw(Stream *stream, unsigned limit) {
    uint64_t bits = stream->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return (unsigned)((bits >> 32) * limit >> 32);
}

static uint8_t draw_byte(Stream *stream) {
    return draw(stream, 10) ? draw(stream, BYTE_VALUES) : BYTE_POISON;
}

static Datum draw_argument(Stream *stream, Class class) {
    bool is_word = class == CLASS_WORD;
    unsigned kind = draw(stream, 12);
    if (kind < 2)
        return (Datum){.bytes = {kind ? BYTE_UNDEF : BYTE_POISON, is_word ? BYTE_UNDEF : 0}};
    uint8_t low = draw(stream, class == CLASS_FLAG ? 2 : BYTE_VALUES);
    return (Datum){.bytes = {low, is_word ? draw(stream, BYTE_VALUES) : 0}};
}

static Object object_known_as(const Machine *machine, unsigned name) {
    return name < OBJECT_LOCAL_0 ? (Object)name : machine->escaped[name - OBJECT_LOCAL_0];
}

static Datum draw_pointer(const Machine *machine, Stream *stream) {
    unsigned kind = draw(stream, 20), known = OBJECT_GLOBAL + machine->escaped_count;
    Object object = object_known_as(machine, OBJECT_CALLER_0 + draw(stream, known));
    unsigned offset = draw(stream, machine->sizes[object] + 1);
    if (kind < 2)
        return (Datum){.bytes = {kind ? BYTE_POISON : 0}};
    return (Datum){.object = object,
                   .offset = kind < 8 ? 0 : (int)(kind < 13 ? offset % 3 : offset)};
}

void environment_enter(Machine *machine, uint32_t input) {
    *machine = (Machine){.input = input, .sizes[OBJECT_GLOBAL] = LOCAL_SIZE};
    Stream stream = stream_for(machine, 0);
    for (Object object = OBJECT_CALLER_0; object <= OBJECT_GLOBAL; object++) {
        for (unsigned i = 0; i < LARGEST_OBJECT; i++)
            machine->memory.bytes[object][i] = draw_byte(&stream);
        if (object == OBJECT_GLOBAL)
            continue;
        machine->sizes[object] = draw(&stream, 3) ? LARGEST_OBJECT : 1 + (int)draw(&stream, 6);
        machine->is_odd[object] = !draw(&stream, 6);
        machine->is_constant[object] = !draw(&stream, 8);
    }
    machine->memory.slot = draw_pointer(machine, &stream);
    machine->registers[REGISTER_P] = draw_pointer(machine, &stream);
    machine->registers[REGISTER_Q] = draw_pointer(machine, &stream);
    machine->registers[REGISTER_V] = draw_argument(&stream, CLASS_BYTE);
    machine->registers[REGISTER_WORD_0] = draw_argument(&stream, CLASS_WORD);
    machine->registers[REGISTER_FLAG] = draw_argument(&stream, CLASS_FLAG);
    machine->registers[REGISTER_C].bytes[0] = draw(&stream, 2);
    machine->laps = 1 + draw(&stream, 3);
}

static Object name_of(const Machine *machine, Object object) {
    for (unsigned i = 0; i < machine->escaped_count; i++)
        if (machine->escaped[i] == object)
            return OBJECT_LOCAL_0 + i;
    return object < OBJECT_LOCAL_0 ? object : OBJECT_LENT;
}

static void let_escape(Machine *machine, Datum pointer) {
    if (!is_poison(pointer) && name_of(machine, pointer.object) == OBJECT_LENT)
        machine->escaped[machine->escaped_count++] = pointer.object;
}

static void show_object(const Machine *machine, Observation *seen, Object object) {
    for (int i = 0; i < machine->sizes[object]; i++)
        seen->memory.bytes[name_of(machine, object)][i] =
            machine->is_dead[object] ? BYTE_POISON : machine->memory.bytes[object][i];
}

static Datum as_seen(const Machine *machine, Datum pointer) {
    pointer.object = name_of(machine, pointer.object);
    return pointer;
}

// @peek sees all that @touch can change, so only the other calls can change it unseen.
static unsigned epoch_for(const Machine *machine, ActionKind callee) {
    return callee == ACTION_CALL_PEEK ? machine->epoch - machine->touches : machine->epoch;
}

static Observation *observe(Machine *machine, ActionKind callee, Datum value, unsigned names) {
    Observation *seen = &machine->trace->observations[machine->trace->count++];
    *seen = (Observation){.callee = callee, .epoch = epoch_for(machine, callee), .value = value};
    for (unsigned name = OBJECT_CALLER_0; name < names; name++)
        show_object(machine, seen, object_known_as(machine, name));
    if (names)
        seen->memory.slot = as_seen(machine, machine->memory.slot);
    return seen;
}

static void scribble(Machine *machine, Stream *stream, Object object) {
    for (unsigned i = 0; i < LARGEST_OBJECT; i++) {
        uint8_t byte = draw_byte(stream);
        if (draw(stream, 2) && !machine->is_constant[object])
            machine->memory.bytes[object][i] = byte;
    }
}

static void write_all_escaped(Machine *machine, Stream *stream) {
    for (unsigned name = OBJECT_CALLER_0; name < OBJECT_LOCAL_0 + machine->escaped_count; name++)
        scribble(machine, stream, object_known_as(machine, name));
    if (draw(stream, 2))
        machine->memory.slot = draw_pointer(machine, stream);
}

Datum environment_call(Machine *machine, ActionKind callee, Datum pointer, Datum value) {
    if (machine->trace->count + 1 == MOST_OBSERVATIONS)
        machine_stop(machine, TRACE_GIVEN_UP);
    if (callee == ACTION_CALL_ANYTHING || callee == ACTION_CALL_FETCH) {
        let_escape(machine, pointer);
        let_escape(machine, machine->memory.slot);
    }
    Observation *seen =
        observe(machine, callee, value,
                callee == ACTION_CALL_TOUCH ? 0 : OBJECT_LOCAL_0 + machine->escaped_count);
    seen->pointer = as_seen(machine, pointer);
    if (!is_poison(pointer))
        show_object(machine, seen, pointer.object);
    Stream stream =
        stream_for(machine, 1 + 2 * epoch_for(machine, callee) + (callee != ACTION_CALL_PEEK));
    Datum result = callee == ACTION_CALL_FETCH ? draw_pointer(machine, &stream)
                                               : (Datum){.bytes = {draw_byte(&stream)}};
    if (callee == ACTION_CALL_PEEK) {
        if (seen->pointer.object != OBJECT_LENT && seen->memory.slot.object == OBJECT_LENT)
            show_object(machine, seen, machine->memory.slot.object);
        return result;
    }
    machine->epoch++;
    machine->touches += callee == ACTION_CALL_TOUCH;
    if (!draw(&stream, 6))
        machine_stop(machine, TRACE_ENDS);
    if (callee != ACTION_CALL_TOUCH)
        write_all_escaped(machine, &stream);
    else if (!is_poison(pointer))
        scribble(machine, &stream, pointer.object);
    return result;
}

void environment_return(Machine *machine, Datum value) {
    observe(machine, ACTION_COUNT, value, OBJECT_LOCAL_0);
    machine_stop(machine, TRACE_ENDS);
}
