// The declarations of functions and variables.
#include "semantics/mlir/view.h"

#include <string.h>

static const char *word_of(const MlirOperation *operation, const char *name) {
    for (uint32_t i = 0; i < operation->attributes.count; i++)
        if (!strcmp(operation->attributes.items[i].name, name))
            return operation->attributes.items[i].value->word;
    return NULL;
}

const char *symbol_name(const MlirOperation *operation) {
    return word_of(operation, "sym_name");
}

bool symbol_is_local(const MlirOperation *operation) {
    const char *linkage = word_of(operation, "linkage");
    return !g_strcmp0(word_of(operation, "sym_visibility"), "private") ||
           !g_strcmp0(linkage, "internal") || !g_strcmp0(linkage, "private");
}

bool symbol_is_function(const MlirOperation *operation) {
    return !strcmp(operation->name, "func.func") || !strcmp(operation->name, "llvm.func");
}

// The core IR keeps some names for itself.
static bool is_reserved(const char *name) {
    return g_str_has_prefix(name, "llvm.") || *name == '(';
}

const char *symbol_in_core(const Translator *translator, const char *name) {
    return quoted_name(translator->arena, '@',
                       arena_printf(translator->arena, "%s%s%s", translator->prefix,
                                    is_reserved(name) ? "::" : "", name));
}

// The linkage of a definition, and a space.
static const char *linkage_of(Translation *own) {
    const char *name = attribute_of(own, "sym_name", MLIR_ATTRIBUTE_STRING)->word,
               *linkage = word_of(own->syntax, "linkage");
    if (is_reserved(name))
        writer_refuse(own->writer, "a symbol named @%s", name);
    attribute_if_any(own, "sym_visibility");
    if (linkage &&
        g_strv_contains((const char *[]){"external", "internal", "private", NULL}, linkage))
        attribute_if_any(own, "linkage");
    return symbol_is_local(own->syntax) ? "internal " : "";
}

static const char *promise_of(Translation *own, MlirNamedAttribute named, const MlirType *type) {
    static const struct {
        const char *name, *format;
        bool is_for_pointers;
    } PROMISES[] = {
        {"llvm.noundef", "noundef", false}, {"llvm.noalias", "noalias", true},
        {"llvm.nonnull", "nonnull", true},  {"llvm.readonly", "readonly", true},
        {"llvm.align", "align", true},      {"llvm.dereferenceable", "dereferenceable", true}};
    bool is_pointer = type->kind == MLIR_TYPE_POINTER ||
                      (type->kind == MLIR_TYPE_MEMREF && !strcmp(named.name, "llvm.noalias"));
    for (size_t i = 0; i < G_N_ELEMENTS(PROMISES); i++)
        if (!strcmp(named.name, PROMISES[i].name) && (is_pointer || !PROMISES[i].is_for_pointers))
            return named.value->kind == MLIR_ATTRIBUTE_NUMBER
                       ? arena_printf(own->arena, "%s(%" G_GINT64_FORMAT ") ", PROMISES[i].format,
                                      literal_number(own, named.value->word))
                       : arena_printf(own->arena, "%s ", PROMISES[i].format);
    writer_refuse(own->writer, "%s with %s", own->syntax->name, named.name);
}

// What the list of dictionaries says of one argument or result.
static const char *promises_of(Translation *own, const char *list, uint32_t index,
                               const MlirType *type) {
    if (!attribute_if_any(own, list))
        return "";
    const MlirAttributes *all = &attribute_of(own, list, MLIR_ATTRIBUTE_LIST)->members;
    if (index >= all->count || all->items[index].value->kind != MLIR_ATTRIBUTE_DICTIONARY)
        writer_fail(own->writer, "needs a dictionary in %s for each value", list);
    const MlirAttributes *named = &all->items[index].value->members;
    const char *text = "";
    for (uint32_t i = 0; i < named->count; i++)
        text = arena_printf(own->arena, "%s%s", text, promise_of(own, named->items[i], type));
    return text;
}

// A memref argument is never poison, and its sizes are not negative.
static const char *parameter_of(Translation *own, const MlirType *type, uint32_t index,
                                uint32_t part) {
    Translator *translator = own->translator;
    const char *promises = part ? "" : promises_of(own, "arg_attrs", index, type);
    if (g_str_has_prefix(part_suffix(own->arena, type, part), ".size"))
        promises = arena_printf(own->arena, "range(%s 0, -%" G_GUINT64_FORMAT ") ",
                                translator->index, (uint64_t)1 << (translator->index_bits - 1));
    return arena_printf(own->arena, "%s %s%s", part_type(translator, type, part),
                        type->kind == MLIR_TYPE_MEMREF ? "noundef " : "", promises);
}

