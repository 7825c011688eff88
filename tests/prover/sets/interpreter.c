#include "tests/prover/sets/interpreter.h"

#include "tests/prover/sets/operations.h"

#include <string.h>

enum {
    MOST_SLOTS = 128,
    MOST_BLOCKS_RUN = 40
};

typedef struct {
    Set *values;
    Choices *choices;
    int64_t work;
    RunEnd end;
} Run;

static void stop(Run *run, RunEnd end) {
    if (run->end == RUN_GOES_ON)
        run->end = end;
}

static LaneSet constant_lane(Run *run, const Value *value, unsigned lane) {
    unsigned width = tiny_lane_width(value->type, lane);
    switch (value->kind) {
    case VALUE_ZERO:
        return 1;
    case VALUE_POISON:
        return 1U << POISON;
    case VALUE_AGGREGATE:
    case VALUE_SPLAT:
        return constant_lane(run, value->members[value->kind == VALUE_SPLAT ? 0 : lane], 0);
    case VALUE_UNDEF:
        if (width <= WIDEST_LANE)
            return lane_any_value(width);
        break;
    case VALUE_BITS:
        // Indices and masks have wide types, but small values.
        if (value->words[0] < POISON)
            return 1U << value->words[0];
        break;
    default:
        break;
    }
    stop(run, RUN_GIVEN_UP);
    return 1;
}

static Set value_of(Run *run, const Value *value) {
    if (value->kind == VALUE_ARGUMENT || value->kind == VALUE_INSTRUCTION)
        return run->values[value->slot];
    Set set = {{0}};
    unsigned lanes = tiny_lane_count(value->type);
    if (lanes > 2)
        stop(run, RUN_GIVEN_UP);
    set_add_product(&set, constant_lane(run, value, 0),
                    lanes == 2 ? constant_lane(run, value, 1) : 1);
    return set;
}

static unsigned integer_of(const Value *constant) {
    return constant->kind == VALUE_ZERO ? 0 : (unsigned)constant->words[0];
}

static Set within_range(const Attribute *range, const Type *type, Set set) {
    unsigned low = integer_of(range->bounds.items[0]), high = integer_of(range->bounds.items[1]);
    Members members;
    set_list(&set, &members);
    Set result = {{0}};
    for (unsigned i = 0; i < members.count; i++) {
        for (unsigned lane = 0; lane < tiny_lane_count(type); lane++) {
            unsigned x = members.items[i].lanes[lane];
            if (!(low <= high ? low <= x && x < high : low <= x || x < high))
                members.items[i].lanes[lane] = POISON;
        }
        set_add(&result, members.items[i]);
    }
    return result;
}

static unsigned require_defined(Run *run, Set set) {
    if (!set_is_well_defined(&set))
        stop(run, RUN_UNDEFINED);
    return __builtin_ctz(set_lane(&set, 0) | 1U << POISON);
}

static Set under_attributes(Run *run, const AttributeSet *attributes, const Type *type, Set set) {
    const Attribute *range = attribute_find(attributes, ATTR_RANGE);
    if (range)
        set = within_range(range, type, set);
    if (attribute_find(attributes, ATTR_NOUNDEF))
        require_defined(run, set);
    if (attribute_find(attributes, ATTR_RETURNED))
        stop(run, RUN_GIVEN_UP);
    return set;
}

static LaneSet thawed(const Type *type, Member member, unsigned lane) {
    return member.lanes[lane] == POISON ? lane_any_value(tiny_lane_width(type, lane))
                                        : 1U << member.lanes[lane];
}

static Set freeze(Run *run, const Type *type, Set set) {
    Members members;
    set_list(&set, &members);
    Set possible = {{0}}, result = {{0}};
    for (unsigned i = 0; i < members.count; i++)
        set_add_product(&possible, thawed(type, members.items[i], 0),
                        thawed(type, members.items[i], 1));
    set_list(&possible, &members);
    set_add(&result, members.items[choose(run->choices, members.count)]);
    return result;
}

static Set operand_of(Run *run, const Instruction *instruction, unsigned index) {
    if (index >= instruction->operand_count)
        return (Set){{1}};
    const Value *operand = instruction->operands[index];
    Set set = value_of(run, operand);
    if (!instruction->call)
        return set;
    return under_attributes(run, &instruction->call->attributes.parameters[index], operand->type,
                            set);
}

