#include "tests/prover/programs/statements.h"

enum {
    MOST_INPUTS = 400
};

static unsigned inputs_of(Sort sort) {
    unsigned lane = (1U << sort.width) + 2;
    return sort.shape == SHAPE_SCALAR ? lane : lane * (sort.shape == SHAPE_PAIR ? 4 : lane);
}

static void add_parameters(Cursor *cursor, Style style) {
    Program *program = cursor->program;
    GRand *random = cursor->random;
    static const unsigned WIDTHS[] = {1, 2, 2, 2, 3, 3, 4};
    Sort first = {SHAPE_SCALAR, PICK(random, WIDTHS)};
    if (style == STYLE_VECTORS)
        first = (Sort){one_in(random, 4) ? SHAPE_PAIR : SHAPE_VECTOR, 1 + below(random, 2)};
    Sort others[] = {first, first, {SHAPE_SCALAR, first.width}, BOOLEAN};
    unsigned wanted = 1 + below(random, MOST_PARAMETERS), inputs = 1;
    for (unsigned i = 0; i < wanted; i++) {
        Sort sort = i ? PICK(random, others) : first;
        if (inputs * inputs_of(sort) > MOST_INPUTS)
            continue;
        inputs *= inputs_of(sort);
        if (one_in(random, 4))
            program->parameters[program->parameter_count] = random_promise(random, sort);
        program->parameter_count = new_register(cursor, sort) + 1;
    }
}

// Outside the entry it often overwrites a register, which is what gives rise to phis.
static void add_statement(Cursor *cursor) {
    Statement statement;
    Sort sort;
    Operand subject = random_register(cursor);
    while (!statement_on(cursor, random_form(cursor->random), subject, &statement, &sort))
        continue;
    Operand old = random_operand(cursor, sort);
    bool overwrites = cursor->point.block && old.is_register;
    statement.result = overwrites ? old.number : new_register(cursor, sort);
    insert_statement(cursor, statement);
}

static Operand add_pinned(Cursor *cursor, const char *name, Sort sort, const Operand *operands,
                          unsigned count) {
    Statement statement = {.form = form_named(name), .operand_count = count, .ends_loops = true};
    for (unsigned i = 0; i < count; i++)
        statement.operands[i] = operands[i];
    return insert_new(cursor, statement, sort);
}

// How many more times any edge may be taken back.
static Operand add_fuel(Cursor *cursor) {
    Sort sort = {SHAPE_SCALAR, 2};
    Operand amount = {.sort = sort, .lanes = {1 + (int)below(cursor->random, 2)}};
    if (one_in(cursor->random, 2))
        return add_pinned(cursor, "copy", sort, &amount, 1);
    amount = random_operand(cursor, sort);
    return add_pinned(cursor, "freeze", sort, &amount, 1);
}

// Most selectors are frozen, or else undefined behaviour would excuse nearly every undef.
static Operand add_selector(Cursor *cursor, Sort sort) {
    Operand selector = insert_conversion(cursor, random_register(cursor), sort);
    if (one_in(cursor->random, 3))
        return selector;
    return insert_new(
        cursor,
        (Statement){.form = form_named("freeze"), .operands = {selector}, .operand_count = 1},
        sort);
}

static Operand add_repeat_condition(Cursor *cursor, Operand fuel) {
    Operand zero = {.sort = fuel.sort}, one = {.sort = fuel.sort, .lanes = {1}};
    Operand wanted = one_in(cursor->random, 2) ? add_selector(cursor, BOOLEAN)
                                               : (Operand){.sort = BOOLEAN, .lanes = {1}};
    Operand left = add_pinned(cursor, "ne", BOOLEAN, (Operand[]){fuel, zero}, 2);
    insert_statement(cursor, (Statement){.form = form_named("usub.sat"),
                                         .result = fuel.number,
                                         .operands = {fuel, one},
                                         .operand_count = 2,
                                         .ends_loops = true});
    return add_pinned(cursor, "and", BOOLEAN, (Operand[]){left, wanted}, 2);
}

static ExitKind random_exit(const Cursor *cursor, Style style) {
    static const ExitKind FORWARD[] = {EXIT_BRANCH, EXIT_BRANCH, EXIT_BRANCH, EXIT_BRANCH,
                                       EXIT_SWITCH, EXIT_SWITCH, EXIT_JUMP,   EXIT_JUMP};
    unsigned block = cursor->point.block, count = cursor->program->block_count;
    if (block + 1 == count)
        return EXIT_RETURN;
    if (style == STYLE_LOOPS && block && (block + 2 == count || one_in(cursor->random, 3)))
        return EXIT_REPEAT;
    if (block && one_in(cursor->random, 4))
        return one_in(cursor->random, 3) ? EXIT_UNREACHABLE : EXIT_RETURN;
    return PICK(cursor->random, FORWARD);
}

static void add_exit(Cursor *cursor, Style style, Operand fuel) {
    Program *program = cursor->program;
    GRand *random = cursor->random;
    unsigned here = cursor->point.block, later = program->block_count - here - 1;
    Stretch *block = &program->blocks[here];
    block->exit = random_exit(cursor, style);
    // An edge that skips into the middle of a loop makes it irreducible.
    for (unsigned i = 0; later && i < G_N_ELEMENTS(block->successors); i++)
        block->successors[i] = here + 1 + (i ? below(random, later) : 0);
    if (block->exit == EXIT_RETURN) {
        block->operand = random_operand(cursor, program->result_sort);
        if (!block->operand.is_register || one_in(random, 2))
            block->operand =
                insert_conversion(cursor, random_register(cursor), program->result_sort);
    } else if (block->exit == EXIT_BRANCH) {
        block->operand = add_selector(cursor, BOOLEAN);
    } else if (block->exit == EXIT_SWITCH) {
        block->operand = add_selector(cursor, (Sort){SHAPE_SCALAR, 1 + below(random, 3)});
        block->first_case = below(random, 8);
    } else if (block->exit == EXIT_REPEAT) {
        block->operand = add_repeat_condition(cursor, fuel);
        block->successors[0] = 1 + below(random, here);
    }
}

static void add_straight_line(Cursor *cursor) {
    Program *program = cursor->program;
    Stretch *block = &program->blocks[0];
    program->block_count = 1;
    for (unsigned wanted = 1 + below(cursor->random, 6);
         block->count < wanted ||
         block->statements[block->count - 1].form->family == FAMILY_ASSUME;)
        add_statement(cursor);
    block->operand = register_operand(program, block->statements[block->count - 1].result);
    program->result_sort = block->operand.sort;
}

static void add_blocks(Cursor *cursor, Style style) {
    Program *program = cursor->program;
    program->block_count = 3 + below(cursor->random, 3);
    program->result_sort = program->initial[0].sort;
    Operand fuel = style == STYLE_LOOPS ? add_fuel(cursor) : (Operand){0};
    for (unsigned b = 0; b < program->block_count; b++) {
        cursor->point = (Point){b, program->blocks[b].count};
        for (unsigned left = below(cursor->random, 3); left; left--)
            add_statement(cursor);
        add_exit(cursor, style, fuel);
    }
}

void program_generate(Program *program, GRand *random, Style style) {
    *program = (Program){0};
    Cursor cursor = {program, random, {0, 0}};
    add_parameters(&cursor, style);
    if (style == STYLE_SCALARS || style == STYLE_VECTORS)
        add_straight_line(&cursor);
    else
        add_blocks(&cursor, style);
    if (one_in(random, 10))
        program->result = random_promise(random, program->result_sort);
}
