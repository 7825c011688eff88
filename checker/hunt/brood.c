#include "checker/hunt/brood.h"

#include "checker/hunt/mutations.h"
#include "checker/reduce/reduction.h"
#include "ir/llvm/printer.h"
#include "ir/verify.h"

#include <string.h>

enum {
    MOST_ANCESTORS = 16,
    MOST_MUTANTS = 192,
    MOST_MUTANTS_OF_ONE = 96
};

static void add_global(Brood *brood, const Global *global) {
    GString *spelling = g_string_new(NULL);
    llvm_print_value(spelling, &global->address);
    char *key = g_string_free(spelling, FALSE);
    if (g_hash_table_contains(brood->globals, key))
        g_free(key);
    else
        g_hash_table_insert(brood->globals, key, (void *)global);
}

static FunctionList choose_ancestors(const Module *module, char **functions, GRand *random) {
    FunctionList all = {0};
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Global *global = module->globals.items[i];
        if (global->function && mutant_can_copy(global->function) &&
            (!functions || g_strv_contains((const char *const *)functions, global->address.name)))
            LIST_PUSH(module->arena, all, global->function);
    }
    while (all.count > MOST_ANCESTORS) {
        gint32 dropped = g_rand_int_range(random, 0, (gint32)all.count);
        all.items[dropped] = all.items[--all.count];
    }
    return all;
}

// Without the name.
static char *text_of(const Function *function) {
    Function nameless = *function;
    nameless.global.address.name = "f";
    GString *text = g_string_new(NULL);
    llvm_print_function(text, &nameless);
    return g_string_free(text, FALSE);
}

typedef struct {
    Brood *brood;
    GRand *random;
    unsigned release, names;
    GHashTable *texts; // of the members so far
} Breeding;

static void add_member(Breeding *breeding, const Function *original, Ancestor *ancestor,
                       bool is_plain) {
    Brood *brood = breeding->brood;
    Arena *arena = brood->module->arena;
    const char *name;
    do
        name = arena_printf(arena, "mutant%u", breeding->names++);
    while (module_find_global(brood->module, name));
    Mutant mutant = mutant_new(arena, original, name, breeding->random, breeding->release);
    g_autoptr(GString) story = g_string_new(NULL);
    if (!is_plain)
        mutate(&mutant, story);
    const Function *function = mutant.draft.function;
    if (!g_hash_table_add(breeding->texts, text_of(function)) && !is_plain)
        return;
    add_global(brood, &function->global);
    for (uint32_t i = 0; i < mutant.declarations.count; i++)
        add_global(brood, &mutant.declarations.items[i]->global);
    Member member = {function, ancestor,
                     is_plain ? NULL : arena_strndup(arena, story->str, story->len)};
    g_array_append_val(brood->members, member);
}

// A syntax error hides which member has it, so the two halves are then read apart.
static void keep_well_formed(const Brood *brood, const Member *members, unsigned count,
                             GArray *kept) {
    g_autoptr(GBytes) text = brood_print(brood, members, count);
    Module *module = module_of_bytes(text);
    if (!module && count > 1) {
        keep_well_formed(brood, members, count / 2, kept);
        keep_well_formed(brood, members + count / 2, count - count / 2, kept);
    }
    Diagnostic fault = {0};
    for (unsigned i = 0; module && i < count; i++)
        if (verify_function(module_find_global(module, member_name(&members[i]))->function, &fault))
            g_array_append_val(kept, members[i]);
    diagnostic_clear(&fault);
    g_clear_pointer(&module, module_free);
}

Brood brood_new(Module *module, char **functions, GRand *random, unsigned release) {
    Brood brood = {module, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                   g_array_new(FALSE, FALSE, sizeof(Member))};
    for (uint32_t i = 0; i < module->globals.count; i++)
        add_global(&brood, module->globals.items[i]);
    FunctionList originals = choose_ancestors(module, functions, random);
    Ancestor *ancestors = ARENA_ARRAY(module->arena, Ancestor, originals.count);
    g_autoptr(GHashTable) texts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Breeding breeding = {&brood, random, release, .texts = texts};
    for (uint32_t i = 0; i < originals.count; i++) {
        ancestors[i].name = originals.items[i]->global.address.name;
        add_member(&breeding, originals.items[i], &ancestors[i], true);
    }
    for (uint32_t i = 0; i < originals.count; i++)
        for (unsigned j = 0; j < MIN(MOST_MUTANTS / originals.count, MOST_MUTANTS_OF_ONE); j++)
            add_member(&breeding, originals.items[i], &ancestors[i], false);

    g_autoptr(GArray) all = brood.members;
    brood.members = g_array_new(FALSE, FALSE, sizeof(Member));
    keep_well_formed(&brood, (const Member *)all->data, all->len, brood.members);
    return brood;
}

// Adds the globals that the text names to the module, unless they are among `present`.
static void add_named(const Brood *brood, Module *module, const char *text, GHashTable *present) {
    static const char PLAIN[] = G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-$._";
    for (const char *at = text; (at = strchr(at, '@')); at++) {
        size_t length = at[1] == '"' ? strcspn(at + 2, "\"") + 3 : strspn(at + 1, PLAIN) + 1;
        g_autofree char *spelling = g_strndup(at, length);
        const Global *global = g_hash_table_lookup(brood->globals, spelling);
        if (global && g_hash_table_add(present, (void *)global))
            LIST_PUSH(module->arena, module->globals, global);
    }
}

// Numbered globals must come in order, and those that a mutation has made have no index.
static int compare_places(const void *a, const void *b, void *data G_GNUC_UNUSED) {
    uint32_t left = (*(const Global *const *)a)->index, right = (*(const Global *const *)b)->index;
    return (left > right) - (left < right);
}

GBytes *brood_print(const Brood *brood, const Member *members, unsigned count) {
    const Module *whole = brood->module;
    Module part = *whole;
    part.globals.items = NULL;
    part.globals.count = part.globals.capacity = 0;
    part.source_filename = NULL;
    g_autoptr(GHashTable) present = g_hash_table_new(NULL, NULL);
    // What metadata names, and the numbered globals, which older releases want without gaps.
    GString *text = g_string_new(NULL);
    llvm_print_module(text, &part);
    for (unsigned i = 0; i < count; i++)
        llvm_print_value(text, &members[i].function->global.address);
    for (uint32_t i = 0; i < whole->globals.count; i++)
        if (g_ascii_isdigit(*whole->globals.items[i]->address.name))
            llvm_print_value(text, &whole->globals.items[i]->address);
    add_named(brood, &part, text->str, present);
    for (uint32_t i = 0; i < part.globals.count; i++) {
        llvm_print_global(g_string_truncate(text, 0), part.globals.items[i]);
        add_named(brood, &part, text->str, present);
    }
    g_qsort_with_data(part.globals.items, (int)part.globals.count, sizeof(Global *), compare_places,
                      NULL);
    llvm_print_module(g_string_truncate(text, 0), &part);
    return g_string_free_to_bytes(text);
}

void brood_clear(Brood *brood) {
    g_clear_pointer(&brood->members, g_array_unref);
    g_clear_pointer(&brood->globals, g_hash_table_unref);
    g_clear_pointer(&brood->module, module_free);
}
