#include "checker/explain/notation.h"

#include "semantics/values/extended.h"

#include "ir/llvm/printer.h"
#include "semantics/memory/blocks.h"
#include "semantics/memory/globals.h"
#include "semantics/term/fold.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_BRIEF_MEMBERS = 16,
    LETTERS = 26
};

Viewpoint viewpoint_new(const Behaviour *behaviour, TermRewriter *lowering, Model *choices,
                        BlockNames *names) {
    return (Viewpoint){behaviour->encoder, lowering, model_specialiser(choices, MARKS_OF_SYMBOLS),
                       names};
}

void viewpoint_clear(Viewpoint *view) {
    term_map_clear(&view->choices.done);
}

Term viewpoint_evaluate(Viewpoint *view, Term term) {
    Terms *terms = view->encoder->terms;
    if (term_is_constant(terms, term))
        return term;
    return term_rewrite(terms, &view->choices, term_rewrite(terms, view->lowering, term));
}

bool viewpoint_holds(Viewpoint *view, Term condition) {
    return condition && viewpoint_evaluate(view, condition) == TERM_TRUE;
}

uint64_t viewpoint_number(Viewpoint *view, Term term) {
    Term value = viewpoint_evaluate(view, term);
    return term_words(view->encoder->terms, value)[0];
}

// The obligations number the readings of each lane from zero, so the choices do too.
static Lane as_compared(Viewpoint *view, Lane lane) {
    return undef_read_alone(view->encoder->undef, lane);
}

bool viewpoint_is_poison(Viewpoint *view, Lane lane) {
    return viewpoint_holds(view, as_compared(view, lane).poison);
}

bool viewpoint_varies(Viewpoint *view, Lane lane) {
    return has_readings(view->encoder->terms, lane.bits) && !viewpoint_is_poison(view, lane) &&
           viewpoint_holds(view, undef_taint(view->encoder->undef, lane.bits));
}

Location viewpoint_location(Viewpoint *view, Term block, Term offset) {
    return (Location){(uint32_t)viewpoint_number(view, block),
                      (int64_t)viewpoint_number(view, term_sext(view->encoder->terms, offset, 64))};
}

Location viewpoint_pointee(Viewpoint *view, Lane pointer) {
    return viewpoint_location(view, term_zext(view->encoder->terms, pointer.provenance, BLOCK_BITS),
                              pointer.bits);
}

