#include "semantics/calls/volatile.h"

#include "semantics/calls/call.h"
#include "semantics/memory/access.h"

const char VOLATILE_EVENT[] = "(volatile access)";

static Term is_on_stack(Encoder *encoder, Lane pointer) {
    return block_is_of_kind(encoder, pointer_block(encoder->world, pointer), LOCAL_STACK);
}

Span volatile_check(Encoder *encoder, Lane pointer, Term length, uint64_t align, MemoryAccess kind,
                    Term *is_memory) {
    Terms *terms = encoder->terms;
    Term happens = term_not(terms, term_is_zero(terms, length));
    pointer = access_check_address(encoder, pointer, align, happens);
    Term usable = pointer_is_dereferenceable(encoder, pointer, length);
    if (kind == ACCESS_WRITE)
        usable = term_and(terms, usable,
                          block_is_writable(encoder, pointer_block(encoder->world, pointer)));
    *is_memory = term_or(terms, is_on_stack(encoder, pointer), usable);
    return access_check(encoder, pointer, length, align, kind,
                        term_and(terms, happens, *is_memory));
}

static const Type *type_in(Encoder *encoder, Type type) {
    return arena_copy(encoder->arena, &type, sizeof type);
}

// The address of a stack object that has not escaped tells no one anything, and SROA moves it.
static CallSite *event_on(const Operation *operation, Span span, uint32_t space) {
    static const char *const ROLES[] = {"address", "length", "value"};
    Encoder *encoder = operation->encoder;
    Term on_stack = is_on_stack(encoder, span.pointer);
    CallSite anyone = call_by_anyone(encoder);
    Term is_private =
        term_and_not(encoder->terms, on_stack,
                     call_may_write(&anyone, pointer_block(encoder->world, span.pointer), NULL));
    CallSite *call = call_event(operation, VOLATILE_EVENT, ROLES, G_N_ELEMENTS(ROLES));
    call_add_argument(
        call, type_in(encoder, (Type){.kind = TYPE_POINTER, .address_space = space}),
        lanes_of_one(encoder->arena,
                     lane_ite(encoder->terms, is_private,
                              pointer_into(encoder->terms, NULL_BLOCK, offset_constant(encoder, 0)),
                              span.pointer)));
    call_add_argument(call,
                      type_in(encoder, (Type){.kind = TYPE_INTEGER, .bits = offset_width(encoder)}),
                      lanes_of_one(encoder->arena, lane_of_bits(span.length)));
    // Passes split and retype the accesses of a temporary and of a copy, and know address spaces.
    call->is_uncertain = on_stack != TERM_FALSE || operation->instruction->call || space;
    return call;
}

Term volatile_length(const CallSite *event) {
    return event->arguments[1].items->bits;
}

static uint32_t space_of(const Operation *operation, uint32_t operand) {
    return operation->types[operand]->address_space;
}

static void run(CallSite *call, unsigned effects, unsigned uses_of_value) {
    Encoder *encoder = call->encoder;
    if (encoder->options.side == SIDE_TARGET &&
        effects_newly_ruled_out(encoder->world) & (EFFECT_SYNCHRONISES | EFFECT_WRITES_HIDDEN))
        encoder_suspect(encoder, TERM_TRUE, "what else a volatile access does");
    Permissions permissions =
        permissions_alike(encoder->arena, EFFECT_USES_STACK | effects, 0, call->argument_count);
    permissions.uses[call->argument_count - 1] = uses_of_value;
    call_run(call, permissions);
}

static Term differs(const CallSite *call, Term is_memory) {
    return term_implies(call->encoder->terms, is_memory,
                        call_input(call, NO_TERM, 1, INPUT_RARE, "differs"));
}

Lanes event_read(CallSite *call, Term is_memory, Lanes held) {
    Lanes other = call_foresee(call);
    return lanes_ite(call->encoder->terms, differs(call, is_memory), other, held);
}

