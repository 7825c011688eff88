#include "tests/prover/laps/machine.h"

#include <string.h>

enum {
    MOST_LANES = 16,
    MOST_BLOCKS_RUN = 1500,
};

// All that decides how a run goes on from the end of a block.
typedef struct {
    const Block *block;
    Members *lanes;
    Surroundings around;
} Moment;

struct Machine {
    const Function *function;
    unsigned *first_lane; // by slot
    unsigned lane_count;
    Members *arriving; // at the phis
    Moment now, earlier;
    Choices *choices;
    uint32_t luck;
    Fate fate;
};

static unsigned lanes_in(const Type *type) {
    return type->kind == TYPE_VECTOR ? type->count : 1;
}

static void make_room(Machine *machine, const Value *value) {
    machine->first_lane[value->slot] = machine->lane_count;
    machine->lane_count += lanes_in(value->type);
}

Machine *machine_new(const Function *function) {
    Machine *machine = g_new0(Machine, 1);
    machine->function = function;
    machine->first_lane = g_new0(unsigned, function->slot_count);
    for (uint32_t i = 0; i < function->parameter_count; i++)
        make_room(machine, function->parameters[i]);
    for (uint32_t i = 0; i < function->blocks.count; i++)
        for (uint32_t j = 0; j < function->blocks.items[i]->instructions.count; j++)
            make_room(machine, &function->blocks.items[i]->instructions.items[j]->result);
    machine->now.lanes = g_new0(Members, 3 * (size_t)machine->lane_count);
    machine->earlier.lanes = machine->now.lanes + machine->lane_count;
    machine->arriving = machine->earlier.lanes + machine->lane_count;
    return machine;
}

void machine_free(Machine *machine) {
    g_free(machine->first_lane);
    g_free(machine->now.lanes);
    g_free(machine);
}

static bool meet(Machine *machine, Fate fate) {
    machine->fate = machine->fate == GOES_ON ? fate : machine->fate;
    return machine->fate == GOES_ON;
}

static Members operate(Machine *machine, const Instruction *instruction, const char *intrinsic,
                       unsigned lane);

// A scalar stands for itself in every lane.
static Members lane_of(Machine *machine, const Value *value, unsigned lane) {
    lane = value->type->kind == TYPE_VECTOR ? lane : 0;
    switch (value->kind) {
    case VALUE_ARGUMENT:
    case VALUE_INSTRUCTION:
        return machine->now.lanes[machine->first_lane[value->slot] + lane];
    case VALUE_GLOBAL:
        return surroundings_pointer(g_str_equal(value->name, "g") ? BLOCK_ARRAY : BLOCK_SLOT, 0);
    case VALUE_BITS:
    case VALUE_ZERO:
        return members_one(value->kind == VALUE_BITS ? value->words[0] : 0);
    case VALUE_UNDEF:
        return members_undef(width_of(value->type));
    case VALUE_AGGREGATE:
    case VALUE_SPLAT:
        return lane_of(machine, value->members[value->kind == VALUE_SPLAT ? 0 : lane], 0);
    case VALUE_EXPRESSION:
        return operate(machine, value->instruction, NULL, lane);
    default:
        meet(machine, value->kind == VALUE_POISON ? GOES_ON : UNCLEAR);
        return members_poison();
    }
}

static Members operate(Machine *machine, const Instruction *instruction, const char *intrinsic,
                       unsigned lane) {
    Members operands[3], result = members_poison();
    if (!meet(machine, instruction->operand_count - 1 < 3 ? GOES_ON : UNCLEAR))
        return result;
    for (uint32_t i = 0; i < instruction->operand_count; i++)
        operands[i] = lane_of(machine, instruction->operands[i], lane);
    // One undef would pick for all lanes together.
    if (lane && instruction->operands[0]->type->kind != TYPE_VECTOR && operands[0].count > 1)
        meet(machine, UNCLEAR);
    meet(machine, members_operate(instruction, intrinsic,
                                  (const Members *[]){&operands[0], &operands[1], &operands[2]},
                                  machine->now.around.blocks[operands[0].block].size, &result));
    return result;
}

// The one value of a condition, a length or an index.
static uint64_t number_of(Machine *machine, const Value *value, Fate otherwise) {
    Members lane = lane_of(machine, value, 0);
    meet(machine, lane.count == 1 ? GOES_ON : otherwise);
    return lane.items[0];
}

static Members freeze(Machine *machine, Members lane, const Type *type) {
    bool is_listed = lane.count;
    uint64_t options = is_listed ? lane.count : mask_of(MIN(width_of(type), 31)) + 1, pick = 0;
    if (options == 1)
        return lane;
    if (!is_listed && type_scalar(type)->kind == TYPE_POINTER)
        meet(machine, UNCLEAR);
    else if (!machine->choices)
        pick = (machine->luck = mix(machine->luck, 1)) % options;
    else if (meet(machine,
                  options <= 256 && machine->choices->made < MOST_CHOICES ? GOES_ON : UNCLEAR))
        pick = choose(machine->choices, options);
    return (Members){false, 1, lane.block, {is_listed ? lane.items[pick] : pick}};
}

