// What the attributes of an operation say.
#include "semantics/mlir/translator.h"

#include <string.h>

// With these values they say what the operation means without them.
static const char *const DEFAULTS[] = {"CConv=#llvm.cconv<ccc>",
                                       "TailCallKind=#llvm.tailcallkind<none>",
                                       "addr_space=0 : i32",
                                       "op_bundle_sizes=array<i32>",
                                       "op_bundle_tags=[]",
                                       "ordering=0 : i64",
                                       "reassoc=false",
                                       "roundingmode=0 : i32",
                                       "unnamed_addr=0 : i64",
                                       "visibility_=0 : i64",
                                       NULL};

// These are advice to later passes, and promise nothing.
static const char *const ADVICE[] = {
    "always_inline", "branch_weights", "dso_local", "llvm.emit_c_interface",
    "no_inline",     "nontemporal",    NULL};

Translation translation_of(Translator *translator, const MlirOperation *operation) {
    translator->writer->origin = origin_of(operation);
    return (Translation){translator, translator->writer, translator->arena, operation,
                         .is_understood =
                             ARENA_ARRAY(translator->arena, bool, operation->attributes.count)};
}

void translation_check_attributes(const Translation *own) {
    for (uint32_t i = 0; i < own->syntax->attributes.count; i++) {
        MlirNamedAttribute named = own->syntax->attributes.items[i];
        if (!own->is_understood[i] && !g_strv_contains(ADVICE, named.name) &&
            !g_strv_contains(DEFAULTS,
                             arena_printf(own->arena, "%s=%s", named.name, named.value->text)))
            writer_refuse(own->writer, "%s with %s", own->syntax->name, named.name);
    }
}

const MlirAttribute *attribute_if_any(Translation *own, const char *names) {
    g_auto(GStrv) spellings = g_strsplit(names, "|", -1);
    for (uint32_t i = 0; i < own->syntax->attributes.count; i++)
        if (g_strv_contains((const char *const *)spellings,
                            own->syntax->attributes.items[i].name)) {
            own->is_understood[i] = true;
            return own->syntax->attributes.items[i].value;
        }
    return NULL;
}

const MlirAttribute *attribute_of(Translation *own, const char *names, MlirAttributeKind kind) {
    const MlirAttribute *attribute = attribute_if_any(own, names);
    int length = (int)strcspn(names, "|");
    if (!attribute)
        writer_fail(own->writer, "needs the attribute %.*s", length, names);
    if (attribute->kind != kind)
        writer_refuse(own->writer, "%s with such a %.*s", own->syntax->name, length, names);
    return attribute;
}

int64_t literal_number(Translation *own, const char *literal) {
    gint64 number;
    if (!g_ascii_string_to_signed(literal, 10, G_MININT64, G_MAXINT64, &number, NULL))
        writer_refuse(own->writer, "%s with %s", own->syntax->name, literal);
    return number;
}

int64_t attribute_number(Translation *own, const char *names) {
    return literal_number(own, attribute_of(own, names, MLIR_ATTRIBUTE_NUMBER)->word);
}

MlirNumbers numbers_in(Translation *own, const MlirAttribute *attribute) {
    if (attribute->kind != MLIR_ATTRIBUTE_NUMBERS)
        writer_fail(own->writer, "has %s where it needs a list of numbers", attribute->text);
    MlirNumbers numbers = {0};
    for (uint32_t i = 0; i < attribute->literals.count; i++)
        LIST_PUSH(own->arena, numbers, literal_number(own, attribute->literals.items[i]));
    return numbers;
}

MlirNumbers attribute_numbers(Translation *own, const char *names) {
    return numbers_in(own, attribute_of(own, names, MLIR_ATTRIBUTE_NUMBERS));
}

TextList attribute_indices(Translation *own, const char *names, Operands dynamic) {
    MlirNumbers known = attribute_numbers(own, names);
    TextList open = indices_of(own, dynamic), all = {0};
    uint32_t next = 0;
    for (uint32_t i = 0; i < known.count; i++)
        next += known.items[i] == MLIR_DYNAMIC;
    if (next != open.count)
        writer_fail(own->writer, "has operands that do not fit its %.*s", (int)strcspn(names, "|"),
                    names);
    for (uint32_t i = next = 0; i < known.count; i++)
        LIST_PUSH(own->arena, all,
                  known.items[i] == MLIR_DYNAMIC ? open.items[next++]
                                                 : index_constant(own, known.items[i]));
    return all;
}

uint64_t attribute_alignment(Translation *own) {
    int64_t bytes = attribute_if_any(own, "alignment") ? attribute_number(own, "alignment") : 0;
    if (bytes < 0 || bytes > INT32_MAX || bytes & (bytes - 1))
        writer_refuse(own->writer, "%s with such an alignment", own->syntax->name);
    return (uint64_t)bytes;
}

Operands *operand_segments(Translation *own, uint32_t count) {
    MlirNumbers sizes = attribute_numbers(own, "operandSegmentSizes|operand_segment_sizes");
    if (sizes.count != count)
        writer_fail(own->writer, "needs %u segments of operands", count);
    Operands *segments = ARENA_ARRAY(own->arena, Operands, count);
    uint32_t first = 0;
    for (uint32_t i = 0; i < count; first += segments[i++].count)
        segments[i] = operands_from(own, first, sizes.items[i]);
    expect_operands(own, first);
    return segments;
}

// The llvm dialect may write its overflow flags as a number.
static const char *listed_flags(Translation *own, const char *names) {
    static const char *const NUMBERED[] = {"", "nsw ", "nuw ", "nsw nuw "};
    const MlirAttribute *attribute = attribute_if_any(own, names);
    if (!attribute || !g_strcmp0(attribute->word, "none"))
        return "";
    if (attribute->kind == MLIR_ATTRIBUTE_NUMBER && *names == 'o' &&
        (uint64_t)literal_number(own, attribute->word) < G_N_ELEMENTS(NUMBERED))
        return NUMBERED[literal_number(own, attribute->word)];
    if (!attribute->word ||
        !g_regex_match_simple("^((nsw|nuw|fast|nnan|ninf|nsz|arcp|contract|afn|reassoc)(, *|$))+$",
                              attribute->word, G_REGEX_RAW | G_REGEX_DOLLAR_ENDONLY, 0))
        writer_refuse(own->writer, "%s with %s", own->syntax->name, attribute->text);
    return g_strdelimit(arena_printf(own->arena, "%s ", attribute->word), ",", ' ');
}

bool attribute_is_set(Translation *own, const char *name) {
    const MlirAttribute *flag = attribute_if_any(own, name);
    return flag && (flag->kind == MLIR_ATTRIBUTE_UNIT || attribute_number(own, name));
}

static const char *unit_flag(Translation *own, const char *name, const char *flag) {
    return attribute_is_set(own, name) ? flag : "";
}

const char *flags_of(Translation *own) {
    return arena_printf(
        own->arena, "%s%s%s%s%s", listed_flags(own, "overflowFlags"),
        listed_flags(own, "fastmath|fastmathFlags"), unit_flag(own, "isExact", "exact "),
        unit_flag(own, "isDisjoint", "disjoint "), unit_flag(own, "nonNeg", "nneg "));
}
