// The control-flow graph of a function: predecessors, an order of the blocks, and dominance.
#ifndef ASSAY_IR_CFG_H
#define ASSAY_IR_CFG_H

#include "ir/module.h"

#define CFG_UNREACHABLE UINT32_MAX

typedef LIST(const Block *) BlockList;

typedef struct {
    BlockList predecessors; // one for each edge, from unreachable blocks too, in the text's order
    const Block *dominator; // the immediate one; null for the entry and for unreachable blocks
    uint32_t rank;          // its place in `order`, or CFG_UNREACHABLE
    uint32_t tree_start, tree_size; // the interval of its subtree in the dominator tree
} CfgNode;

typedef struct {
    CfgNode *nodes;  // by the index of the block
    BlockList order; // the reachable blocks in reverse post-order
} Cfg;

// The function has a body, and none of its blocks is empty. A block's successors are the `blocks`
// of its terminator.
const Cfg *cfg_build(Arena *arena, const Function *function);

static inline bool cfg_is_reachable(const Cfg *cfg, const Block *block) {
    return cfg->nodes[block->index].rank != CFG_UNREACHABLE;
}

// A block dominates itself, and every block dominates an unreachable one. Constant time.
bool cfg_dominates(const Cfg *cfg, const Block *dominator, const Block *block);

// Whether the edge goes against `order`. A function has a reachable cycle just if one does.
static inline bool cfg_is_retreating_edge(const Cfg *cfg, const Block *from, const Block *to) {
    return cfg_is_reachable(cfg, from) &&
           cfg->nodes[to->index].rank <= cfg->nodes[from->index].rank;
}

#endif
