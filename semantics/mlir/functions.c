#include "semantics/mlir/functions.h"

#include <string.h>

typedef struct {
    Translator translator;
    const MlirFile *file;
    const char *layout; // an attribute of the module at hand that changes what types mean
    uint32_t modules;
} Linker;

// One function, and what is known of it should its body turn out to be unsupported.
typedef struct {
    Linker *linker;
    Translation own;
    const char *name, *header;
} Progress;

static const char *symbol_of(Translation *own) {
    const MlirAttribute *name = attribute_if_any(own, "sym_name");
    return name && name->kind == MLIR_ATTRIBUTE_STRING ? name->word : NULL;
}

// A memref argument is never poison, and its sizes are not negative.
static const char *parameters_of(Translator *translator, Operands arguments) {
    Arena *arena = translator->arena;
    const char *text = "";
    for (uint32_t i = 0; i < arguments.count; i++) {
        const MlirType *type = arguments.items[i].type;
        for (uint32_t j = 0; j < part_count(type); j++)
            text = arena_printf(arena, "%s%s%s %s%s%s", text, *text ? ", " : "",
                                part_type(translator, type, j),
                                type->kind == MLIR_TYPE_MEMREF ? "noundef " : "",
                                g_str_has_prefix(part_suffix(arena, type, j), ".size")
                                    ? "range(i64 0, -9223372036854775808) "
                                    : "",
                                arguments.items[i].parts[j]);
    }
    return text;
}

// Two operations may be spelled out alike, and yet a pass that swaps them has changed the function.
static uint32_t hash_of_names(const MlirOperation *operation) {
    uint32_t hash = g_str_hash(operation->name);
    for (uint32_t i = 0; i < operation->regions.count; i++)
        for (uint32_t j = 0; j < operation->regions.items[i].count; j++) {
            const MlirBlock *block = operation->regions.items[i].items[j];
            for (uint32_t k = 0; k < block->operations.count; k++)
                hash = 31 * hash + hash_of_names(block->operations.items[k]);
        }
    return hash;
}

static void translate_function(void *context) {
    Progress *progress = context;
    Linker *linker = progress->linker;
    Translation *own = &progress->own;
    Translator *translator = &linker->translator;
    if (strcmp(own->syntax->name, "func.func") != 0 && strcmp(own->syntax->name, "llvm.func") != 0)
        writer_refuse(own->writer, "%s", own->syntax->name);
    const MlirType *type = attribute_of(own, "function_type", MLIR_ATTRIBUTE_TYPE)->type;
    if (type->kind != MLIR_TYPE_FUNCTION || linker->layout ||
        g_str_has_prefix(progress->name, "@\"llvm."))
        writer_refuse(translator->writer, "%s",
                      linker->layout ? linker->layout : own->syntax->name);
    const MlirRegion *body = region_at(own, 0);
    const MlirAttribute *visibility = attribute_if_any(own, "sym_visibility");
    bool is_private = body->count && visibility && !g_strcmp0(visibility->word, "private");
    Exits exits = {0};
    Label *entry = body->count ? region_prepare(translator, body, &exits)
                               : label_new(translator, "argument", &type->inputs, NULL);
    entry->core->mergers.count = 0;
    progress->header = arena_printf(own->arena, "%s%s %s(%s)", is_private ? "internal " : "",
                                    core_result_type(translator, &type->results), progress->name,
                                    parameters_of(translator, entry->arguments));
    translation_check_attributes(own);
    if (!body->count) {
        writer_declare(own->writer, origin_of(own->syntax),
                       arena_printf(own->arena, "declare %s", progress->header));
        return;
    }
    translate_region(translator, body, exits);
    // MLIR's passes delete a loop that has no effect, whether it ends or not.
    writer_define(own->writer, origin_of(own->syntax),
                  arena_printf(own->arena, "%s mustprogress !operations !{!\"%x\"}",
                               progress->header, hash_of_names(own->syntax)));
}

