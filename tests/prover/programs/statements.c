#include "tests/prover/programs/statements.h"

#include <string.h>

enum {
    WIDEST_SCALAR = 4,
    WIDEST_IN_VECTOR = 2,
    ATTEMPTS = 200
};

Operand register_operand(const Program *program, unsigned number) {
    return (Operand){.sort = program->initial[number].sort, .is_register = true, .number = number};
}

static int random_lane(GRand *random, unsigned width) {
    if (one_in(random, 7))
        return one_in(random, 4) ? CONSTANT_POISON : CONSTANT_UNDEF;
    return one_in(random, 4) ? 1 : (int)below(random, 1U << width);
}

Operand random_constant(GRand *random, Sort sort) {
    Operand constant = {.sort = sort};
    constant.lanes[0] = random_lane(random, sort.width);
    constant.lanes[1] = random_lane(random, sort.shape == SHAPE_PAIR ? 1 : sort.width);
    return constant;
}

Promise random_promise(GRand *random, Sort sort) {
    Promise promise = {.noundef = one_in(random, 2)};
    if (sort.shape != SHAPE_PAIR && one_in(random, 2)) {
        promise.low = below(random, 1U << sort.width);
        promise.high = below(random, 1U << sort.width);
    }
    return promise;
}

unsigned new_register(const Cursor *cursor, Sort sort) {
    Program *program = cursor->program;
    g_assert(program->register_count < MOST_REGISTERS);
    program->initial[program->register_count] = random_constant(cursor->random, sort);
    return program->register_count++;
}

// The parameters, and what has been assigned earlier in the text.
static unsigned list_registers(const Cursor *cursor, unsigned *numbers) {
    const Program *program = cursor->program;
    unsigned count = 0;
    for (; count < program->parameter_count; count++)
        numbers[count] = count;
    for (unsigned b = 0; b <= cursor->point.block; b++) {
        const Stretch *block = &program->blocks[b];
        for (unsigned i = 0; i < (b == cursor->point.block ? cursor->point.index : block->count);
             i++)
            if (!block->statements[i].ends_loops &&
                block->statements[i].form->family != FAMILY_ASSUME)
                numbers[count++] = block->statements[i].result;
    }
    return count;
}

static Operand register_among(const Cursor *cursor, const unsigned *numbers, unsigned count) {
    unsigned index = one_in(cursor->random, 2) ? count - 1 : below(cursor->random, count);
    return register_operand(cursor->program, numbers[index]);
}

Operand random_register(const Cursor *cursor) {
    unsigned numbers[MOST_PARAMETERS + MOST_BLOCKS * MOST_STATEMENTS];
    return register_among(cursor, numbers, list_registers(cursor, numbers));
}

Operand random_operand(const Cursor *cursor, Sort sort) {
    unsigned numbers[MOST_PARAMETERS + MOST_BLOCKS * MOST_STATEMENTS], fitting = 0;
    for (unsigned i = 0, count = list_registers(cursor, numbers); i < count; i++)
        if (same_sort(cursor->program->initial[numbers[i]].sort, sort))
            numbers[fitting++] = numbers[i];
    if (!fitting || one_in(cursor->random, 3))
        return random_constant(cursor->random, sort);
    if (one_in(cursor->random, 4))
        return register_among(cursor, numbers, fitting);
    return register_operand(cursor->program, numbers[below(cursor->random, fitting)]);
}

static bool takes(Family family, Sort sort, unsigned other_width) {
    switch (family) {
    case FAMILY_SELECT:
        return true;
    case FAMILY_NARROW:
        return sort.shape != SHAPE_PAIR && other_width < sort.width;
    case FAMILY_WIDEN:
        return sort.shape != SHAPE_PAIR && other_width > sort.width;
    case FAMILY_THREE_WAY:
        return sort.shape != SHAPE_PAIR && other_width > 1;
    case FAMILY_BITCAST:
        return sort.shape == SHAPE_VECTOR || (sort.shape == SHAPE_SCALAR && sort.width % 2 == 0);
    case FAMILY_OVERFLOW:
        return sort.shape == SHAPE_SCALAR;
    case FAMILY_GET_VALUE:
    case FAMILY_GET_FLAG:
    case FAMILY_SET_VALUE:
    case FAMILY_SET_FLAG:
        return sort.shape == SHAPE_PAIR;
    case FAMILY_EXTRACT:
    case FAMILY_INSERT:
    case FAMILY_SHUFFLE:
    case FAMILY_REDUCE:
        return sort.shape == SHAPE_VECTOR;
    case FAMILY_ASSUME:
        return same_sort(sort, BOOLEAN);
    default:
        return sort.shape != SHAPE_PAIR;
    }
}

