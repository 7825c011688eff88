#include "checker/explain/poison.h"

// One lane of one operand of a moment.
typedef struct {
    const Moment *user; // null if there is none
    uint32_t operand, lane;
} OperandLane;

static uint32_t poisoned_lane(ConcreteRun *run, Lanes lanes, uint32_t preferred) {
    if (preferred < lanes.count && viewpoint_is_poison(&run->view, lanes.items[preferred]))
        return preferred;
    for (uint32_t i = 0; i < lanes.count; i++)
        if (viewpoint_is_poison(&run->view, lanes.items[i]))
            return i;
    return ANY_LANE;
}

bool lanes_have_poison(ConcreteRun *run, Lanes lanes) {
    return poisoned_lane(run, lanes, ANY_LANE) != ANY_LANE;
}

static OperandLane if_poison(ConcreteRun *run, const Moment *user, uint32_t operand,
                             uint64_t lane) {
    Lanes lanes = run_operand(run, user, operand);
    bool is_poison = lane < lanes.count && viewpoint_is_poison(&run->view, lanes.items[lane]);
    return (OperandLane){is_poison ? user : NULL, operand, (uint32_t)lane};
}

static uint64_t operand_number(ConcreteRun *run, const Moment *moment, uint32_t operand,
                               uint32_t lane) {
    Lanes lanes = run_operand(run, moment, operand);
    return lanes.count ? viewpoint_number(&run->view, lanes.items[MIN(lane, lanes.count - 1)].bits)
                       : 0;
}

static OperandLane through_memory(ConcreteRun *run, const Moment *load, uint32_t lane) {
    const Moment *store =
        load->extents.count ? run_last_writer(run, load->index, load->extents.items[0]) : NULL;
    if (!store || store->instruction->opcode != OP_STORE)
        return (OperandLane){0};
    return if_poison(run, store, 0, poisoned_lane(run, run_operand(run, store, 0), lane));
}

// For an instruction that picks lanes, by the operand `chooser`.
static OperandLane through_choice(ConcreteRun *run, const Moment *moment, uint32_t lane,
                                  uint32_t chooser) {
    uint32_t own_lane = run_operand(run, moment, chooser).count == 1 ? 0 : lane;
    OperandLane use = if_poison(run, moment, chooser, own_lane);
    if (use.user)
        return use;
    uint64_t choice = operand_number(run, moment, chooser, own_lane);
    uint32_t width = run_operand(run, moment, 0).count;
    switch (moment->instruction->opcode) {
    case OP_SELECT:
        return if_poison(run, moment, choice ? 1 : 2, lane);
    case OP_EXTRACTELEMENT:
        return if_poison(run, moment, 0, choice);
    case OP_INSERTELEMENT:
        return choice == lane ? if_poison(run, moment, 1, 0) : if_poison(run, moment, 0, lane);
    default:
        return choice < width ? if_poison(run, moment, 0, choice)
                              : if_poison(run, moment, 1, choice - width);
    }
}

// Where one poison lane of the moment's result comes from.
static OperandLane step_back(ConcreteRun *run, const Moment *moment, uint32_t lane) {
    switch (moment->instruction->opcode) {
    case OP_PHI:
        return if_poison(run, moment, moment->incoming, lane);
    case OP_LOAD:
        return through_memory(run, moment, lane);
    case OP_SELECT:
        return through_choice(run, moment, lane, 0);
    case OP_EXTRACTELEMENT:
        return through_choice(run, moment, lane, 1);
    case OP_INSERTELEMENT:
    case OP_SHUFFLEVECTOR:
        return through_choice(run, moment, lane, 2);
    default:
        break;
    }
    OperandLane use = {0};
    for (uint32_t i = 0; !use.user && !moment->call && i < moment->instruction->operand_count;
         i++) {
        Lanes lanes = run_operand(run, moment, i);
        use = if_poison(run, moment, i,
                        lanes.count == moment->result.count ? lane
                                                            : poisoned_lane(run, lanes, ANY_LANE));
    }
    return use;
}

