#include "checker/lockstep/bonds.h"

#include "checker/lockstep/goals.h"
#include "checker/lockstep/habits.h"
#include "checker/lockstep/thread.h"

enum {
    FOR_LIKE_STARTS = 200,
    FOR_UNDEF_START = 150,
    LEAST_FOR_OTHER_STARTS = 50,
    LEAST_FOR_A_DOUBLE = FOR_LIKE_STARTS + 25,
    AGAINST_A_CAST = 15,
};

typedef struct {
    Bond bond;
    uint32_t source, target; // among the head's bonds; `source` is UINT32_MAX for a value
    int score;
} Option;

typedef struct {
    LockstepRun *run;
    Head *head;
    const Thread *thread;
    LIST(Option) options;
    Habits *habits; // by bond
} Chooser;

const Node *bond_partner(LockstepRun *run, const Thread *thread, const Bond *bond) {
    Side side = bond->side == SIDE_SOURCE ? SIDE_TARGET : SIDE_SOURCE;
    const Node *partner = bond->value ? thread_value(run, thread, side, bond->value)
                                      : thread_variable(run, thread, side, bond->other);
    const Type *type = run->sides[bond->side]->variables.items[bond->variable].type;
    return !partner || bond->cast == OP_BITCAST
               ? partner
               : graph_cast(run->graph, bond->cast, partner, type->bits);
}

static void offer(Chooser *chooser, Option option, Habits habits) {
    LockstepRun *run = chooser->run;
    const Bond *bond = &option.bond;
    const Node *own = thread_variable(run, chooser->thread, bond->side, bond->variable),
               *partner = bond_partner(run, chooser->thread, bond),
               *start = bond->side == SIDE_SOURCE ? own : partner,
               *wanted = bond->side == SIDE_SOURCE ? partner : own;
    option.bond.guess =
        run_guess(run, bond->kind == BOND_ADOPTS ? "adopts at head" : opcode_spelling(bond->cast),
                  chooser->head->loop->head->index, bond->variable,
                  bond->value ? UINT32_MAX - bond->value->slot : bond->other);
    if (!partner || !nodes_have_same_shape(run->terms, start, wanted) ||
        run_refuses(run, option.bond.guess))
        return;
    // spirv-opt neither widens nor doubles variables. Those that it adds hold the result of a
    // return, and start undefined.
    if (run->world->is_shader &&
        (bond->kind == BOND_WIDENS ||
         (node_lane(wanted).poison == TERM_TRUE && node_lane(start).poison != TERM_TRUE)))
        return;
    option.score += habits_likeness(habits, chooser->habits[option.target]) +
                    (nodes_look_alike(run, start, wanted) ? FOR_LIKE_STARTS
                     : start->kind == NODE_UNDEF          ? FOR_UNDEF_START
                                                          : 0);
    if (option.score >= (bond->value ? FOR_LIKE_STARTS - AGAINST_A_CAST : LEAST_FOR_OTHER_STARTS))
        LIST_PUSH(run->arena, chooser->options, option);
}

static void offer_pair(Chooser *chooser, uint32_t source, uint32_t target) {
    LockstepRun *run = chooser->run;
    uint32_t old = chooser->head->bonds.items[source].variable,
             new = chooser->head->bonds.items[target].variable;
    const Type *from = run->sides[SIDE_SOURCE]->variables.items[old].type,
               *to = run->sides[SIDE_TARGET]->variables.items[new].type;
    offer(chooser,
          (Option){{BOND_ADOPTS, SIDE_SOURCE, old, new, .cast = OP_BITCAST}, source, target, 1},
          chooser->habits[source]);
    bool are_integers = from->kind == TYPE_INTEGER && to->kind == TYPE_INTEGER;
    Opcode casts[] = {!are_integers || from->bits == to->bits ? OP_BITCAST
                      : from->bits < to->bits                 ? OP_SEXT
                                                              : OP_TRUNC,
                      OP_ZEXT};
    for (int i = 0; i <= (casts[0] == OP_SEXT); i++) {
        Bond bond = {BOND_WIDENS, SIDE_TARGET, new, old, .cast = casts[i]};
        offer(chooser, (Option){bond, source, target, -AGAINST_A_CAST - i},
              chooser->habits[source]);
    }
}