// Lanes are at most a byte wide, or pointers, each of whose bytes stands for the whole.
static void transfer(Machine *machine, const Instruction *access, Members *result) {
    bool is_store = access->opcode == OP_STORE;
    const Type *type = is_store ? access->operands[0]->type : access->result.type;
    bool is_pointer = type->kind == TYPE_POINTER;
    unsigned size = is_pointer ? 8 : lanes_in(type);
    Members pointer = lane_of(machine, access->operands[is_store], 0), *bytes;
    if (!meet(machine, is_pointer || width_of(type) == 8 || (size == 1 && width_of(type) < 8)
                           ? GOES_ON
                           : UNCLEAR) ||
        !meet(machine,
              surroundings_access(&machine->now.around, access, &pointer, size, is_store, &bytes)))
        return;
    for (unsigned i = 0; i < size; i++) {
        if (is_store) {
            bytes[i] = lane_of(machine, access->operands[0], i);
            continue;
        }
        Members byte =
            bytes[i].is_poison || bytes[i].count ? bytes[i] : members_undef(width_of(type));
        bool is_pun =
            is_pointer ? !members_cover(&byte, bytes) || !members_cover(bytes, &byte) : false;
        for (unsigned j = 0; j < byte.count; j++)
            is_pun |= !byte.block == is_pointer || byte.items[j] > mask_of(width_of(type));
        meet(machine, is_pun ? UNCLEAR : GOES_ON);
        result[is_pointer ? 0 : i] = byte;
    }
}

static void fill_or_copy(Machine *machine, const Instruction *call, const char *name) {
    uint64_t size = number_of(machine, call->operands[2], UNCLEAR);
    Members to = lane_of(machine, call->operands[0], 0),
            from = lane_of(machine, call->operands[1], 0);
    Members *written, *read;
    Surroundings *around = &machine->now.around;
    if (!size || !meet(machine, surroundings_access(around, call, &to, size, true, &written)))
        return;
    if (g_str_has_prefix(name, "memset")) {
        for (uint64_t i = 0; i < size; i++)
            written[i] = from;
    } else if (meet(machine, surroundings_access(around, call, &from, size, false, &read))) {
        bool overlaps = read != written && read < written + size && written < read + size;
        meet(machine, overlaps && g_str_has_prefix(name, "memcpy") ? UNDEFINED : GOES_ON);
        memmove(written, read, size * sizeof *read);
    }
}

static void run_call(Machine *machine, const Instruction *call, Members *result) {
    static const char REDUCE[] = "llvm.vector.reduce.";
    const char *name = call->call->callee->name;
    Members first = call->operand_count ? lane_of(machine, call->operands[0], 0) : members_poison();
    if (!g_str_has_prefix(name, "llvm.")) {
        meet(machine, surroundings_call(&machine->now.around, call,
                                        call->operand_count ? &first : NULL, result));
    } else if (g_str_has_prefix(name, "llvm.mem")) {
        fill_or_copy(machine, call, name + strlen("llvm."));
    } else if (g_str_equal(name, "llvm.assume")) {
        meet(machine, first.count == 1 && first.items[0] ? GOES_ON : UNDEFINED);
    } else if (g_str_has_prefix(name, REDUCE)) {
        *result = first;
        for (unsigned i = 1; i < lanes_in(call->operands[0]->type); i++) {
            Members next = lane_of(machine, call->operands[0], i);
            meet(machine, members_reduce(name + strlen(REDUCE), call->result.type, &next, result));
        }
    } else if (meet(machine, call->result.type->kind == TYPE_STRUCT ? UNCLEAR : GOES_ON)) {
        for (unsigned i = 0; i < lanes_in(call->result.type); i++)
            result[i] = operate(machine, call, name + strlen("llvm."), i);
    }
}

static Members compute_lane(Machine *machine, const Instruction *instruction, unsigned lane) {
    const Value **operands = instruction->operands;
    unsigned count = lanes_in(operands[0]->type);
    uint64_t index;
    Members mask;
    switch (instruction->opcode) {
    case OP_FREEZE:
        return freeze(machine, lane_of(machine, operands[0], lane), operands[0]->type);
    case OP_EXTRACTELEMENT:
        index = number_of(machine, operands[1], UNCLEAR);
        return index < count ? lane_of(machine, operands[0], index) : members_poison();
    case OP_INSERTELEMENT:
        index = number_of(machine, operands[2], UNCLEAR);
        return index < count ? lane_of(machine, operands[index == lane], lane) : members_poison();
    case OP_SHUFFLEVECTOR:
        mask = lane_of(machine, operands[2], lane);
        return mask.count == 1
                   ? lane_of(machine, operands[mask.items[0] >= count], mask.items[0] % count)
                   : members_poison();
    default:
        return operate(machine, instruction, NULL, lane);
    }
}

