#include "checker/lockstep/account.h"

#include "checker/lockstep/head.h"

enum {
    DEEPEST_EXPRESSION = 4
};

static const char *const SIDE_NAMES[] = {"src", "tgt"};

typedef struct {
    Arena *arena;
    const LockstepRun *run;
    Texts lines;
} Account;

static const char *name_of(const Account *account, Side side, uint32_t variable) {
    const RunVariable *own = &account->run->sides[side]->variables.items[variable];
    return arena_printf(account->arena, "%s%s.%%%s", own->value ? "" : "*", SIDE_NAMES[side],
                        (own->value ? own->value : &own->slot->instruction->result)->name);
}

static const char *spell(const Account *account, const Head *head, const Node *node,
                         uint32_t depth) {
    const LockstepRun *run = account->run;
    int64_t number;
    if (node->kind == NODE_CONSTANT && !node_lane(node).provenance &&
        term_as_signed(run->terms, node_lane(node).bits, &number))
        return arena_printf(account->arena, "%lld", (long long)number);
    for (Side side = SIDE_TARGET + 1; side-- > SIDE_SOURCE;)
        for (uint32_t i = 1; i < run->sides[side]->variables.count; i++)
            if (head->start->values[side][i] == node->id)
                return name_of(account, side, i);
    if (node->kind != NODE_OPERATION || depth == DEEPEST_EXPRESSION)
        return "...";
    const Instruction *instruction = node->recipe->instruction;
    if (node->recipe->kind != RECIPE_RESULT)
        return spell(account, head, node->operands.items[0], depth + 1);
    const char *text = instruction->opcode == OP_ICMP ? predicate_spelling(instruction->predicate)
                       : instruction->call            ? instruction->call->callee->name
                                                      : opcode_spelling(instruction->opcode);
    for (uint32_t i = 0; i < node->operands.count; i++)
        text = arena_printf(account->arena, "%s%s%s", text, i ? ", " : "(",
                            spell(account, head, node->operands.items[i], depth + 1));
    return arena_printf(account->arena, "%s)", text);
}

static void add_bond(Account *account, const Bond *bond) {
    Arena *arena = account->arena;
    Side other = bond->side == SIDE_SOURCE ? SIDE_TARGET : SIDE_SOURCE;
    const char *names[2];
    names[bond->side] = name_of(account, bond->side, bond->variable);
    names[other] = bond->value
                       ? arena_printf(arena, "%s.%%%s", SIDE_NAMES[other], bond->value->name)
                       : name_of(account, other, bond->other);
    if (bond->cast != OP_BITCAST)
        names[other] = arena_printf(arena, "%s(%s)", opcode_spelling(bond->cast), names[other]);
    LIST_PUSH(arena, account->lines,
              arena_printf(arena, "  %s is refined by %s", names[SIDE_SOURCE], names[SIDE_TARGET]));
}

static void add_head(Account *account, const Head *head) {
    Arena *arena = account->arena;
    const Block *source = head->place.block, *target = head->loop->head;
    LIST_PUSH(
        arena, account->lines,
        arena_printf(arena, "source at %%%s (line %u), target at %%%s (line %u), on each lap:",
                     source->name, source->position.line, target->name, target->position.line));
    for (uint32_t i = 0; i < head->bonds.count; i++)
        if (head->bonds.items[i].kind != BOND_OWN)
            add_bond(account, &head->bonds.items[i]);
    for (uint32_t i = 0; i < head->holdings.count; i++)
        LIST_PUSH(arena, account->lines,
                  arena_printf(arena, "  src.%%%s would load %s",
                               head->holdings.items[i].load->result.name,
                               spell(account, head, head->holdings.items[i].value, 0)));
    for (uint32_t i = 0; i < head->invariants.count; i++) {
        const Invariant *invariant = &head->invariants.items[i];
        if (!invariant->has_failed && invariant->kind == GOAL_NOT_FALSE)
            LIST_PUSH(arena, account->lines,
                      arena_printf(arena, "  %s", spell(account, head, invariant->claim, 0)));
    }
}

Texts account_of(Arena *arena, const LockstepRun *run) {
    Account account = {arena, run, {0}};
    for (uint32_t i = 0; i < run->heads.count; i++)
        add_head(&account, run->heads.items[i]);
    return account.lines;
}
