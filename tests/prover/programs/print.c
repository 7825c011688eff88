// Every register gets a phi in every block; those that are trivial or unused are then left out.
#include "tests/prover/programs/program.h"

#include <string.h>

typedef struct {
    const Program *program;
    Arena *arena;
    bool reached[MOST_BLOCKS];
    const char *phis[MOST_BLOCKS][MOST_REGISTERS]; // null in the entry
    const char *at_exit[MOST_BLOCKS][MOST_REGISTERS];
    const char *operands[MOST_BLOCKS][MOST_STATEMENTS + 1][3];
    GHashTable *replaced, *used; // by name
} Printer;

static const char *type_text(Printer *printer, Sort sort) {
    if (sort.shape == SHAPE_PAIR)
        return arena_printf(printer->arena, "{ i%u, i1 }", sort.width);
    return arena_printf(printer->arena, sort.shape == SHAPE_VECTOR ? "<2 x i%u>" : "i%u",
                        sort.width);
}

static const char *lane_text(Printer *printer, int lane) {
    if (lane < 0)
        return lane == CONSTANT_UNDEF ? "undef" : "poison";
    return arena_printf(printer->arena, "%d", lane);
}

static const char *constant_text(Printer *printer, Operand constant) {
    const char *first = lane_text(printer, constant.lanes[0]);
    const char *second = lane_text(printer, constant.lanes[1]);
    unsigned width = constant.sort.width;
    if (constant.sort.shape == SHAPE_PAIR)
        return arena_printf(printer->arena, "{ i%u %s, i1 %s }", width, first, second);
    if (constant.sort.shape == SHAPE_VECTOR)
        return arena_printf(printer->arena, "<i%u %s, i%u %s>", width, first, width, second);
    return first;
}

static const char *promise_text(Printer *printer, Promise promise, Sort sort) {
    const char *noundef = promise.noundef ? "noundef " : "";
    if (promise.low == promise.high)
        return noundef;
    return arena_printf(printer->arena, "%srange(i%u %u, %u) ", noundef, sort.width, promise.low,
                        promise.high);
}

static unsigned successor_count(const Stretch *block) {
    static const unsigned COUNTS[] = {[EXIT_JUMP] = 1,
                                      [EXIT_BRANCH] = 2,
                                      [EXIT_SWITCH] = 3,
                                      [EXIT_REPEAT] = 2,
                                      [EXIT_UNREACHABLE] = 0};
    return COUNTS[block->exit];
}

static bool exit_has_operand(const Stretch *block) {
    return block->exit != EXIT_JUMP && block->exit != EXIT_UNREACHABLE;
}

static void mark_reached(Printer *printer, unsigned b) {
    const Stretch *block = &printer->program->blocks[b];
    printer->reached[b] = true;
    for (unsigned i = 0; i < successor_count(block); i++)
        if (!printer->reached[block->successors[i]])
            mark_reached(printer, block->successors[i]);
}

// One entry for each edge.
static unsigned list_predecessors(const Printer *printer, unsigned b, unsigned *predecessors) {
    unsigned count = 0;
    for (unsigned from = 0; from < printer->program->block_count; from++) {
        const Stretch *block = &printer->program->blocks[from];
        for (unsigned i = 0; printer->reached[from] && i < successor_count(block); i++)
            if (block->successors[i] == b)
                predecessors[count++] = from;
    }
    return count;
}

static const char *operand_text(Printer *printer, unsigned b, Operand operand) {
    return operand.is_register ? printer->at_exit[b][operand.number]
                               : constant_text(printer, operand);
}

