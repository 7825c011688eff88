// The guesses of a proof by induction that outlive one encoding. Nothing rests on them: each is
// checked, and one that fails gives way to the next.
#ifndef ASSAY_CHECKER_INDUCTION_PLAN_H
#define ASSAY_CHECKER_INDUCTION_PLAN_H

#include "semantics/control/laps.h"

enum {
    MOST_MATCHES = 4
};

// Where the source may be when the target is at the head of a loop.
typedef struct {
    const Block *head, *gate;
    int score;
    uint32_t pace_count; // how many ways there are to keep in step, once that is known
} Match;

typedef struct {
    LIST(Match) matches; // the likeliest first
    uint32_t attempt;
} Matching;

typedef struct {
    Arena *arena;
    const Schedule *schedules[2]; // by side
    Matching *matchings;          // by the head of a loop of the target
    uint32_t *endings;            // see plan_ending
    GHashTable *refused;          // the names of guesses that failed
    const LocalPairing *pairing;
    uint32_t counter_count;
    bool uses_facts, keeps_all_reads;
} Plan;

Plan *plan_new(Arena *arena, const Function *source, const Function *target);
void plan_free(Plan *plan);

// Null if the source has no loop.
Match *plan_match(Plan *plan, const Block *target_head);
uint32_t plan_pace(const Plan *plan, const Block *target_head);

// False if nothing is left to try.
bool plan_next_match(Plan *plan, const Block *target_head);

// How many ways have failed to get the source out of a loop that the target has left or lacks.
uint32_t *plan_ending(Plan *plan, const Block *source_head, bool has_partner);

bool plan_refuses(const Plan *plan, const char *guess);
void plan_refuse(Plan *plan, const char *guess);
void plan_forget_refusals(Plan *plan);

#endif
