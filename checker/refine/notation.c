#include "checker/refine/notation.h"

#include "ir/llvm/printer.h"
#include "semantics/memory/blocks.h"
#include "semantics/memory/globals.h"
#include "semantics/term/evaluator.h"
#include "semantics/term/fold.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Term viewpoint_evaluate(const Viewpoint *view, Term term) {
    return term_evaluate(view->choices, problem_lower(view->problem, view->side, term));
}

static void append_number(GString *out, Terms *terms, Term constant, int base) {
    mpz_t storage;
    mpz_srcptr value =
        bits_view(storage, (Bits){term_words(terms, constant), term_width(terms, constant)});
    g_autofree char *digits = g_malloc(mpz_sizeinbase(value, base) + 2);
    g_string_append(out, mpz_get_str(digits, base, value));
}

static void append_integer(GString *out, Terms *terms, Term constant) {
    if (term_width(terms, constant) == 1) {
        g_string_append(out, constant == TERM_TRUE ? "true" : "false");
        return;
    }
    if (term_sign(terms, constant) == TERM_TRUE)
        g_string_append_c(out, '-');
    append_number(out, terms, term_magnitude(terms, constant), 10);
}

// The shortest decimal that reads back as the same float, then its bits.
static void append_float(GString *out, Terms *terms, FloatFormat format, Term constant) {
    Term nearest = float_convert(terms, (FloatFormat){64, 11}, format, constant);
    double value;
    memcpy(&value, term_words(terms, nearest), sizeof value);
    char text[G_ASCII_DTOSTR_BUF_SIZE] = "nan";
    for (int digits = 6; digits <= 17 && float_is_nan(terms, format, constant) == TERM_FALSE;
         digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        if (float_of_double(terms, format, strtod(text, NULL)) == constant)
            break;
    }
    g_string_append_printf(out, "%s (0x", text);
    append_number(out, terms, constant, 16);
    g_string_append_c(out, ')');
}

static void append_block(GString *out, const Viewpoint *view, uint32_t block) {
    const World *world = view->problem->world;
    const Encoder *encoder =
        (view->side == SIDE_SOURCE ? view->problem->source : view->problem->target)->encoder;
    const Global *global = global_as_seen_by(world, view->side, block);
    const Local *local = block_local(encoder, block);
    if (global || (local && local->instruction)) {
        llvm_print_value(out, global ? &global->address : &local->instruction->result);
        return;
    }
    for (uint32_t i = 0; i < world->source->parameter_count; i++) {
        const Lane *argument = world->arguments[i].items;
        if (world->source->parameters[i]->type->kind == TYPE_POINTER &&
            argument->poison != TERM_TRUE &&
            term_zext(world->terms, argument->provenance, BLOCK_BITS) ==
                block_constant(world->terms, block)) {
            g_string_append(out, "block(");
            llvm_print_value(out, world->source->parameters[i]);
            g_string_append_c(out, ')');
            return;
        }
    }
    g_string_append_printf(out, "block#%u", block);
}

void notation_append_place(GString *out, const Viewpoint *view, Lane pointer) {
    Terms *terms = view->problem->world->terms;
    Term offset = viewpoint_evaluate(view, pointer.bits);
    uint32_t block = (uint32_t)term_words(
        terms, viewpoint_evaluate(view, term_zext(terms, pointer.provenance, BLOCK_BITS)))[0];
    if (block == NULL_BLOCK)
        g_string_append(out, "null");
    else
        append_block(out, view, block);
    if (term_is_zero(terms, offset) == TERM_TRUE)
        return;
    g_string_append(out, term_sign(terms, offset) == TERM_TRUE ? " - " : " + ");
    append_number(out, terms, term_magnitude(terms, offset), 10);
}

static void append_lane(GString *out, const Viewpoint *view, const Type *scalar, Lane lane) {
    World *world = view->problem->world;
    Terms *terms = world->terms;
    if (viewpoint_evaluate(view, lane.poison) == TERM_TRUE) {
        g_string_append(out, "poison");
        return;
    }
    if (viewpoint_evaluate(view, undef_is_anything(world->undef, lane.bits)) == TERM_TRUE) {
        g_string_append(out, "undef");
        return;
    }
    Term bits = viewpoint_evaluate(view, lane.bits);
    if (scalar->kind == TYPE_POINTER)
        notation_append_place(out, view, lane);
    else if (scalar->kind == TYPE_FLOAT)
        append_float(out, terms, float_format_of(scalar), bits);
    else
        append_integer(out, terms, bits);
}

void notation_append_value(GString *out, const Viewpoint *view, const Type *type,
                           const Lane *lanes) {
    const char *brackets = type->kind == TYPE_VECTOR   ? "<>"
                           : type->kind == TYPE_ARRAY  ? "[]"
                           : type->kind == TYPE_STRUCT ? "{}"
                                                       : NULL;
    if (!brackets) {
        append_lane(out, view, type, lanes[0]);
        return;
    }
    g_string_append_c(out, brackets[0]);
    for (uint64_t i = 0; i < type->count && lane_count(type); i++) {
        g_string_append(out, i ? ", " : "");
        notation_append_value(out, view, type_member(type, i), lanes + lane_of_member(type, i));
    }
    g_string_append_c(out, brackets[1]);
}
