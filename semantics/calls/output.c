#include "semantics/calls/output.h"

#include "semantics/calls/call.h"
#include "semantics/calls/strings.h"
#include "semantics/memory/access.h"

#include <string.h>

// What is written: a character or a string that an operand gives, or else `text`; then maybe a
// newline.
typedef struct {
    const Operation *operation;
    GString *text;
    int character, string, stream; // operands, or -1
    bool ends_line;
} Output;

static bool is_used(const Function *function, const Value *value) {
    for (uint32_t i = 0; i < function->blocks.count; i++) {
        for (uint32_t j = 0; j < function->blocks.items[i]->instructions.count; j++) {
            const Instruction *user = function->blocks.items[i]->instructions.items[j];
            for (uint32_t k = 0; k < user->operand_count; k++)
                if (user->operands[k] == value)
                    return true;
            if (user->call && user->call->bundles.count)
                return true;
        }
    }
    return false;
}

static bool operand_is(const Output *output, uint32_t operand, TypeKind kind) {
    return operand < output->operation->count && output->operation->types[operand]->kind == kind;
}

static bool take_string(Output *output, uint32_t operand) {
    if (!operand_is(output, operand, TYPE_POINTER))
        return false;
    g_string_truncate(output->text, 0);
    if (!string_constant(output->operation->encoder, output->operation->operands[operand].items[0],
                         SIZE_MAX, output->text))
        output->string = (int)operand;
    return true;
}

static bool take_character(Output *output, uint32_t operand) {
    output->character = (int)operand;
    return operand_is(output, operand, TYPE_INTEGER);
}

static bool take_format(Output *output, uint32_t operand) {
    if (!take_string(output, operand) || output->string >= 0)
        return false;
    const char *format = output->text->str;
    if (!strcmp(format, "%c"))
        return take_character(output, operand + 1);
    output->ends_line = !strcmp(format, "%s\n");
    if (output->ends_line || !strcmp(format, "%s"))
        return take_string(output, operand + 1);
    if (!strcmp(format, "%%") || !strcmp(format, "%"))
        return g_string_assign(output->text, "%");
    return !strchr(format, '%');
}

static bool take_block(Output *output) {
    const Operation *operation = output->operation;
    uint64_t size = 1, count = 1;
    bool has_size = term_as_unsigned(operation->terms, operation->operands[1].items->bits, &size);
    bool has_count = term_as_unsigned(operation->terms, operation->operands[2].items->bits, &count);
    if ((has_size && !size) || (has_count && !count))
        return true;
    return has_size && has_count && (size | count) <= UINT16_MAX &&
           string_constant(operation->encoder, operation->operands[0].items[0], size * count,
                           output->text);
}

static bool take_operands(Output *output, OutputFunction function) {
    static const int STREAMS[] = {
        [OUTPUT_PRINTF] = -1, [OUTPUT_PUTS] = -1, [OUTPUT_PUTCHAR] = -1, [OUTPUT_FPRINTF] = 0,
        [OUTPUT_FPUTS] = 1,   [OUTPUT_FPUTC] = 1, [OUTPUT_FWRITE] = 3};
    output->stream = STREAMS[function];
    output->ends_line = function == OUTPUT_PUTS;
    switch (function) {
    case OUTPUT_PRINTF:
    case OUTPUT_FPRINTF:
        return take_format(output, function == OUTPUT_FPRINTF);
    case OUTPUT_PUTS:
    case OUTPUT_FPUTS:
        return take_string(output, 0);
    case OUTPUT_FWRITE:
        return take_block(output);
    default:
        return take_character(output, 0);
    }
}

// The first argument of the event: the string's address, or the bytes as one number.
static const Type *written_value(const Output *output, Lane *value) {
    const Operation *operation = output->operation;
    if (output->string >= 0) {
        *value = operation->operands[output->string].items[0];
        return operation->types[output->string];
    }
    if (output->character >= 0) {
        *value = operation->operands[output->character].items[0];
        *value = (Lane){term_zext(operation->terms, value->bits, 8), value->poison, NO_TERM};
    } else {
        uint64_t *words =
            ARENA_ARRAY(operation->encoder->arena, uint64_t, output->text->len / 8 + 1);
        memcpy(words, output->text->str, output->text->len);
        *value =
            lane_of_bits(term_from_words(operation->terms, 8 * (uint32_t)output->text->len, words));
    }
    Type *type = ARENA_NEW(operation->encoder->arena, Type);
    *type = (Type){.kind = TYPE_INTEGER, .bits = term_width(operation->terms, value->bits)};
    return type;
}

// Whatever else the call does, it reads the first byte of its format or its string.
static void read_first_byte(const Operation *operation, OutputFunction function) {
    if (function != OUTPUT_PUTCHAR && function != OUTPUT_FPUTC && function != OUTPUT_FWRITE)
        access_check(operation->encoder, operation->operands[function == OUTPUT_FPRINTF].items[0],
                     offset_constant(operation->encoder, 1), 1, ACCESS_READ, TERM_TRUE);
}

bool output_call(const Operation *operation, OutputFunction function) {
    static const Type NOTHING = {.kind = TYPE_VOID};
    Encoder *encoder = operation->encoder;
    g_autoptr(GString) text = g_string_new(NULL);
    Output output = {operation, text, -1, -1, -1, false};
    if (is_used(encoder->function, &operation->instruction->result) ||
        !take_operands(&output, function)) {
        read_first_byte(operation, function);
        return false;
    }
    if (output.ends_line && output.string < 0)
        g_string_append_c(text, '\n');
    if (output.string < 0 && output.character < 0 && !text->len)
        return true;
    call_check_effects(operation, EFFECT_WRITES_HIDDEN, TERM_TRUE);
    if (output.string >= 0) {
        Span first = access_check(encoder, operation->operands[output.string].items[0],
                                  offset_constant(encoder, 1), 1, ACCESS_READ, TERM_TRUE);
        call_check_uses(operation, (uint32_t)output.string, first.pointer, USE_READS, TERM_TRUE);
    }
    CallSite *call = call_standing_in(
        operation, output.ends_line && output.string >= 0 ? "(output of a line)" : "(output)");
    call->is_uncertain = output.string >= 0;
    call->result_type = &NOTHING;
    call->argument_count = output.stream < 0 ? 1 : 2;
    call->types = ARENA_ARRAY(encoder->arena, const Type *, 2);
    call->arguments = ARENA_ARRAY(encoder->arena, Lanes, 2);
    call->arguments[0] = lanes_new(encoder->arena, 1);
    call->types[0] = written_value(&output, call->arguments[0].items);
    if (output.stream >= 0) {
        call->types[1] = operation->types[output.stream];
        call->arguments[1] = lanes_of_one(
            encoder->arena,
            encoder_require_defined(encoder, operation->operands[output.stream].items[0],
                                    "a stream that is undef or poison"));
        call_check_uses(operation, (uint32_t)output.stream, call->arguments[1].items[0],
                        USE_READS | USE_WRITES, TERM_TRUE);
    }
    unsigned effects = EFFECTS_ALL & ~(EFFECT_UNWINDS | EFFECT_FREES | EFFECT_CALLS_BACK |
                                       EFFECT_RECURSES | EFFECT_DIVERGES);
    Permissions permissions = permissions_alike(encoder->arena, effects, USE_READS, 2);
    permissions.uses[1] |= USE_WRITES;
    call_run(call, permissions);
    return true;
}
