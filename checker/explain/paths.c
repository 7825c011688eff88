#include "checker/explain/paths.h"

#include <string.h>

enum {
    LONGEST_CYCLE = 12,
    MOST_PATH_PARTS = 12
};

static BlockList blocks_of(const ConcreteRun *run) {
    BlockList path = {0};
    LIST_PUSH(run->arena, path, run->function->blocks.items[0]);
    for (uint32_t i = 0; i < run->count; i++)
        if (run->moments[i].destination)
            LIST_PUSH(run->arena, path, run->moments[i].destination);
    return path;
}

static uint32_t repeats_of(BlockList path, uint32_t start, uint32_t length) {
    uint32_t end = start + length;
    while (end < path.count && path.items[end] == path.items[end - length])
        end++;
    return (end - start) / length;
}

// Appends the next block, or the next cycle with its count, and gives how many blocks that covers.
static uint32_t append_part(GString *out, BlockList path, uint32_t start) {
    uint32_t length = 1;
    while (length <= LONGEST_CYCLE && repeats_of(path, start, length) < 2)
        length++;
    if (length > LONGEST_CYCLE) {
        g_string_append(out, path.items[start]->name);
        return 1;
    }
    for (uint32_t i = 0; i < length; i++)
        g_string_append_printf(out, "%s%s", i ? " -> " : "(", path.items[start + i]->name);
    uint32_t repeats = repeats_of(path, start, length);
    g_string_append_printf(out, ") x %u", repeats);
    return repeats * length;
}

const char *path_text(const ConcreteRun *run) {
    BlockList path = blocks_of(run);
    GString *out = g_string_new(NULL);
    for (uint32_t at = 0, parts = 0; at < path.count; parts++) {
        g_string_append(out, at ? " -> " : "");
        if (parts == MOST_PATH_PARTS && at + 2 < path.count) {
            g_string_append_printf(out, "%u more -> ", path.count - 1 - at);
            at = path.count - 1;
        }
        at += append_part(out, path, at);
    }
    return notation_keep(run->arena, out);
}

bool name_is_telling(const char *name) {
    return name && name[strspn(name, "0123456789")];
}

static GHashTable *block_names(const Function *function) {
    GHashTable *names = g_hash_table_new(g_str_hash, g_str_equal);
    for (uint32_t i = 0; i < function->blocks.count; i++)
        g_hash_table_add(names, (void *)function->blocks.items[i]->name);
    return names;
}

typedef struct {
    const ConcreteRun *run;
    GHashTable *others; // the names of the other side's blocks
    uint32_t next;
    const Moment *decision; // the latest since the last shared block
} Walk;

// The next block that the other function has too, or null.
static const Block *advance(Walk *walk, bool trusts_numbers) {
    walk->decision = NULL;
    while (walk->next < walk->run->count) {
        const Moment *moment = &walk->run->moments[walk->next++];
        if (!moment->destination)
            continue;
        if (moment_is_decision(moment))
            walk->decision = moment;
        const char *name = moment->destination->name;
        // MLIR's printer numbers the blocks, and a front end's own have no partners.
        bool is_telling = name_is_telling(name) && !moment->instruction->gloss;
        if ((trusts_numbers || is_telling) && g_hash_table_contains(walk->others, name))
            return moment->destination;
    }
    return NULL;
}

static bool have_same_blocks(const Function *a, const Function *b) {
    bool same = a->blocks.count == b->blocks.count;
    for (uint32_t i = 0; same && i < a->blocks.count; i++)
        same = !strcmp(a->blocks.items[i]->name, b->blocks.items[i]->name);
    return same;
}

static const char *describe_turn(const Walk *walk, const Block *to) {
    Arena *arena = walk->run->arena;
    const Moment *branch = walk->decision;
    if (!branch)
        return arena_printf(arena, "goes straight to `%s`", run_label(walk->run, to));
    bool repeats = walk->run->visits[branch->instruction->parent->index] > 1;
    return arena_printf(arena, "goes to `%s` (line %u%s)", run_label(walk->run, to),
                        moment_line(branch),
                        repeats ? arena_printf(arena, ", iteration %u", branch->visit) : "");
}

Parting paths_parting(const ConcreteRun *source, const ConcreteRun *target) {
    g_autoptr(GHashTable) source_names = block_names(source->function);
    g_autoptr(GHashTable) target_names = block_names(target->function);
    Walk walks[] = {{.run = source, .others = target_names},
                    {.run = target, .others = source_names}};
    bool trusts_numbers = have_same_blocks(source->function, target->function);
    const Block *shared = source->function->blocks.items[0];
    for (;;) {
        const Block *left = advance(&walks[SIDE_SOURCE], trusts_numbers),
                    *right = advance(&walks[SIDE_TARGET], trusts_numbers);
        if (!left || !right)
            return (Parting){0};
        if (strcmp(left->name, right->name) != 0)
            return (Parting){
                {walks[SIDE_SOURCE].decision, walks[SIDE_TARGET].decision},
                arena_printf(source->arena,
                             "The paths part after `%s`: the source %s, the target %s.",
                             run_label(source, shared), describe_turn(&walks[SIDE_SOURCE], left),
                             describe_turn(&walks[SIDE_TARGET], right))};
        shared = left;
    }
}
