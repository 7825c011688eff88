// Where paths meet, each scalar that differs between them gets a merger. At the head of a loop they
// all do, and tidy.c drops those that turn out to have one value.
#include "semantics/spirv/translator.h"

#include <string.h>

typedef struct {
    CoreBlock *from;
    const Landmark *landmarks;
    Cells cells;
} Arrival;

typedef struct {
    Merger *merger;
    uint32_t cell, lane;
} Opening;

struct Junction {
    CoreBlock *core;
    uint32_t kept; // of the cells
    bool is_loop_head, is_entered;
    LIST(Arrival) arrivals;
    LIST(Opening) openings;
};

void landmark_pass(Shader *shader, Landmark landmark) {
    landmark.before = shader->landmarks;
    landmark.depth = landmark.before ? landmark.before->depth + 1 : 0;
    shader->landmarks = arena_copy(shader->arena, &landmark, sizeof landmark);
}

Junction *junction_new(Shader *shader, const char *name, bool is_loop_head) {
    Junction junction = {writer_block(shader->writer, name), shader->cells.count,
                         .is_loop_head = is_loop_head};
    return arena_copy(shader->arena, &junction, sizeof junction);
}

static void add_edge(Shader *shader, const Junction *junction, Arrival arrival) {
    for (uint32_t i = 0; i < junction->openings.count; i++) {
        Opening opening = junction->openings.items[i];
        LIST_PUSH(shader->arena, shader->incoming,
                  ((Incoming){opening.merger, opening.merger->values.count, arrival.landmarks}));
        merger_add(shader->writer, opening.merger,
                   arrival.cells.items[opening.cell].scalars[opening.lane], arrival.from);
    }
    shader_spend(shader, junction->openings.count / 4);
}

const char *junction_reach(Shader *shader, Junction *junction, Cells passed) {
    Arrival arrival = {shader->writer->current, .landmarks = shader->landmarks};
    for (uint32_t i = 0; i < junction->kept + passed.count; i++)
        LIST_PUSH(shader->arena, arrival.cells,
                  i < junction->kept ? shader->cells.items[i] : passed.items[i - junction->kept]);
    shader_spend(shader, arrival.cells.count / 8);
    if (junction->is_entered && !junction->is_loop_head)
        writer_refuse(shader->writer, "a loop without OpLoopMerge");
    if (junction->is_entered)
        add_edge(shader, junction, arrival);
    else
        LIST_PUSH(shader->arena, junction->arrivals, arrival);
    return arena_printf(shader->arena, "label %s", junction->core->name);
}

static bool varies(const Junction *junction, uint32_t cell, uint64_t lane) {
    const char *first = junction->arrivals.items->cells.items[cell].scalars[lane];
    for (uint32_t i = 1; i < junction->arrivals.count; i++)
        if (strcmp(junction->arrivals.items[i].cells.items[cell].scalars[lane], first) != 0)
            return true;
    return junction->is_loop_head;
}

// That of a variable is shown at the label, and that of a phi or a call as the instruction.
static const char *open_merger(Shader *shader, Junction *junction, uint32_t index, uint32_t lane) {
    static const Gloss SHOWN = {0};
    Arena *arena = shader->arena;
    const Cell *cell = &junction->arrivals.items->cells.items[index];
    const char *name =
        writer_name(shader->writer, arena_printf(arena, "%s%s", cell->syntax->name,
                                                 lane_suffix(arena, cell->type, lane)));
    Merger *merger =
        writer_merger(shader->writer, junction->core, name, scalar_type(cell->type, lane)->core);
    bool is_variable = index < junction->kept;
    merger->origin = is_variable ? junction->core->origin : operation_of_instruction(cell->syntax);
    merger->gloss = &SHOWN;
    g_hash_table_insert(shader->kinds, (void *)name, GUINT_TO_POINTER(LINE_MERGES));
    LIST_PUSH(arena, junction->openings, ((Opening){merger, index, lane}));
    shader_spend(shader, 1);
    return name;
}

static const Landmark *landmarks_of_both(const Landmark *a, const Landmark *b) {
    while (a && b && a != b) {
        bool is_deeper = a->depth >= b->depth;
        a = is_deeper ? a->before : a;
        b = is_deeper ? b : b->before;
    }
    return a == b ? a : NULL;
}

bool junction_enter(Shader *shader, Junction *junction, Cells *passed) {
    shader->writer->current = NULL;
    if (!junction->arrivals.count)
        return false;
    writer_enter(shader->writer, junction->core);
    junction->is_entered = true;
    shader->cells.count = passed->count = 0;
    Cells first = junction->arrivals.items->cells;
    for (uint32_t i = 0; i < first.count; i++) {
        Cell cell = first.items[i];
        for (uint32_t lane = 0; lane < cell.type->scalars; lane++) {
            if (!varies(junction, i, lane))
                continue;
            if (cell.scalars == first.items[i].scalars)
                cell.scalars = arena_copy(shader->arena, cell.scalars,
                                          cell.type->scalars * sizeof *cell.scalars);
            cell.scalars[lane] = open_merger(shader, junction, i, lane);
        }
        LIST_PUSH(shader->arena, *(i < junction->kept ? &shader->cells : passed), cell);
    }
    shader->landmarks = junction->arrivals.items->landmarks;
    for (uint32_t i = 0; i < junction->arrivals.count; i++) {
        Arrival arrival = junction->arrivals.items[i];
        add_edge(shader, junction, arrival);
        shader->landmarks = landmarks_of_both(shader->landmarks, arrival.landmarks);
    }
    if (junction->is_loop_head)
        landmark_pass(shader, (Landmark){.head = junction->core});
    return true;
}
