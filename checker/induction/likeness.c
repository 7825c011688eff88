#include "checker/induction/likeness.h"

#include <string.h>

enum {
    FEATURES = 256,
    // What each kind of likeness adds to a score, at most.
    FOR_BODY = 100,
    FOR_GATE = 60,
    FOR_NAME = 30,
    FOR_ORDER = 40,
    FOR_DEPTH = 20,
    FOR_HEAD = 10,
    WIDEST_GAP = 70, // to the best score, of a match that is worth a try
};

typedef struct {
    uint16_t counts[FEATURES];
} Profile;

typedef struct {
    const Loop *loop;
    Profile body;
    uint32_t depth;
} Candidate;

typedef LIST(Candidate) Candidates;

int likeness_of_names(const char *source, const char *target) {
    if (!source || !target || g_ascii_isdigit(*source) || !g_str_has_prefix(target, source))
        return 0;
    char next = target[strlen(source)];
    return !next ? 2 : next == '.';
}

static void add_block(Profile *profile, const Block *block) {
    for (uint32_t i = region_count_phis(block); i < block->instructions.count; i++) {
        const Instruction *instruction = block->instructions.items[i];
        if (instruction_is_debug_call(instruction) ||
            (instruction->opcode == OP_BR && !instruction->operand_count))
            continue;
        const Type *type = instruction->opcode == OP_STORE ? instruction->operands[0]->type
                                                           : instruction->result.type;
        bool is_access = instruction->opcode == OP_STORE || instruction->opcode == OP_LOAD;
        const Value *callee = instruction->call ? instruction->call->callee : NULL;
        uint32_t feature = instruction->opcode +
                           (is_access ? 67 * type_scalar(type)->bits / 8 : 0) +
                           (callee && callee->kind == VALUE_GLOBAL ? g_str_hash(callee->name) : 0);
        profile->counts[feature % FEATURES]++;
    }
}

// From 0 to `most`. Half of it ignores how often a feature occurs, for the sake of unrolled loops.
static int similarity(const Profile *a, const Profile *b, int most) {
    int shared = 1, all = 1, shared_kinds = 1, all_kinds = 1;
    for (uint32_t i = 0; i < FEATURES; i++) {
        shared += MIN(a->counts[i], b->counts[i]);
        all += MAX(a->counts[i], b->counts[i]);
        shared_kinds += a->counts[i] && b->counts[i];
        all_kinds += a->counts[i] || b->counts[i];
    }
    return (most * shared / all + most * shared_kinds / all_kinds) / 2;
}

static Candidates loops_of(Arena *arena, const Schedule *schedule) {
    Candidates loops = {0};
    const BlockList *order = &schedule->cfg->order;
    for (uint32_t i = 0; i < order->count; i++) {
        Candidate candidate = {.loop = schedule->loop_of[order->items[i]->index]};
        if (candidate.loop == schedule->root || candidate.loop->head != order->items[i])
            continue;
        for (const Loop *around = candidate.loop; around; around = around->parent)
            candidate.depth++;
        for (uint32_t j = i; j < order->count; j++)
            if (loop_contains(schedule, candidate.loop, order->items[j]))
                add_block(&candidate.body, order->items[j]);
        LIST_PUSH(arena, loops, candidate);
    }
    return loops;
}

// How many of the loops start earlier in the text.
static uint32_t place_of(Candidates loops, const Candidate *one) {
    uint32_t place = 0;
    for (uint32_t i = 0; i < loops.count; i++)
        place += loops.items[i].loop->head->index < one->loop->head->index;
    return place;
}

static void insert_match(Arena *arena, Matching *matching, Match match) {
    LIST_PUSH(arena, matching->matches, match);
    Match *items = matching->matches.items;
    for (uint32_t i = matching->matches.count - 1; i && items[i - 1].score < match.score; i--) {
        items[i] = items[i - 1];
        items[i - 1] = match;
    }
    matching->matches.count = MIN(matching->matches.count, MOST_MATCHES);
    while (items[matching->matches.count - 1].score + WIDEST_GAP < items[0].score)
        matching->matches.count--;
}

static void add_gates(Plan *plan, const Loop *own, const Loop *other, int score) {
    Profile head = {0};
    add_block(&head, own->head);
    for (uint32_t i = 0; i < other->members.count; i++) {
        const Block *gate = other->members.items[i];
        if (!gate_can_be(plan->schedules[SIDE_SOURCE], other, gate))
            continue;
        Profile profile = {0};
        add_block(&profile, gate);
        insert_match(plan->arena, &plan->matchings[own->head->index],
                     (Match){other->head, gate,
                             score + similarity(&head, &profile, FOR_GATE) +
                                 FOR_NAME * likeness_of_names(gate->name, own->head->name) +
                                 (i ? -(int)MIN(i, FOR_HEAD) : FOR_HEAD),
                             0});
    }
}

void likeness_rank_matches(Plan *plan) {
    Candidates source = loops_of(plan->arena, plan->schedules[SIDE_SOURCE]),
               target = loops_of(plan->arena, plan->schedules[SIDE_TARGET]);
    for (uint32_t i = 0; i < target.count; i++) {
        const Candidate *own = &target.items[i];
        for (uint32_t j = 0; j < source.count; j++) {
            const Candidate *other = &source.items[j];
            int apart = abs((int)(place_of(target, own) * source.count / target.count) -
                            (int)place_of(source, other));
            int score = similarity(&own->body, &other->body, FOR_BODY) +
                        FOR_DEPTH * (own->depth == other->depth) +
                        FOR_ORDER / (1 + apart) / (source.count == target.count ? 1 : 3);
            add_gates(plan, own->loop, other->loop, score);
        }
    }
}
