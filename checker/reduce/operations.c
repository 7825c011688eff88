#include "checker/reduce/operations.h"

#include "ir/mlir/reader.h"

#include <string.h>

// An operation, in the one of the module's that holds it. Value names may come again outside that.
typedef struct {
    const MlirOperation *operation, *holder;
    const MlirBlock *entry; // the holder's
} Site;

typedef LIST(Site) Sites;

// The operations of a block come last to first, so that uses go before what they use.
static void list_sites(Arena *arena, Sites *sites, const MlirOperation *parent, Site outer) {
    bool is_module = g_str_equal(parent->name, "builtin.module");
    for (uint32_t i = 0; i < parent->regions.count; i++)
        for (uint32_t j = parent->regions.items[i].count; j-- > 0;) {
            const MlirBlock *block = parent->regions.items[i].items[j];
            for (uint32_t k = block->operations.count; k-- > 0;) {
                Site site = {block->operations.items[k], outer.holder,
                             outer.entry ? outer.entry : parent->regions.items[i].items[0]};
                if (is_module)
                    site = (Site){site.operation, .holder = site.operation};
                if (is_module || k + 1 < block->operations.count)
                    LIST_PUSH(arena, *sites, site);
                list_sites(arena, sites, site.operation, site);
            }
        }
}

// `substitute` is null if the results are to have no uses.
static bool try_without(Reduction *reduction, const char *text, Site site, const char *substitute) {
    const char *after = site.operation->text + site.operation->text_length;
    const char *end = site.holder->text + site.holder->text_length;
    g_autofree char *rest = g_strndup(after, (size_t)(end - after));
    if (site.operation->results.count > 0) {
        g_autofree char *name = g_regex_escape_string(site.operation->results.items[0], -1);
        g_autofree char *pattern = g_strdup_printf("(?<=%%)%s(?=[,)#])", name);
        g_auto(GStrv) pieces = g_regex_split_simple(pattern, rest, G_REGEX_RAW, 0);
        if ((g_strv_length(pieces) > 1) != (substitute != NULL))
            return false;
        g_free(rest);
        rest = g_strjoinv(substitute, pieces);
    }
    char *edited = g_strdup_printf("%.*s%s%s", (int)(site.operation->text - text), text, rest, end);
    g_autoptr(GBytes) bytes = g_bytes_new_take(edited, strlen(edited));
    g_autoptr(GBytes) module = reduction_respell(reduction, bytes);
    g_autofree char *passes = g_strdup(reduction->best.passes);
    return module &&
           reduction_offer(reduction, (Candidate){module, .passes = passes, .preferred = true});
}

static bool try_substitutes(Reduction *reduction, const char *text, Site site,
                            const TextList *names, const MlirTypes *types) {
    for (uint32_t i = 0; site.operation->results.count == 1 && i < names->count; i++)
        if (g_str_equal(types->items[i]->text, site.operation->type->results.items[0]->text) &&
            try_without(reduction, text, site, names->items[i]))
            return true;
    return false;
}

// Tries the sites from `*next` on, until one goes. Those before it keep their numbers.
static bool drop_next(Reduction *reduction, uint32_t *next) {
    Module *home = module_new("-");
    g_autofree char *text = text_of_bytes(reduction->best.source);
    home->text = text;
    home->size = strlen(text);
    Diagnostic fault = {0};
    const MlirFile *file = mlir_read(home, &fault);
    diagnostic_clear(&fault);
    Sites sites = {0};
    if (file && file->operations.count == 1 &&
        g_str_equal(file->operations.items[0]->name, "builtin.module"))
        list_sites(home->arena, &sites, file->operations.items[0], (Site){0});
    for (; *next < sites.count; ++*next) {
        Site site = sites.items[*next];
        if (try_without(reduction, text, site, NULL) ||
            try_substitutes(reduction, text, site, &site.operation->operands,
                            &site.operation->type->inputs) ||
            (site.entry &&
             try_substitutes(reduction, text, site, &site.entry->arguments, &site.entry->types)))
            break;
    }
    module_free(home);
    return *next < sites.count;
}

void operations_drop(Reduction *reduction) {
    for (bool has_dropped = true; has_dropped;) {
        has_dropped = false;
        for (uint32_t next = 0; drop_next(reduction, &next);)
            has_dropped = true;
    }
}
