#include "semantics/mlir/functions.h"

#include "semantics/options.h"

#include <string.h>

typedef LIST(const MlirOperation *) Members;

typedef struct {
    Translator translator;
    const MlirFile *file;
    Members members;    // of the module at hand
    const char *layout; // an attribute of it that changes what types mean
    uint32_t modules;
} Linker;

// One member of a module, and what is known of it should its body turn out to be unsupported.
typedef struct {
    Linker *linker;
    Translation own;
    const char *name, *header;
} Progress;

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

static bool has_memref(const MlirTypes *types) {
    bool has = false;
    for (uint32_t i = 0; i < types->count; i++)
        has |= types->items[i]->kind == MLIR_TYPE_MEMREF;
    return has;
}

// Whether anything but an access or a view takes a memref, as a branch or a call does.
static bool keeps_memrefs(const MlirOperation *operation) {
    const char *name = operation->name;
    bool only_uses = (g_str_has_prefix(name, "memref.") || g_str_has_suffix(name, "load") ||
                      g_str_has_suffix(name, "store")) &&
                     !g_str_has_suffix(name, ".return") && !g_str_has_suffix(name, "_as_index");
    bool keeps = !only_uses && has_memref(&operation->type->inputs);
    for (uint32_t i = 0; i < operation->regions.count; i++)
        for (uint32_t j = 0; j < operation->regions.items[i].count; j++) {
            const MlirBlock *block = operation->regions.items[i].items[j];
            for (uint32_t k = 0; !keeps && k < block->operations.count; k++)
                keeps = keeps_memrefs(block->operations.items[k]);
        }
    return keeps;
}

static TextList user_types_of(Arena *arena, const MlirType *function) {
    TextList types = {0}, results = {0};
    for (uint32_t i = 0; i < function->inputs.count; i++)
        for (uint32_t j = 0; j < part_count(function->inputs.items[i]); j++)
            LIST_PUSH(arena, types, j ? "index" : function->inputs.items[i]->text);
    for (uint32_t i = 0; i < function->results.count; i++)
        LIST_PUSH(arena, results, function->results.items[i]->text);
    LIST_PUSH(arena, types,
              arena_printf(arena, results.count == 1 ? "%s" : "(%s)", list_text(arena, results)));
    return types;
}

static void translate_function(Progress *progress) {
    Translation *own = &progress->own;
    const MlirRegion *body = region_at(own, 0);
    Exits exits = {0};
    Label *entry = body->count ? region_prepare(own->translator, "entry", body, &exits) : NULL;
    const char *header = function_header(own, progress->name, entry ? &entry->arguments : NULL);
    translation_check_attributes(own);
    if (!entry) {
        writer_declare(own->writer, origin_of(own->syntax),
                       arena_printf(own->arena, "declare %s", header));
        return;
    }
    progress->header = header;
    entry->core->mergers.count = 0;
    own->translator->keeps_memrefs = keeps_memrefs(own->syntax);
    translate_region(own->translator, body, exits);
    uint32_t first = own->writer->module.count;
    // MLIR's passes delete a loop that has no effect, whether it ends or not.
    writer_define(own->writer, origin_of(own->syntax),
                  arena_printf(own->arena, "%s mustprogress !operations !{!\"%x\"}", header,
                               hash_of_names(own->syntax)));
    own->writer->module.items[first].user_types =
        user_types_of(own->arena, attribute_if_any(own, "function_type")->type);
}

static void translate_member(void *context) {
    Progress *progress = context;
    Translation *own = &progress->own;
    if (progress->linker->layout)
        writer_refuse(own->writer, "%s", progress->linker->layout);
    if (symbol_is_function(own->syntax)) {
        translate_function(progress);
        return;
    }
    const char *definition = variable_definition(own);
    translation_check_attributes(own);
    writer_declare(own->writer, origin_of(own->syntax),
                   arena_printf(own->arena, "%s = %s", progress->name, definition));
}

static bool may_name(const char *text, size_t size, const char *name) {
    g_autofree char *use = g_strconcat("@", name, NULL);
    return memmem(text, size, use, strlen(use)) || memmem(text, size, "@\"", 2);
}

// A private symbol may be changed to suit its uses, so one that is used out of sight must escape.
static void expose_symbols(const Progress *progress, const char *text, size_t size) {
    const Linker *linker = progress->linker;
    Writer *writer = progress->own.writer;
    for (uint32_t i = 0; i < linker->members.count; i++) {
        const MlirOperation *member = linker->members.items[i];
        const char *name = symbol_name(member);
        if (name && symbol_is_local(member) && strcmp(member->name, "builtin.module") != 0 &&
            may_name(text, size, name))
            writer_declare(writer, origin_of(member),
                           arena_printf(writer->arena, "@\"(use %u)\" = private constant ptr %s",
                                        writer->module.count,
                                        symbol_in_core(&linker->translator, name)));
    }
}

// Nothing else can rely on what is private, has no name, or only declares something.
static bool is_offered(const MlirOperation *member) {
    return symbol_name(member) && !symbol_is_local(member) &&
           !(symbol_is_function(member) && member->regions.count &&
             !member->regions.items[0].count);
}

