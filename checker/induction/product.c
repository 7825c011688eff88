#include "checker/induction/product.h"

#include "checker/induction/steering.h"
#include "checker/refine/pairing.h"

enum {
    MOST_READINGS = 12
};

void product_fail(Product *product, const char *why) {
    product->failure = product->failure ? product->failure : why;
}

void product_refuse(Product *product, const char *guess) {
    plan_refuse(product->plan, guess);
    product->must_repeat = true;
}

static void encode_side(Product *product, Side side, uint32_t most_terms) {
    EncodeOptions options = {.side = side,
                             .partner = product->sides[SIDE_TARGET],
                             .follows_choices = side == SIDE_SOURCE,
                             .pairing = side == SIDE_SOURCE ? product->plan->pairing : NULL,
                             .most_terms = most_terms,
                             .follower = &product->follower};
    const Behaviour *behaviour = product->sides[side] = encode_function(product->world, &options);
    if (behaviour->unsupported.construct || behaviour->too_large)
        product_fail(product, "a side could not be encoded");
}

static void review_plan(Product *product) {
    Plan *plan = product->plan;
    uint32_t counter_count = COUNTER_FIRST_CALLEE + g_hash_table_size(product->world->callees);
    product->must_repeat |= counter_count > product->counter_count;
    plan->counter_count = counter_count;
    const LocalPairing *pairing =
        plan->pairing ? NULL
                      : pairing_by_exposure(product->terms, product->sides[SIDE_SOURCE],
                                            product->sides[SIDE_TARGET], true);
    if (pairing) {
        LocalPairing *kept = arena_copy(plan->arena, pairing, sizeof *pairing);
        kept->items = arena_copy(plan->arena, pairing->items, pairing->count * sizeof(uint32_t));
        plan->pairing = kept;
        product->must_repeat = true;
    }
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++)
        if (product->sides[side]->calls.count >= CALLS_BETWEEN_POINTS / 2)
            product_fail(product, "there are too many calls");
}

Product *product_new(Terms *terms, Plan *plan, const Function *const functions[2],
                     SemanticsOptions semantics, uint32_t most_terms) {
    Product *product = ARENA_NEW(terms->arena, Product);
    *product = (Product){.plan = plan,
                         .terms = terms,
                         .arena = terms->arena,
                         .world = world_new(terms, functions[SIDE_SOURCE], functions[SIDE_TARGET],
                                            semantics, MOST_READINGS, NULL),
                         .follower = {steering_follow, product}};
    product->counter_count =
        MAX(plan->counter_count, COUNTER_FIRST_CALLEE + g_hash_table_size(product->world->callees));
    encode_side(product, SIDE_TARGET, most_terms);
    product->first_source_term = terms->count;
    if (!product->failure)
        encode_side(product, SIDE_SOURCE, most_terms);
    product->is_encoded = true;
    if (!product->failure)
        review_plan(product);
    return product;
}

void product_free(Product *product) {
    for (uint32_t i = 0; i < product->stations.count; i++)
        term_map_clear(&product->stations.items[i]->fixedness);
    for (uint32_t i = 0; i < product->points.count; i++)
        for (Occasion occasion = AT_ENTRY; occasion < OCCASIONS; occasion++)
            term_map_clear(&product->points.items[i]->valuations[occasion].done);
    for (Side side = SIDE_SOURCE; side <= SIDE_TARGET; side++)
        if (product->sides[side])
            behaviour_free(product->sides[side]);
    world_free(product->world);
}