const char *function_header(Translation *own, const char *name, const Operands *arguments) {
    const MlirType *type = attribute_of(own, "function_type", MLIR_ATTRIBUTE_TYPE)->type;
    const char *linkage = linkage_of(own);
    if (type->kind != MLIR_TYPE_FUNCTION)
        writer_refuse(own->writer, "%s of %s", own->syntax->name, type->text);
    if (arguments && arguments->count != type->inputs.count)
        writer_fail(own->writer, "has other arguments than its type");
    TextList parameters = {0};
    for (uint32_t i = 0; i < type->inputs.count; i++) {
        const MlirType *input = type->inputs.items[i];
        if (arguments)
            expect_type(own, arguments->items[i].type, input);
        for (uint32_t j = 0; j < part_count(input); j++)
            LIST_PUSH(own->arena, parameters,
                      arena_printf(own->arena, "%s%s", parameter_of(own, input, i, j),
                                   arguments ? arguments->items[i].parts[j] : ""));
    }
    const char *promises = parts_in(&type->results) == 1
                               ? promises_of(own, "res_attrs", 0, type->results.items[0])
                               : "";
    return arena_printf(own->arena, "%s%s%s %s(%s)", arguments ? linkage : "", promises,
                        core_result_type(own->translator, &type->results), name,
                        list_text(own->arena, parameters));
}

// The elements of a memref, as one array.
static const MlirType *array_of(Translation *own, const MlirType *memref) {
    int64_t count = 1;
    bool is_plain = memref->kind == MLIR_TYPE_MEMREF && !memref->is_strided;
    for (uint32_t i = 0; is_plain && i < memref->shape.count; i++)
        is_plain = memref->shape.items[i] >= 0 &&
                   !__builtin_mul_overflow(count, memref->shape.items[i], &count) &&
                   count <= INT32_MAX;
    if (!is_plain)
        writer_refuse(own->writer, "%s of %s", own->syntax->name, memref->text);
    MlirType array = {MLIR_TYPE_ARRAY, memref->text, .element = memref->element};
    LIST_PUSH(own->arena, array.shape, count);
    return arena_copy(own->arena, &array, sizeof array);
}

const char *variable_definition(Translation *own) {
    bool is_memref = !strcmp(own->syntax->name, "memref.global");
    if (!is_memref && strcmp(own->syntax->name, "llvm.mlir.global") != 0)
        writer_refuse(own->writer, "%s", own->syntax->name);
    const MlirType *type = attribute_of(own, "type|global_type", MLIR_ATTRIBUTE_TYPE)->type;
    type = is_memref ? array_of(own, type) : type;
    if (own->syntax->regions.count && region_at(own, 0)->count)
        writer_refuse(own->writer, "%s with a region", own->syntax->name);
    const MlirAttribute *value = attribute_if_any(own, "initial_value|value");
    const char *linkage = linkage_of(own);
    uint64_t align = attribute_alignment(own);
    if (align && is_memref)
        align = MAX(align, element_bytes(own, type->element));
    return arena_printf(own->arena, "%s%s %s %s%s", value ? linkage : "external ",
                        attribute_is_set(own, "constant") ? "constant" : "global",
                        core_type(own->translator, type),
                        !value                               ? ""
                        : value->kind == MLIR_ATTRIBUTE_UNIT ? "poison"
                                                             : constant_of(own, type, value),
                        align ? arena_printf(own->arena, ", align %" G_GUINT64_FORMAT, align) : "");
}

const MlirOperation *symbol_used(Translation *own, const char *attribute, const char **name) {
    Translator *translator = own->translator;
    const char *word = attribute_of(own, attribute, MLIR_ATTRIBUTE_SYMBOL)->word;
    const MlirOperation *symbol = g_hash_table_lookup(translator->symbols, word);
    if (!symbol)
        writer_fail(own->writer, "uses @%s, which its module does not have", word);
    *name = symbol_in_core(translator, word);
    Translation declaration = translation_of(translator, symbol);
    if (symbol_is_function(symbol))
        function_header(&declaration, *name, NULL);
    else
        variable_definition(&declaration);
    translation_check_attributes(&declaration);
    own->writer->origin = origin_of(own->syntax);
    return symbol;
}