static bool has_plain_loads(const Function *function) {
    for (uint32_t i = 0; i < function->blocks.count; i++) {
        for (uint32_t j = 0; j < function->blocks.items[i]->instructions.count; j++) {
            const Instruction *load = function->blocks.items[i]->instructions.items[j];
            if (load->opcode == OP_LOAD && !(load->flags & FLAG_VOLATILE) &&
                (!load->atomic || load->atomic->ordering == ORDER_UNORDERED))
                return true;
        }
    }
    return false;
}

void event_read_may_stay(const CallSite *call, Span span, Term is_memory) {
    Encoder *encoder = call->encoder;
    if (encoder->world->oracle && encoder->options.side == SIDE_SOURCE &&
        has_plain_loads(encoder->function))
        value_store(encoder, call->result_type, encoder_poison(encoder, call->result_type), span,
                    term_and(encoder->terms, is_memory, differs(call, is_memory)));
}

static bool is_written_back(const Instruction *load) {
    for (uint32_t i = 0; i < load->parent->instructions.count; i++) {
        const Instruction *store = load->parent->instructions.items[i];
        if (store->opcode == OP_STORE && !(store->flags & FLAG_VOLATILE) &&
            store->operands[0] == &load->result && store->operands[1] == load->operands[0])
            return true;
    }
    return false;
}

Lanes volatile_load(const Operation *operation, Span span, Term is_memory, const Type *type,
                    Lanes held) {
    CallSite *call = event_on(operation, span, space_of(operation, 0));
    call->result_type = type;
    Lanes value = event_read(call, is_memory, held);
    run(call, 0, 0);
    event_read_may_stay(call, span, is_memory);
    if (is_written_back(operation->instruction))
        encoder_distrust(operation->encoder, "whether memory holds what a volatile load has read");
    return call->result = value;
}

// LangRef: "the compiler may not assume execution will continue after a volatile store".
void volatile_store(const Operation *operation, Span span, const Type *type, Lanes value) {
    Encoder *encoder = operation->encoder;
    bool is_store = operation->instruction->opcode == OP_STORE,
         is_private = is_on_stack(encoder, span.pointer) == TERM_TRUE;
    CallSite *call = event_on(operation, span, space_of(operation, is_store));
    call_add_argument(call, type, value);
    run(call, is_store && !is_private ? EFFECT_DIVERGES : 0, is_private ? 0 : USES_OF_KEEPING);
    // A store to memory that is only for reading traps.
    Term traps = term_and_not(
        encoder->terms, pointer_is_dereferenceable(encoder, span.pointer, span.length),
        term_or(encoder->terms, term_is_zero(encoder->terms, span.length),
                block_is_writable(encoder, pointer_block(encoder->world, span.pointer))));
    memory_edit(encoder)->running =
        term_and_not(encoder->terms, encoder->state.memory->running, traps);
}

// A device may get the bytes, so the event reads them.
const CallSite *volatile_copy(const Operation *operation, Span to, Span from) {
    Encoder *encoder = operation->encoder;
    run(event_on(operation, from, space_of(operation, 1)), 0, 0);
    CallSite *call = event_on(operation, to, space_of(operation, 0));
    bool is_private = is_on_stack(encoder, to.pointer) == TERM_TRUE;
    if (!is_private)
        call_add_argument(call, operation->types[1], lanes_of_one(encoder->arena, from.pointer));
    run(call, 0, is_private ? 0 : USE_READS);
    return call;
}

// The bytes that differ are what the event writes to a block that stands for the device.
void volatile_copy_arrives(const CallSite *call, Span to, Term reads_memory, Term writes_memory) {
    Encoder *encoder = call->encoder;
    CallSite *device = arena_copy(encoder->arena, call, sizeof *call);
    device->writes_other = TERM_TRUE;
    Memory *contents = arena_copy(encoder->arena, call->memory, sizeof(Memory));
    contents->shared = history_append(encoder, encoder->entry_memory->shared,
                                      (History){.kind = HISTORY_CALL, .call = device});
    memory_record(
        encoder,
        (History){.kind = HISTORY_COPY,
                  .condition = term_and(encoder->terms, writes_memory, differs(call, reads_memory)),
                  .span = to,
                  .from = pointer_into(encoder->terms, UNNAMED_BLOCK, offset_constant(encoder, 0)),
                  .snapshot = contents});
}
