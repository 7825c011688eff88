#include "tests/prover/bytes/promises.h"

// What a byte has been accessed as. Each mark excludes its neighbour, if one access is a write.
enum {
    MARK_TYPE = 1 << 0,  // and the other type
    MARK_SCOPE = 1 << 2, // and apart from it
    MARK_P = 1 << 4,     // and not through %p
    MARK_Q = 1 << 6,
    FIRST_OF_EACH = MARK_TYPE | MARK_SCOPE | MARK_P | MARK_Q,
};

static unsigned promises_of(const Machine *machine, Datum pointer) {
    return pointer.origin ? machine->script->parameters[pointer.origin - REGISTER_P] : 0;
}

static bool is_inside(const Machine *machine, Datum pointer, int size) {
    return pointer.offset >= 0 && pointer.offset + size <= machine->sizes[pointer.object];
}

static bool breaks_pointer_promise(Machine *machine, unsigned promises, Datum pointer) {
    bool is_null = pointer.object == OBJECT_NULL && !pointer.offset;
    if (promises & (PROMISE_NONNULL | PROMISE_ALIGNED) && !is_null &&
        !is_inside(machine, pointer, 0))
        machine_stop(machine, TRACE_GIVEN_UP);
    return (promises & PROMISE_NONNULL && is_null) ||
           (promises & PROMISE_ALIGNED && (pointer.offset + machine->is_odd[pointer.object]) % 2);
}

Datum promised_value(Machine *machine, unsigned promises, Class class, Datum value) {
    bool is_pointer = class == CLASS_POINTER;
    if (is_pointer ? !is_poison(value) && breaks_pointer_promise(machine, promises, value)
                   : class == CLASS_BYTE && promises & PROMISE_RANGE && value.bytes[0] >= 2)
        value = POISONED;
    bool is_defined = value.bytes[0] < BYTE_VALUES && value.bytes[1] < BYTE_VALUES;
    if ((promises & PROMISE_NOUNDEF && !is_defined) ||
        (is_pointer && promises & PROMISE_DEREFERENCEABLE &&
         !(is_defined && is_inside(machine, value, 2))))
        machine_stop(machine, TRACE_UNDEFINED);
    return value;
}

static unsigned marks_of(const Machine *machine, Datum pointer) {
    unsigned promises = machine->action->promises, marks = 0;
    if (promises & PROMISE_TYPE)
        marks |= MARK_TYPE << !!(promises & PROMISE_OTHER_TYPE);
    if (promises & PROMISE_SCOPE)
        marks |= MARK_SCOPE << !!(promises & PROMISE_OUTSIDE_SCOPE);
    if (machine->script->parameters[0] & PROMISE_NOALIAS)
        marks |= MARK_P << (pointer.origin != REGISTER_P);
    if (machine->script->parameters[1] & PROMISE_NOALIAS)
        marks |= MARK_Q << (pointer.origin != REGISTER_Q);
    return marks;
}

static unsigned rivals_of(unsigned marks) {
    return (marks & FIRST_OF_EACH) << 1 | (marks >> 1 & FIRST_OF_EACH);
}

static bool is_to_be_initialised(const Machine *machine, Datum pointer, int offset) {
    if (!(promises_of(machine, pointer) & PROMISE_INITIALIZES))
        return false;
    int distance = offset - machine->registers[pointer.origin].offset;
    return distance == 0 || distance == 1;
}

static bool is_out_of_reach(const Machine *machine, Datum pointer) {
    return machine->script->promises & PROMISE_ARGUMENTS_ONLY && !pointer.origin &&
           pointer.object < OBJECT_LOCAL_0;
}

bool promises_allow_read(Machine *machine, Datum pointer, int index) {
    int offset = pointer.offset + index;
    Uses *uses = &machine->uses[pointer.object][offset];
    unsigned marks = marks_of(machine, pointer), own = promises_of(machine, pointer);
    if (own & PROMISE_READNONE || is_out_of_reach(machine, pointer))
        machine_stop(machine, TRACE_UNDEFINED);
    uses->reads |= marks;
    bool clashes = uses->writes & rivals_of(marks),
         comes_first =
             (own & PROMISE_WRITEONLY || is_to_be_initialised(machine, pointer, offset)) &&
             !(uses->writers & 1U << pointer.origin);
    machine->trace->is_doubtful |= clashes || (comes_first && uses->writers);
    return !clashes && !(comes_first && !uses->writers);
}

void promises_see_write(Machine *machine, Datum pointer, int index) {
    Uses *uses = &machine->uses[pointer.object][pointer.offset + index];
    unsigned marks = marks_of(machine, pointer);
    if (promises_of(machine, pointer) & (PROMISE_READONLY | PROMISE_READNONE) ||
        is_out_of_reach(machine, pointer) || uses->writes & rivals_of(marks))
        machine_stop(machine, TRACE_UNDEFINED);
    machine->trace->is_doubtful |= uses->reads & rivals_of(marks);
    uses->writes |= marks;
    uses->writers |= 1U << pointer.origin;
}

void promises_see_lent(Machine *machine, Datum pointer, bool for_good) {
    if (promises_of(machine, pointer) & (PROMISE_READONLY | (for_good ? PROMISE_NOT_KEPT : 0)))
        machine->trace->is_doubtful = true;
}

static void undefine_the_unwritten(Machine *machine, Datum start) {
    if (is_poison(start) || !is_inside(machine, start, 2) || machine->is_constant[start.object]) {
        machine_stop(machine, TRACE_GIVEN_UP);
        return;
    }
    for (int at = start.offset; at < start.offset + 2; at++) {
        unsigned writers = machine->uses[start.object][at].writers;
        if (!writers)
            machine->memory.bytes[start.object][at] = BYTE_UNDEF;
        machine->trace->is_doubtful |= writers && !(writers & 1U << start.origin);
    }
}

void promises_see_return(Machine *machine) {
    Datum kept = machine->memory.slot;
    if (!is_poison(kept) && promises_of(machine, kept) & PROMISE_NOT_KEPT)
        machine_stop(machine, TRACE_UNDEFINED);
    for (Register name = REGISTER_P; name <= REGISTER_Q; name++)
        if (machine->script->parameters[name - REGISTER_P] & PROMISE_INITIALIZES)
            undefine_the_unwritten(machine, machine->registers[name]);
}
