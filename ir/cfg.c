#include "ir/cfg.h"

// A reachable block, in the pre-order of a depth-first search. The other fields are such numbers.
typedef struct {
    const Block *block;
    uint32_t successors_seen;
    uint32_t parent, semidominator, dominator;
    uint32_t ancestor, best; // the forest of Lengauer and Tarjan, with its paths compressed
} Vertex;

typedef struct {
    Cfg *cfg;
    Vertex *vertices;
    uint32_t count;
    uint32_t *numbers; // by the index of the block; 0 for the entry and for blocks not yet seen
    uint32_t *path;
} Search;

static void link_predecessors(Arena *arena, Cfg *cfg, const Function *function) {
    for (uint32_t i = 0; i < function->blocks.count; i++) {
        const Block *block = function->blocks.items[i];
        const Instruction *terminator = block_terminator(block);
        cfg->nodes[i].rank = CFG_UNREACHABLE;
        for (uint32_t j = 0; j < terminator->block_count; j++)
            LIST_PUSH(arena, cfg->nodes[terminator->blocks[j]->index].predecessors, block);
    }
}

static void add_vertex(Search *search, const Block *block, uint32_t parent) {
    uint32_t number = search->count++;
    search->numbers[block->index] = number;
    search->vertices[number] = (Vertex){block, 0, parent, number, parent, parent, number};
}

// Successors are taken last first, so that the order follows the text where it can.
static void search_depth_first(Arena *arena, Search *search, const Block *entry) {
    BlockList *order = &search->cfg->order;
    add_vertex(search, entry, 0);
    for (uint32_t current = 0;;) {
        Vertex *vertex = &search->vertices[current];
        const Instruction *terminator = block_terminator(vertex->block);
        if (vertex->successors_seen < terminator->block_count) {
            const Block *next =
                terminator->blocks[terminator->block_count - ++vertex->successors_seen];
            if (next != entry && !search->numbers[next->index]) {
                add_vertex(search, next, current);
                current = search->count - 1;
            }
            continue;
        }
        LIST_PUSH(arena, *order, vertex->block);
        if (current == 0)
            break;
        current = vertex->parent;
    }
    for (uint32_t i = 0, j = order->count - 1; i < j; i++, j--) {
        const Block *first = order->items[i];
        order->items[i] = order->items[j];
        order->items[j] = first;
    }
    for (uint32_t i = 0; i < order->count; i++)
        search->cfg->nodes[order->items[i]->index].rank = i;
}

// The least semidominator among `start` and those of its ancestors that come after `current`.
static uint32_t least_semidominator(Search *search, uint32_t start, uint32_t current) {
    Vertex *vertices = search->vertices;
    uint32_t length = 0;
    for (uint32_t v = start; vertices[v].ancestor > current; v = vertices[v].ancestor)
        search->path[length++] = v;
    while (length > 0) {
        Vertex *vertex = &vertices[search->path[--length]];
        const Vertex *ancestor = &vertices[vertex->ancestor];
        if (vertices[ancestor->best].semidominator < vertices[vertex->best].semidominator)
            vertex->best = ancestor->best;
        vertex->ancestor = ancestor->ancestor;
    }
    return vertices[vertices[start].best].semidominator;
}

// The Semi-NCA algorithm of Georgiadis, as in LLVM.
static void find_dominators(Search *search) {
    Vertex *vertices = search->vertices;
    for (uint32_t v = search->count - 1; v > 0; v--) {
        const BlockList *sources = &search->cfg->nodes[vertices[v].block->index].predecessors;
        uint32_t least = vertices[v].parent;
        for (uint32_t i = 0; i < sources->count; i++) {
            if (!cfg_is_reachable(search->cfg, sources->items[i]))
                continue;
            uint32_t source = search->numbers[sources->items[i]->index];
            uint32_t candidate = least_semidominator(search, source, v);
            least = MIN(least, candidate);
        }
        vertices[v].semidominator = least;
    }
    for (uint32_t v = 1; v < search->count; v++) {
        while (vertices[v].dominator > vertices[v].semidominator)
            vertices[v].dominator = vertices[vertices[v].dominator].dominator;
        search->cfg->nodes[vertices[v].block->index].dominator =
            vertices[vertices[v].dominator].block;
    }
}

// A dominator comes before all that it dominates in `order`, so two sweeps number the tree.
static void number_tree(Cfg *cfg, uint32_t *taken) {
    for (uint32_t i = cfg->order.count; i-- > 0;) {
        CfgNode *node = &cfg->nodes[cfg->order.items[i]->index];
        node->tree_size++;
        taken[i] = 1;
        if (node->dominator)
            cfg->nodes[node->dominator->index].tree_size += node->tree_size;
    }
    for (uint32_t i = 1; i < cfg->order.count; i++) {
        CfgNode *node = &cfg->nodes[cfg->order.items[i]->index];
        const CfgNode *parent = &cfg->nodes[node->dominator->index];
        node->tree_start = parent->tree_start + taken[parent->rank];
        taken[parent->rank] += node->tree_size;
    }
}

const Cfg *cfg_build(Arena *arena, const Function *function) {
    uint32_t count = function->blocks.count;
    Cfg *cfg = ARENA_NEW(arena, Cfg);
    cfg->nodes = ARENA_ARRAY(arena, CfgNode, count);
    Search search = {cfg, g_new0(Vertex, count), 0, g_new0(uint32_t, count),
                     g_new0(uint32_t, count)};
    link_predecessors(arena, cfg, function);
    search_depth_first(arena, &search, function->blocks.items[0]);
    find_dominators(&search);
    number_tree(cfg, search.path);
    g_free(search.vertices);
    g_free(search.numbers);
    g_free(search.path);
    return cfg;
}

bool cfg_dominates(const Cfg *cfg, const Block *dominator, const Block *block) {
    const CfgNode *above = &cfg->nodes[dominator->index], *below = &cfg->nodes[block->index];
    return below->rank == CFG_UNREACHABLE ||
           (below->tree_start >= above->tree_start &&
            below->tree_start < above->tree_start + above->tree_size);
}