static Sort result_of(Family family, Sort sort, unsigned other_width) {
    switch (family) {
    case FAMILY_COMPARE:
        return (Sort){sort.shape, 1};
    case FAMILY_NARROW:
    case FAMILY_WIDEN:
    case FAMILY_THREE_WAY:
        return (Sort){sort.shape, other_width};
    case FAMILY_BITCAST:
        return sort.shape == SHAPE_VECTOR ? (Sort){SHAPE_SCALAR, 2 * sort.width}
                                          : (Sort){SHAPE_VECTOR, sort.width / 2};
    case FAMILY_OVERFLOW:
        return (Sort){SHAPE_PAIR, sort.width};
    case FAMILY_GET_FLAG:
        return BOOLEAN;
    case FAMILY_GET_VALUE:
    case FAMILY_EXTRACT:
    case FAMILY_REDUCE:
        return (Sort){SHAPE_SCALAR, sort.width};
    default:
        return sort;
    }
}

static void add_operand(const Cursor *cursor, Statement *statement, Sort sort) {
    statement->operands[statement->operand_count++] = random_operand(cursor, sort);
}

static void add_other_operands(const Cursor *cursor, Statement *statement, Sort sort) {
    Sort lane = {SHAPE_SCALAR, sort.width};
    Sort index = {SHAPE_SCALAR, one_in(cursor->random, 4) ? 2 : 1};
    bool by_lane = sort.shape == SHAPE_VECTOR && one_in(cursor->random, 2);
    switch (statement->form->family) {
    case FAMILY_TERNARY:
        add_operand(cursor, statement, sort);
        // fall through
    case FAMILY_BINARY:
    case FAMILY_COMPARE:
    case FAMILY_THREE_WAY:
    case FAMILY_OVERFLOW:
    case FAMILY_SHUFFLE:
        add_operand(cursor, statement, sort);
        break;
    case FAMILY_SELECT:
        add_operand(cursor, statement, sort);
        statement->operands[statement->operand_count++] = statement->operands[0];
        statement->operands[0] =
            random_operand(cursor, (Sort){by_lane ? SHAPE_VECTOR : SHAPE_SCALAR, 1});
        break;
    case FAMILY_SET_VALUE:
        add_operand(cursor, statement, lane);
        break;
    case FAMILY_SET_FLAG:
        add_operand(cursor, statement, BOOLEAN);
        break;
    case FAMILY_INSERT:
        add_operand(cursor, statement, lane);
        // fall through
    case FAMILY_EXTRACT:
        add_operand(cursor, statement, index);
        break;
    default:
        break;
    }
}

bool statement_on(const Cursor *cursor, const Form *form, Operand subject, Statement *statement,
                  Sort *result) {
    GRand *random = cursor->random;
    Sort sort = subject.sort;
    unsigned other_width =
        1 + below(random, sort.shape == SHAPE_VECTOR ? WIDEST_IN_VECTOR : WIDEST_SCALAR);
    if (form != form_named("freeze") && !takes(form->family, sort, other_width))
        return false;
    *result = result_of(form->family, sort, other_width);
    *statement = (Statement){.form = form, .operands = {subject}, .operand_count = 1};
    statement->flags = one_in(random, 3) ? below(random, 4) : 0;
    statement->mask[0] = below(random, 5);
    statement->mask[1] = below(random, 4);
    if (one_in(random, 8))
        statement->promise = random_promise(random, *result);
    add_other_operands(cursor, statement, sort);
    return true;
}

void insert_statement(Cursor *cursor, Statement statement) {
    Stretch *block = &cursor->program->blocks[cursor->point.block];
    g_assert(block->count < MOST_STATEMENTS);
    Statement *place = &block->statements[cursor->point.index];
    memmove(place + 1, place, (block->count++ - cursor->point.index++) * sizeof *place);
    *place = statement;
}

Operand insert_new(Cursor *cursor, Statement statement, Sort sort) {
    statement.result = new_register(cursor, sort);
    insert_statement(cursor, statement);
    return register_operand(cursor->program, statement.result);
}

Operand insert_conversion(Cursor *cursor, Operand subject, Sort sort) {
    for (unsigned attempt = 0; attempt < ATTEMPTS; attempt++) {
        const Form *form = random_form(cursor->random);
        Statement statement;
        Sort result;
        if (form->family != FAMILY_ASSUME &&
            statement_on(cursor, form, subject, &statement, &result) && same_sort(result, sort))
            return insert_new(cursor, statement, sort);
    }
    return random_operand(cursor, sort);
}
