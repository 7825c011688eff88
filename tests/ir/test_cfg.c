// Dominance against its definition, on random graphs.
#include "ir/cfg.h"
#include "tests/ir/support.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Arena, arena_free)

static Module *random_function(GRand *random, int blocks) {
    g_autoptr(GString) text = g_string_new("define void @f() {\n");
    for (int i = 0; i < blocks; i++) {
        g_string_append_printf(text, "b%d: indirectbr ptr null, [", i);
        for (int edge = g_rand_int_range(random, i == 0, 4); edge > 0; edge--)
            g_string_append_printf(text, "label %%b%d%s", g_rand_int_range(random, 1, blocks),
                                   edge > 1 ? ", " : "");
        g_string_append(text, "]\n");
    }
    return read_module("%s}", text->str);
}

// The blocks that can be reached without passing through `avoided`, added to the mask `seen`.
static uint32_t reach(const Block *block, const Block *avoided, uint32_t seen) {
    if (block == avoided || (seen >> block->index & 1))
        return seen;
    seen |= 1U << block->index;
    const Instruction *terminator = block_terminator(block);
    for (uint32_t i = 0; i < terminator->block_count; i++)
        seen = reach(terminator->blocks[i], avoided, seen);
    return seen;
}

static void dominance_matches_its_definition(void **state) {
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 1000; round++) {
        g_autoptr(Module) module = random_function(random, 2 + round % 24);
        g_autoptr(Arena) arena = arena_new();
        const Function *f = function_named(module, "f");
        const Block *const *blocks = f->blocks.items;
        const Cfg *cfg = cfg_build(arena, f);
        uint32_t reachable = reach(blocks[0], NULL, 0);
        assert_int_equal(cfg->order.count, __builtin_popcount(reachable));
        for (uint32_t a = 0; a < f->blocks.count; a++) {
            uint32_t around = reach(blocks[0], blocks[a], 0);
            assert_int_equal(cfg_is_reachable(cfg, blocks[a]), reachable >> a & 1);
            for (uint32_t b = 0; b < f->blocks.count; b++)
                assert_int_equal(cfg_dominates(cfg, blocks[a], blocks[b]), !(around >> b & 1));
            const Instruction *terminator = block_terminator(blocks[a]);
            for (uint32_t i = 0; i < terminator->block_count; i++)
                if (cfg_is_retreating_edge(cfg, blocks[a], terminator->blocks[i]))
                    assert_true(reach(terminator->blocks[i], NULL, 0) >> a & 1);
        }
    }
}

static void a_long_chain_needs_no_deep_stack(void **state) {
    (void)state;
    enum {
        LENGTH = 100000
    };
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < LENGTH; i++)
        g_string_append_printf(text, "br i1 true, label %%%d, label %%1\n", i + 1);
    g_autoptr(Module) module = read_module("define void @f() { %s ret void }", text->str);
    g_autoptr(Arena) arena = arena_new();
    const Function *f = function_named(module, "f");
    const Cfg *cfg = cfg_build(arena, f);
    assert_ptr_equal(cfg->nodes[LENGTH].dominator, f->blocks.items[LENGTH - 1]);
    assert_int_equal(cfg->nodes[1].predecessors.count, LENGTH + 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dominance_matches_its_definition),
        cmocka_unit_test(a_long_chain_needs_no_deep_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