static void add_stand_in(const Progress *progress) {
    const Linker *linker = progress->linker;
    const MlirOperation *operation = progress->own.syntax;
    Writer *writer = progress->own.writer;
    bool looks_outside = linker->file->has_aliases || linker->layout ||
                         memchr(operation->text, '@', operation->text_length);
    writer_stand_in(writer, origin_of(operation),
                    progress->header ? progress->header
                                     : arena_printf(writer->arena, "void %s()", progress->name),
                    looks_outside ? writer->home->text : operation->text,
                    looks_outside ? writer->home->size : operation->text_length);
}

static bool link_symbol(Linker *linker, const MlirOperation *operation, uint32_t index) {
    Translator *translator = &linker->translator;
    g_hash_table_remove_all(translator->values);
    translator->bindings.count = 0;
    Translation own = translation_of(translator, operation);
    const char *symbol = symbol_of(&own);
    const char *name = symbol ? arena_printf(own.arena, "%s%s", translator->prefix, symbol)
                              : arena_printf(own.arena, "%s(%s %u)", translator->prefix,
                                             operation->name, index + 1);
    Progress progress = {linker, own, quoted_name(own.arena, '@', name), NULL};
    if (writer_try(own.writer, translate_function, &progress))
        return true;
    if (own.writer->unsupported)
        add_stand_in(&progress);
    return own.writer->unsupported != NULL;
}

static bool link_operation(Linker *linker, const MlirOperation *operation, uint32_t index);

// Each module has symbols of its own. Those of all but the first get its number before their names.
static bool link_module(Linker *linker, const MlirOperation *module) {
    Translator *translator = &linker->translator;
    const char *prefix = translator->prefix, *layout = linker->layout;
    if (++linker->modules > 1)
        translator->prefix = arena_printf(translator->arena, "%u::", linker->modules);
    for (uint32_t i = 0; i < module->attributes.count; i++)
        if (g_str_has_prefix(module->attributes.items[i].name, "dlti.") ||
            g_str_has_prefix(module->attributes.items[i].name, "llvm."))
            linker->layout = module->attributes.items[i].name;
    bool is_sound = true;
    for (uint32_t i = 0; i < module->regions.count; i++)
        for (uint32_t j = 0; j < module->regions.items[i].count; j++) {
            const MlirBlock *block = module->regions.items[i].items[j];
            for (uint32_t k = 0; is_sound && k < block->operations.count; k++)
                is_sound = link_operation(linker, block->operations.items[k], k);
        }
    translator->prefix = prefix;
    linker->layout = layout;
    return is_sound;
}

static bool link_operation(Linker *linker, const MlirOperation *operation, uint32_t index) {
    return strcmp(operation->name, "builtin.module") ? link_symbol(linker, operation, index)
                                                     : link_module(linker, operation);
}

static GHashTable *rows_by_name(void) {
    static const OperationRow *const TABLES[] = {ARITHMETIC_ROWS, CONTROL_ROWS, STRUCTURED_ROWS,
                                                 AFFINE_ROWS,     MEMREF_ROWS,  VECTOR_ROWS,
                                                 POINTER_ROWS};
    GHashTable *rows = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(TABLES); i++)
        for (const OperationRow *row = TABLES[i]; row->name; row++) {
            g_autofree char **names = g_strsplit(row->name, "|", -1);
            for (char **name = names; *name; name++)
                g_hash_table_insert(rows, *name, (void *)row);
        }
    return rows;
}

bool functions_translate(Writer *writer, const MlirFile *file) {
    g_autoptr(GHashTable) rows = rows_by_name();
    g_autoptr(GHashTable) values = g_hash_table_new(g_str_hash, g_str_equal);
    Linker linker = {{writer, writer->arena, "", rows, .values = values}, .file = file};
    for (uint32_t i = 0; i < file->operations.count; i++)
        if (!link_operation(&linker, file->operations.items[i], i))
            return false;
    return true;
}