static void run_instruction(Machine *machine, const Instruction *instruction) {
    Members *result = &machine->now.lanes[machine->first_lane[instruction->result.slot]], ignored;
    const Type *type = instruction->result.type;
    if (type->kind == TYPE_VOID)
        result = &ignored;
    if (!meet(machine, lanes_in(type) <= MOST_LANES && width_of(type) <= 64 ? GOES_ON : UNCLEAR))
        return;
    if (instruction->opcode == OP_ALLOCA)
        meet(machine, surroundings_allocate(&machine->now.around,
                                            layout_alloc_size(&machine->function->module->layout,
                                                              instruction->subject_type),
                                            result));
    else if (instruction->opcode == OP_LOAD || instruction->opcode == OP_STORE)
        transfer(machine, instruction, result);
    else if (instruction->opcode == OP_CALL)
        run_call(machine, instruction, result);
    else
        for (unsigned i = 0; i < lanes_in(type); i++)
            result[i] = compute_lane(machine, instruction, i);
}

static const Block *successor(Machine *machine, const Instruction *terminator) {
    if (terminator->opcode == OP_RET) {
        Members result = lane_of(machine, terminator->operands[0], 0);
        meet(machine, surroundings_return(&machine->now.around, &result));
        return NULL;
    }
    if (!meet(machine, terminator->opcode == OP_UNREACHABLE ? UNDEFINED : GOES_ON))
        return NULL;
    if (!terminator->operand_count)
        return terminator->blocks[0];
    uint64_t tested = number_of(machine, terminator->operands[0], UNDEFINED);
    for (uint32_t i = 1; i < terminator->operand_count; i++)
        if (number_of(machine, terminator->operands[i], UNCLEAR) == tested)
            return terminator->blocks[i];
    return terminator->blocks[terminator->opcode == OP_BR && !tested];
}

// The phis all read before any of them is written.
static void run_block(Machine *machine, const Block *block) {
    uint32_t phis = 0;
    unsigned count = 0;
    for (const Instruction *phi; (phi = block->instructions.items[phis])->opcode == OP_PHI;
         phis++) {
        uint32_t from = 0;
        while (phi->blocks[from] != machine->now.block)
            from++;
        for (unsigned i = 0; i < lanes_in(phi->result.type); i++)
            machine->arriving[count++] = lane_of(machine, phi->operands[from], i);
    }
    if (phis)
        memcpy(&machine->now.lanes[machine->first_lane[block->instructions.items[0]->result.slot]],
               machine->arriving, count * sizeof(Members));
    for (uint32_t i = phis; i + 1 < block->instructions.count && machine->fate == GOES_ON; i++)
        run_instruction(machine, block->instructions.items[i]);
    machine->now.block = block;
}

static bool are_equal(const Members *a, const Members *b, unsigned count) {
    for (unsigned i = 0; i < count; i++)
        if (!members_cover(&a[i], &b[i]) || !members_cover(&b[i], &a[i]))
            return false;
    return true;
}

// The moment is compared with that at the latest power of two (Brent).
static void watch_for_spin(Machine *machine, unsigned blocks_run) {
    Moment *now = &machine->now, *earlier = &machine->earlier;
    const AttributeSet *promises = &machine->function->attributes.function;
    unsigned last = now->around.block_count - 1;
    if (now->block == earlier->block && now->around.events == earlier->around.events &&
        are_equal(now->lanes, earlier->lanes, machine->lane_count) &&
        are_equal(now->around.bytes, earlier->around.bytes,
                  now->around.blocks[last].start + now->around.blocks[last].size))
        meet(machine, attribute_find(promises, ATTR_MUSTPROGRESS) ? UNDEFINED : SPINS);
    if (blocks_run >= 32 && !(blocks_run & (blocks_run - 1))) {
        earlier->block = now->block;
        earlier->around = now->around;
        memcpy(earlier->lanes, now->lanes, machine->lane_count * sizeof(Members));
    }
    meet(machine, blocks_run < MOST_BLOCKS_RUN ? GOES_ON : UNCLEAR);
}

static void take_arguments(Machine *machine, const Input *input) {
    const Function *function = machine->function;
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        Members *lane = &machine->now.lanes[i];
        *lane = i < G_N_ELEMENTS(input->integers) ? input->integers[i]
                                                  : surroundings_argument(&machine->now.around, i);
        if (attribute_find(&function->attributes.parameters[i], ATTR_NOUNDEF) && lane->count != 1)
            meet(machine, UNDEFINED);
    }
}

Fate machine_run(Machine *machine, const Input *input, Choices *choices, GArray *seen) {
    machine->choices = choices;
    machine->luck = input->seed;
    machine->fate = GOES_ON;
    machine->earlier.block = NULL;
    surroundings_start(&machine->now.around, input, seen);
    take_arguments(machine, input);
    const Block *block = machine->function->blocks.items[0];
    for (unsigned blocks_run = 1; machine->fate == GOES_ON; blocks_run++) {
        run_block(machine, block);
        watch_for_spin(machine, blocks_run);
        if (machine->fate == GOES_ON)
            block = successor(machine, block_terminator(block));
    }
    return machine->fate;
}
