// What is hashed is the printer's text, and references are found by scanning that text. The printer
// loses nothing, so neither does this as the IR gains new parts.
#include "checker/cache/fingerprint.h"

#include "ir/llvm/print/parts.h"

#include <string.h>

// One global, or the settings of a module.
typedef struct {
    char *hash;
    GPtrArray *globals; // those that it names
    GPtrArray *nodes;   // the metadata that it reaches, in the order of first mention
} Digest;

typedef struct {
    const Module *module;
    GHashTable *nodes, *types; // by number, by name
    GHashTable *digests;       // by global; the settings are under null
    char *text_hash;
} Side;

struct Fingerprints {
    Side sides[2];
    unsigned count;
};

typedef struct {
    Side *side;
    Digest *digest;
    GChecksum *hash;
    GHashTable *ordinals; // of the nodes and types that have been met
    GPtrArray *types;
} Scan;

void hash_add_text(GChecksum *hash, const char *text) {
    g_checksum_update(hash, (const guchar *)text, (gssize)strlen(text) + 1);
}

static const char *text_hash(Side *side) {
    if (!side->text_hash)
        side->text_hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, side->module->text,
                                                        (gssize)side->module->size);
    return side->text_hash;
}

// Numbers things from 1 as they are met, and adds new ones to `list`, if there is one.
static unsigned ordinal_of(GHashTable *ordinals, const void *thing, GPtrArray *list) {
    unsigned ordinal = GPOINTER_TO_UINT(g_hash_table_lookup(ordinals, thing));
    if (ordinal > 0)
        return ordinal;
    ordinal = g_hash_table_size(ordinals) + 1;
    g_hash_table_insert(ordinals, (void *)thing, GUINT_TO_POINTER(ordinal));
    if (list)
        g_ptr_array_add(list, (void *)thing);
    return ordinal;
}

static void add_number(GChecksum *hash, unsigned number) {
    g_checksum_update(hash, (const guchar *)&number, sizeof number);
}

static const char *past_string(const char *quote) {
    const char *end = strchrnul(quote + 1, '"');
    return end + (*end != '\0');
}

// Reads the name after a sigil into `name`, and gives its end.
static const char *read_name(const char *start, GString *name) {
    if (*start != '"') {
        size_t length = strspn(start, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-$._");
        g_string_append_len(name, start, (gssize)length);
        return start + length;
    }
    const char *end = past_string(start);
    for (const char *at = start + 1; at < end - 1; at++) {
        bool is_code = *at == '\\' && g_ascii_isxdigit(at[1]) && g_ascii_isxdigit(at[2]);
        g_string_append_c(
            name,
            is_code ? (char)(16 * g_ascii_xdigit_value(at[1]) + g_ascii_xdigit_value(at[2])) : *at);
        at += is_code ? 2 : *at == '\\' && at[1] == '\\';
    }
    return end;
}

static const char *scan_name(Scan *scan, const char *sigil) {
    g_autoptr(GString) name = g_string_new(NULL);
    const char *end = read_name(sigil + 1, name);
    if (*sigil == '%') {
        // A local of the same name only brings in a type too many.
        const Type *type = g_hash_table_lookup(scan->side->types, name->str);
        if (type)
            ordinal_of(scan->ordinals, type, scan->types);
        return end;
    }
    const Global *global = module_find_global(scan->side->module, name->str);
    if (global)
        g_ptr_array_add(scan->digest->globals, (void *)global);
    else
        hash_add_text(scan->hash, text_hash(scan->side));
    return end;
}

static const char *scan_node(Scan *scan, const char *mark) {
    char *end;
    guint64 number = g_ascii_strtoull(mark + 1, &end, 10);
    const Metadata *node = g_hash_table_lookup(scan->side->nodes, GUINT_TO_POINTER(number));
    hash_add_text(scan->hash, node ? "!" : text_hash(scan->side));
    if (node && node->kind != METADATA_SPECIALISED)
        add_number(scan->hash, ordinal_of(scan->ordinals, node, scan->digest->nodes));
    return end;
}

// Hashes the text but for the numbers of nodes, which shift with the rest of the file.
static void scan_text(Scan *scan, GString *text) {
    const char *unhashed = text->str;
    for (const char *at = unhashed; *(at += strcspn(at, "\"@%!"));) {
        if (*at == '"') {
            at = past_string(at);
        } else if (*at != '!') {
            at = scan_name(scan, at);
        } else if (g_ascii_isdigit(at[1])) {
            g_checksum_update(scan->hash, (const guchar *)unhashed, at - unhashed);
            unhashed = at = scan_node(scan, at);
        } else {
            at++;
        }
    }
    hash_add_text(scan->hash, unhashed);
    g_string_truncate(text, 0);
}

static void print_settings(GString *out, Side *side) {
    const Module *module = side->module;
    const char *const settings[] = {module->triple, module->layout.text,
                                    module->keeps_unread_text ? text_hash(side) : NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++)
        g_string_append_printf(out, "%s\n", settings[i] ? settings[i] : "");
    for (uint32_t i = 0; i < module->named_metadata.count; i++) {
        const NamedMetadata *named = &module->named_metadata.items[i];
        g_string_append(out, named->name);
        for (uint32_t j = 0; j < named->nodes.count; j++)
            print_metadata(g_string_append_c(out, ' '), named->nodes.items[j]);
        g_string_append_c(out, '\n');
    }
}

static Digest *make_digest(Side *side, const Global *global) {
    Digest *digest = g_new(Digest, 1);
    *digest = (Digest){NULL, g_ptr_array_new(), g_ptr_array_new()};
    g_autoptr(GChecksum) hash = g_checksum_new(G_CHECKSUM_SHA256);
    g_autoptr(GHashTable) ordinals = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) types = g_ptr_array_new();
    Scan scan = {side, digest, hash, ordinals, types};
    g_autoptr(GString) text = g_string_new(NULL);
    if (global)
        llvm_print_global(text, global);
    else
        print_settings(text, side);
    add_number(hash, global && global->implicit);
    scan_text(&scan, text);
    for (guint i = 0; i < digest->nodes->len; i++) {
        const Metadata *node = digest->nodes->pdata[i];
        print_node_body(g_string_append(text, node->distinct ? "distinct " : ""), node);
        scan_text(&scan, text);
    }
    for (guint i = 0; i < types->len; i++) {
        print_struct_body(text, types->pdata[i]);
        scan_text(&scan, text);
    }
    digest->hash = g_strdup(g_checksum_get_string(hash));
    return digest;
}