static void name_values(Printer *printer, unsigned b) {
    const Program *program = printer->program;
    const Stretch *block = &program->blocks[b];
    const char **current = printer->at_exit[b];
    for (unsigned r = 0; r < program->register_count; r++) {
        if (b)
            current[r] = printer->phis[b][r] = arena_printf(printer->arena, "%%p%u.%u", b, r);
        else
            current[r] = r < program->parameter_count ? arena_printf(printer->arena, "%%a%u", r)
                                                      : constant_text(printer, program->initial[r]);
    }
    for (unsigned i = 0; i < block->count; i++) {
        const Statement *statement = &block->statements[i];
        for (unsigned j = 0; j < statement->operand_count; j++)
            printer->operands[b][i][j] = operand_text(printer, b, statement->operands[j]);
        if (statement->form->family != FAMILY_ASSUME)
            current[statement->result] = statement->form->pattern
                                             ? arena_printf(printer->arena, "%%v%u.%u", b, i)
                                             : printer->operands[b][i][0];
    }
    if (exit_has_operand(block))
        printer->operands[b][block->count][0] = operand_text(printer, b, block->operand);
}

static const char *resolved(const Printer *printer, const char *name) {
    const char *other = g_hash_table_lookup(printer->replaced, name);
    return other ? resolved(printer, other) : name;
}

static bool replace_if_trivial(Printer *printer, unsigned b, unsigned r) {
    const char *phi = printer->phis[b][r], *only = NULL;
    if (g_hash_table_contains(printer->replaced, phi))
        return false;
    unsigned predecessors[3 * MOST_BLOCKS];
    for (unsigned i = list_predecessors(printer, b, predecessors); i--;) {
        const char *incoming = resolved(printer, printer->at_exit[predecessors[i]][r]);
        if (incoming == phi)
            continue;
        if (only && strcmp(only, incoming) != 0)
            return false;
        only = incoming;
    }
    return g_hash_table_insert(printer->replaced, (void *)phi, (void *)only);
}

static void replace_trivial_phis(Printer *printer) {
    for (bool changed = true; changed;) {
        changed = false;
        for (unsigned b = 1; b < printer->program->block_count; b++)
            for (unsigned r = 0; printer->reached[b] && r < printer->program->register_count; r++)
                changed |= replace_if_trivial(printer, b, r);
    }
}

static const char *use(Printer *printer, const char *name) {
    name = resolved(printer, name);
    g_hash_table_add(printer->used, (void *)name);
    return name;
}

static const char *mangled(Printer *printer, Sort sort) {
    return arena_printf(printer->arena, "%si%u", sort.shape == SHAPE_VECTOR ? "v2" : "",
                        sort.width);
}

static const char *field_text(Printer *printer, Point point, char field) {
    const Statement *statement = &printer->program->blocks[point.block].statements[point.index];
    const char *const *operands = printer->operands[point.block][point.index];
    Sort sort = printer->program->initial[statement->result].sort;
    static const char *const MASK[] = {"0", "1", "2", "3", "poison"};
    const char *flags = "";
    switch (field) {
    case 'a':
    case 'b':
    case 'c':
        return arena_printf(printer->arena, "%s %s",
                            type_text(printer, statement->operands[field - 'a'].sort),
                            use(printer, operands[field - 'a']));
    case 'n':
        return statement->form->name;
    case 'f':
        for (unsigned i = 0; i < 2; i++)
            if (statement->flags >> i & 1 && statement->form->flags[i])
                flags = arena_printf(printer->arena, "%s %s", flags, statement->form->flags[i]);
        return flags;
    case 't':
        return type_text(printer, sort);
    case 'r':
        return promise_text(printer, statement->promise, sort);
    case 'm':
    case 'M':
        return mangled(printer, field == 'M' ? sort : statement->operands[0].sort);
    case 'z':
        return statement->flags & 1 ? "true" : "false";
    case 'k':
        return arena_printf(printer->arena, "<2 x i32> <i32 %s, i32 %s>", MASK[statement->mask[0]],
                            MASK[statement->mask[1]]);
    default:
        return use(printer, operands[field - '0']);
    }
}

static void print_statement(Printer *printer, Point point, GString *out) {
    const Form *form = printer->program->blocks[point.block].statements[point.index].form;
    if (!form->pattern)
        return;
    g_string_append(out, "  ");
    if (form->family != FAMILY_ASSUME)
        g_string_append_printf(out, "%%v%u.%u = ", point.block, point.index);
    for (const char *at = form->pattern; *at; at++) {
        if (*at == '$')
            g_string_append(out, field_text(printer, point, *++at));
        else
            g_string_append_c(out, *at);
    }
    g_string_append_c(out, '\n');
}

