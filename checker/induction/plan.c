#include "checker/induction/plan.h"

#include "checker/induction/likeness.h"

// The order in which matches and their paces are tried.
static const struct {
    uint8_t match, pace;
} ATTEMPTS[] = {{0, 0}, {0, 1}, {1, 0}, {0, 2}, {2, 0}, {1, 1}, {0, 3}, {3, 0}};

Plan *plan_new(Arena *arena, const Function *source, const Function *target) {
    Plan *plan = ARENA_NEW(arena, Plan);
    *plan = (Plan){.arena = arena,
                   .schedules = {schedule_build(arena, source), schedule_build(arena, target)},
                   .matchings = ARENA_ARRAY(arena, Matching, target->blocks.count),
                   .endings = ARENA_ARRAY(arena, uint32_t, 2 * source->blocks.count),
                   .refused = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    likeness_rank_matches(plan);
    return plan;
}

void plan_free(Plan *plan) {
    g_hash_table_destroy(plan->refused);
}

Match *plan_match(Plan *plan, const Block *target_head) {
    Matching *matching = &plan->matchings[target_head->index];
    return matching->matches.count ? &matching->matches.items[ATTEMPTS[matching->attempt].match]
                                   : NULL;
}

uint32_t plan_pace(const Plan *plan, const Block *target_head) {
    return ATTEMPTS[plan->matchings[target_head->index].attempt].pace;
}

bool plan_next_match(Plan *plan, const Block *target_head) {
    Matching *matching = &plan->matchings[target_head->index];
    for (uint32_t i = matching->attempt + 1; i < G_N_ELEMENTS(ATTEMPTS); i++) {
        if (ATTEMPTS[i].match >= matching->matches.count ||
            ATTEMPTS[i].pace >= MAX(1, matching->matches.items[ATTEMPTS[i].match].pace_count))
            continue;
        matching->attempt = i;
        plan_forget_refusals(plan);
        return true;
    }
    return false;
}

uint32_t *plan_ending(Plan *plan, const Block *source_head, bool has_partner) {
    return &plan->endings[2 * source_head->index + has_partner];
}

bool plan_refuses(const Plan *plan, const char *guess) {
    return g_hash_table_contains(plan->refused, guess);
}

void plan_refuse(Plan *plan, const char *guess) {
    g_hash_table_add(plan->refused, g_strdup(guess));
}

void plan_forget_refusals(Plan *plan) {
    g_hash_table_remove_all(plan->refused);
}