static void free_digest(void *data) {
    Digest *digest = data;
    g_free(digest->hash);
    g_ptr_array_unref(digest->globals);
    g_ptr_array_unref(digest->nodes);
    g_free(digest);
}

static Side side_new(const Module *module) {
    Side side = {module, g_hash_table_new(NULL, NULL), g_hash_table_new(g_str_hash, g_str_equal),
                 g_hash_table_new_full(NULL, NULL, NULL, free_digest), NULL};
    for (uint32_t i = 0; i < module->numbered_metadata.count; i++) {
        const Metadata *node = module->numbered_metadata.items[i];
        g_hash_table_insert(side.nodes, GUINT_TO_POINTER(node->number), (void *)node);
    }
    for (uint32_t i = 0; i < module->named_types.count; i++) {
        const Type *type = module->named_types.items[i];
        g_hash_table_insert(side.types, (void *)type->name, (void *)type);
    }
    return side;
}

Fingerprints *fingerprints_new(const Module *source, const Module *target) {
    Fingerprints *fingerprints = g_new0(Fingerprints, 1);
    fingerprints->sides[fingerprints->count++] = side_new(source);
    if (target)
        fingerprints->sides[fingerprints->count++] = side_new(target);
    return fingerprints;
}

void fingerprints_free(Fingerprints *fingerprints) {
    for (unsigned i = 0; i < fingerprints->count; i++) {
        Side *side = &fingerprints->sides[i];
        g_hash_table_unref(side->nodes);
        g_hash_table_unref(side->types);
        g_hash_table_unref(side->digests);
        g_free(side->text_hash);
    }
    g_free(fingerprints);
}

// All that one pair reaches.
typedef struct {
    GChecksum *hash;
    GPtrArray *names;
    GHashTable *named, *nodes;
} Closure;

static void add_global(Closure *closure, Side *side, const Global *global) {
    Digest *digest = g_hash_table_lookup(side->digests, global);
    if (!digest)
        g_hash_table_insert(side->digests, (void *)global, digest = make_digest(side, global));
    hash_add_text(closure->hash, digest->hash);
    // It matters whether two functions name one alias scope, or two that look alike.
    for (guint i = 0; i < digest->nodes->len; i++)
        add_number(closure->hash, ordinal_of(closure->nodes, digest->nodes->pdata[i], NULL));
    for (guint i = 0; i < digest->globals->len; i++) {
        const Global *named = digest->globals->pdata[i];
        if (g_hash_table_add(closure->named, (void *)named->address.name))
            g_ptr_array_add(closure->names, (void *)named->address.name);
    }
}

void fingerprints_add_pair(Fingerprints *fingerprints, Pair pair, GChecksum *hash) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_autoptr(GHashTable) named = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) nodes = g_hash_table_new(NULL, NULL);
    Closure closure = {hash, names, named, nodes};
    Side *sides = fingerprints->sides;
    add_number(hash, fingerprints->count);
    for (unsigned i = 0; i < fingerprints->count; i++)
        add_global(&closure, &sides[i], NULL);
    add_global(&closure, &sides[0], &pair.source->global);
    add_global(&closure, &sides[fingerprints->count - 1], &pair.target->global);
    // A check looks up on each side what the other names.
    for (guint i = 0; i < names->len; i++) {
        for (unsigned j = 0; j < fingerprints->count; j++) {
            const Global *global = module_find_global(sides[j].module, names->pdata[i]);
            if (global)
                add_global(&closure, &sides[j], global);
            else
                hash_add_text(hash, "absent");
        }
    }
}

void fingerprints_add_texts(Fingerprints *fingerprints, GChecksum *hash) {
    for (unsigned i = 0; i < fingerprints->count; i++)
        hash_add_text(hash, text_hash(&fingerprints->sides[i]));
}