static void print_phis(Printer *printer, unsigned b, GString *out) {
    unsigned predecessors[3 * MOST_BLOCKS], count = list_predecessors(printer, b, predecessors);
    for (unsigned r = 0; b && r < printer->program->register_count; r++) {
        if (!g_hash_table_contains(printer->used, printer->phis[b][r]))
            continue;
        g_string_append_printf(out, "  %s = phi %s", printer->phis[b][r],
                               type_text(printer, printer->program->initial[r].sort));
        for (unsigned i = 0; i < count; i++)
            g_string_append_printf(out, " [ %s, %%b%u ]%c",
                                   use(printer, printer->at_exit[predecessors[i]][r]),
                                   predecessors[i], i + 1 < count ? ',' : '\n');
    }
}

static void print_exit(Printer *printer, unsigned b, GString *out) {
    const Stretch *block = &printer->program->blocks[b];
    const unsigned *to = block->successors;
    const char *type = type_text(printer, block->operand.sort);
    const char *operand =
        exit_has_operand(block) ? use(printer, printer->operands[b][block->count][0]) : NULL;
    unsigned values = 1U << block->operand.sort.width;
    if (block->exit == EXIT_RETURN)
        g_string_append_printf(out, "  ret %s %s\n", type, operand);
    else if (block->exit == EXIT_UNREACHABLE)
        g_string_append(out, "  unreachable\n");
    else if (block->exit == EXIT_JUMP)
        g_string_append_printf(out, "  br label %%b%u\n", to[0]);
    else if (block->exit == EXIT_SWITCH)
        g_string_append_printf(
            out, "  switch %s %s, label %%b%u [ %s %u, label %%b%u %s %u, label %%b%u ]\n", type,
            operand, to[2], type, block->first_case % values, to[0], type,
            (block->first_case + 1) % values, to[1]);
    else
        g_string_append_printf(out, "  br i1 %s, label %%b%u, label %%b%u\n", operand, to[0],
                               to[1]);
}

static void print_body(Printer *printer, GString *out) {
    for (unsigned b = 0; b < printer->program->block_count; b++) {
        if (!printer->reached[b])
            continue;
        g_string_append_printf(out, "b%u:\n", b);
        print_phis(printer, b, out);
        for (unsigned i = 0; i < printer->program->blocks[b].count; i++)
            print_statement(printer, (Point){b, i}, out);
        print_exit(printer, b, out);
    }
}

static void print_header(Printer *printer, const char *name, GString *out) {
    const Program *program = printer->program;
    g_string_append_printf(out, "define %s%s @%s(",
                           promise_text(printer, program->result, program->result_sort),
                           type_text(printer, program->result_sort), name);
    for (unsigned i = 0; i < program->parameter_count; i++)
        g_string_append_printf(
            out, "%s%s %s%%a%u", i ? ", " : "", type_text(printer, program->initial[i].sort),
            promise_text(printer, program->parameters[i], program->initial[i].sort), i);
    g_string_append(out, ") {\n");
}

void program_print(const Program *program, const char *name, GString *out) {
    g_autoptr(GHashTable) replaced = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) used = g_hash_table_new(g_str_hash, g_str_equal);
    Printer printer = {
        .program = program, .arena = arena_new(), .replaced = replaced, .used = used};
    mark_reached(&printer, 0);
    for (unsigned b = 0; b < program->block_count; b++)
        name_values(&printer, b);
    replace_trivial_phis(&printer);
    print_header(&printer, name, out);
    // Printing finds the uses, and each phi that they bring in may use more.
    size_t start = out->len;
    unsigned known_uses;
    do {
        known_uses = g_hash_table_size(used);
        print_body(&printer, g_string_truncate(out, start));
    } while (g_hash_table_size(used) > known_uses);
    g_string_append(out, "}\n");
    arena_free(printer.arena);
}
