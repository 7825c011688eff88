#include "tests/prover/programs/statements.h"

#include <string.h>

enum {
    MOST_ADDED = 3 // statements or registers, by one mutation
};

static Stretch *block_at(const Cursor *cursor) {
    return &cursor->program->blocks[cursor->point.block];
}

// Null at the exit, and where a change might make a loop endless.
static Statement *statement_at(const Cursor *cursor) {
    Stretch *block = block_at(cursor);
    Statement *statement = &block->statements[cursor->point.index];
    return cursor->point.index < block->count && !statement->ends_loops ? statement : NULL;
}

static Sort sort_of(const Cursor *cursor, const Statement *statement) {
    return cursor->program->initial[statement->result].sort;
}

static Statement plain(const char *name, Operand first, Operand second) {
    const Form *form = form_named(name);
    return (Statement){.form = form,
                       .operands = {first, second},
                       .operand_count = form->family == FAMILY_UNARY ? 1 : 2};
}

static Operand other_operand(Cursor *cursor, Operand old) {
    return random_operand(cursor, old.sort);
}

static Operand frozen(Cursor *cursor, Operand old) {
    return insert_new(cursor, plain("freeze", old, old), old.sort);
}

static Operand converted(Cursor *cursor, Operand old) {
    return insert_conversion(cursor, old, old.sort);
}

// Identities on values, which need not hold of undef and poison.
static Operand there_and_back(Cursor *cursor, Operand old) {
    static const char *const STEPS[][2] = {{"add", "sub"}, {"sub", "add"}, {"xor", "xor"},
                                           {"and", "or"},  {"or", "and"},  {"umin", "umax"}};
    if (old.sort.shape == SHAPE_PAIR)
        return old;
    unsigned step = below(cursor->random, G_N_ELEMENTS(STEPS));
    Operand other = one_in(cursor->random, 3) ? old : random_operand(cursor, old.sort);
    Operand there = insert_new(cursor, plain(STEPS[step][0], old, other), old.sort);
    bool absorbs = step >= 3;
    return insert_new(cursor, plain(STEPS[step][1], there, absorbs ? old : other), old.sort);
}

static Operand selected_either_way(Cursor *cursor, Operand old) {
    Statement select = {.form = form_named("select"),
                        .operands = {random_operand(cursor, BOOLEAN), old, old},
                        .operand_count = 3};
    return insert_new(cursor, select, old.sort);
}

// Repeats, or else skips, the statement that gave the operand.
static Operand from_definition(Cursor *cursor, Operand old) {
    for (unsigned i = cursor->point.index; old.is_register && i--;) {
        Statement definition = block_at(cursor)->statements[i];
        if (definition.result != old.number || definition.form->family == FAMILY_ASSUME)
            continue;
        Operand skipped = definition.operands[below(cursor->random, definition.operand_count)];
        if (same_sort(skipped.sort, old.sort) && one_in(cursor->random, 2))
            return skipped;
        return insert_new(cursor, definition, old.sort);
    }
    return old;
}

static void change_operand(Cursor *cursor) {
    static Operand (*const CHANGES[])(Cursor *, Operand) = {
        other_operand,  other_operand,       frozen,          converted,      there_and_back,
        there_and_back, selected_either_way, from_definition, from_definition};
    Stretch *block = block_at(cursor);
    const Statement *statement = statement_at(cursor);
    if (statement) {
        unsigned which = below(cursor->random, statement->operand_count);
        Operand changed = PICK(cursor->random, CHANGES)(cursor, statement->operands[which]);
        statement_at(cursor)->operands[which] = changed;
    } else if (cursor->point.index == block->count &&
               (block->exit == EXIT_RETURN || block->exit == EXIT_BRANCH ||
                block->exit == EXIT_SWITCH)) {
        block->operand = PICK(cursor->random, CHANGES)(cursor, block->operand);
    }
}

