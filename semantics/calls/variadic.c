#include "semantics/calls/variadic.h"

#include "ir/llvm/printer.h"
#include "semantics/calls/call.h"
#include "semantics/memory/read.h"
#include "semantics/memory/spaces.h"
#include "semantics/memory/transfers.h"

#include <string.h>

enum {
    LONGEST_LIST = 32
};

// Where a va_list is more than a pointer, by each platform's ABI.
static const struct {
    const char *architecture;
    uint32_t size;
} LISTS[] = {{"aarch64", 32},  {"arm64", 32},      {"s390x", 32},
             {"powerpc-", 12}, {"powerpcle-", 12}, {"xtensa", 12}};

static uint32_t size_by_triple(const Encoder *encoder, const char *triple) {
    uint32_t pointer = offset_width(encoder) / 8;
    bool is_x86 = g_str_has_prefix(triple, "x86_64");
    if (strstr(triple, "windows") || strstr(triple, "uefi") || strstr(triple, "aix") ||
        (strstr(triple, "apple") && !is_x86) ||
        !g_strcmp0(encoder->function->convention, "win64cc"))
        return pointer;
    if (is_x86)
        return 8 + 2 * pointer;
    for (size_t i = 0; i < G_N_ELEMENTS(LISTS); i++)
        if (g_str_has_prefix(triple, LISTS[i].architecture))
            return LISTS[i].size;
    return pointer;
}

// Without a triple, a list in a local fills it.
static uint32_t list_size(Encoder *encoder, Lane list) {
    const char *triple = encoder->function->module->triple;
    if (triple && *triple)
        return size_by_triple(encoder, triple);
    uint64_t rest;
    Term size = block_size(encoder, pointer_block(encoder->world, list));
    return term_as_unsigned(encoder->terms, term_sub(encoder->terms, size, list.bits), &rest) &&
                   rest
               ? (uint32_t)MIN(rest, LONGEST_LIST)
               : offset_width(encoder) / 8;
}

static Span checked_list(const Operation *operation, uint32_t operand, MemoryAccess kind) {
    Encoder *encoder = operation->encoder;
    Lane list = operation->operands[operand].items[0];
    Term size = offset_constant(encoder, list_size(encoder, operation->operands[0].items[0]));
    Span span = access_check(encoder, list, size, 1, kind, TERM_TRUE);
    if (operation->instruction->call)
        call_check_uses(operation, operand, span.pointer, kind, TERM_TRUE);
    return span;
}

Lanes variadic_start(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    if (!encoder->function->global.value_type->variadic)
        encoder_unsupported(encoder, "llvm.va_start in a function that is not variadic");
    Span list = checked_list(operation, 0, ACCESS_WRITE);
    memory_record(encoder, (History){.kind = HISTORY_COPY,
                                     .condition = TERM_TRUE,
                                     .span = list,
                                     .from = pointer_into(encoder->terms, UNNAMED_BLOCK,
                                                          offset_constant(encoder, 0)),
                                     .snapshot = encoder->entry_memory});
    return (Lanes){0};
}

Lanes variadic_copy(const Operation *operation) {
    Span from = checked_list(operation, 1, ACCESS_READ);
    memory_copy(operation->encoder, checked_list(operation, 0, ACCESS_WRITE), from.pointer,
                TERM_TRUE);
    return (Lanes){0};
}

// Passes drop a list that is only started and ended, so what it then holds is poison. No platform
// accesses it here, so this has no undefined behaviour of its own.
Lanes variadic_end(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    Lane list = undef_settle_lane(encoder->undef, operation->operands[0].items[0]);
    Span span = {list, offset_constant(encoder, list_size(encoder, list)), 1, NULL};
    memory_fill(encoder, span, (Lane){term_zero(encoder->terms, 8), TERM_TRUE, NO_TERM},
                term_not(encoder->terms, list.poison));
    return (Lanes){0};
}

typedef struct {
    Encoder *encoder;
    Term state;
    const char *type;
} Step;

static Term step_input(const Step *step, uint32_t lane, uint32_t width, InputHint hint,
                       const char *what) {
    Terms *terms = step->encoder->terms;
    return world_input(step->encoder->world,
                       term_apply(terms, width, MARK_INPUT, step->state, "variadic.%s.%u.%u.%s",
                                  what, lane, term_width(terms, step->state), step->type),
                       hint);
}

static Lane argument_lane(const Step *step, const Type *scalar, uint32_t index) {
    Encoder *encoder = step->encoder;
    Lane lane = {step_input(step, index, encoder_lane_width(encoder, scalar),
                            world_hint_for(scalar), "bits"),
                 step_input(step, index, 1, (InputHint){.kind = INPUT_IS_POISON}, "poison"),
                 NO_TERM};
    if (scalar->kind != TYPE_POINTER)
        return lane;
    Term block = step_input(step, index, BLOCK_BITS - 1, (InputHint){.kind = INPUT_BLOCK}, "block");
    lane.provenance =
        provenance_of(encoder->terms, term_zext(encoder->terms, block, BLOCK_BITS), TAG_NONE);
    return space_admit(encoder, scalar, lane);
}

Lanes variadic_next(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    checked_list(operation, 0, ACCESS_READ);
    Span list = checked_list(operation, 0, ACCESS_WRITE);
    uint32_t size = list_size(encoder, operation->operands[0].items[0]);
    Lane state = memory_read(encoder, encoder->state.memory,
                             (Read){pointer_block(encoder->world, list.pointer), list.pointer.bits,
                                    size, 1, NULL, false});
    g_autoptr(GString) type = g_string_new(NULL);
    llvm_print_type(type, operation->type);
    Step step = {
        encoder,
        encoder_require_defined(encoder, state, "va_arg on a list that is not started").bits,
        type->str};
    encoder_hazard(encoder, step_input(&step, 0, 1, (InputHint){.kind = INPUT_RARE}, "lacks"),
                   "va_arg where the list has no such argument");
    Term change = step_input(&step, 0, 8 * size, (InputHint){.kind = INPUT_BITS}, "next");
    Type bytes = {.kind = TYPE_INTEGER, .bits = 8 * size};
    value_store(encoder, &bytes, lanes_of_one(encoder->arena, lane_of_bits(change)), list,
                TERM_TRUE);
    Lanes result = lanes_new(encoder->arena, lane_count(operation->type));
    for (uint32_t i = 0; i < result.count; i++)
        result.items[i] = argument_lane(&step, lane_type(operation->type, i), i);
    return result;
}