static Set over_all_members(Run *run, const Instruction *instruction, const char *stem) {
    Members operands[MOST_OPERANDS];
    unsigned combinations = 1;
    for (unsigned i = 0; i < MOST_OPERANDS; i++) {
        Set set = operand_of(run, instruction, i);
        set_list(&set, &operands[i]);
        combinations *= operands[i].count;
    }
    run->work -= combinations;
    Set result = {{0}};
    for (unsigned n = 0; n < combinations && run->end == RUN_GOES_ON; n++) {
        Member in[MOST_OPERANDS];
        for (unsigned i = 0, rest = n; i < MOST_OPERANDS; rest /= operands[i++].count)
            in[i] = operands[i].items[rest % operands[i].count];
        Member out = operate(instruction, stem, in);
        unsigned worst = MAX(out.lanes[0], out.lanes[1]);
        if (worst > POISON)
            stop(run, worst == LANE_NOT_MODELLED ? RUN_GIVEN_UP : RUN_UNDEFINED);
        else
            set_add(&result, out);
    }
    return result;
}

static void execute(Run *run, const Instruction *instruction) {
    const Type *type = instruction->result.type;
    char stem[32] = "";
    if (instruction->call)
        intrinsic_stem(instruction, stem, sizeof stem);
    if (!strcmp(stem, "assume") && !instruction->call->bundles.count) {
        if (!require_defined(run, operand_of(run, instruction, 0)))
            stop(run, RUN_UNDEFINED);
        return;
    }
    if (!type_is_tiny(type) || instruction->attachments.count) {
        stop(run, RUN_GIVEN_UP);
        return;
    }
    Set result = instruction->opcode == OP_FREEZE
                     ? freeze(run, type, operand_of(run, instruction, 0))
                     : over_all_members(run, instruction, stem);
    if (instruction->call)
        result = under_attributes(run, &instruction->call->attributes.result, type, result);
    run->values[instruction->result.slot] = result;
}

// All phis read before any writes. Returns how many there are.
static unsigned take_phis(Run *run, const Block *block, const Block *from) {
    Set incoming[MOST_SLOTS];
    unsigned count = 0;
    for (; block->instructions.items[count]->opcode == OP_PHI; count++) {
        const Instruction *phi = block->instructions.items[count];
        unsigned edge = 0;
        while (phi->blocks[edge] != from)
            edge++;
        incoming[count] = value_of(run, phi->operands[edge]);
    }
    for (unsigned i = 0; i < count; i++)
        run->values[block->instructions.items[i]->result.slot] = incoming[i];
    return count;
}

static const Block *successor(Run *run, const Instruction *jump) {
    if (!jump->operand_count)
        return jump->blocks[0];
    unsigned selector = require_defined(run, value_of(run, jump->operands[0]));
    if (jump->opcode == OP_BR)
        return jump->blocks[selector ? 0 : 1];
    for (unsigned i = 1; i < jump->operand_count; i++)
        if (integer_of(jump->operands[i]) == selector)
            return jump->blocks[i];
    return jump->blocks[0];
}

static Set run_body(Run *run, const Function *function) {
    const Block *block = function->blocks.items[0], *from = NULL;
    for (unsigned steps = 0; steps < MOST_BLOCKS_RUN && run->end == RUN_GOES_ON; steps++) {
        for (unsigned i = take_phis(run, block, from);
             i + 1 < block->instructions.count && run->end == RUN_GOES_ON; i++)
            execute(run, block->instructions.items[i]);
        const Instruction *last = block_terminator(block);
        if (last->opcode == OP_UNREACHABLE)
            stop(run, RUN_UNDEFINED);
        if (run->end != RUN_GOES_ON)
            break;
        if (last->opcode == OP_RET) {
            Set result = under_attributes(run, &function->attributes.result,
                                          last->operands[0]->type, operand_of(run, last, 0));
            stop(run, RUN_RETURNS);
            return result;
        }
        from = block;
        block = successor(run, last);
    }
    stop(run, RUN_GIVEN_UP);
    return (Set){{0}};
}

RunResult run_on_sets(const Function *function, const Set *arguments, Choices *choices,
                      int64_t *work) {
    if (function->slot_count > MOST_SLOTS || *work < 0)
        return (RunResult){.end = RUN_GIVEN_UP};
    Set values[MOST_SLOTS];
    Run run = {values, choices, *work - function->slot_count, RUN_GOES_ON};
    for (unsigned i = 0; i < function->parameter_count; i++)
        values[function->parameters[i]->slot] = under_attributes(
            &run, &function->attributes.parameters[i], function->parameters[i]->type, arguments[i]);
    Set result = run_body(&run, function);
    *work = run.work;
    return (RunResult){run.end, {set_lane(&result, 0), set_lane(&result, 1)}};
}