// A pass may pull an operation out of the operands of a phi.
static void offer_pulled(Chooser *chooser, uint32_t source, uint32_t target) {
    const Outline *outline = chooser->run->sides[SIDE_TARGET];
    const Value *phi = outline->variables.items[chooser->head->bonds.items[target].variable].value;
    Users users = phi ? outline->notes[phi->slot].users : (Users){0};
    for (uint32_t i = 0; i < users.count; i++) {
        const Instruction *user = users.items[i];
        bool is_pulled =
            user->parent == chooser->head->loop->head && note_of(outline, user)->role == ROLE_PURE;
        for (uint32_t j = 0; j < user->operand_count; j++)
            is_pulled &= user->operands[j] == phi || user->operands[j]->kind != VALUE_INSTRUCTION ||
                         !loop_contains(outline->schedule, chooser->head->loop,
                                        user->operands[j]->instruction->parent);
        Bond bond = {BOND_ADOPTS, SIDE_SOURCE, chooser->head->bonds.items[source].variable,
                     .value = &user->result, .cast = OP_BITCAST};
        if (is_pulled)
            offer(chooser, (Option){bond, source, target, -AGAINST_A_CAST / 2},
                  chooser->habits[source]);
    }
}

// Rotation makes a phi of what the source's head computes.
static void offer_values(Chooser *chooser, uint32_t target) {
    LockstepRun *run = chooser->run;
    const Outline *source = run->sides[SIDE_SOURCE];
    const Loop *loop = chooser->head->source_loop;
    for (const Block *block =
             source->schedule->cfg->nodes[chooser->head->place.block->index].dominator;
         block && loop->parent && loop_contains(source->schedule, loop, block);
         block = source->schedule->cfg->nodes[block->index].dominator) {
        for (uint32_t i = 0; i < block->instructions.count; i++) {
            const Instruction *instruction = block->instructions.items[i];
            if (note_of(source, instruction)->role != ROLE_PURE)
                continue;
            Bond bond = {BOND_WIDENS, SIDE_TARGET, chooser->head->bonds.items[target].variable,
                         .value = &instruction->result, .cast = OP_BITCAST};
            offer(chooser, (Option){bond, UINT32_MAX, target, 0},
                  habits_of_value(source, loop, &instruction->result));
        }
    }
}

static int by_score(const void *a, const void *b, void *unused) {
    (void)unused;
    return ((const Option *)b)->score - ((const Option *)a)->score;
}

static int by_kind(const void *a, const void *b, void *unused) {
    (void)unused;
    return (int)((const Bond *)a)->kind - (int)((const Bond *)b)->kind;
}

// First each variable gets one partner. Then one that is left may be the double of another.
static void take_best(Chooser *chooser) {
    Bond *bonds = chooser->head->bonds.items;
    bool *is_bound = ARENA_ARRAY(chooser->run->arena, bool, chooser->head->bonds.count);
    g_qsort_with_data(chooser->options.items, (int)chooser->options.count, sizeof(Option), by_score,
                      NULL);
    for (uint32_t i = 0; i < 2 * chooser->options.count; i++) {
        Option option = chooser->options.items[i % chooser->options.count];
        bool adopts = option.bond.kind == BOND_ADOPTS, has_source = option.source != UINT32_MAX;
        uint32_t changed = adopts ? option.source : option.target;
        bool is_double = is_bound[option.target] || (has_source && is_bound[option.source]);
        if (is_bound[changed] || bonds[option.target].kind != BOND_OWN ||
            (is_double && (i < chooser->options.count ||
                           option.score < (adopts ? LEAST_FOR_A_DOUBLE : FOR_UNDEF_START))))
            continue;
        bonds[changed] = option.bond;
        is_bound[option.target] = true;
        if (has_source)
            is_bound[option.source] = true;
    }
}

void bonds_choose(LockstepRun *run, Head *head, const Thread *arriving) {
    Chooser chooser = {run, head, arriving,
                       .habits = ARENA_ARRAY(run->arena, Habits, head->bonds.count)};
    for (uint32_t i = 0; i < head->bonds.count; i++) {
        const Bond *bond = &head->bonds.items[i];
        chooser.habits[i] = habits_of_variable(
            run->sides[bond->side], bond->side == SIDE_SOURCE ? head->source_loop : head->loop,
            bond->variable);
    }
    for (uint32_t target = 0; target < head->bonds.count; target++) {
        if (head->bonds.items[target].side != SIDE_TARGET)
            continue;
        for (uint32_t source = 0; source < head->bonds.count; source++)
            if (head->bonds.items[source].side == SIDE_SOURCE) {
                offer_pair(&chooser, source, target);
                offer_pulled(&chooser, source, target);
            }
        offer_values(&chooser, target);
    }
    take_best(&chooser);
    g_qsort_with_data(head->bonds.items, (int)head->bonds.count, sizeof(Bond), by_kind, NULL);
}