const char *notation_keep(Arena *arena, GString *text) {
    const char *copy = arena_strndup(arena, text->str, text->len);
    g_string_free(text, true);
    return copy;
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

// The shortest decimal that reads back as the same float, and its bits.
static void append_float(GString *out, Terms *terms, const Type *scalar, Term bits,
                         Notation notation) {
    FloatFormat format = float_format_of(scalar);
    Term constant = extended_number(terms, scalar, bits);
    Term nearest = float_convert(terms, (FloatFormat){64, 11}, format, constant);
    double value;
    memcpy(&value, term_words(terms, nearest), sizeof value);
    char text[G_ASCII_DTOSTR_BUF_SIZE] = "nan";
    bool is_nan = float_is_nan(terms, format, constant) == TERM_TRUE, is_exact = false;
    for (int digits = 6; digits <= 17 && !is_nan && !is_exact; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        is_exact = extended_bits(terms, scalar,
                                 float_of_double(terms, format, strtod(text, NULL))) == bits;
    }
    if (is_exact && notation != NOTATION_FULL) {
        g_string_append(out, text);
        return;
    }
    if (notation != NOTATION_COMMAND)
        g_string_append_printf(out, "%s (", text);
    g_string_append(out, "0x");
    append_number(out, terms, bits, 16);
    g_string_append(out, notation == NOTATION_COMMAND ? "" : ")");
}

const char *notation_block(Viewpoint *view, uint32_t block) {
    Encoder *encoder = view->encoder;
    const Global *global = global_as_seen_by(encoder->world, encoder->options.side, block);
    const Local *local = block_local(encoder, block);
    if (block == NULL_BLOCK)
        return "null";
    if (global)
        return notation_name(encoder->arena, &global->address);
    if (local && local->instruction && local->instruction->result.name)
        return notation_name(encoder->arena, &local->instruction->result);
    uint32_t number = 0;
    while (number < view->names->count && view->names->items[number] != block)
        number++;
    if (number == view->names->count)
        LIST_PUSH(encoder->arena, *view->names, block);
    char letter = (char)('A' + number % LETTERS);
    return number < LETTERS ? arena_printf(encoder->arena, "%c", letter)
                            : arena_printf(encoder->arena, "%c%u", letter, number / LETTERS);
}

const char *notation_location(Viewpoint *view, Location location, Notation notation) {
    Encoder *encoder = view->encoder;
    const Global *global = global_of_block(encoder->world, location.block);
    const char *field =
        global && global->fields && notation != NOTATION_COMMAND
            ? field_name_at(encoder->arena, global->fields, (uint64_t)location.offset)
            : NULL;
    if (field)
        return field + (*field == '.');
    const char *block = notation_block(view, location.block);
    const char *space = notation == NOTATION_COMMAND ? "" : " ";
    uint64_t offset = (uint64_t)location.offset;
    if (!offset)
        return block;
    return arena_printf(view->encoder->arena, "%s%s%c%s%" G_GUINT64_FORMAT, block, space,
                        location.offset < 0 ? '-' : '+', space,
                        location.offset < 0 ? -offset : offset);
}

static bool is_undef(Viewpoint *view, Lane lane) {
    return has_readings(view->encoder->terms, lane.bits) &&
           viewpoint_holds(view, undef_is_anything(view->encoder->undef, lane.bits));
}

static void append_lane(GString *out, Viewpoint *view, const Type *scalar, Lane lane,
                        Notation notation) {
    Terms *terms = view->encoder->terms;
    lane = as_compared(view, lane);
    // SPIR-V's undefined values are translated into poison.
    if (viewpoint_is_poison(view, lane))
        g_string_append(out, view->encoder->world->is_shader ? "undef" : "poison");
    else if (is_undef(view, lane))
        g_string_append(out, "undef");
    else if (scalar->kind == TYPE_POINTER)
        g_string_append(out, notation_location(view, viewpoint_pointee(view, lane), notation));
    else if (scalar->kind == TYPE_FLOAT)
        append_float(out, terms, scalar, viewpoint_evaluate(view, lane.bits), notation);
    else
        append_integer(out, terms, viewpoint_evaluate(view, lane.bits));
}

static void append_value(GString *out, Viewpoint *view, const Type *type, const Lane *lanes,
                         Notation notation) {
    const char *brackets = type->kind == TYPE_VECTOR   ? "<>"
                           : type->kind == TYPE_ARRAY  ? "[]"
                           : type->kind == TYPE_STRUCT ? "{}"
                                                       : NULL;
    if (!brackets) {
        append_lane(out, view, type, lanes[0], notation);
        return;
    }
    g_string_append_c(out, brackets[0]);
    for (uint64_t i = 0; i < type->count && lane_count(type); i++) {
        g_string_append(out, !i ? "" : notation == NOTATION_COMMAND ? "," : ", ");
        if (notation == NOTATION_BRIEF && i == MOST_BRIEF_MEMBERS) {
            g_string_append(out, "...");
            break;
        }
        append_value(out, view, type_member(type, i), lanes + lane_of_member(type, i), notation);
    }
    g_string_append_c(out, brackets[1]);
}

const char *notation_value(Viewpoint *view, const Type *type, Lanes lanes, Notation notation) {
    GString *out = g_string_new(NULL);
    append_value(out, view, type, lanes.items, notation);
    return notation_keep(view->encoder->arena, out);
}

const char *notation_hex(Viewpoint *view, const Type *type, Lanes lanes) {
    Terms *terms = view->encoder->terms;
    if (type->kind != TYPE_INTEGER || type->bits == 1)
        return NULL;
    Lane lane = as_compared(view, lanes.items[0]);
    Term bits = viewpoint_evaluate(view, lane.bits);
    uint64_t number;
    if (viewpoint_is_poison(view, lane) || is_undef(view, lane) ||
        (term_sign(terms, bits) == TERM_FALSE && term_as_unsigned(terms, bits, &number) &&
         number < 10))
        return NULL;
    GString *out = g_string_new("0x");
    append_number(out, terms, bits, 16);
    return notation_keep(terms->arena, out);
}

const char *notation_type(Arena *arena, const Type *type) {
    GString *out = g_string_new(NULL);
    llvm_print_type(out, type);
    return notation_keep(arena, out);
}

const char *notation_type_at(Arena *arena, const Function *function, uint32_t parameter) {
    if (parameter < function->user_types.count)
        return function->user_types.items[parameter];
    return notation_type(arena, parameter < function->parameter_count
                                    ? function->parameters[parameter]->type
                                    : function->global.value_type->element);
}

const char *notation_name(Arena *arena, const Value *value) {
    // A front end tells values of one name apart by what follows a prime.
    if (value->kind == VALUE_INSTRUCTION && value->instruction->gloss && value->name)
        return arena_printf(arena, "%%%.*s", (int)strcspn(value->name, "'"), value->name);
    GString *out = g_string_new(NULL);
    llvm_print_value(out, value);
    return notation_keep(arena, out);
}

const char *notation_instruction(Arena *arena, const Instruction *instruction) {
    static const char DEBUG_LOCATION[] = ", !dbg !";
    GString *out = g_string_new(NULL);
    for (uint32_t i = 0; i < instruction->text_length; i++)
        if (!g_ascii_isspace(instruction->text[i]))
            g_string_append_c(out, instruction->text[i]);
        else if (out->len && out->str[out->len - 1] != ' ')
            g_string_append_c(out, ' ');
    const char *start = g_strrstr(out->str, DEBUG_LOCATION);
    size_t digits = start ? strspn(start + strlen(DEBUG_LOCATION), "0123456789") : 0;
    if (digits)
        g_string_erase(out, start - out->str, (gssize)(strlen(DEBUG_LOCATION) + digits));
    return notation_keep(arena, out);
}