static void change_statement(Cursor *cursor) {
    GRand *random = cursor->random;
    Statement *statement = statement_at(cursor);
    if (!statement)
        return;
    unsigned last = statement->operand_count - 1, kind = below(random, 6);
    Operand *operands = statement->operands;
    if (kind == 0 && last && same_sort(operands[last - 1].sort, operands[last].sort)) {
        Operand swapped = operands[last];
        operands[last] = operands[last - 1];
        operands[last - 1] = swapped;
    } else if (kind == 1) {
        statement->promise = random_promise(random, sort_of(cursor, statement));
        statement->mask[below(random, 2)] = below(random, 5);
    } else if (kind == 2) {
        Operand copied = random_operand(cursor, sort_of(cursor, statement));
        unsigned result = statement->result;
        *statement = plain("copy", copied, copied);
        statement->result = result;
    } else if (kind == 3 &&
               (statement->form->family != FAMILY_UNARY || operands[0].sort.shape != SHAPE_PAIR)) {
        statement->form = random_form_of(random, statement->form->family);
    } else {
        statement->flags ^= 1 + below(random, 3);
    }
}

// To the end of an earlier block, or up within its own.
static void hoist_statement(Cursor *cursor) {
    Statement *place = statement_at(cursor);
    if (!place)
        return;
    Statement moved = *place;
    memmove(place, place + 1, (--block_at(cursor)->count - cursor->point.index) * sizeof moved);
    unsigned to = below(cursor->random, cursor->point.block + 1);
    cursor->point =
        (Point){to, to == cursor->point.block ? below(cursor->random, cursor->point.index + 1)
                                              : cursor->program->blocks[to].count};
    insert_statement(cursor, moved);
}

static void add_effect(Cursor *cursor) {
    Operand subject = random_register(cursor);
    if (one_in(cursor->random, 2)) {
        insert_conversion(cursor, subject, subject.sort);
        return;
    }
    Statement assumption = {.form = form_named("assume"),
                            .operands = {insert_conversion(cursor, subject, BOOLEAN)},
                            .operand_count = 1};
    insert_new(cursor, assumption, BOOLEAN);
}

static void change_promise(Cursor *cursor) {
    Program *program = cursor->program;
    unsigned which = below(cursor->random, program->parameter_count + 1);
    if (which == program->parameter_count)
        program->result = random_promise(cursor->random, program->result_sort);
    else
        program->parameters[which] = random_promise(cursor->random, program->initial[which].sort);
}

static void change_exit(Cursor *cursor) {
    Stretch *block = block_at(cursor);
    unsigned here = cursor->point.block, later = cursor->program->block_count - here - 1;
    unsigned kind = below(cursor->random, 4);
    if (!later)
        return;
    if (kind == 0) {
        block->exit = one_in(cursor->random, 3) ? EXIT_UNREACHABLE : EXIT_JUMP;
        block->successors[0] = block->successors[1];
    } else if (kind == 1) {
        block->first_case++;
        if (block->exit == EXIT_BRANCH)
            block->exit = EXIT_SWITCH;
    } else {
        block->successors[kind - 1] = here + 1 + below(cursor->random, later);
    }
}

static bool has_room(const Program *program) {
    for (unsigned b = 0; b < program->block_count; b++)
        if (program->blocks[b].count + MOST_ADDED > MOST_STATEMENTS)
            return false;
    return program->register_count + MOST_ADDED <= MOST_REGISTERS;
}

void program_mutate(Program *program, GRand *random) {
    static void (*const MUTATIONS[])(Cursor *) = {
        change_operand,   change_operand,   change_operand,   change_operand,   change_operand,
        change_statement, change_statement, change_statement, change_statement, hoist_statement,
        add_effect,       change_promise,   change_exit};
    unsigned block = below(random, program->block_count);
    Cursor cursor = {program, random, {block, below(random, program->blocks[block].count + 1)}};
    if (has_room(program))
        PICK(random, MUTATIONS)(&cursor);
}