// The data of a `dense_resource` is not printed.
static void add_stand_in(const Progress *progress) {
    const Linker *linker = progress->linker;
    const MlirOperation *member = progress->own.syntax;
    Writer *writer = progress->own.writer;
    const Module *home = writer->home;
    bool has_aliases = linker->file->has_aliases;
    bool looks_outside =
        has_aliases || linker->layout || memchr(member->text, '@', member->text_length);
    writer_stand_in(
        writer, origin_of(member),
        progress->header ? progress->header
                         : arena_printf(writer->arena, "%svoid %s()",
                                        is_offered(member) ? "" : "internal ", progress->name),
        looks_outside ? home->text : member->text, looks_outside ? home->size : member->text_length,
        !strstr(home->text, "dense_resource"));
    expose_symbols(progress, has_aliases ? home->text : member->text,
                   has_aliases ? home->size : member->text_length);
}

static bool link_member(Linker *linker, const MlirOperation *member, uint32_t index) {
    Translator *translator = &linker->translator;
    g_hash_table_remove_all(translator->values);
    translator->bindings.count = 0;
    translator->makes_descriptors = false;
    Translation own = translation_of(translator, member);
    const char *name = symbol_name(member)
                           ? symbol_name(member)
                           : arena_printf(own.arena, "<%s %u>", member->name, index + 1);
    Progress progress = {linker, own, symbol_in_core(translator, name), NULL};
    if (writer_try(own.writer, translate_member, &progress))
        return true;
    if (own.writer->unsupported)
        add_stand_in(&progress);
    return own.writer->unsupported != NULL;
}

static bool link_module(Linker *linker, const MlirOperation *module, bool is_nested);

static bool link_members(Linker *linker, Members members, bool is_in_module) {
    g_autoptr(GHashTable) symbols = g_hash_table_new(g_str_hash, g_str_equal);
    for (uint32_t i = 0; i < members.count; i++)
        if (symbol_name(members.items[i]))
            g_hash_table_insert(symbols, (void *)symbol_name(members.items[i]),
                                (void *)members.items[i]);
    bool is_sound = true;
    for (uint32_t i = 0; is_sound && i < members.count; i++) {
        linker->members = members;
        linker->translator.symbols = symbols;
        is_sound = strcmp(members.items[i]->name, "builtin.module")
                       ? link_member(linker, members.items[i], i)
                       : link_module(linker, members.items[i], is_in_module);
    }
    linker->translator.symbols = NULL;
    return is_sound;
}

static bool changes_layout(MlirNamedAttribute named) {
    return (g_str_has_prefix(named.name, "dlti.") || g_str_has_prefix(named.name, "llvm.")) &&
           strcmp(named.value->text, "\"\"") != 0;
}

// Each module has symbols of its own. Those of all but the first get its number before their names,
// or its name if it is within another.
static bool link_module(Linker *linker, const MlirOperation *module, bool is_nested) {
    Translator *translator = &linker->translator;
    const char *prefix = translator->prefix, *layout = linker->layout;
    if (is_nested && symbol_name(module))
        translator->prefix = arena_printf(translator->arena, "%s%s::", prefix, symbol_name(module));
    else if (++linker->modules > 1)
        translator->prefix = arena_printf(translator->arena, "%u::", linker->modules);
    for (uint32_t i = 0; i < module->attributes.count; i++)
        if (changes_layout(module->attributes.items[i]))
            linker->layout = module->attributes.items[i].name;
    Members members = {0};
    for (uint32_t i = 0; i < module->regions.count; i++)
        for (uint32_t j = 0; j < module->regions.items[i].count; j++) {
            const MlirBlock *block = module->regions.items[i].items[j];
            for (uint32_t k = 0; k < block->operations.count; k++)
                LIST_PUSH(translator->arena, members, block->operations.items[k]);
        }
    bool is_sound = link_members(linker, members, true);
    translator->prefix = prefix;
    linker->layout = layout;
    return is_sound;
}

static GHashTable *rows_by_name(void) {
    static const OperationRow *const TABLES[] = {ARITHMETIC_ROWS, CONTROL_ROWS,   STRUCTURED_ROWS,
                                                 AFFINE_ROWS,     MEMREF_ROWS,    VECTOR_ROWS,
                                                 POINTER_ROWS,    INTRINSIC_ROWS, CALL_ROWS,
                                                 RESHAPE_ROWS,    REDUCTION_ROWS, AGGREGATE_ROWS};
    GHashTable *rows = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(TABLES); i++)
        for (const OperationRow *row = TABLES[i]; row->name; row++) {
            g_autofree char **names = g_strsplit(row->name, "|", -1);
            for (char **name = names; *name; name++)
                g_hash_table_insert(rows, *name, (void *)row);
        }
    return rows;
}

bool functions_translate(Writer *writer, const MlirFile *file, unsigned index_bits) {
    g_autoptr(GHashTable) rows = rows_by_name();
    g_autoptr(GHashTable) values = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) declarations = g_hash_table_new(g_str_hash, g_str_equal);
    Linker linker = {{writer, writer->arena, index_bits,
                      arena_printf(writer->arena, "i%u", index_bits), "", .rows = rows,
                      .values = values, .declarations = declarations},
                     .file = file};
    if (index_bits != DEFAULT_INDEX_BITS)
        writer_assume(writer, arena_printf(writer->arena, "an index of %u bits", index_bits));
    return link_members(&linker, (Members){file->operations.items, file->operations.count, 0},
                        false);
}
