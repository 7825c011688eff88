#include "semantics/calls/copies.h"

#include "semantics/calls/strings.h"
#include "semantics/memory/transfers.h"
#include "semantics/values/intrinsics.h"

#include <string.h>

enum {
    COPY_MAY_OVERLAP = 1,
    COPY_FILLS = 2,
    COPY_OF_STRING = 4, // with a length as well, zeros make up the rest
    COPY_HAS_LENGTH = 8,
    COPY_GIVES_END = 16,
    COPY_IS_CHECKED = 32, // it aborts if the last operand is less than what it writes
};

typedef struct {
    const char *name, *signature;
    unsigned traits;
} Copy;

static const Copy COPIES[] = {
    {"mempcpy", "pppn", COPY_HAS_LENGTH | COPY_GIVES_END},
    {"strcpy", "ppp", COPY_OF_STRING},
    {"stpcpy", "ppp", COPY_OF_STRING | COPY_GIVES_END},
    {"strncpy", "pppn", COPY_OF_STRING | COPY_HAS_LENGTH},
    {"stpncpy", "pppn", COPY_OF_STRING | COPY_HAS_LENGTH | COPY_GIVES_END},
    {"__memcpy_chk", "pppnn", COPY_IS_CHECKED | COPY_HAS_LENGTH},
    {"__mempcpy_chk", "pppnn", COPY_IS_CHECKED | COPY_HAS_LENGTH | COPY_GIVES_END},
    {"__memmove_chk", "pppnn", COPY_IS_CHECKED | COPY_HAS_LENGTH | COPY_MAY_OVERLAP},
    {"__memset_chk", "ppnnn", COPY_IS_CHECKED | COPY_HAS_LENGTH | COPY_FILLS},
    {"__strcpy_chk", "pppn", COPY_IS_CHECKED | COPY_OF_STRING},
    {"__stpcpy_chk", "pppn", COPY_IS_CHECKED | COPY_OF_STRING | COPY_GIVES_END},
    {"__strncpy_chk", "pppnn", COPY_IS_CHECKED | COPY_OF_STRING | COPY_HAS_LENGTH},
};

// Null unless the operand is one number on every path.
static Term known_size(const Operation *operation, uint32_t operand) {
    Lane size = operation->operands[operand].items[0];
    return size.poison == TERM_FALSE && term_is_constant(operation->terms, size.bits) &&
                   term_width(operation->terms, size.bits) <= offset_width(operation->encoder)
               ? term_zext(operation->terms, size.bits, offset_width(operation->encoder))
               : NO_TERM;
}

static bool surely_fits(const Operation *operation, Term written) {
    Terms *terms = operation->terms;
    Term room = known_size(operation, operation->count - 1),
         given = operation->operands[operation->count - 1].items->bits;
    return room && (given == term_like(terms, given, -1) ||
                    (written && term_ule(terms, written, room) == TERM_TRUE));
}

static void transfer(const Operation *call, unsigned traits, Lane second, Lane length) {
    Operation plain = *call;
    plain.count = 3;
    plain.variant = traits & COPY_MAY_OVERLAP ? TRANSFER_MAY_OVERLAP : 0;
    plain.operands = (Lanes[]){call->operands[0], {&second, 1}, {&length, 1}};
    (traits & COPY_FILLS ? transfer_fill : transfer_copy)(&plain);
}

static bool run_copy(const Operation *operation, unsigned traits, Lanes *result) {
    Encoder *encoder = operation->encoder;
    Terms *terms = operation->terms;
    Lane from = operation->operands[1].items[0];
    Term written = traits & COPY_HAS_LENGTH ? known_size(operation, 2) : NO_TERM;
    g_autoptr(GString) text = g_string_new(NULL);
    if (traits & COPY_OF_STRING &&
        ((traits & COPY_HAS_LENGTH && !written) || !string_constant(encoder, from, SIZE_MAX, text)))
        return false;
    if (!(traits & COPY_HAS_LENGTH))
        written = offset_constant(encoder, text->len + 1);
    if (traits & COPY_IS_CHECKED && !surely_fits(operation, written))
        return false;
    Lane length = written ? lane_of_bits(written) : operation->operands[2].items[0];
    Term end = transfer_length(encoder, length);
    if (traits & COPY_OF_STRING) {
        Term letters = offset_constant(encoder, text->len);
        end = term_ult(terms, letters, written) == TERM_TRUE ? letters : written;
        transfer(operation, COPY_FILLS, lane_of_bits(term_zero(terms, 8)), length);
        length = lane_of_bits(end);
    }
    transfer(operation, traits, from, length);
    Lane to = operation->operands[0].items[0];
    if (traits & COPY_GIVES_END)
        to.bits = term_add(terms, to.bits, end);
    *result = lanes_of_one(encoder->arena, to);
    return true;
}

bool copies_call(const Operation *operation, const char *name, Lanes *result) {
    for (size_t i = 0; i < G_N_ELEMENTS(COPIES); i++)
        if (!strcmp(COPIES[i].name, name))
            return !operation->instruction->call->bundles.count &&
                   intrinsic_signature_fits(COPIES[i].signature, operation) &&
                   run_copy(operation, COPIES[i].traits, result);
    return false;
}