PoisonTrail poison_follow(ConcreteRun *run, const Moment *user, uint32_t operand, uint32_t lane) {
    PoisonTrail trail = {0};
    OperandLane use =
        if_poison(run, user, operand, poisoned_lane(run, run_operand(run, user, operand), lane));
    while (use.user) {
        const Moment *producer = use.user->producers[use.operand];
        if (!producer) {
            trail.input = use.user->instruction->operands[use.operand];
            break;
        }
        LIST_PUSH(run->arena, trail.moments, producer);
        use = step_back(run, producer, use.lane);
    }
    return trail;
}

static bool shifts_too_far(ConcreteRun *run, const Moment *moment) {
    Opcode opcode = moment->instruction->opcode;
    if (opcode != OP_SHL && opcode != OP_LSHR && opcode != OP_ASHR)
        return false;
    uint32_t lane = poisoned_lane(run, moment->result, ANY_LANE);
    return operand_number(run, moment, 1, lane) >=
           type_scalar(moment->instruction->result.type)->bits;
}

static const char *broken_flag(const Instruction *instruction) {
    static const struct {
        unsigned flags; // all of them
        const char *reason;
    } REASONS[] = {{FLAG_NSW, "overflows"},
                   {FLAG_NUW, "overflows"},
                   {FLAG_NUSW, "overflows"},
                   {FLAG_EXACT, "is not exact"},
                   {FLAG_DISJOINT, "has operands with a bit in common"},
                   {FLAG_NNEG, "has a negative operand"},
                   {FLAG_SAMESIGN, "has operands of different signs"},
                   {FLAG_NNAN | FLAG_NINF, "meets a NaN or an infinity"},
                   {FLAG_NNAN, "meets a NaN"},
                   {FLAG_NINF, "meets an infinity"}};
    if (instruction->flags & FLAG_INBOUNDS)
        return "is out of bounds";
    for (size_t i = 0; i < G_N_ELEMENTS(REASONS); i++)
        if ((instruction->flags & REASONS[i].flags) == REASONS[i].flags)
            return REASONS[i].reason;
    return NULL;
}

static const char *broken_promise(Arena *arena, const Instruction *instruction) {
    static const AttributeKind ATTRIBUTES[] = {ATTR_RANGE, ATTR_NONNULL, ATTR_ALIGN,
                                               ATTR_NOFPCLASS};
    static const char *const ATTACHMENTS[] = {"range", "nonnull", "align"};
    for (size_t i = 0; instruction->call && i < G_N_ELEMENTS(ATTRIBUTES); i++) {
        const Attribute *promise =
            attribute_find(&instruction->call->attributes.result, ATTRIBUTES[i]);
        if (promise)
            return arena_printf(arena, "breaks its `%s`", promise->spelling);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(ATTACHMENTS); i++)
        if (attachment_find(&instruction->attachments, ATTACHMENTS[i]))
            return arena_printf(arena, "breaks its `!%s`", ATTACHMENTS[i]);
    return NULL;
}

const char *poison_reason(ConcreteRun *run, const Moment *moment) {
    const Instruction *instruction = moment->instruction;
    const char *flag = broken_flag(instruction), *promise = broken_promise(run->arena, instruction);
    if (shifts_too_far(run, moment))
        return "shifts by the width or more";
    if (moment->call && lanes_have_poison(run, moment->call->result))
        return "gets poison from its callee";
    if (flag && promise)
        return arena_printf(run->arena, "%s or %s", flag, promise);
    if (flag || promise)
        return flag ? flag : promise;
    switch (instruction->opcode) {
    case OP_FPTOSI:
    case OP_FPTOUI:
        return "does not fit the integer type";
    case OP_EXTRACTELEMENT:
    case OP_INSERTELEMENT:
        return "has an index out of range";
    case OP_SHUFFLEVECTOR:
        return "leaves a lane undefined";
    case OP_LOAD:
        return "reads poison";
    case OP_CALL:
        return "is poison for these arguments";
    default:
        return "gives poison";
    }
}
